#pragma once

#include "core/model/BackgroundJob.h"

class QWidget;

// Work that may take long enough to freeze the window. A dialog appears if it does, and what it throws is passed on.
namespace carom {

/// Runs `work` in the background. The user can cancel it.
void withProgress(QWidget* window, const QString& title, const BackgroundJob::Work& work);
/// Waits for background work that can neither tell its progress nor be broken off.
void whileWaiting(QWidget* window, const QString& title, const std::function<void()>& work);
/// For work that draws with widgets, which Qt allows only on the window's own thread.
void drawWithProgress(QWidget* window, const QString& title, const BackgroundJob::Work& work);

} // namespace carom
