#pragma once

#include "core/scene/Scene.h"

#include <cstdint>
#include <vector>

namespace carom {

/// Why a scene or an edit is refused, or a run stops. It is a code, so that it can be shown in any language.
struct Problem {
    enum class Kind : std::uint8_t {
        ArenaSize,
        Restitution,
        TooManyBalls,
        TooManyAtOnce,
        Mass,
        Radius,
        RadiusTooSmallForArena,
        TooLargeToWrap,
        Position,
        TooFast,
        MassRatio,
        FixedBallMoves,
        InWall,
        Overlap,
        OffTrack,
        StickNeedsTwoBalls,
        StickNeedsOpenArena,
        StickWithSpring,
        SpringBalls,
        SpringValues,
        SpringApart,
        NoRoom,
        NoRoomToGrow,
        NoSuchBall,
        FrameRate,
        TooManyForFrames,
        FramesLackFeature,
        Stiffness,
        TooManySoftBalls,
        FramesLackSoftContact,
        ContactValues,
        ContactTime,
        PartsNeedTrack,
        TooManyCarts,
        FramesLackTrackParts,
        Gravity,
        SectionValues,
        TrackDoesNotClose,
        BumperBalls,
        BumperValues,
        PushBall,
        PushValues,
        ThreadValues,
        SlackThread,
        AloftInRing,
        AloftCollision,
        NoSuchHeight,
        NoSuchPart,
        PartsNeedPlane,
        FramesLackPlaneParts,
        StickWithPlaneParts,
        Friction,
        FrictionFromSide,
        FallInWrap,
        TooManyWalls,
        TooManyPulled,
        MassRatioUnderPull,
        RingValues,
        WallTooFar,
        WallWithoutLength,
        WallThroughBall,
        NoSuchWall,
        HeapTooLarge,
        Locked,
        Measured,
        BreaksLesson,
        Jam,
        TooManyCollisions,
        TooSoft,
        Vibration,
        ChangeDoesNotFit,
        TooManyChanges,
    };

    Kind kind;
    std::vector<BallIndex> balls{};
    std::optional<double> stiffness{}; ///< For TooSoft, the N/m that would do.
    std::optional<WallIndex> wall{};

    friend bool operator==(const Problem&, const Problem&) = default;
};

} // namespace carom
