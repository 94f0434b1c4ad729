#include "core/forces/plane/Crossing.h"

#include <boost/math/tools/toms748_solve.hpp>
#include <functional>

namespace carom {

namespace {

/// The first time found at which `value` is no longer positive, as it is not at `until`.
double rootBetween(const std::function<double(double)>& value, double from, double until)
{
    constexpr unsigned bits = 46;
    const double first = value(from);
    if (first <= 0 || from >= until) {
        return from;
    }
    boost::uintmax_t mostIterations = 100;
    return boost::math::tools::toms748_solve(std::cref(value), from, until, first, value(until),
                                             boost::math::tools::eps_tolerance<double>(bits), mostIterations)
        .second;
}

} // namespace

double Crossing::excessSpeedAt(double time) const
{
    return m_line.closingSpeed(m_path.shiftAt(time), m_path.velocityAt(time)) - m_leastSpeed;
}

Crossing::Stretch Crossing::stretchFrom(double time, bool isClosing) const
{
    // A step is so small a part of any vibration that the speed is nearly a parabola in it.
    constexpr int samples = 4;
    const auto stays = [&](double at) { return isClosing ? excessSpeedAt(at) : -excessSpeedAt(at); };
    double last = time;
    for (int sample = 1; sample <= samples; ++sample) {
        const double at = m_path.duration * sample / samples;
        if (at <= time) {
            continue;
        }
        if ((excessSpeedAt(at) > 0) != isClosing) {
            // Just after a root the sign is only rounding, so a second one is not sought before the next sample.
            return {time, time > 0 && last == time && stays(time) <= 0 ? at : rootBetween(stays, last, at), isClosing};
        }
        last = at;
    }
    return {time, m_path.duration, isClosing};
}

std::optional<Crossing::Stretch> Crossing::stretchAfter(const Stretch& stretch) const
{
    return stretch.until < m_path.duration ? std::optional(stretchFrom(stretch.until, !stretch.isClosing))
                                           : std::nullopt;
}

std::optional<double> Crossing::timeOfApproach(const Stretch& stretch, double distance) const
{
    const auto missing = [&](double time) {
        const double left = distance - m_line.after(m_path.shiftAt(time)).distance;
        return stretch.isClosing ? left : -left;
    };
    return missing(stretch.until) <= 0 ? std::optional(rootBetween(missing, stretch.from, stretch.until))
                                       : std::nullopt;
}

} // namespace carom
