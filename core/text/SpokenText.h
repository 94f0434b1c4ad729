#pragma once

#include "core/physics/Impact.h"
#include "core/text/HiddenValues.h"

#include <QString>

// Whole sentences in plain text, for those who hear the window.
namespace carom {

/// What there is in the arena, where it is and how it moves.
QString describeFrame(const Scene& scene, const Frame& frame, const HiddenValues& hidden);
/// Who met when, and each one's velocity before and after. Empty if there are no impacts.
QString describeCollision(const Scene& scene, const std::vector<Impact>& impacts);

} // namespace carom
