#include "core/model/OutcomeSource.h"

namespace carom {

namespace {

/// Some hundredths of a second.
constexpr std::int64_t stepsAtOnce = 64'000;

} // namespace

const Outcome& OutcomeSource::outcomeOf(const ScenePointer& scene, Moment end, bool centreOfMassFrame)
{
    if (m_outcome && m_scene == scene) {
        return *m_outcome;
    }
    forget();
    m_scene = scene;
    const Outcome& quick = m_outcome.emplace(scene, end, centreOfMassFrame, withinSteps(stepsAtOnce));
    if (!quick.isComplete()) {
        m_work = std::async(std::launch::async, [=, this, request = m_request.load()] {
            const KeepGoing patient = withinSteps(longestRunForAnswer);
            Outcome outcome(scene, end, centreOfMassFrame, [&] { return m_request == request && patient(); });
            QMetaObject::invokeMethod(this, [this, request] {
                if (m_request == request) {
                    m_outcome = m_work.get();
                    emit finished();
                }
            });
            return outcome;
        });
    }
    return quick;
}

void OutcomeSource::forget()
{
    ++m_request;
    m_work = {}; // Waits for the thread.
    m_outcome.reset();
    m_scene.reset();
}

} // namespace carom
