#include "ui/shell/Workspace.h"

#include <QEvent>
#include <QGridLayout>
#include <QToolBar>

namespace carom {

Workspace::Workspace(const Parts& parts)
    : m_parts(parts), m_controls(new QWidget), m_column(new QVBoxLayout(this)), m_lower(new QVBoxLayout),
      m_upper(new QGridLayout), m_splitter(new QSplitter(Qt::Vertical))
{
    auto* row = new QHBoxLayout(m_controls);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(parts.transport, 1);
    row->addWidget(parts.presenterButtons);

    auto* upper = new QWidget;
    upper->setLayout(m_upper);
    m_upper->setContentsMargins({});
    m_upper->setHorizontalSpacing(4);
    m_upper->setVerticalSpacing(0);
    m_upper->addWidget(parts.arena, 1, 0);

    m_upper->setRowStretch(1, 1);
    m_splitter->addWidget(upper);
    auto* lower = new QWidget;
    lower->setLayout(m_lower);
    m_lower->addWidget(parts.results);
    m_splitter->addWidget(lower);
    m_splitter->setCollapsible(0, false);
    m_splitter->setSizes({6800, 3200});
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_column->addWidget(m_splitter, 1);
    connect(m_splitter, &QSplitter::splitterMoved, this, &Workspace::placeSide);
    connect(parts.results, &QTabWidget::currentChanged, this, &Workspace::placeSide);

    // A click on anything that takes no keys hands them to the arena, which also confirms a half-typed number.
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(&parts.arena->view());
    arrange(false, true);
}

void Workspace::arrange(bool presenting, bool showsEditor)
{
    m_upper->removeWidget(m_parts.tools);
    m_upper->addWidget(m_parts.tools, presenting ? 2 : 0, 0);
    m_upper->removeWidget(m_controls);
    m_column->removeWidget(m_controls);
    if (presenting) {
        m_column->addWidget(m_controls);
    } else {
        m_upper->addWidget(m_controls, 3, 0, 1, 2);
    }
    m_sideFloats = presenting && showsEditor;
    m_upper->removeWidget(m_parts.side);
    m_sideFloats ? m_parts.side->setParent(this) : m_upper->addWidget(m_parts.side, 0, 1, 3, 1);
    m_parts.side->show();
    m_controls->show();
    m_parts.tools->setVisible(showsEditor);
    m_parts.presenterButtons->setVisible(presenting);
    m_parts.side->setEditing(showsEditor);
    placeSide();
}

/// Rows that fit a finger need the whole height, unless the results need the whole width. To pass from one layout to
/// another for that, the editor would change its parent, and lose the focus or a drag.
void Workspace::placeSide()
{
    const int wide = m_parts.side->sizeHint().width();
    const int taken = m_sideFloats ? wide + m_upper->horizontalSpacing() : 0;
    const bool tall = !m_parts.results->needsWidth();
    m_upper->setContentsMargins(0, 0, taken, 0);
    m_lower->setContentsMargins(0, 0, tall ? taken : 0, 0);
    if (m_sideFloats) {
        m_parts.side->setGeometry(width() - wide, 0, wide,
                                  tall ? m_splitter->height() : m_splitter->widget(0)->height());
    }
}

bool Workspace::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        placeSide();
    }
    return QWidget::event(event);
}

} // namespace carom
