#include "ui/shell/ToolRow.h"

#include "ui/drawing/FlatStyle.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/Widgets.h"

#include <QMenu>
#include <QToolButton>

namespace carom {

ToolRow::ToolRow(const EditActions& edit, const ViewActions& view, const ArenaView& arena, const QList<QAction*>& ways)
{
    setObjectName("toolRow");
    auto* row = layOutRow(this, {}, 0, {4, 0, 4, 2});
    const auto add = [row](QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly) {
        QToolButton* button = makeToolButton(action, style);
        button->setObjectName(action->objectName());
        row->addWidget(button);
        return button;
    };
    for (QAction* place : {edit.track, edit.plane}) {
        QToolButton* button = add(place, Qt::ToolButtonTextOnly);
        button->setAutoRaise(false);
        button->setProperty(primaryProperty, true);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    }
    row->addSpacing(8);
    m_forDesk << add(view.overlays->menuAction(), Qt::ToolButtonTextBesideIcon);
    for (QAction* action : {edit.undo, edit.redo}) {
        add(action);
    }
    // Fitting the view and placing by clicks are each the way back from a state, and show only in it.
    QToolButton* fit = add(view.fit);
    QToolButton* place = add(view.place);
    fit->hide();
    place->hide();
    connect(&arena, &ArenaView::viewMoved, fit, &QWidget::setVisible);
    connect(view.place, &QAction::toggled, place, &QWidget::setVisible);
    row->addStretch();
    QList<QToolButton*> named;
    for (QAction* action : ways) {
        named << add(action, Qt::ToolButtonTextBesideIcon);
        m_forDesk << named.back();
    }
    // Beside the working there is no room for all names.
    onEvents(this, {QEvent::Resize}, [this, named] {
        for (const Qt::ToolButtonStyle style : {Qt::ToolButtonTextBesideIcon, Qt::ToolButtonIconOnly}) {
            for (QToolButton* button : named) {
                button->setToolButtonStyle(style);
            }
            if (layout()->sizeHint().width() <= width()) {
                break;
            }
        }
    });
}

void ToolRow::setPresenting(bool presenting)
{
    for (QWidget* button : std::as_const(m_forDesk)) {
        button->setVisible(!presenting);
    }
}

} // namespace carom
