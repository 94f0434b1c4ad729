#pragma once

#include <QObject>

#include <atomic>
#include <chrono>
#include <exception>
#include <functional>
#include <memory>

namespace carom {

/// Is told the share that is done, and says whether to go on.
using ReportProgress = std::function<bool(double)>;

/// Work on another thread, with progress and cancelling. All that uses a thread in Carom goes through it.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(const ReportProgress&)>;

    BackgroundJob();
    ~BackgroundJob() override;

    /// Drops earlier work first.
    void start(Work work);
    /// True from start() until finished() is signalled.
    bool isRunning() const { return m_thread != nullptr; }
    double progress() const { return m_progress; }
    /// Whether the work has ended within that time.
    bool waitFor(std::chrono::milliseconds time) const;
    /// Tells the work to stop. finished() still comes.
    void askToStop() { m_stop = true; }
    /// Tells the work to stop and waits for it. finished() does not come.
    void drop();
    /// Throws what the last work threw, if anything.
    void rethrow() const;

signals:
    void finished();

private:
    std::unique_ptr<QThread> m_thread;
    std::uint64_t m_started = 0; ///< Tells the end of this work from that of one that was dropped.
    std::atomic<double> m_progress = 0;
    std::atomic<bool> m_stop = false;
    std::exception_ptr m_error;
};

} // namespace carom
