#include "core/io/recordings/RecordingReader.h"

#include "core/io/TextEncoding.h"
#include "core/io/recordings/RecordingLimits.h"
#include "core/io/recordings/RecordingTable.h"
#include "core/io/recordings/TrackerFile.h"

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

} // namespace

std::optional<LoadedScene> readRecording(QIODevice& file, const QString& name)
{
    const QStringList starts = decodings(startOfRecording(file));
    const QString opening = starts.value(0).left(1000).trimmed();
    const bool isTracker = opening.startsWith('<') && opening.contains("tracker.TrackerPanel");
    if (!isTracker && !findRecordingLayout(starts)) {
        return std::nullopt;
    }
    if (static_cast<std::size_t>(file.size()) > limits::maxRecordingMegabytes << 20U) {
        RecordingDraft::refuseSize();
    }
    const QByteArray bytes = contentOf(file);
    std::optional<ImportedRecording> read = isTracker ? readTrackerFile(bytes) : recordingInTable(bytes);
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
