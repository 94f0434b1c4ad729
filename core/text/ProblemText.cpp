#include "core/text/ProblemText.h"

#include "core/scene/Limits.h"
#include "core/text/BallNames.h"
#include "core/text/numbers/Formatting.h"

#include <QCoreApplication>

#include <algorithm>
#include <variant>

namespace carom {

namespace {

struct ProblemWording {
    enum class Own : std::uint8_t { Balls, EnoughStiffness, WallNumber };
    /// What stands for a placeholder: a part of the problem, a limit, or a count, which keeps all its digits.
    using Filling = std::variant<std::monostate, Own, double, std::size_t>;

    Problem::Kind kind;
    const char* sentence;
    std::array<Filling, 3> fillings{};
    const char* sentenceForOne = nullptr; ///< For a single ball, where that reads otherwise.
};

struct ProblemText {
    Q_DECLARE_TR_FUNCTIONS(carom::ProblemText)

public:
    using enum Problem::Kind;
    using enum ProblemWording::Own;

    // clang-format off
    /// In the order of Problem::Kind.
    static constexpr auto usual = std::to_array<ProblemWording>({
        {ArenaSize, QT_TR_NOOP("The arena's width and height must be positive, from %1 m to %2 m."),
         {limits::minLength, limits::maxLength}},
        {Restitution, QT_TR_NOOP("The coefficient of restitution must be from 0 to 1.")},
        {TooManyBalls, QT_TR_NOOP("A scene can hold at most %1 balls."), {limits::maxBalls}},
        {TooManyAtOnce,
         QT_TR_NOOP("That would be too many balls to make in the window. Choose a larger radius or a lower packing.")},
        {Mass, QT_TR_NOOP("The mass of ball %1 must be positive, from %2 kg to %3 kg."),
         {Balls, limits::minMass, limits::maxMass}},
        {Radius, QT_TR_NOOP("The radius of ball %1 must be positive, from %2 m to %3 m."),
         {Balls, limits::minLength, limits::maxLength}},
        {RadiusTooSmallForArena,
         QT_TR_NOOP("Ball %1 is too small for this arena, which may be at most %2 times its radius."),
         {Balls, limits::maxSizeRatio}},
        {TooLargeToWrap, QT_TR_NOOP("Ball %1 is too large for this wrap-around arena: it would meet itself."), {Balls}},
        {Position, QT_TR_NOOP("Ball %1 is too far away: coordinates end at %2 m."), {Balls, limits::maxCoordinate}},
        {TooFast, QT_TR_NOOP("There is too much energy: ball %1 could become faster than %2 m/s."),
         {Balls, limits::maxSpeed}},
        {MassRatio, QT_TR_NOOP("The masses of balls %1 differ too much: the largest ratio is %2."),
         {Balls, limits::maxMassRatio}},
        {FixedBallMoves, QT_TR_NOOP("Ball %1 is fixed, so it cannot have a velocity."), {Balls}},
        {InWall, QT_TR_NOOP("Ball %1 does not fit inside the walls."), {Balls}},
        {Overlap, QT_TR_NOOP("Balls %1 would overlap."), {Balls}},
        {OffTrack, QT_TR_NOOP("Ball %1 is off the track, which runs along the middle of the arena."), {Balls}},
        {StickNeedsTwoBalls, QT_TR_NOOP("Sticking together needs exactly two balls, neither of them fixed.")},
        {StickNeedsOpenArena, QT_TR_NOOP("Sticking together needs an open arena.")},
        {StickWithSpring, QT_TR_NOOP("Balls that stick together cannot be pushed apart by a spring.")},
        {SpringBalls,
         QT_TR_NOOP("A spring needs two different balls of the scene, at least one of them free to move.")},
        {SpringValues, QT_TR_NOOP("A spring needs a positive energy, and a time from 0 to %1 s."), {limits::maxTime}},
        {SpringApart,
         QT_TR_NOOP("The spring between balls %1 cannot act: they do not touch, or neither can move away."), {Balls}},
        {NoRoom, QT_TR_NOOP("There is not enough room. Use fewer or smaller balls, or a larger arena.")},
        {NoRoomToGrow, QT_TR_NOOP("Ball %1 would grow too large for the room that is left. To change only its mass, " "switch off “Size follows mass” under More."), {Balls}},
{NoSuchBall, QT_TR_NOOP("There is no ball %1."), {Balls}},
        {FrameRate, QT_TR_NOOP("The frame rate must be from %1 to %2 frames a second."),
         {limits::minFrameRate, limits::maxFrameRate}},
        {TooManyForFrames,
         QT_TR_NOOP("A frame-by-frame method tests every pair in every frame, so it takes at most %1 balls."),
         {limits::maxBallsForFrames}},
        {FramesLackFeature, QT_TR_NOOP("The frame-by-frame methods know only elastic collisions: no restitution below "
                                       "1, no fixed balls, no sticking, no springs and no wrap-around.")},
        {Stiffness, QT_TR_NOOP("The spring constant must be positive, from %1 N/m to %2 N/m."),
         {limits::minStiffness, limits::maxStiffness}},
        {TooManySoftBalls, QT_TR_NOOP("Soft contact is followed in small steps, so it takes at most %1 balls."),
         {limits::maxSoftBalls}},
        {FramesLackSoftContact,
         QT_TR_NOOP("The frame-by-frame methods know no forces, so they cannot run soft contact.")},
        {ContactValues,
         QT_TR_NOOP("A contact that ball %1 starts in does not fit the balls' positions or the spring constant."),
         {Balls}},
        {ContactTime,
         QT_TR_NOOP("The contact time must be positive. For a collision that takes no time, choose Rigid.")},
        {PartsNeedTrack, QT_TR_NOOP("Slopes, friction, bumpers, pushes, threads and a single wall need a track.")},
        {TooManyCarts, QT_TR_NOOP("With couplers, sections, bumpers, pushes, threads or a single wall, a track takes "
                                  "at most %1 carts, and %2 parts of each kind."),
         {limits::maxCarts, limits::maxTrackParts}},
        {FramesLackTrackParts,
         QT_TR_NOOP("The frame-by-frame methods know no slopes, friction, bumpers, pushes, threads or single wall.")},
        {Gravity, QT_TR_NOOP("Gravity must be from 0 to %1 m/s²."), {limits::maxGravity}},
        {SectionValues, QT_TR_NOOP("A section needs a positive length, a slope from −90° to 90°, and a coefficient of "
                                   "friction from 0 to %1."), {limits::maxFriction}},
        {TrackDoesNotClose, QT_TR_NOOP("A wrap-around track must end at the height at which it begins.")},
        {BumperBalls, QT_TR_NOOP("There can be no bumper between carts %1: it needs two different carts of the scene "
                                 "that have no other."), {Balls}},
        {BumperValues, QT_TR_NOOP("The bumper between carts %1 needs a restitution from 0 to 1, and a spring constant "
                                  "from %2 N/m to %3 N/m."), {Balls, limits::minStiffness, limits::maxStiffness}},
        {PushBall, QT_TR_NOOP("There is no cart %1 to push."), {Balls}},
        {PushValues, QT_TR_NOOP("A push on cart %1 needs a force, and must end after it begins, between 0 and %2 s."),
         {Balls, limits::maxTime}},
        {ThreadValues,
         QT_TR_NOOP("Ball %1 needs a thread of positive length, at most a quarter of a wrap-around track."), {Balls}},
        {SlackThread,
         QT_TR_NOOP("The thread of ball %1 would slacken: above its pivot, the ball is too slow to keep it taut."),
         {Balls}},
        {AloftInRing,
         QT_TR_NOOP("On a wrap-around track, ball %1 cannot swing above its pivot. Choose other ends for the track."),
         {Balls}},
        {AloftCollision, QT_TR_NOOP("Balls %1 meet. Carom cannot follow that collision, because a ball that has swung "
                                    "above its pivot has left the order along the track."), {Balls},
         QT_TR_NOOP("Ball %1 reaches a wall. Carom cannot follow that collision, because a ball that has swung above "
                    "its pivot has left the order along the track.")},
        {NoSuchHeight, QT_TR_NOOP("No place on the track has that height.")},
        {NoSuchPart, QT_TR_NOOP("The track has no such section, bumper or push.")},
        {PartsNeedPlane, QT_TR_NOOP("Drawn walls, a rough table, the view from the side and a ring need the plane, not a track.")},
        {FramesLackPlaneParts, QT_TR_NOOP("The frame-by-frame methods know no drawn walls, rough table or gravity.")},
        {StickWithPlaneParts, QT_TR_NOOP("In the plane, balls cannot stick together with drawn walls, a rough table or "
                                         "gravity. Use an elasticity of 0.")},
        {Friction, QT_TR_NOOP("The coefficient of friction must be from 0 to %1."), {limits::maxFriction}},
        {FrictionFromSide, QT_TR_NOOP("Seen from the side, the plane is no table, and so can have no friction.")},
        {FallInWrap, QT_TR_NOOP("Seen from the side, the arena cannot wrap around: a ball would fall for ever.")},
        {TooManyWalls, QT_TR_NOOP("A scene can hold at most %1 walls."), {limits::maxWalls}},
        {TooManyPulled, QT_TR_NOOP("With gravity or a rough table, a scene can hold at most %1 balls, and at most %2 "
                                   "that lose energy and fall into a heap."), {limits::maxPulledBalls, limits::maxBallsInHeap}},
        {MassRatioUnderPull, QT_TR_NOOP("The masses of balls %1 differ too much: with gravity or a rough table, the "
                                        "largest ratio is %2."), {Balls, limits::maxMassRatioUnderPull}},
        {RingValues, QT_TR_NOOP("The ring needs a place and a positive radius.")},
        {WallTooFar, QT_TR_NOOP("Wall %1 reaches too far beyond the arena."), {WallNumber}},
        {WallWithoutLength, QT_TR_NOOP("Wall %1 has no length: its two ends must differ."), {WallNumber}},
        {WallThroughBall, QT_TR_NOOP("Wall %1 would go through ball %2."), {WallNumber, Balls}},
        {NoSuchWall, QT_TR_NOOP("There is no wall %1."), {WallNumber}},
        {HeapTooLarge, QT_TR_NOOP("Too many balls lie on each other. A heap can have about %1."), {limits::maxBallsInHeap}},
        {Locked, QT_TR_NOOP("This lesson does not allow that change.")},
        {Measured, QT_TR_NOOP("The model follows the measurement. To change it, choose “Go on as a scene”.")},
        {BreaksLesson, QT_TR_NOOP("That does not fit the scene that the lesson starts from. Switch off “Follow the "
                                  "lesson” to see that scene and change it.")},
        {Jam, QT_TR_NOOP("Balls %1 are jammed: they have no room to move, so their collisions never end."), {Balls},
         QT_TR_NOOP("Ball %1 is jammed: it has no room to move, so its collisions never end.")},
        {TooManyCollisions, QT_TR_NOOP("Balls %1 touch, and collide more often at one instant than can be computed. "
                                       "Use fewer balls, or masses that differ less."), {Balls}},
        {TooSoft, QT_TR_NOOP("The contact is too soft: balls %1 would pass through each other. A spring constant of %2 "
                             "N/m is enough."), {Balls, EnoughStiffness},
         QT_TR_NOOP("The contact is too soft: ball %1 would sink into the wall by more than its radius. A spring "
                    "constant of %2 N/m is enough.")},
        {Vibration,
         QT_TR_NOOP("Balls %1 are squeezed, and vibrate too fast to follow. Choose a softer contact, or a rigid one."),
         {Balls},
         QT_TR_NOOP("Ball %1 is squeezed, and vibrates too fast to follow. Choose a softer contact, or a rigid one.")},
        {ChangeDoesNotFit, QT_TR_NOOP("A change by hand names a ball that is not there, or changes what must stay the "
                                      "same throughout a run.")},
        {TooManyChanges, QT_TR_NOOP("There are more changes by hand than a run of so many balls can keep.")},
    });

