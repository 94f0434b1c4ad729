#pragma once

#include "core/io/LoadedScene.h"

namespace carom {

/// Reads a scene, a table of balls or a particle file; the content tells which. Both throw FileError.
LoadedScene parseAny(const QByteArray& bytes);
LoadedScene loadAny(const QString& path);

} // namespace carom
