#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace carom {

/// Says what could not be done and why, as plain text.
void tell(QWidget* window, const QString& what, const QString& cause);

/// Like tell(), with a button that offers a way out. True if it is taken.
bool ask(QWidget* window, const QString& what, const QString& cause, const QString& offer);

/// Runs `work` on another thread and passes on what it throws. If it takes long, a dialog says so.
void whileWaiting(QWidget* window, const std::function<void()>& work);

/// Asks where to save; empty if the user cancels. Each filter looks like "Pictures (*.png)", and the chosen one gives
/// the suffix.
QString askWhereToSave(QWidget* window, const QString& title, const QString& suggestion, const QStringList& filters);

/// Runs `write`, and turns its FileError into a message. False if there was one.
bool tryToSave(QWidget* window, const QString& path, const std::function<void()>& write);

} // namespace carom
