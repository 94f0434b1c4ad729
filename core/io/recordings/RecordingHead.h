#pragma once

// The rows above a recording's numbers. The programs differ in little else, so all their ways are known here.

#include "core/io/recordings/RecordingHeadings.h"
#include "core/io/tables/Csv.h"

#include <vector>

namespace carom {

struct RecordingHead {
    qsizetype line = 0;
    std::vector<RecordedHeading> headings{}; ///< One for each cell.
    QString name{};                          ///< A lone text above the headings, which may name the run.
    QString body{};                          ///< That text, if it names a body instead.
    int score = 0;                           ///< How much of it is understood.
};

/// Whether a cell begins as a number does.
bool beginsAsNumber(QStringView cell);
/// The head among the last of the `rows` that stand above a row of numbers, from which `numbers` reads on. Nothing if
/// no row has a time and another column, or if the table is one of balls or of collisions.
std::optional<RecordingHead> recordingHeadIn(const std::vector<CsvRow>& rows, QChar separator, CsvReader numbers);

struct RecordingLayout {
    QChar separator;
    RecordingHead head;
    CsvReader numbers; ///< At the first row of numbers. It looks into one of the texts.
};

/// The text, separator and head that are understood best; nothing if the file is no recording.
std::optional<RecordingLayout> findRecordingLayout(const QStringList& texts);

} // namespace carom
