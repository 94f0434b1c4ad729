#pragma once

#include "core/physics/Simulation.h"
#include "core/scene/Random.h"

namespace carom::test {

/// Describes a scene in one expression: `SceneBuilder::open().ball({1, 2}, {1.5, 0}, 2).ball({3, 2})`.
class SceneBuilder {
public:
    static SceneBuilder open(double width = 6, double height = 4)
    {
        return SceneBuilder({width, height, Boundary::Open});
    }
    static SceneBuilder walled(double width = 6, double height = 4)
    {
        return SceneBuilder({width, height, Boundary::Walls});
    }
    static SceneBuilder wrapping(double width = 6, double height = 4)
    {
        return SceneBuilder({width, height, Boundary::Wrap});
    }

    SceneBuilder& ball(Vec2 position, Vec2 velocity = {}, double mass = 1, double radius = 0.25);
    SceneBuilder& fixedBall(Vec2 position, double radius = 0.25);
    SceneBuilder& restitution(double balls, double walls = 1);
    SceneBuilder& stick();
    SceneBuilder& soft(double stiffness);
    /// The balls must be on the centre line.
    SceneBuilder& track();
    SceneBuilder& spring(const SpringRelease& spring);
    SceneBuilder& cart(double x, double velocity = 0, double mass = 1, double radius = 0.25);
    /// Hangs the last ball.
    SceneBuilder& thread(double length, double restX);
    SceneBuilder& sections(std::vector<Section> sections, double gravity = usualGravity);
    SceneBuilder& bumper(const Bumper& bumper);
    SceneBuilder& push(const Push& push);

    operator Scene() const { return m_scene; }

private:
    explicit SceneBuilder(const Arena& arena) { m_scene.arena = arena; }

    Scene m_scene;
};

Scene editedNow(Scene scene);

/// 2 kg at 1.5 m/s meets 1 kg at rest, 0.3 m off centre, at t = 1 s.
Scene obliqueScene();
Scene fiveBallScene();
/// A cue ball and a tight triangle with so many rows.
Scene rackScene(int rows, double restitution = 1);
/// Equal disks of radius 0.01 m on a lattice in a walled square, with Gaussian velocity components of 0.2 m/s.
Scene gasScene(BallIndex count, double packing, std::uint64_t seed);
/// Up to `most` balls of mixed sizes and masses, where no two things happen at once.
Scene randomScene(Random& random, Boundary boundary, BallIndex most);
/// Equal radii on a grid as wide as a ball, with whole-number velocities: touching and ties are the rule.
Scene snappedScene(Random& random, Boundary boundary);

struct Run {
    Frame frame;
    std::optional<Problem> stopReason;
};
Run run(const Scene& scene, double until);

} // namespace carom::test
