#pragma once

// A recording is a TrackerFile or a table. RecordingHead finds a table's headings, each of which RecordingHeadings
// explains, and RecordingTable reads the rows under them. Both readers fill a RecordingDraft, which joins the bodies by
// their times and chooses their columns.

#include "core/io/LoadedScene.h"

namespace carom {

/// Gives a measurement with the one recording, beside an empty scene. Nothing if the file does not begin as a
/// recording does; throws FileError for any other fault.
std::optional<LoadedScene> readRecording(QIODevice& file, const QString& name = {});

} // namespace carom
