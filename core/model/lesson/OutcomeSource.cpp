#include "core/model/lesson/OutcomeSource.h"

namespace carom {

namespace {

/// Some hundredths of a second.
constexpr std::int64_t stepsAtOnce = 64'000;

} // namespace

OutcomeSource::OutcomeSource()
{
    connect(&m_job, &BackgroundJob::finished, this, [this] {
        m_job.rethrow();
        m_outcome = std::exchange(m_fromJob, std::nullopt);
        emit finished();
    });
}

Outcome& OutcomeSource::outcomeOf(const ScenePointer& scene, Moment end, bool centreOfMassFrame)
{
    if (m_outcome && m_scene == scene) {
        return *m_outcome;
    }
    forget();
    m_scene = scene;
    Outcome& quick = m_outcome.emplace(scene, end, centreOfMassFrame, withinSteps(stepsAtOnce));
    if (!quick.isComplete()) {
        m_job.start([=, this](const ReportProgress& report) {
            const KeepGoing patient = withinSteps(longestRunForAnswer);
            m_fromJob.emplace(scene, end, centreOfMassFrame, [&] { return report(0) && patient(); });
        });
    }
    return quick;
}

void OutcomeSource::forget()
{
    m_job.drop();
    m_outcome.reset();
    m_scene.reset();
}

} // namespace carom
