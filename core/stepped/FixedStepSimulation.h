#pragma once

// This simulation exists to show what the exact one avoids. It shares only core/physics with it, and is
// run behind the same Timeline; ExactComparison sets the two side by side.

#include "core/physics/Simulation.h"

#include <deque>

namespace carom {

/// The way of the canvas tutorials: move every ball one frame, test all pairs for overlap, and repair afterwards.
/// Its faults are kept on purpose; docs/methods.md describes them. The exact engine knows nothing of it.
class FixedStepSimulation final : public Simulation {
public:
    explicit FixedStepSimulation(ScenePointer scene) : Simulation(std::move(scene)) {}

    Step step(double until) override;
    bool isBetweenEvents() const override { return !m_nextBall && m_unreported.empty(); }
    void restore(const SimulationState& state) override;

private:
    void moveAll();
    void bounceAtWalls(BallIndex ball);
    void runOn(BallIndex first, BallIndex second);
    void pushApart(BallIndex first, BallIndex second);
    void finishHit(BallIndex first, BallIndex second, const std::array<Vec2, 2>& velocities,
                   const std::array<Vec2, 2>& shifts);
    void note(Impact impact);

    AlignedVector<Body> m_bodies; ///< The frame in the making, which becomes the state only when it is whole.
    Totals m_totals;
    std::optional<BallIndex> m_nextBall; ///< The ball whose pairs are tested next.
    std::deque<Impact> m_unreported;
};

/// The velocities after an elastic hit, by turning them by the contact angle and back. `offset` is from a to b.
std::array<Vec2, 2> bounceByAngle(const Ball& a, const Ball& b, Vec2 offset);
/// The velocities after an elastic hit, by the vector formula. `offset` must not be zero.
std::array<Vec2, 2> bounceByVectors(const Ball& a, const Ball& b, Vec2 offset);

/// How many pairs a frame method has tested up to that time.
double pairTestsUntil(const Scene& scene, double time);

} // namespace carom
