#include "core/io/recordings/RecordingReader.h"

#include "core/io/TextEncoding.h"
#include "core/io/recordings/RecordingLimits.h"
#include "core/io/recordings/RecordingTable.h"
#include "core/io/recordings/TrackerFile.h"
#include "core/io/tables/TableHeadings.h"

#include <algorithm>

namespace carom {

namespace {

/// Enough for the headings of the most runs side by side, and a row under them.
QByteArray startOfRecording(QIODevice& file)
{
    constexpr qint64 length = 400'000;
    QByteArray start = file.peek(length);
    // Half a character would spoil the encoding. Pairs keep UTF-16 whole.
    while (file.size() > length && !start.isEmpty() && static_cast<unsigned char>(start.back()) >= 0x80) {
        start.chop(2);
    }
    return start;
}

std::optional<ImportedRecording> recordingInTable(const QByteArray& bytes)
{
    constexpr std::size_t linesOfHeads = 20 * limits::maxRecordedRuns;
    if (static_cast<std::size_t>(std::max(bytes.count('\n'), bytes.count('\r'))) >
        limits::maxRecordedRows + linesOfHeads) {
        RecordingDraft::refuseSize();
    }
    const QStringList texts = decodings(bytes);
    const auto layout = findRecordingLayout(texts);
    return layout ? std::optional(readRecordingTable(*layout)) : std::nullopt;
}

/// The rows as columns; empty unless they are few and one is headed as the times are.
QString turnedTable(const QString& text, QChar separator)
{
    constexpr qsizetype mostRows = 30;
    CsvReader reader(text, separator);
    QList<QStringList> rows;
    qsizetype width = 0;
    bool hasTimes = false;
    for (qsizetype count = 0; const auto row = reader.next(); ++count) {
        if (count == mostRows) {
            return {};
        }
        if (row->cells.size() > 2 && std::ranges::any_of(row->cells.sliced(1), beginsAsNumber)) {
            hasTimes = hasTimes || recordedHeadingOf(row->cells.front()).role == ColumnRole::Time;
            width = std::max(width, row->cells.size());
            rows << row->cells;
        }
    }
    QString turned;
    for (qsizetype cell = 0; hasTimes && cell < width; ++cell) {
        for (const QStringList& row : std::as_const(rows)) {
            turned += '"' + row.value(cell).remove('"') + '"' + separator;
        }
        turned.back() = '\n';
    }
    return turned;
}

/// Textbooks print their tables with a row for each quantity.
std::optional<ImportedRecording> recordingAcross(const QStringList& texts)
{
    for (const QChar separator : QStringLiteral("\t;,|")) {
        QStringList turned;
        for (const QString& text : texts) {
            turned << turnedTable(text, separator);
        }
        if (const auto layout = findRecordingLayout(turned)) {
            try {
                return readRecordingTable(*layout);
            } catch (const FileError& error) {
                throw FileError(
                    QCoreApplication::translate("RecordingReader",
                                                "The table runs from left to right, so its columns count as lines. %1")
                        .arg(error.message()));
            }
        }
    }
    return std::nullopt;
}

std::optional<ImportedRecording> recordingIn(QIODevice& file)
{
    const QByteArray start = startOfRecording(file);
    const QStringList starts = decodings(start);
    const QString opening = starts.value(0).left(1000).trimmed();
    const bool isTracker = opening.startsWith('<') && opening.contains("tracker.TrackerPanel");
    if (!isTracker && !findRecordingLayout(starts)) {
        // A ball may be named "t".
        return start.size() == file.size() && !findCsvLayout(start) ? recordingAcross(starts) : std::nullopt;
    }
    if (static_cast<std::size_t>(file.size()) > limits::maxRecordingMegabytes << 20U) {
        RecordingDraft::refuseSize();
    }
    const QByteArray bytes = contentOf(file);
    return isTracker ? readTrackerFile(bytes) : recordingInTable(bytes);
}

} // namespace

std::optional<LoadedScene> readRecording(QIODevice& file, const QString& name)
{
    std::optional<ImportedRecording> read = recordingIn(file);
    if (!read) {
        return std::nullopt;
    }
    read->recording.name = name;
    Measurement measurement;
    measurement.recordings.push_back(std::move(read->recording));
    return LoadedScene{.scene = {},
                       .warnings = read->warnings,
                       .imported = true,
                       .measurement = std::make_shared<const Measurement>(std::move(measurement))};
}

} // namespace carom
