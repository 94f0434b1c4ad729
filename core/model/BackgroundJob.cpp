#include "core/model/BackgroundJob.h"

#include <QThread>

namespace carom {

BackgroundJob::BackgroundJob() = default;

BackgroundJob::~BackgroundJob()
{
    drop();
}

void BackgroundJob::start(Work work)
{
    drop();
    m_stop = false;
    m_progress = 0;
    m_error = nullptr;
    m_thread.reset(QThread::create([this, work = std::move(work)] {
        try {
            work([this](double share) {
                m_progress = share;
                return !m_stop;
            });
        } catch (...) {
            m_error = std::current_exception();
        }
    }));
    connect(m_thread.get(), &QThread::finished, this, [this, own = ++m_started] {
        if (own == m_started && isRunning()) {
            drop();
            emit finished();
        }
    });
    m_thread->start();
}

bool BackgroundJob::waitFor(std::chrono::milliseconds time) const
{
    return !m_thread || m_thread->wait(QDeadlineTimer(time));
}

void BackgroundJob::drop()
{
    if (m_thread) {
        askToStop();
        m_thread->wait();
        m_thread.reset();
    }
}

void BackgroundJob::rethrow() const
{
    if (m_error) {
        std::rethrow_exception(m_error);
    }
}

} // namespace carom
