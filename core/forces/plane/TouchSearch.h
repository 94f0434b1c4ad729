#pragma once

#include "core/forces/plane/LineOfCentres.h"
#include "core/forces/plane/TrialStep.h"
#include "core/physics/SimulationState.h"

namespace carom {

/// Finds the first new contact within a step: by formula between straight flights, and as a root otherwise.
class TouchSearch {
public:
    /// `restingSpeed`, in m/s, is the closing speed up to which touching things count as resting on each other.
    TouchSearch(const Scene& scene, const std::vector<WallFace>& faces, double restingSpeed)
        : m_scene(scene), m_faces(faces), m_restingSpeed(restingSpeed)
    {
    }

    /// s that a step may last. In a wrap-around arena, a longer step could bring a ball to images that are not looked
    /// at.
    double longestStep(const SimulationState& state) const;
    PlaneEvent firstTouch(const SimulationState& state, const TrialStep& trial);

private:
    /// A ball and a wall, or one image of another ball, that may meet.
    struct Candidate {
        BallIndex ball;
        std::optional<BallIndex> other;
        LineOfCentres line;
        double gap;   ///< m; negative in a dent.
        double reach; ///< m: the distance at which they touch.
        std::optional<WallIndex> wall{};
    };

    struct Box {
        Vec2 centre;
        double range = 0; ///< m from it that the ball's rim does not pass along either axis.
    };

    void lookAtImages(BallIndex first, BallIndex second, Vec2 offset, double range);
    void lookAtWalls(BallIndex ball);
    void lookAt(const Candidate& candidate);
    bool isHidden(const SoftContact& place, Vec2 shift) const;
    PlaneEvent inStraightFlight(const Candidate& candidate, Vec2 velocity, double leastSpeed) const;

    const Scene& m_scene;
    const std::vector<WallFace>& m_faces;
    double m_restingSpeed;

    // The search in hand.
    const SimulationState* m_state = nullptr;
    const TrialStep* m_trial = nullptr;
    std::vector<Box> m_boxes;
    PlaneEvent m_first;
};

} // namespace carom
