#pragma once

#include <QStringList>

#include <functional>

class QDropEvent;
class QWidget;

namespace carom {

/// Asks where to save; empty if the user cancels. Each filter looks like "Pictures (*.png)", and the chosen one gives
/// the suffix to a name that has none of theirs.
QString askWhereToSave(QWidget* window, const QString& title, const QString& suggestion, const QStringList& filters);

/// Runs `write`, and turns its FileError into a message. False if there was one.
bool tryToSave(QWidget* window, const QString& path, const std::function<void()>& write);

/// The paths of the local files and folders that are being dropped.
QStringList filesIn(const QDropEvent& drop);

} // namespace carom
