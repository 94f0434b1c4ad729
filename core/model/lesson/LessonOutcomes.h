#pragma once

#include "core/model/Experiment.h"
#include "core/model/lesson/OutcomeSource.h"

namespace carom {

/// How the present question's run ends. It is worked out when it is first asked for.
class LessonOutcomes : public QObject {
    Q_OBJECT

public:
    explicit LessonOutcomes(const Experiment& experiment);

    /// It is incomplete while it is pending. A drag shows too many scenes to work out each, and keeps the one it has.
    const Outcome& outcome() const;
    /// Whether a more complete outcome is on its way.
    bool isPending() const { return m_source.isPending(); }
    /// s; nothing while the search for the last collision goes on.
    std::optional<double> endTime() const;
    /// s at which the class has seen enough of what follows the end; endTime() while the outcome is incomplete.
    std::optional<double> endOfWatching() const;
    /// Another question needs another outcome, even of the same run.
    void forget();

signals:
    /// It is no longer pending.
    void finished();

private:
    const Experiment& m_experiment;
    mutable OutcomeSource m_source;
    mutable ScenePointer m_watchedScene; ///< Whose end of watching is known.
    mutable double m_endOfWatching = 0;
};

} // namespace carom
