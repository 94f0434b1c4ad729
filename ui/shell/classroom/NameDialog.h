#pragma once

#include "ui/shell/files/SceneOpener.h"

namespace carom {

enum class NameOccasion : std::uint8_t { Naming, Restart };

/// Asks for a name, and whether the work so far is that person's. No likeness of names could tell: Jan may follow Jana.
/// True if the work goes on, under the name as it is typed. For another person, the lesson starts afresh once the work
/// has been saved or kept for later.
bool askWhoIsThere(NameOccasion occasion, Lab& lab, SceneOpener& opener, SceneSaver& saver, QWidget* window);

} // namespace carom
