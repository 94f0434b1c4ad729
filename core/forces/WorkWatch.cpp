#include "core/forces/WorkWatch.h"

#include <algorithm>
#include <utility>

namespace carom {

bool isVibratingTooFast(SimulationState& state, double speed)
{
    state.workAtThisInstant += 1 + state.contacts.size();
    if (state.workAtThisInstant <= tolerance::softWorkPerRadius || state.contacts.empty()) {
        return false;
    }
    const Totals& totals = state.totals;
    const double elapsed = state.now - std::exchange(state.workCountedSince, state.now);
    const double converted = totals.energyConverted - std::exchange(state.convertedBeforeCount, totals.energyConverted);
    state.workAtThisInstant = 0;
    // The sum of converted energy no longer shows what is this little beside it.
    const double left = totals.kineticEnergy + totals.elasticEnergy;
    const bool diesAway = converted > left || left < tolerance::velocityNoise * totals.energyConverted;
    return !diesAway && elapsed * speed < std::ranges::max(state.bodies, {}, &Body::radius).radius;
}

} // namespace carom
