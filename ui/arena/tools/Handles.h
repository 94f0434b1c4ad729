#pragma once

#include "ui/arena/ArenaContext.h"

namespace carom {

// What stands beside the selected ball while the clock does: a handle for its size, and a button for its menu. Each
// keeps clear of the other balls and of the ball's arrow. Places are pixels.

/// Whether the picture offers to change balls by their handles and rims.
bool offersHandles(const ArenaContext& context);

std::optional<Vec2> sizeHandleOf(const ArenaContext& context);
std::optional<Vec2> menuButtonOf(const ArenaContext& context);

void paintSizeHandle(const Canvas& canvas, Vec2 centre);
void paintMenuButton(const Canvas& canvas, Vec2 centre);

} // namespace carom
