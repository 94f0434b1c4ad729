#include "ui/shell/Workspace.h"

#include <QGridLayout>
#include <QToolBar>

namespace carom {

Workspace::Workspace(const Parts& parts)
    : m_parts(parts), m_controls(new QWidget), m_column(new QVBoxLayout(this)), m_views(new QHBoxLayout),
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
    m_splitter->addWidget(parts.results);
    parts.results->setMinimumWidth(1); // Beside the editor, they take what is left.
    m_splitter->setCollapsible(0, false);
    m_splitter->setSizes({6800, 3200});
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    m_column->addLayout(m_views, 1);
    m_views->setSpacing(m_upper->horizontalSpacing());
    m_views->addWidget(m_splitter, 1);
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
    // Rows that fit a finger need the whole height.
    m_upper->removeWidget(m_parts.side);
    m_views->removeWidget(m_parts.side);
    presenting&& showsEditor ? m_views->addWidget(m_parts.side) : m_upper->addWidget(m_parts.side, 0, 1, 3, 1);
    m_parts.side->show();
    m_controls->show();
    m_parts.tools->setVisible(showsEditor);
    m_parts.presenterButtons->setVisible(presenting);
    m_parts.side->setEditing(showsEditor);
}

} // namespace carom
