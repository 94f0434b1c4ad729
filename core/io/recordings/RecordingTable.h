#pragma once

#include "core/io/recordings/RecordingDraft.h"
#include "core/io/recordings/RecordingHead.h"

namespace carom {

/// Reads the rows of any table of positions over time. Runs may stand side by side, below each other, or be named in
/// a column, and so may bodies. Throws FileError.
ImportedRecording readRecordingTable(const RecordingLayout& layout);

} // namespace carom
