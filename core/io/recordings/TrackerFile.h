#pragma once

#include "core/io/recordings/RecordingDraft.h"

namespace carom {

/// Reads the point masses of a .trk file, in the coordinates and times that Tracker shows. Throws FileError.
ImportedRecording readTrackerFile(const QByteArray& bytes);

} // namespace carom
