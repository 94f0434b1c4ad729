#pragma once

// This folder holds what all simulations share. A Simulation advances a SimulationState, in which each ball is a Body
// at an Instant, and reports each Impact. It reads its own states as a Frame, or as a Path. It also releases the
// springs, each between a TouchingPair, and sets two balls that stick on their Orbit. BeforeAndAfter, GasState, Heights
// and Viewpoint derive other descriptions from frames and impacts.

#include "core/physics/Path.h"
#include "core/physics/TouchingPair.h"
#include "core/scene/Problem.h"

#include <memory>

namespace carom {

/// Adds to `path` how a ball moves between two times, in the straight flight that began at `start`. It may cross the
/// edges of a wrap-around arena.
void appendStraightFlight(Path& path, const Arena& arena, const PathPoint& start, double from, double until);

/// A way of running a valid scene, a small piece of work at a time.
class Simulation {
public:
    enum class Step : std::uint8_t {
        Impact,  ///< lastImpact() has happened.
        Changed, ///< A hand has changed the scene. Only a ChangingSimulation reports that.
        Working, ///< Some work was done, with nothing to tell.
        Arrived, ///< Nothing more happens up to the time asked for.
        Stopped, ///< The run cannot go on; stopReason() tells why.
    };

    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    virtual ~Simulation() = default;

    /// Does a small piece of the work up to and including the moment `until`.
    virtual Step step(double until) = 0;
    /// False in the middle of an event, when state() would not do as a checkpoint.
    virtual bool isBetweenEvents() const = 0;
    virtual void restore(const SimulationState& state) = 0;
    /// What a step costs, or the last one has cost, in steps of the exact simulation.
    virtual int workPerStep() const { return 1; }

    /// Reads one of its own states at a time between that state's and its next event. By default no force acts.
    virtual Frame frameAt(const SimulationState& state, double time) const;
    /// Reads one ball of one of its own states, at that state's time.
    virtual BallState ballIn(const SimulationState& state, BallIndex ball) const;
    /// Adds to `path` how the ball moves between two times, in the flight without forces that began at `start`.
    void appendFlight(Path& path, BallIndex ball, const PathPoint& start, double from, double until) const;

    /// Steps until it has arrived or stopped, and returns the frame reached.
    Frame runTo(double until);
    /// Books momentum that the last impact has given to a fixed ball as taken by the hand that holds it.
    void bookToHand(Vec2 momentum);

    const SimulationState& state() const { return m_state; }
    const Impact& lastImpact() const { return m_impact; }
    const std::optional<Problem>& stopReason() const { return m_stopReason; }

protected:
    /// Where the ball is at that time if no force acts on it after `state`.
    BallState inFreeFlight(const SimulationState& state, BallIndex ball, double time) const;
    /// The scene is that of the time `past.now`, but the times of its springs and pushes count from zero.
    explicit Simulation(ScenePointer scene, const RunSoFar& past = {});

    /// Null if all are released.
    const SpringRelease* nextSpring() const
    {
        return m_state.springsReleased < m_releaseOrder.size()
                   ? &m_scene->springs[m_releaseOrder[m_state.springsReleased]]
                   : nullptr;
    }
    /// Releases the next spring and books it. Its bodies' positions must be those of the present. Gives nothing, and
    /// stops the run, if they do not touch.
    std::optional<Impact> releaseSpring();
    /// What a spring pushes apart; nothing if its balls do not touch.
    virtual std::optional<TouchingPair> pairAt(const SpringRelease& spring) const;

    /// Whether the scene's two balls hold together from the start; that is also how a saved pair goes on circling.
    bool startsStuck() const;
    /// Lets the scene's two balls circle each other from now on.
    const Orbit& beginOrbit();

    /// Gives lastImpact() its number and the present time.
    Step announceImpact()
    {
        m_impact.number = m_state.impacts++;
        m_state.lastImpactTime = m_impact.time = m_state.now.seconds;
        return Step::Impact;
    }
    Step stop(Problem reason);
    /// Counts work on the hit of these balls, and stops the run once one instant has taken too much.
    Step spendOnHit(std::uint64_t work, const std::vector<BallIndex>& balls);

    ScenePointer m_scene;
    SimulationState m_state;
    Impact m_impact;
    std::optional<Problem> m_stopReason;

private:
    std::vector<std::size_t> m_releaseOrder;
    std::optional<Orbit> m_knownOrbit; ///< Outlasts restore(), for paths beyond the present state.
};

} // namespace carom