    /// The kinds that are worded otherwise for carts.
    static constexpr auto forCarts = std::to_array<ProblemWording>({
        {Mass, QT_TR_NOOP("The mass of cart %1 must be positive, from %2 kg to %3 kg."),
         {Balls, limits::minMass, limits::maxMass}},
        {Radius, QT_TR_NOOP("The length of cart %1 must be positive, from %2 m to %3 m."),
         {Balls, 2 * limits::minLength, 2 * limits::maxLength}},
        {TooFast, QT_TR_NOOP("There is too much energy: cart %1 could become faster than %2 m/s."),
         {Balls, limits::maxSpeed}},
        {MassRatio, QT_TR_NOOP("The masses of carts %1 differ too much: the largest ratio is %2."),
         {Balls, limits::maxMassRatio}},
        {FixedBallMoves, QT_TR_NOOP("Cart %1 is fixed, so it cannot have a velocity."), {Balls}},
        {InWall, QT_TR_NOOP("Cart %1 does not fit between the walls."), {Balls}},
        {Overlap, QT_TR_NOOP("Carts %1 would overlap."), {Balls}},
        {SpringApart,
         QT_TR_NOOP("The spring between carts %1 cannot act: they do not touch, or neither can move away."), {Balls}},
        {Jam, QT_TR_NOOP("Carts %1 are jammed: they have no room to move, so their collisions never end."), {Balls},
         QT_TR_NOOP("Cart %1 is jammed: it has no room to move, so its collisions never end.")},
        {TooSoft, QT_TR_NOOP("The contact is too soft: carts %1 would pass through each other. A spring constant of %2 "
                             "N/m is enough."), {Balls, EnoughStiffness},
         QT_TR_NOOP("The contact is too soft: cart %1 would be pressed into the wall by more than half its length. A "
                    "spring constant of %2 N/m is enough.")},
    });
    // clang-format on
    static_assert(std::ranges::is_sorted(usual, {}, &ProblemWording::kind) &&
                      static_cast<std::size_t>(usual.back().kind) == usual.size() - 1,
                  "Each kind has a row, in their order.");
};

} // namespace

QString describe(const Problem& problem, bool hasCarts)
{
    const auto forCarts = std::ranges::find(ProblemText::forCarts, problem.kind, &ProblemWording::kind);
    const ProblemWording& wording = hasCarts && forCarts != ProblemText::forCarts.end()
                                        ? *forCarts
                                        : ProblemText::usual.at(static_cast<std::size_t>(problem.kind));
    const bool isOne = problem.balls.size() == 1 && wording.sentenceForOne;
    QString text = ProblemText::tr(isOne ? wording.sentenceForOne : wording.sentence);
    const double enough = problem.stiffness.value_or(limits::maxStiffness);
    for (const ProblemWording::Filling& filling : wording.fillings) {
        if (const auto* own = std::get_if<ProblemWording::Own>(&filling)) {
            const std::array words{ballNumbers(problem.balls), formatNumber(enough),
                                   QString::number(problem.wall.value_or(0) + 1)};
            text = text.arg(words.at(static_cast<std::size_t>(*own)));
        } else if (const auto* limit = std::get_if<double>(&filling)) {
            text = text.arg(formatNumber(*limit));
        } else if (const auto* count = std::get_if<std::size_t>(&filling)) {
            text = text.arg(*count);
        }
    }
    return text;
}

QString describeDroppedParts(const Scene& scene)
{
    QStringList parts{hasSlopes(scene) ? ProblemText::tr("the slopes") : QString(),
                      hasFriction(scene) ? ProblemText::tr("the friction") : QString(),
                      scene.stick && !isLonePair(scene) ? ProblemText::tr("the couplers") : QString(),
                      scene.bumpers.empty() ? QString() : ProblemText::tr("the bumpers"),
                      scene.pushes.empty() ? QString() : ProblemText::tr("the pushes"),
                      hasThreads(scene) ? ProblemText::tr("the threads") : QString(),
                      scene.arena.boundary == Boundary::OneWall ? ProblemText::tr("the single wall") : QString()};
    if (!scene.track) {
        parts = {scene.walls.empty() ? QString() : ProblemText::tr("the drawn walls"),
                 scene.friction > 0 ? ProblemText::tr("the friction") : QString(),
                 scene.isFromSide ? ProblemText::tr("the view from the side") : QString(),
                 scene.ring ? ProblemText::tr("the ring") : QString()};
    }
    parts.removeAll(QString());
    return parts.isEmpty() ? QString()
                           : (scene.track ? ProblemText::tr("Leaving the track drops %1.")
                                          : ProblemText::tr("Leaving the plane drops %1."))
                                 .arg(listInWords(parts));
}

} // namespace carom
