#include "core/study/ValueRange.h"

#include "core/scene/Limits.h"
#include "core/scene/Scales.h"
#include "core/text/numbers/DisplayUnit.h"
#include "core/timeline/ContactTime.h"

namespace carom {

namespace {

/// A limit, such as that of a very light ball, is missed by about the inverse of this: too much to pass for a fit.
constexpr double widestFactor = 1e7;

/// A value of at least `least` that is round in the scene's unit.
double niceIn(const Scene& scene, Dimension dimension, double least)
{
    const DisplayUnit unit = unitIn(scene, dimension);
    return unit.toSi(niceAtLeast(unit.fromSi(least)));
}

ValueRange positiveRange(const Scene& scene, Dimension dimension, double own)
{
    const bool isStiffness = dimension == Dimension::Stiffness;
    if (own <= 0) { // The contact is still rigid, or there is no thread yet.
        own = isStiffness ? watchableStiffness(scene, firstHitOf(scene)) : 1;
    }
    const double factor = isStiffness || dimension == Dimension::Energy ? widestFactor * widestFactor : widestFactor;
    const double most = niceIn(scene, dimension, own * (dimension == Dimension::Length ? 2 : 5));
    const auto toVary = isStiffness ? std::pair(own, 10 * own) : std::pair(most / 100, most);
    return {ValueRange::Scale::Logarithmic, own, own / factor, own * factor, toVary, false, {own}};
}

ValueRange rangeWithZero(const Scene& scene, Dimension dimension, double own, bool hasSign)
{
    const Scales scales = scalesOf(scene, Pace::Easy);
    const bool isSpeed = dimension == Dimension::Speed;
    double usual = isSpeed ? scales.speed : std::abs(own);
    if (usual == 0) {
        usual = dimension == Dimension::Force ? scales.energy / scales.length
                                              : (dimension == Dimension::Time ? scales.timeUnit : usualGravity);
    }
    const double most = niceIn(scene, dimension, 2 * usual);
    return {ValueRange::Scale::SignedLogarithmic,
            usual / (isSpeed ? 10 : 100),
            hasSign ? -usual * widestFactor : 0,
            usual * widestFactor,
            {hasSign && own <= 0 ? -most : 0, own < 0 ? 0 : most}};
}

ValueRange spannedRange(const ValueName& name, const Scene& scene, double own)
{
    using enum NamedValue::Span;
    using enum ValueRange::Scale;
    const NamedValue& row = *name.value;
    const Ball ball = name.isOfBall() ? scene.balls[name.index] : Ball();
    switch (row.span) {
    case Positive:
    case Size:
        break;
    case NotNegative:
    case AnySign:
        return rangeWithZero(scene, row.dimension, own, row.span == AnySign);
    case Share:
        return {Linear, 0.25, 0, 1, {0, 1}, true};
    case Friction:
        return {SignedLogarithmic, 0.001, 0, limits::maxFriction};
    case FullTurn:
        return {Linear, 10, -180, 180, {-90, 90}, true};
    case HalfTurn:
        return {Linear, 10, -90, 90, {-90, 90}, true};
    case BallNumber:
        return {Linear, 1, 1, 1.0 * scene.ballCount(), {1, scene.ballCount()}, true};
    case Rise: {
        const double most = ValueName::of(u"length", name.index).atStartOf(scene);
        return {Linear, most / 9, -most, most, {-most, most}, true};
    }
    case Height: {
        const double most = ball.thread ? 2 * ball.thread->length : scalesOf(scene).length * widestFactor;
        const double varied = ball.thread ? ball.thread->length : niceAtLeast(std::max(own, ball.radius));
        return {SignedLogarithmic, ball.radius / 100, std::min(own, 0.0), most, {0, varied}, ball.thread.has_value()};
    }
    case AlongX:
    case AlongY: {
        const double side = row.span == AlongX ? scene.arena.width : scene.arena.height;
        const double beyond = scene.arena.hasOpenEnd() ? side : 0;
        const double reach = niceAtLeast(4 * ball.radius);
        const std::pair toVary(roundedToStep(own - reach, reach / 10), roundedToStep(own + reach, reach / 10));
        return {Linear, ball.radius, std::min(own, -beyond), std::max(own, side + beyond), toVary, beyond == 0};
    }
    }
    ValueRange range = positiveRange(scene, row.dimension, own);
    if (row.dimension == Dimension::Mass) {
        const auto [lightest, heaviest] = std::ranges::minmax(scene.balls, {}, &Ball::mass);
        range.least = lightest.mass / widestFactor;
        range.most = heaviest.mass * widestFactor;
    } else if (row.span == Size) {
        range.most = std::max(own, scalesOf(scene).length);
    }
    return range;
}

} // namespace

ValueRange ValueRange::of(const ValueName& name, const Scene& scene)
{
    constexpr std::size_t mostAnchors = 8;
    const double given = name.atStartOf(scene);
    const double own = std::isnan(given) ? 0 : given;
    ValueRange range = spannedRange(name, scene, own);
    range.anchors.resize(1, own);
    const bool aims = name.value->sense == Sense::Direction;
    const bool matches = name.is(u"m") || name.is(u"x") || name.is(u"y");
    for (BallIndex other = 0; (aims || matches) && other < scene.ballCount() && range.anchors.size() < mostAnchors;
         ++other) {
        if (other != name.index) {
            range.anchors.push_back(aims ? degreesOf(scene.balls[other].position - scene.balls[name.index].position)
                                         : name.value->given(scene, other));
        }
    }
    return range;
}

double ValueRange::coordinateOf(double value) const
{
    const double ratio = value / step;
    return scale == Scale::Linear ? ratio : (scale == Scale::Logarithmic ? std::log(ratio) : std::asinh(ratio));
}

double ValueRange::valueAt(double coordinate) const
{
    return step * (scale == Scale::Linear
                       ? coordinate
                       : (scale == Scale::Logarithmic ? std::exp(coordinate) : std::sinh(coordinate)));
}

} // namespace carom
