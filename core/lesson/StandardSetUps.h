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
};

/// All set-ups, in the order in which the gallery shows them.
std::vector<StandardSetUp> standardSetUps();

} // namespace carom
