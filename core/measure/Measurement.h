#pragma once

// A Measurement is what a class has recorded, as a plain value: the columns of its files, what each stands for, and
// the masses. Motion turns one run into positions in SI, Analysis finds and fits its collisions, and MeasuredBalance
// adds the masses. MeasuredModel makes the scene that is shown beside the dots. MeasuredText words it all.

#include <QString>

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace carom {

/// kg of body 1 and body 2; nothing while it is not known.
using Masses = std::array<std::optional<double>, 2>;

/// s on a run's clock.
struct FitStretch {
    double from = 0;
    double to = 0;

    friend bool operator==(const FitStretch&, const FitStretch&) = default;
};

/// The stretches that a user has dragged, in place of those that would be found for the collision between them.
struct ChosenStretches {
    FitStretch before;
    FitStretch after;

    friend bool operator==(const ChosenStretches&, const ChosenStretches&) = default;
};

/// A column that may hold times or positions.
struct RecordedColumn {
    QString title; ///< The file's words, without the run's name and the unit. No two of a recording are equal.
    /// "m", "dm", "cm", "mm", "in", "ft" or "px"; "s", "ms", "min" or "frame". Empty if nobody has named it.
    QString unit{};

    friend bool operator==(const RecordedColumn&, const RecordedColumn&) = default;
};

/// For each column of the recording, one value for each row, with NaN for an empty cell. A column that the run does
/// not have is empty.
using RecordedValues = std::vector<std::vector<double>>;

struct RecordedRun {
    QString name; ///< The file's; may be empty.
    std::shared_ptr<const RecordedValues> values;
    Masses masses{};
    std::vector<ChosenStretches> stretches{};

    friend bool operator==(const RecordedRun&, const RecordedRun&) = default;
};

/// Places in Recording::columns. A body on a line has only `x`, whatever the file calls that column.
struct BodyColumns {
    std::optional<std::size_t> x{};
    std::optional<std::size_t> y{};

    friend bool operator==(const BodyColumns&, const BodyColumns&) = default;
};

/// One file, with one run or more.
struct Recording {
    QString name; ///< Of the file, or of the student who has handed it in.
    std::vector<RecordedColumn> columns;
    std::vector<RecordedRun> runs;
    std::optional<std::size_t> time{};
    std::array<BodyColumns, 2> bodies{}; ///< The second has no columns if there is one body.
    std::optional<double> frameRate{};   ///< Hz, for times in frames.
    std::optional<double> pixelsPerMetre{};
    /// Each body may have a sensor of its own, with its own zero and direction. Not so with a camera.
    bool hasSeparateSensors = false;
    bool isSimulated = false;

    friend bool operator==(const Recording&, const Recording&) = default;
};

/// One row of the table for light gates. The readings are those of body 1 and 2 before, then 1 and 2 after; their
/// sign is the direction, and 0 is a body at rest.
struct GateRun {
    Masses masses{};
    std::array<std::optional<double>, 4> readings{};

    friend bool operator==(const GateRun&, const GateRun&) = default;
};

struct GateTable {
    std::vector<GateRun> runs{};
    bool readsTimes = false;            ///< The readings are the s for which a flag darkens a gate, and not m/s.
    std::optional<double> flagLength{}; ///< m.

    friend bool operator==(const GateTable&, const GateTable&) = default;
};

struct Measurement {
    std::vector<Recording> recordings{};
    GateTable gates{};
    bool hidesResults = false; ///< So that the class calculates first.
    bool isSetAside = false;   ///< The document's own scene is shown in its place.

    friend bool operator==(const Measurement&, const Measurement&) = default;
};

using MeasurementPointer = std::shared_ptr<const Measurement>;

} // namespace carom
