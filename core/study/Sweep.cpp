#include "core/study/Sweep.h"

#include "core/scene/Rounding.h"

namespace carom {

std::optional<std::vector<SweepRow>> runSweep(const Scene& scene, const Sweep& sweep,
                                              const std::function<bool(double)>& keepGoing)
{
    std::vector<SweepRow> rows;
    for (int step = 0; step < sweep.steps; ++step) {
        const double share = sweep.steps > 1 ? static_cast<double>(step) / (sweep.steps - 1) : 0;
        const double exact = std::lerp(sweep.from, sweep.to, share);
        const bool isEnd = share == 0 || share == 1;
        SweepRow& row = rows.emplace_back();
        row.value = isEnd ? exact : roundedToDigits(withoutNoise(exact, (sweep.to - sweep.from) / 100), 15);
        row.results.resize(sweep.formulas.size());
        auto changed = applied(sweep.varied.setAloneTo(row.value), scene);
        if (auto* possible = std::get_if<Scene>(&changed)) {
            const KeepGoing patient = withinSteps(longestRunForAnswer);
            const Outcome outcome(std::make_shared<const Scene>(std::move(*possible)), sweep.end, false,
                                  [&] { return keepGoing(share) && patient(); });
            for (qsizetype formula = 0; outcome.hasHappened() && formula < sweep.formulas.size(); ++formula) {
                row.results[formula] = outcome.evaluate(sweep.formulas[formula]);
            }
        }
        if (!keepGoing(share)) {
            return std::nullopt;
        }
    }
    return rows;
}

} // namespace carom
