#include "ui/shell/ToolRow.h"

#include "core/text/BallNames.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/Widgets.h"

#include <QMenu>
#include <QToolButton>

namespace carom {

namespace {

/// A button with a shorter caption than its action has in the menu.
QToolButton* makeNamedButton(QAction* action, const Text& caption = {})
{
    QToolButton* button = makeToolButton(action, Qt::ToolButtonTextOnly);
    button->setObjectName(action->objectName());
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    const auto name = [=] { button->setText(caption ? caption() : action->iconText().remove(u'…')); };
    QObject::connect(action, &QAction::changed, button, name);
    bindTexts(button, name);
    return button;
}

QWidget* makeToolSwitch(std::initializer_list<QToolButton*> buttons)
{
    QWidget* row = makeRow({}, 0);
    for (QToolButton* button : buttons) {
        button->setAutoRaise(false);
        button->setProperty(primaryProperty, true);
        row->layout()->addWidget(button);
    }
    return row;
}

} // namespace

ToolRow::ToolRow(const EditActions& edit, const ViewActions& view, const ArenaView& arena, const QList<QAction*>& ways)
    : m_places(makeToolSwitch({makeNamedButton(edit.track), makeNamedButton(edit.plane)})),
      m_show(makeNamedButton(view.overlays->menuAction(), [menu = view.overlays] { return menu->title() + " ▾"; })),
      m_history{makeNamedButton(edit.undo, LIVE_TR("Undo")), makeNamedButton(edit.redo, LIVE_TR("Redo"))}
{
    setObjectName("toolRow");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    // Fitting the view is the way back from a state, and shows only in it.
    QToolButton* fitView = makeToolButton(view.fit);
    fitView->setObjectName(view.fit->objectName());
    connect(&arena, &ArenaView::viewMoved, this, [this, fitView](bool byUser) {
        fitView->setVisible(byUser);
        fit();
    });

    m_adding = {makeNamedButton(view.place, LIVE_TR("Place")), makeNamedButton(view.drawWalls, LIVE_TR("Wall"))};
    QToolButton* wall = m_adding.back();
    m_tools = makeToolSwitch({makeNamedButton(view.move, LIVE_TR("Move")), m_adding.front(), wall});
    wall->setVisible(view.drawWalls->isEnabled());
    connect(view.drawWalls, &QAction::enabledChanged, this, [this, wall](bool isEnabled) {
        wall->setVisible(isEnabled);
        fit();
    });
    m_places->layout()->setContentsMargins(0, 0, 8, 0);
    m_tools->layout()->setContentsMargins(0, 0, 6, 0);
    QBoxLayout* row = layOutRow(
        this, {m_places, m_tools, m_show, m_history[0], m_history[1], fitView, LayoutPart::spare(1)}, 2, {4, 0, 4, 2});
    fitView->hide();
    for (QAction* action : ways) {
        m_ways << makeNamedButton(action);
        row->addWidget(m_ways.back());
    }
    // The buttons hear of a new font or language after the row does.
    onEvents(this, {QEvent::Resize, QEvent::FontChange, QEvent::StyleChange, QEvent::LanguageChange},
             [this] { QMetaObject::invokeMethod(this, &ToolRow::fit, Qt::QueuedConnection); });
}

void ToolRow::setPresenting(bool presenting)
{
    m_isPresenting = presenting;
    for (QToolButton* button : m_ways + QList{m_show}) {
        button->setVisible(!presenting);
    }
    fit();
}

void ToolRow::setEditing(bool editing)
{
    m_tools->setVisible(editing);
    fit();
}

void ToolRow::fit()
{
    const std::array groups{m_history, m_ways, QList{m_show}, m_adding};
    const auto write = [](const QList<QToolButton*>& buttons, Qt::ToolButtonStyle style) {
        for (QToolButton* button : buttons) {
            button->setToolButtonStyle(style);
        }
    };
    const auto fits = [this] {
        for (QLayout* part : findChildren<QLayout*>()) {
            part->invalidate();
            part->parentWidget()->updateGeometry();
        }
        return layout()->sizeHint().width() <= width();
    };
    m_places->setVisible(!m_tools->isHidden());
    for (const QList<QToolButton*>& group : groups) {
        write(group, Qt::ToolButtonTextOnly);
    }
    for (const QList<QToolButton*>& group : groups) {
        if (!fits()) {
            write(group, Qt::ToolButtonIconOnly);
        }
    }
    m_places->setVisible(!m_tools->isHidden() && (!m_isPresenting || fits())); // The presentation's menu has them too.
}

} // namespace carom
