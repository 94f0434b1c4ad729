#pragma once

#include "core/physics/Simulation.h"
#include "core/timeline/Legs.h"

namespace carom {

/// Runs a scene with the changes by hand. Each change ends one simulation, and another goes on from the scene that it
/// leaves, with the clock and the totals carried over.
class ChangingSimulation {
public:
    /// What a change has done, for the logs.
    struct Handover {
        double time = 0; ///< s; within the moment of the change, and not before any impact of that moment.
        SimulationState stateBefore;
        std::shared_ptr<const Takeover> takeover; ///< That of the states after it.
        Frame before;
        std::vector<BallIndex> touched; ///< The balls that have no unbroken flight across it, by their new numbers.
    };

    explicit ChangingSimulation(const ScenePointer& start, const Changes& changes = {});

    /// Like Simulation::step(). A change comes after the impacts of its moment.
    Simulation::Step step(double until);
    /// Takes a state that this run has had with the changes that it has now.
    void restore(const SimulationState& state);
    /// Steps until it has arrived or stopped, and returns the frame reached.
    Frame runTo(double until);

    /// The simulation since the last change. The next change or restore() may replace it.
    const Simulation& present() const { return *m_present; }
    const SimulationState& state() const { return m_present->state(); }
    const std::optional<Problem>& stopReason() const { return m_misfit ? m_misfit : m_present->stopReason(); }
    /// s: the time of the last event, or of the change that has stopped the run.
    double now() const { return m_misfit ? m_handover.before.time : state().now.seconds; }
    bool stopsAtChange() const { return m_misfit.has_value(); }
    const Handover& lastHandover() const { return m_handover; }

    const Legs& legs() const { return m_legs; }
    const Leg& leg() const { return m_legs.after(state().changes); }

    /// Where two lists of changes part.
    struct Fork {
        std::size_t shared = 0; ///< Changes.
        double time = never;    ///< s, of the first one that is not shared.

        bool isAfter(const SimulationState& state) const
        {
            return state.changes <= shared && state.now.seconds <= endOfMoment(time);
        }
    };
    /// Unless the fork is after state(), a state before the fork must be restored next.
    Fork replaceChanges(const Changes& changes);
    void relabel(const ScenePointer& start) { m_legs.relabel(start); }

private:
    Simulation::Step make(const Change& change);
    void bookHeldBalls();

    Legs m_legs;
    std::unique_ptr<Simulation> m_present;
    std::optional<Problem> m_misfit; ///< Why the next change cannot be made.
    Handover m_handover;
};

} // namespace carom
