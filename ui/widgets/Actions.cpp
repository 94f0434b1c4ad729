#include "ui/widgets/Actions.h"

#include "ui/drawing/Icons.h"
#include "ui/widgets/TextBinding.h"

#include <QMenu>
#include <QRegularExpression>
#include <QToolButton>

namespace carom {

namespace {

QAction* makeBare(QWidget* window, const ActionSpec& spec)
{
    auto* action = new QAction(window);
    action->setObjectName(spec.id);
    action->setShortcuts(spec.keys);
    // On macOS Qt would guess from the text which ones belong in the application's menu.
    action->setMenuRole(spec.id == "quit" ? QAction::QuitRole
                                          : (spec.id == "about" ? QAction::AboutRole : QAction::NoRole));
    if (!spec.icon.isEmpty()) {
        action->setIcon(icon(spec.icon));
    }
    window->addAction(action);
    bindTexts(window, [action, text = spec.text] { setActionText(action, text()); });
    return action;
}

} // namespace

QAction* makeAction(QWidget* window, const ActionSpec& spec, std::function<void()> trigger)
{
    QAction* action = makeBare(window, spec);
    QObject::connect(action, &QAction::triggered, window, std::move(trigger));
    return action;
}

QAction* makeToggle(QWidget* window, const ActionSpec& spec, std::function<void(bool)> toggle)
{
    QAction* action = makeBare(window, spec);
    action->setCheckable(true);
    QObject::connect(action, &QAction::triggered, window, std::move(toggle));
    return action;
}

void setActionText(QAction* action, const QString& text)
{
    static const QRegularExpression addedMnemonic(
        R"(\(&.\)|&)"); // Chinese has it in brackets, which a button would show.
    action->setText(text);
    action->setIconText(QString(text).remove(addedMnemonic));
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(key.isEmpty() ? action->iconText() : QStringLiteral("%1 (%2)").arg(action->iconText(), key));
}

QMenu* makeMenu(QWidget* parent, Text title, const QList<QAction*>& actions)
{
    auto* menu = new QMenu(parent);
    bindTexts(menu, [menu, title = std::move(title)] { menu->setTitle(title()); });
    for (QAction* action : actions) {
        if (action) {
            menu->addAction(action);
        } else {
            menu->addSeparator();
        }
    }
    return menu;
}

QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    if (action->menu()) { // In this mode a button offers a screen reader no press.
        button->setPopupMode(QToolButton::InstantPopup);
    }
    return button;
}

} // namespace carom
