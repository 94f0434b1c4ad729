#pragma once

// Every file and every paste comes in here, has its size checked, and goes to one of four readers, which all give a
// LoadedScene. In scenes/, SceneFormat, LessonFormat and StudentFormat list each key of a scene file once, for both
// SceneReader and SceneWriter. In tables/, TableReader and ParticleReader import balls, and RunExport writes a run.
// recordings/ reads measured positions over time, and results/ reads and marks the files that a class has handed in.
// Whatever is written goes through Files.

#include "core/io/LoadedScene.h"

namespace carom {

/// Reads a scene, a recording, a table of balls or a particle file; the content tells which. Both throw FileError.
LoadedScene parseAny(const QByteArray& bytes);
LoadedScene loadAny(const QString& path);

} // namespace carom
