#pragma once

#include "core/measure/Analysis.h"
#include "core/scene/Scene.h"

namespace carom {

/// A valid scene that starts from a measured state, and how the measurement lies in it.
struct MeasuredModel {
    Scene scene;
    double start = 0;             ///< s on the run's clock at which the scene's clock shows 0.
    double duration = 0;          ///< s for which there are measured points to compare it with.
    std::array<Vec2, 2> shifts{}; ///< m to add to each body's measured position to get its place in the arena.
};

/// The model of one collision of the run, or of its free motion if it has none. Unknown masses are taken from the
/// motion. Nothing if no scene within Carom's limits fits.
std::optional<MeasuredModel> modelOf(const RunAnalysis& analysis, std::size_t collision, const Masses& masses);
/// Two carts that start with the velocities that light gates have measured.
std::optional<MeasuredModel> modelAtGates(const MeasuredCollision& collision, const Masses& masses);

/// How far a body is from its model at the last measured point.
struct Parting {
    std::size_t body = 0;
    double distance = 0; ///< m.
    /// Degrees between the measured impulse and the line of centres; only in the plane.
    std::optional<double> impulseAngle{};
    bool isWithinNoise = false;
};

/// That of the body that ends farthest from its model.
Parting partingOf(const RunAnalysis& analysis, std::size_t collision, const MeasuredModel& model);

} // namespace carom
