#pragma once

#include "core/model/BackgroundJob.h"
#include "core/study/Outcome.h"

namespace carom {

/// Works out a question's outcome without keeping the window waiting: a short run at once, a long one on another
/// thread.
class OutcomeSource : public QObject {
    Q_OBJECT

public:
    OutcomeSource();

    /// Keeps what it has until the scene is another or forget() is called. While it is pending, that is incomplete.
    Outcome& outcomeOf(const ScenePointer& scene, Moment end, bool centreOfMassFrame);
    /// The scene that it has the outcome of, if any.
    const ScenePointer& scene() const { return m_scene; }
    bool isPending() const { return m_job.isRunning(); }
    void forget();

signals:
    /// It is no longer pending.
    void finished();

private:
    ScenePointer m_scene;
    std::optional<Outcome> m_outcome;
    std::optional<Outcome> m_fromJob;
    BackgroundJob m_job;
};

} // namespace carom
