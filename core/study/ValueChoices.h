#pragma once

#include "core/study/NamedValues.h"
#include "core/text/numbers/DisplayUnit.h"

namespace carom {

// The named values as a user chooses among them. All texts are plain.

/// Among more balls than this, a list offers only the selected ones.
inline constexpr std::size_t mostBallsToChooseFrom = 12;

/// The values at the start or the end that are offered at least so widely: of these balls, of the parts and of the
/// scene.
std::vector<ValueName> offeredValues(const Scene& scene, const std::vector<BallIndex>& balls, bool atEnd,
                                     NamedValue::Offered least);
/// What can be varied or sought.
std::vector<ValueName> startValuesOf(const Scene& scene, const std::vector<BallIndex>& balls);
/// What can be asked about the end.
std::vector<ValueName> outcomesOf(const Scene& scene, const std::vector<BallIndex>& balls);

/// "v₂′". On a track it names no axis.
QString symbolOf(const ValueName& name, bool onTrack);
/// "Speed of ball 2 afterwards".
QString wordsFor(const ValueName& name, const Scene& scene);
/// "v₂′ (m/s)".
QString headingFor(const ValueName& name, bool onTrack, const DisplayUnit& unit);
/// "v₂′ = 1.5 m/s", in the scene's unit.
QString equationFor(const ValueName& name, double value, const Scene& scene);

} // namespace carom
