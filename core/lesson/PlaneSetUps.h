#pragma once

#include "core/scene/Scene.h"

// The ready-made scenes with drawn walls, a rough table or gravity.

namespace carom {

Scene billiardsSetUp();
Scene curlingSetUp();
Scene partitionSetUp();
Scene ledgeSetUp();
Scene bouncingSetUp();
Scene galtonSetUp();

} // namespace carom
