#pragma once

// Every file and every paste comes in here, passes the SizeCheck, and goes to one of three readers, which all give a
// LoadedScene. SceneReader reads JSON through JsonFields and LessonFormat. TableReader takes the CsvLayout, rows from
// CsvReader and headings from TableColumns. ParticleReader is the third. SceneWriter and RunExport write, through
// Files.

#include "core/io/LoadedScene.h"

namespace carom {

/// Reads a scene, a table of balls or a particle file; the content tells which. Both throw FileError.
LoadedScene parseAny(const QByteArray& bytes);
LoadedScene loadAny(const QString& path);

} // namespace carom
