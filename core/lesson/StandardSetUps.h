#pragma once

#include "core/scene/Scene.h"
#include "core/text/Language.h"

#include <vector>

namespace carom {

/// A ready-made scene to begin from.
struct StandardSetUp {
    QString id; ///< It is the same in every language.
    Text name;
    Scene scene;
    Text group{}; ///< The heading over it in the gallery.
};

/// Five balls of different masses between walls, to be reached into while they run.
Scene boxOfBalls();

/// The set-ups that no lesson has. allSetUps() adds the others.
std::vector<StandardSetUp> standardSetUps();

} // namespace carom
