#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace carom {

/// Asks where to save; empty if the user cancels. Each filter looks like "Pictures (*.png)", and the chosen one gives
/// the suffix to a name that has none of theirs.
QString askWhereToSave(QWidget* window, const QString& title, const QString& suggestion, const QStringList& filters);

/// Runs `work`, and tells of its FileError under the words `failure`. False if there was one.
bool tryOrTell(QWidget* window, const QString& failure, const std::function<void()>& work);
/// tryOrTell() for writing a file. It does nothing for the empty path of a cancelled dialog.
bool tryToSave(QWidget* window, const QString& path, const std::function<void()>& write);

/// Lets local files and folders be dropped on the widget, and gives their paths to `take`.
void onFilesDropped(QWidget* widget, const std::function<void(const QStringList&)>& take);

} // namespace carom
