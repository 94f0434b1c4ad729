#pragma once

#include "core/scene/Scene.h"

namespace carom {

/// What follows from the way in which a scene is simulated. Code asks for the trait that it depends on, and never for
/// the method.
struct Traits {
    bool hasFixedStep = false;      ///< Time advances by whole frames, at the scene's frame rate.
    bool ballsMayOverlap = false;   ///< Balls may overlap each other and the walls, at the start too.
    bool ballsPassThrough = false;  ///< Overlaps are only shown.
    bool hasTextbookImpacts = true; ///< They take no time, happen at contact and follow the collision formula.
    bool knowsLastCollision = true; ///< The simulation can tell that no further one will come.
    bool hasForces = false;         ///< Velocities change gradually, so the impacts alone do not tell the paths.
    bool followsTrack = false;      ///< Carts are followed in their order along the track, with all its parts.
};

inline Traits traitsOf(const Scene& scene)
{
    if (scene.method == Method::Exact) {
        return {.hasTextbookImpacts = !scene.isSoft(),
                .hasForces = scene.isSoft() || usesWholeTrack(scene) || pullOf(scene) > 0,
                .followsTrack = usesWholeTrack(scene) || (scene.track && scene.isSoft())};
    }
    return {.hasFixedStep = true,
            .ballsMayOverlap = true,
            .ballsPassThrough = scene.method == Method::DetectOnly,
            .hasTextbookImpacts = false,
            .knowsLastCollision = false};
}

} // namespace carom
