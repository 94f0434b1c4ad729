#pragma once

#include "core/io/LoadedScene.h"

namespace carom {

/// Gives the bodies of a scene for which its file has no look the one that they had before looks were stored.
void guessLooks(const Scene& scene, const std::vector<Ball*>& withoutLook);

/// Gives what was read from a file of that format version, and found valid, the meaning that it had there.
LoadedScene migrated(LoadedScene loaded, int version);

} // namespace carom
