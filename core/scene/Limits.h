#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

/// What a scene may hold. Within these ranges no product in the engine overflows.
namespace carom::limits {

constexpr double minMass = 1e-35;   ///< kg; below an electron.
constexpr double maxMass = 1e40;    ///< kg; above any star.
constexpr double minLength = 1e-18; ///< m; below a proton.
constexpr double maxLength = 1e24;  ///< m; above a galaxy.
constexpr double maxTime = 1e20;    ///< s; above the age of the universe.
/// m/s, for the lightest ball given all the energy. Collisions cannot raise that figure, so runs stay valid.
constexpr double maxSpeed = 1e30;
/// m; beyond maxSpeed times maxTime, so that a ball that has left an open arena stays valid.
constexpr double maxCoordinate = 1e60;
/// Beyond it, one hit changes the heavy ball's velocity by little more than rounding.
constexpr double maxMassRatio = 1e12;
/// Arena size over radius. Beyond it, coordinates are too coarse to tell contact from overlap.
constexpr double maxSizeRatio = 1e7;
/// Widest ball as a share of a wrap-around arena's shorter side: a ball must not meet itself.
constexpr double maxWrapDiameterShare = 0.99;
constexpr std::size_t maxBalls = 2'000'000;
/// Half a million pair tests in every frame.
constexpr std::size_t maxBallsForFrames = 1000;
constexpr double minFrameRate = 0.1;   ///< Hz.
constexpr double maxFrameRate = 1e5;   ///< Hz.
constexpr double minStiffness = 1e-40; ///< N/m.
constexpr double maxStiffness = 1e60;  ///< N/m.
/// Each step of a contact looks at every pair.
constexpr std::size_t maxSoftBalls = 100;
/// With track parts or couplers. Each step looks at every cart.
constexpr std::size_t maxCarts = 100;
/// The most sections that a track may have, and also the most bumpers and the most pushes.
constexpr std::size_t maxTrackParts = 200;
/// m/s². A fall for maxTime stays below maxSpeed.
constexpr double maxGravity = 1e9;
constexpr double maxFriction = 100;
constexpr std::size_t maxWalls = 500;
/// The distance of a wall's end from the origin over the arena's size.
constexpr double maxWallDistance = 1000;
/// Under gravity or on a rough table.
constexpr std::size_t maxPulledBalls = 100'000;
/// Lossy balls seen from the side. Each step of a heap solves for all its contacts.
constexpr std::size_t maxBallsInHeap = 1000;
/// Under gravity or on a rough table. Beyond it, the equations of a heap have too few digits.
constexpr double maxMassRatioUnderPull = 1e6;

/// Changes by hand in one run. A ball that is carried makes 60 a second, so this is four hours of that.
constexpr std::size_t maxChanges = 1'000'000;
/// A run keeps its scene after each change that does more than move balls. So many balls take about 500 MB.
constexpr std::size_t maxBallsOverChanges = 4'000'000;

/// NaN is in no range.
constexpr bool isBetween(double value, double least, double most)
{
    return value >= least && value <= most;
}

constexpr bool isLength(double metres)
{
    return isBetween(metres, minLength, maxLength);
}

} // namespace carom::limits

