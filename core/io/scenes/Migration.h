#pragma once

#include "core/io/LoadedScene.h"

namespace carom {

/// Gives what was read from a file of that format version, and found valid, the meaning that it had there.
LoadedScene migrated(LoadedScene loaded, int version);

} // namespace carom
