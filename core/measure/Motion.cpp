#include "core/measure/Motion.h"

#include <cmath>

namespace carom {
namespace {

/// The SI value of one unit of the column.
std::variant<double, Lack> lengthOfUnit(const Recording& recording, std::size_t column)
{
    constexpr std::array metres{1.0, 0.1, 0.01, 0.001, 0.0254, 0.3048};
    const qsizetype place = recordedLengthUnits().indexOf(recording.columns[column].unit);
    if (place < 0) {
        return Lack::LengthUnit;
    }
    if (place < std::ssize(metres)) {
        return metres.at(static_cast<std::size_t>(place));
    }
    return recording.pixelsPerMetre ? std::variant<double, Lack>(1 / *recording.pixelsPerMetre) : Lack::Scale;
}

std::optional<double> secondsOfUnit(const Recording& recording, const QString& unit)
{
    if (unit == "frame") {
        return recording.frameRate ? std::optional(1 / *recording.frameRate) : std::nullopt;
    }
    return unit == "ms" ? 0.001 : unit == "min" ? 60 : 1;
}

} // namespace

const QStringList& recordedLengthUnits()
{
    static const QStringList units{"m", "dm", "cm", "mm", "in", "ft", "px"};
    return units;
}

const QStringList& recordedTimeUnits()
{
    static const QStringList units{"s", "ms", "min", "frame"};
    return units;
}

std::variant<MeasuredMotion, Lack> motionOf(const Recording& recording, const RecordedRun& run)
{
    const auto& [first, second] = recording.bodies;
    if (!recording.time) {
        return Lack::TimeColumn;
    }
    if (!first.x) {
        return Lack::PositionColumn;
    }
    if (second.x && first.y.has_value() != second.y.has_value()) {
        return Lack::SecondAxis;
    }
    const std::optional<double> tick = secondsOfUnit(recording, recording.columns[*recording.time].unit);
    const std::vector<double>& times = (*run.values)[*recording.time];
    MeasuredMotion motion{{}, first.y.has_value(), recording.hasSeparateSensors};
    for (const BodyColumns& columns : recording.bodies) {
        if (!columns.x) {
            continue;
        }
        const std::size_t x = *columns.x;
        const std::optional<std::size_t> y = columns.y;
        const std::array units{lengthOfUnit(recording, x), lengthOfUnit(recording, y.value_or(x))};
        for (const std::variant<double, Lack>& unit : units) {
            if (const Lack* lack = std::get_if<Lack>(&unit)) {
                return *lack;
            }
        }
        if (!tick) {
            return Lack::FrameRate;
        }
        const std::vector<double>& xs = (*run.values)[x];
        const std::vector<double>& ys = (*run.values)[y.value_or(x)];
        MeasuredPath& body = motion.bodies.emplace_back();
        for (std::size_t row = 0; row < std::min({times.size(), xs.size(), ys.size()}); ++row) {
            if (std::isfinite(times[row] + xs[row] + ys[row])) {
                body.times.push_back(times[row] * *tick);
                body.positions.push_back(
                    {xs[row] * std::get<double>(units[0]), y ? ys[row] * std::get<double>(units[1]) : 0});
            }
        }
    }
    return motion;
}

} // namespace carom
