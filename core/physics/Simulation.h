#pragma once

// This folder holds what all simulations share. A Simulation advances a SimulationState, in which each ball is a Body
// at an Instant, and reports each Impact. It reads its own states as a Frame, or as a Path. BeforeAndAfter, GasState
// and Viewpoint derive other descriptions from frames and impacts.

#include "core/physics/Impact.h"
#include "core/physics/Path.h"
#include "core/physics/SimulationState.h"
#include "core/scene/Problem.h"

#include <memory>

namespace carom {

/// A way of running a valid scene, a small piece of work at a time.
class Simulation {
public:
    enum class Step : std::uint8_t {
        Impact,  ///< lastImpact() has happened.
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
    /// What one step costs, in steps of the exact simulation.
    virtual int workPerStep() const { return 1; }

    /// Reads one of its own states at a time between that state's and its next event. By default balls fly straight.
    virtual BallState ballAt(const SimulationState& state, BallIndex ball, double time) const;
    virtual Frame frameAt(const SimulationState& state, double time) const;
    /// Adds to `path` how the ball moves between two times, in the flight that began at `start`.
    virtual void appendFlight(Path& path, BallIndex ball, const PathPoint& start, double from, double until) const;

    /// Steps until it has arrived or stopped, and returns the frame reached.
    Frame runTo(double until);
    const SimulationState& state() const { return m_state; }
    const Impact& lastImpact() const { return m_impact; }
    const std::optional<Problem>& stopReason() const { return m_stopReason; }

protected:
    explicit Simulation(ScenePointer scene) : m_scene(std::move(scene)), m_state(*m_scene) {}

    ScenePointer m_scene;
    SimulationState m_state;
    Impact m_impact;
    std::optional<Problem> m_stopReason;
};

} // namespace carom
