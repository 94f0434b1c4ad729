#include "core/text/ProblemText.h"

#include "core/scene/Limits.h"
#include "core/text/BallNames.h"
#include "core/text/TrackText.h"
#include "core/text/numbers/Formatting.h"

#include <QCoreApplication>

namespace carom {

namespace {

struct ProblemText {
    Q_DECLARE_TR_FUNCTIONS(carom::ProblemText)

public:
    static QString of(const Problem& problem);
    /// Empty for a problem that names no ball, or that no track has.
    static QString ofCarts(const Problem& problem);

private:
    /// What the frame methods and soft contact cannot do.
    static QString ofSimulation(const Problem& problem);
};

QString ProblemText::of(const Problem& problem)
{
    using Kind = Problem::Kind;
    const QString balls = ballNumbers(problem.balls);
    switch (problem.kind) {
    case Kind::ArenaSize:
        return tr("The arena's width and height must be positive, from %1 m to %2 m.")
            .arg(formatNumber(limits::minLength), formatNumber(limits::maxLength));
    case Kind::Restitution:
        return tr("The coefficient of restitution must be from 0 to 1.");
    case Kind::TooManyBalls:
        return tr("A scene can hold at most %1 balls.").arg(limits::maxBalls);
    case Kind::TooManyAtOnce:
        return tr("That would be too many balls to make in the window. Choose a larger radius or a lower packing.");
    case Kind::Mass:
        return tr("The mass of ball %1 must be positive, from %2 kg to %3 kg.")
            .arg(balls, formatNumber(limits::minMass), formatNumber(limits::maxMass));
    case Kind::Radius:
        return tr("The radius of ball %1 must be positive, from %2 m to %3 m.")
            .arg(balls, formatNumber(limits::minLength), formatNumber(limits::maxLength));
    case Kind::RadiusTooSmallForArena:
        return tr("Ball %1 is too small for this arena, which may be at most %2 times its radius.")
            .arg(balls, formatNumber(limits::maxSizeRatio));
    case Kind::TooLargeToWrap:
        return tr("Ball %1 is too large for this wrap-around arena: it would meet itself.").arg(balls);
    case Kind::Position:
        return tr("Ball %1 is too far away: coordinates end at %2 m.").arg(balls, formatNumber(limits::maxCoordinate));
    case Kind::TooFast:
        return tr("There is too much energy: ball %1 could become faster than %2 m/s.")
            .arg(balls, formatNumber(limits::maxSpeed));
    case Kind::MassRatio:
        return tr("The masses of balls %1 differ too much: the largest ratio is %2.")
            .arg(balls, formatNumber(limits::maxMassRatio));
    case Kind::FixedBallMoves:
        return tr("Ball %1 is fixed, so it cannot have a velocity.").arg(balls);
    case Kind::InWall:
        return tr("Ball %1 does not fit inside the walls.").arg(balls);
    case Kind::Overlap:
        return tr("Balls %1 would overlap.").arg(balls);
    case Kind::OffTrack:
        return tr("Ball %1 is off the track, which runs along the middle of the arena.").arg(balls);
    case Kind::StickNeedsTwoBalls:
        return tr("Sticking together needs exactly two balls, neither of them fixed.");
    case Kind::StickNeedsOpenArena:
        return tr("Sticking together needs an open arena.");
    case Kind::StickWithSpring:
        return tr("Balls that stick together cannot be pushed apart by a spring.");
    case Kind::SpringBalls:
        return tr("A spring needs two different balls of the scene, at least one of them free to move.");
    case Kind::SpringValues:
        return tr("A spring needs a positive energy, and a time from 0 to %1 s.").arg(formatNumber(limits::maxTime));
    case Kind::SpringApart:
        return tr("The spring between balls %1 cannot act: they do not touch, or neither can move away.").arg(balls);
    case Kind::NoRoom:
        return tr("There is not enough room. Use fewer or smaller balls, or a larger arena.");
    case Kind::NoSuchBall:
        return tr("There is no ball %1.").arg(balls);
    case Kind::Locked:
        return tr("This lesson does not allow that change.");
    case Kind::BreaksLesson:
        return tr("That does not fit the scene that the lesson starts from. Switch off “Follow the lesson” to see that "
                  "scene and change it.");
    case Kind::Jam:
        return problem.balls.size() == 1
                   ? tr("Ball %1 is jammed: it has no room to move, so its collisions never end.").arg(balls)
                   : tr("Balls %1 are jammed: they have no room to move, so their collisions never end.").arg(balls);
    default:
        return ofSimulation(problem);
    }
}

QString ProblemText::ofSimulation(const Problem& problem)
{
    using Kind = Problem::Kind;
    const QString balls = ballNumbers(problem.balls);
    switch (problem.kind) {
    case Kind::FrameRate:
        return tr("The frame rate must be from %1 to %2 frames a second.")
            .arg(formatNumber(limits::minFrameRate), formatNumber(limits::maxFrameRate));
    case Kind::TooManyForFrames:
        return tr("A frame-by-frame method tests every pair in every frame, so it takes at most %1 balls.")
            .arg(limits::maxBallsForFrames);
    case Kind::FramesLackFeature:
        return tr("The frame-by-frame methods know only elastic collisions: no restitution below 1, no fixed balls, no "
                  "sticking, no springs and no wrap-around.");
    case Kind::Stiffness:
        return tr("The spring constant must be positive, from %1 N/m to %2 N/m.")
            .arg(formatNumber(limits::minStiffness), formatNumber(limits::maxStiffness));
    case Kind::TooManySoftBalls:
        return tr("Soft contact is followed in small steps, so it takes at most %1 balls.").arg(limits::maxSoftBalls);
    case Kind::FramesLackSoftContact:
        return tr("The frame-by-frame methods know no forces, so they cannot run soft contact.");
    case Kind::ContactValues:
        return tr("A contact that ball %1 starts in does not fit the balls' positions or the spring constant.")
            .arg(balls);
    case Kind::TooSoft:
        return (problem.balls.size() == 1 ? tr("The contact is too soft: ball %1 would sink into the wall by more than "
                                               "its radius. A spring constant of %2 N/m is enough.")
                                          : tr("The contact is too soft: balls %1 would pass through each other. A "
                                               "spring constant of %2 N/m is enough."))
            .arg(balls, formatNumber(problem.stiffness.value_or(limits::maxStiffness)));
    case Kind::TooManyCollisions:
        return tr("Balls %1 touch, and collide more often at one instant than can be computed. Use fewer balls, or "
                  "masses that differ less.")
            .arg(balls);
    case Kind::Vibration:
        return (problem.balls.size() == 1 ? tr("Ball %1 is squeezed, and vibrates too fast to follow. Choose a softer "
                                               "contact, or a rigid one.")
                                          : tr("Balls %1 are squeezed, and vibrate too fast to follow. Choose a softer "
                                               "contact, or a rigid one."))
            .arg(balls);
    case Kind::ContactTime:
        return tr("The contact time must be positive. For a collision that takes no time, choose Rigid.");
    default:
        return describeTrackProblem(problem);
    }
}

QString ProblemText::ofCarts(const Problem& problem)
{
    using Kind = Problem::Kind;
    const QString carts = ballNumbers(problem.balls);
    const bool isOne = problem.balls.size() == 1;
    switch (problem.kind) {
    case Kind::Mass:
        return tr("The mass of cart %1 must be positive, from %2 kg to %3 kg.")
            .arg(carts, formatNumber(limits::minMass), formatNumber(limits::maxMass));
    case Kind::Radius:
        return tr("The length of cart %1 must be positive, from %2 m to %3 m.")
            .arg(carts, formatNumber(2 * limits::minLength), formatNumber(2 * limits::maxLength));
    case Kind::TooFast:
        return tr("There is too much energy: cart %1 could become faster than %2 m/s.")
            .arg(carts, formatNumber(limits::maxSpeed));
    case Kind::MassRatio:
        return tr("The masses of carts %1 differ too much: the largest ratio is %2.")
            .arg(carts, formatNumber(limits::maxMassRatio));
    case Kind::FixedBallMoves:
        return tr("Cart %1 is fixed, so it cannot have a velocity.").arg(carts);
    case Kind::InWall:
        return tr("Cart %1 does not fit between the walls.").arg(carts);
    case Kind::Overlap:
        return tr("Carts %1 would overlap.").arg(carts);
    case Kind::SpringApart:
        return tr("The spring between carts %1 cannot act: they do not touch, or neither can move away.").arg(carts);
    case Kind::Jam:
        return (isOne ? tr("Cart %1 is jammed: it has no room to move, so its collisions never end.")
                      : tr("Carts %1 are jammed: they have no room to move, so their collisions never end."))
            .arg(carts);
    case Kind::TooSoft:
        return (isOne ? tr("The contact is too soft: cart %1 would be pressed into the wall by more than half its "
                           "length. A spring constant of %2 N/m is enough.")
                      : tr("The contact is too soft: carts %1 would pass through each other. A spring constant of %2 "
                           "N/m is enough."))
            .arg(carts, formatNumber(problem.stiffness.value_or(limits::maxStiffness)));
    default:
        return {};
    }
}

} // namespace

QString describe(const Problem& problem, bool hasCarts)
{
    const QString ofCarts = hasCarts ? ProblemText::ofCarts(problem) : QString();
    return ofCarts.isEmpty() ? ProblemText::of(problem) : ofCarts;
}

} // namespace carom
