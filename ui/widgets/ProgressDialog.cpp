#include "ui/widgets/ProgressDialog.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProgressDialog>

#include <future>

namespace carom {

void whileWaiting(QWidget* window, const QString& title, const std::function<void()>& work)
{
    using namespace std::chrono_literals;
    std::future<void> done = std::async(std::launch::async, work);
    if (done.wait_for(300ms) != std::future_status::ready) {
        QProgressDialog dialog(title, {}, 0, 0, window);
        dialog.setWindowModality(Qt::WindowModal);
        dialog.show();
        while (done.wait_for(20ms) != std::future_status::ready) {
            QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
        }
    }
    done.get();
}

void withProgress(QWidget* window, const QString& title, const std::function<void(const ReportProgress&)>& work)
{
    constexpr int steps = 1000;
    QProgressDialog dialog(title, QCoreApplication::translate("ProgressDialog", "Cancel"), 0, steps + 1, window);
    dialog.setWindowModality(Qt::WindowModal);
    QElapsedTimer sinceShown;
    sinceShown.start();
    work([&](double share) {
        if (sinceShown.hasExpired(dialog.isVisible() ? 100 : 400) && !dialog.wasCanceled()) {
            dialog.show();
            dialog.setValue(qRound(share * steps));
            QCoreApplication::processEvents();
            sinceShown.start();
        }
        return !dialog.wasCanceled();
    });
}

} // namespace carom
