#pragma once

#include "core/scene/Edits.h"

namespace carom {

/// Takes away all that only a track can have, couplers beyond a lone pair's included.
void dropTrackParts(Scene& scene);
/// Drops the bumpers and pushes of the `removed` balls, which are ascending, and numbers the others anew.
void renumberTrackParts(Scene& scene, const std::vector<BallIndex>& removed);
/// Gives the last ball the pushes of `original`, and a thread that is pulled aside as far.
void copyTrackParts(Scene& scene, BallIndex original);

namespace edits {

/// Hangs a ball so that it rests where it is. One that hangs already keeps its rest and its angle.
Edit setThread(BallIndex ball, double length);
/// Pulls a hanging ball aside; positive towards greater x.
Edit setSwing(BallIndex ball, double degrees);
/// Moves a cart to the nearest place with that heightOf(). A hanging ball stays on its side, or else goes left.
Edit setHeight(BallIndex ball, double height);

} // namespace edits

} // namespace carom
