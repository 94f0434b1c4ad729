#pragma once

#include "core/text/Language.h"

#include <QAction>

class QMenu;
class QToolButton;

namespace carom {

struct ActionSpec {
    QString id; ///< The object's name, by which tests find it.
    Text text;
    QString icon{};
    QList<QKeySequence> keys{};
};

/// An action whose shortcuts work all over `window`, even while no menu shows it. Its tool tip names the first.
QAction* makeAction(QWidget* window, const ActionSpec& spec, std::function<void()> trigger);
QAction* makeToggle(QWidget* window, const ActionSpec& spec, std::function<void(bool)> toggle);
void setActionText(QAction* action, const QString& text);

/// A null action stands for a separator.
QMenu* makeMenu(QWidget* parent, Text title, const QList<QAction*>& actions);
/// A flat button for the action. If that has a menu, a press opens it.
QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

} // namespace carom
