#pragma once

#include "core/scene/Scene.h"

#include <QString>

namespace carom {

// A body is called what it is drawn as: a ball, a cart, a block or a bullet.

/// "Ball 2" or "Cart 2".
QString ballCalled(const Scene& scene, BallIndex ball);
/// "ball 2", as it stands inside a sentence.
QString ballInSentence(const Scene& scene, BallIndex ball);
/// "Cart 2", "Balls 1 and 2", or "Bodies 1 and 2" unless all are balls or all are carts.
QString ballsCalled(const Scene& scene, const std::vector<BallIndex>& balls);

/// The ball's own name, or "Ball 2". It may come from a user, so show it as plain text.
QString ballName(const Scene& scene, BallIndex ball);
/// "Ball 2", or "Ball 2: Cue". The name never comes first, so a spreadsheet cannot take it for a formula.
QString numberedName(const Scene& scene, BallIndex ball);
/// "1, 2 and 3"; long lists are cut short.
QString ballNumbers(const std::vector<BallIndex>& balls);

} // namespace carom
