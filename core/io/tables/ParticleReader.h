#pragma once

#include "core/io/LoadedScene.h"

namespace carom {

/// Reads a particle file of Sedgewick and Wayne's course into a walled unit square. The scene is not yet validated.
/// Nothing if the file does not begin with a lone count; throws FileError for any other fault.
std::optional<LoadedScene> readParticles(const QByteArray& bytes);

} // namespace carom
