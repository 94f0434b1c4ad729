#include "ui/widgets/ProgressDialog.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProgressDialog>

namespace carom {

namespace {

/// Shows itself once the work has taken a moment.
class ProgressDialog : public QProgressDialog {
public:
    ProgressDialog(QWidget* window, const QString& title, bool canCancel)
        : QProgressDialog(title, canCancel ? QCoreApplication::translate("ProgressDialog", "Cancel") : QString(), 0,
                          canCancel ? steps + 1 : 0, window)
    {
        setWindowModality(Qt::WindowModal);
        m_sinceShown.start();
    }

    /// False once the user has cancelled.
    bool report(double share)
    {
        if (m_sinceShown.hasExpired(isVisible() ? 50 : 300) && !wasCanceled()) {
            show();
            if (maximum() > 0) {
                setValue(qRound(share * steps));
            }
            QCoreApplication::processEvents(maximum() > 0 ? QEventLoop::AllEvents : QEventLoop::ExcludeUserInputEvents);
            m_sinceShown.start();
        }
        return !wasCanceled();
    }

private:
    static constexpr int steps = 1000;
    QElapsedTimer m_sinceShown;
};

void runBehind(ProgressDialog& dialog, const BackgroundJob::Work& work)
{
    BackgroundJob job;
    job.start(work);
    while (!job.waitFor(std::chrono::milliseconds(20))) {
        if (!dialog.report(job.progress())) {
            job.askToStop();
        }
    }
    job.rethrow();
}

} // namespace

void withProgress(QWidget* window, const QString& title, const BackgroundJob::Work& work)
{
    ProgressDialog dialog(window, title, true);
    runBehind(dialog, work);
}

void whileWaiting(QWidget* window, const QString& title, const std::function<void()>& work)
{
    ProgressDialog dialog(window, title, false);
    runBehind(dialog, [&](const ReportProgress&) { work(); });
}

void drawWithProgress(QWidget* window, const QString& title, const BackgroundJob::Work& work)
{
    ProgressDialog dialog(window, title, true);
    work([&](double share) { return dialog.report(share); });
}

} // namespace carom
