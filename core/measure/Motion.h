#pragma once

#include "core/measure/Measurement.h"
#include "core/scene/Vec2.h"

#include <QStringList>

#include <variant>

namespace carom {

/// Where one body was seen, in SI and in the order of time. On a line, y is 0.
struct MeasuredPath {
    std::vector<double> times;
    std::vector<Vec2> positions;
};

struct MeasuredMotion {
    std::vector<MeasuredPath> bodies; ///< One or two.
    bool isInPlane = false;
    bool hasSeparateSensors = false;
};

/// What must be told before a run's columns are a motion.
enum class Lack : std::uint8_t { TimeColumn, PositionColumn, SecondAxis, LengthUnit, FrameRate, Scale };

/// The symbols that a RecordedColumn can have.
const QStringList& recordedLengthUnits();
const QStringList& recordedTimeUnits();

/// Times without a unit are seconds.
std::variant<MeasuredMotion, Lack> motionOf(const Recording& recording, const RecordedRun& run);

} // namespace carom