/// Every tolerance is a ratio, so that no result depends on the scale of a scene.
namespace carom::tolerance {

constexpr double epsilon = std::numeric_limits<double>::epsilon();

/// Share by which a computed value may miss a round number, and still count as that number.
constexpr double roundNumber = 1e-12;
/// Share of its step by which a mark of a ruler or a grid may lie outside its range; the range comes from pixels.
constexpr double rulerEnd = 1e-3;
/// Change of momentum over the largest at hand, below which it is rounding and gets no arrow.
constexpr double drawnImpulse = 1e-9;
/// Distance over a thread's length within which a cart stands at the lowest point; a typed position has fewer digits.
constexpr double lowestPoint = 1e-6;

/// Gap over contact distance below which two things touch. Far above rounding, far below anything visible.
constexpr double touch = 1e-10;
/// Overlap over contact distance that a valid scene may have; covers what rounding adds up to in a long run.
constexpr double overlap = 1e-7;
/// Error of a computed position over the size of its coordinates.
constexpr double coordinate = 16 * epsilon;
/// Closing speed over the two balls' speeds below which they merely travel together.
constexpr double closing = 4 * epsilon;
/// A velocity this small beside those it was computed from is rounding, and becomes zero.
constexpr double velocityNoise = 1e-12;
/// Distance over contact distance that a contact may close by rounding before it is mended again. Without it, a
/// contact that rounding keeps closing would stop the clock.
constexpr double creep = 1e-13;
/// A contact that closes this much slower than the fastest one waits for a later round of reflections.
constexpr double sameRound = 1e-7;
/// Times that differ by less than this share are one moment: a collision "at 1 s" may be computed a little later.
constexpr double sameTime = 1e-13;
/// Height of a bounce over contact distance below which a cart that is pressed against another comes to rest on it.
constexpr double lastBounce = 1e-8;
/// Height of a bounce over the radius below which a hit in a heap does not bounce.
constexpr double lastBounceInHeap = 0.05;
/// Gap over the smaller radius up to which two things in a heap are solved together.
constexpr double gapInHeap = 0.04;
/// Distance over radius below which a flight between lossy balls under gravity or friction is short.
constexpr double rattleFlightInHeap = 0.05;
/// Hits between lossy balls, each after such a flight, that make them a heap.
constexpr std::uint32_t rattlesBeforeHeap = 12;
/// Speed over that of a fall by a radius below which a ball in a heap that no force drives is at rest.
constexpr double creepInHeap = 1e-3;
/// Error of a heap's accelerations over that of a free ball.
constexpr double heapPrecision = 1e-8;
/// Acceleration over that of a free ball below which balls that bear on each other are at rest.
constexpr double restingPull = 1e-6;
/// Depth over contact distance to which a contact that bears a load may dip within a step.
constexpr double steppedDip = 1e-8;
/// Distance over the radius by which a ball may be past a wall's end, and still lie against its flat part.
constexpr double wallEnd = 5e-8;
/// Net force over the forces that make it up, below which they balance.
constexpr double balance = 1e-10;
/// Share of its weight with which a ball may push on its thread, so that one let go at 90° can come back there. It is
/// also the angle beyond 90°, in radians, at which that happens.
constexpr double slack = 1e-7;
/// Contacts whose directions cancel to within this angle, in radians, form a wedge.
constexpr double wedge = 1e-6;
/// Lossy contacts form a wedge within this wider angle. It covers the angles at which a ball touches both sides of a
/// gap as wide as itself.
constexpr double lossyWedge = 1e-4;
/// Depth over contact distance up to which two balls of a lossy scene graze past each other. Above `touch`, so that a
/// ball that touches both sides of a gap as wide as itself has a straight way through.
constexpr double lossyGraze = 4 * touch;
/// A change of velocity over the grazing speed, or an impulse over the momentum at hand, that tells of a caught ball.
constexpr double leverage = 100;

/// Share of a pixel by which rounding may put a label beyond its room.
constexpr double pixel = 1e-6;
/// Share of a step by which a tick may lie beyond its axis, so that rounding does not lose one at an end.
constexpr double lastTick = 1e-6;
/// Change over the typical size below which a curve is level. Sums drift by this much in a long run.
constexpr double levelCurve = 1e-11;
/// Extent over the typical size below which a chart's values are only noise, and get no axis of their own.
constexpr double emptyChart = 1e-10;
/// Duration over the time below which a chart cannot show something, since the clock has only so many digits.
constexpr double finestDuration = 1e-9;
/// The shortest time axis over the time at its end, so that its ticks stay apart.
constexpr double shortestTimeAxis = 1e-6;
/// Share of a contact's duration by which the ends of its force curve may differ from its own.
constexpr double contactEnds = 1e-6;
/// Share of the area under a force curve that the straight lines between its samples may cut off.
constexpr double curveArea = 0.007;

/// Least width of a cell of the grid over its distance from the origin, so that rounding cannot put a ball in the
/// wrong cell.
constexpr double finestCell = 1e-9;
/// Speed over the typical one below which the search in single precision gives no estimate: its square could underflow.
constexpr double slowestEstimate = 1e-6;

/// Closing speed over the scene's speed below which a soft contact among dented or resting bodies is not reported.
/// They hit each other again ever more gently.
constexpr double faintContact = 1e-6;
/// Restitution below which the unloading line of a soft contact is too steep to follow, so that it rebounds at once.
constexpr double steepUnloading = 1e-9;
/// Restitution below which a soft contact rebounds at once among others, which would keep it vibrating on that line.
constexpr double steepUnloadingAmongOthers = 1e-2;
/// Share by which an unloading contact must pass its peak force to load again. A vibration comes back to the very peak.
constexpr double reloading = 1e-9;
/// Share of a step within which soft contacts in the plane part together, as symmetric ones must.
constexpr double sameParting = 1e-7;
/// Depth over contact distance to which soft balls may creep into each other: less than a valid scene may have.
constexpr double softCreep = overlap / 4;
/// Error over a typed contact time at which the search for its spring constant ends; about the integrator's own.
constexpr double contactTimeFit = 1e-9;

/// Difference over size below which two carts move alike. Carts that fall side by side must not meet by rounding.
constexpr double sameMotion = 1e-13;
/// Gap over contact distance beyond which two carts' positions tell their gap better than the sum of their steps.
constexpr double wellApart = 1e-3;
/// Swing, in radians, below which the turning of a pendulum is not worth stopping at.
constexpr double faintSwing = 1e-4;
/// Depth over contact distance at which a ball that is aloft has hit another. Balls that loop side by side touch.
constexpr double aloftTouch = 10 * overlap;
/// Share of a phase's time or top speed that only rounding, or the margin of an event, has left.
constexpr double leftOver = 1e-7;
/// A step's length over its time, and its way over its position, below which their differences have too few digits
/// left to draw a curve through.
constexpr double shortestCurve = 1e-8;

/// Speed over the scene's own below which a cart that is being watched has stopped.
constexpr double atRest = 1e-9;
/// The solver's misfit, which is relative, below which a fact holds. An integrated run is no more exact than that.
constexpr double fit = 1e-9;
/// A misfit that is only rounding, so that a shorter number with no more than this fits as well as any.
constexpr double exactFit = 1e-13;
/// Share of a marked change of an unknown below which the solver takes two of its values for the same.
constexpr double searchStep = 1e-6;
/// Share by which a result may still change over the last step of a range, and yet count as having levelled off.
constexpr double levelled = 1e-5;

/// Energy converted over energy held, beyond which rattling contacts have collapsed. Critical damping stays below 4.
constexpr double overdamping = 8;
/// A pulse this much slower than the fastest hit in its cluster has died out.
constexpr double spentPulse = 1e-3;

/// Collapses during a ball's rattling for each doubling of the gap that counts as touching.
constexpr std::uint32_t collapsesPerDoubling = 2;
/// The most doublings of the gap that counts as touching; it is then a millionth of the contact distance.
constexpr std::uint32_t mostDoublings = 13;

/// Share by which the total in an imported table may differ from the sum above it, since a spreadsheet rounds it.
constexpr double tableTotal = 1e-6;
/// Share of a frame within which a time on the clock is that frame.
constexpr double onFrame = 1e-6;
/// The shortest contact that the clock slows down for, over the time on the clock, which has only so many digits.
constexpr double finestOnClock = 1e-10;
/// Degrees from a straight line within which balls part head-on, so that no angle is drawn between their paths.
constexpr double headOnParting = 1e-6;

/// Distance over radius below which a flight between two collisions counts as rattling.
constexpr double rattleFlight = 1e-3;
/// Elastic rattling flights in a row that count as a jam. Galperin's billiard at the largest mass ratio needs 3.2e6.
constexpr std::uint32_t rattlesBeforeJam = 10'000'000;
/// Contacts examined at one instant before the engine gives up; some seconds of computing.
constexpr std::uint64_t workPerInstant = 1'000'000'000;
/// Contacts examined in the rounds of a lossy cluster before it is taken to have collapsed, so that it always ends.
constexpr std::uint64_t workBeforeCollapse = workPerInstant / 2;
/// Steps of soft contacts in the time in which the scene's speed covers its largest radius; about a second of
/// computing.
constexpr std::uint64_t softWorkPerRadius = 1'000'000;

/// Difference over the larger value up to which a formula's ~ holds: a rounded answer is this close.
constexpr double aboutEqual = 0.01;
/// The largest value, in SI units, for which a formula's ~ 0 holds: it reads 0.00.
constexpr double aboutZero = 0.005;
/// Share of the last printed place within which a value counts as lying at a half. It spares the numbers that lead to
/// any other value more than about four further digits.
constexpr double nearHalf = 1e-3;
/// Share of a soft contact's duration for which a frame after its end still shows its parting.
constexpr double justParted = 1e-6;
/// Share of the clock's time by which a frame may miss the moment that it was sought for.
constexpr double clockRounding = 1e-12;

/// Share by which a number is raised before it is printed, so that a half which its binary form falls short of counts.
constexpr double shortOfHalf = 1e-13;
/// Share by which a result may miss a shorter number, and still be printed as that number, without zeros at its end.
constexpr double shortNumber = 1e-11;
/// Error of an integrated run's result over its size. The rounding of a long run of rigid hits stays within it too.
constexpr double runError = 5e-10;
/// Step of a search's coordinate over which a slope is taken. The root of the rounding error gives the best slope.
constexpr double slopeStep = 1e-7;
/// Added to each pivot of a search's linear system, so that an unknown on which nothing depends divides by no zero.
constexpr double leastPivot = 1e-20;
/// A misfit of a few rounding errors, which no further step of a search can make smaller.
constexpr double settledFit = 1e-15;
/// Distance in a search's coordinates below which two zeros are one. Descents to a double zero end that far apart.
constexpr double sameZero = 2e-3;

} // namespace carom::tolerance
