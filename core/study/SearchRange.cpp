#include "core/study/SearchRange.h"

#include "core/scene/Scales.h"
#include "core/text/numbers/Formatting.h"
#include "core/timeline/FirstHit.h"

namespace carom {

SearchRange::SearchRange(const ValueName& unknown, const Scene& scene)
{
    // A limit, such as that of a very light ball, is missed by about the inverse of this: too much to pass for a fit.
    constexpr double widest = 1e7;
    constexpr std::size_t mostAnchors = 8;

    const double given = unknown.atStartOf(scene);
    const QStringView name = unknown.value->name;
    double own = !std::isnan(given) ? given : (name == u"k" ? watchableStiffness(scene, firstHitOf(scene)) : 0);
    const Scales scales = scalesOf(scene);
    std::function<double(const Ball&)> aimAt;
    if (name == u"m") {
        const auto [lightest, heaviest] = std::ranges::minmax(scene.balls, {}, &Ball::mass);
        span(Scale::Logarithmic, own, lightest.mass / widest, heaviest.mass * widest);
        aimAt = &Ball::mass;
    } else if (name == u"x" || name == u"y") {
        const double side = name == u"x" ? scene.arena.width : scene.arena.height;
        const double beyond = scene.arena.hasOpenEnd() ? side : 0;
        span(Scale::Linear, scene.balls[unknown.index].radius, std::min(own, -beyond), std::max(own, side + beyond));
        m_isComplete = beyond == 0;
        aimAt = [name](const Ball& other) { return name == u"x" ? other.position.x : other.position.y; };
    } else if (name == u"angle") {
        span(Scale::Linear, 10, -180, 180);
        m_isComplete = true;
        aimAt = [&](const Ball& other) { return degreesOf(other.position - scene.balls[unknown.index].position); };
    } else if (name == u"slope" || name == u"swing" || name == u"rise") {
        const double most = name == u"rise" ? scene.sections[unknown.index].length : (name == u"swing" ? 180 : 90);
        span(Scale::Linear, name == u"rise" ? most / 9 : 10, -most, most);
        m_isComplete = true;
    } else if (name == u"h") {
        const Ball& ball = scene.balls[unknown.index];
        span(Scale::SignedLogarithmic, ball.radius / 100, std::min(own, 0.0),
             ball.thread ? 2 * ball.thread->length : scales.length * widest);
        m_isComplete = ball.thread.has_value();
    } else if (name == u"friction") {
        span(Scale::SignedLogarithmic, 0.001, 0, limits::maxFriction);
    } else if (name == u"push") {
        const double usual = own != 0 ? std::abs(own) : scales.energy / scales.length;
        span(Scale::SignedLogarithmic, usual / 100, -usual * widest, usual * widest);
    } else if (unknown.value->unit == units::speed) {
        span(Scale::SignedLogarithmic, scales.speed / 10, name == u"v" ? 0 : -scales.speed * widest,
             scales.speed * widest);
    } else if (unknown.value->unit.isEmpty()) {
        span(Scale::Linear, 0.25, 0, 1);
        m_isComplete = true;
    } else {
        const double factor = unknown.value->unit == units::energy || name == u"k" ? widest * widest : widest;
        own = own > 0 ? own : 1; // No gravity, or no thread yet.
        span(Scale::Logarithmic, own, own / factor, name == u"r" ? std::max(own, scales.length) : own * factor);
    }
    m_anchors = {coordinateOf(own)};
    for (std::size_t ball = 0; aimAt && ball < scene.balls.size() && m_anchors.size() < mostAnchors; ++ball) {
        if (ball != unknown.index) {
            m_anchors.push_back(coordinateOf(aimAt(scene.balls[ball])));
        }
    }
}

void SearchRange::span(Scale scale, double unit, double least, double most)
{
    m_scale = scale;
    m_unit = unit;
    m_least = coordinateOf(least);
    m_most = coordinateOf(most);
}

double SearchRange::coordinateOf(double value) const
{
    const double ratio = value / m_unit;
    return m_scale == Scale::Linear ? ratio : (m_scale == Scale::Logarithmic ? std::log(ratio) : std::asinh(ratio));
}

double SearchRange::valueAt(double coordinate) const
{
    return m_unit * (m_scale == Scale::Linear
                         ? coordinate
                         : (m_scale == Scale::Logarithmic ? std::exp(coordinate) : std::sinh(coordinate)));
}

} // namespace carom
