#pragma once

#include <QString>

#include <functional>

class QWidget;

// Work that may take long enough to freeze the window. A dialog appears if it does, and what it throws is passed on.
namespace carom {

/// Runs `work` on another thread.
void whileWaiting(QWidget* window, const QString& title, const std::function<void()>& work);

/// Is told the share that is done, and says whether to go on.
using ReportProgress = std::function<bool(double)>;
/// Runs `work` on this thread. The user can cancel it.
void withProgress(QWidget* window, const QString& title, const std::function<void(const ReportProgress&)>& work);

} // namespace carom
