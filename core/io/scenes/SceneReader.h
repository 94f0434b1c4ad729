#pragma once

#include "core/io/LoadedScene.h"

namespace carom {

/// Gives a valid scene, or throws FileError.
LoadedScene parseScene(const QByteArray& json);

} // namespace carom
