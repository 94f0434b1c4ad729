#include "core/study/Sweep.h"

#include "core/scene/Rounding.h"
#include "core/text/numbers/Formatting.h"
#include "core/timeline/FirstHit.h"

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
        auto changed = applied(sweep.varied.setTo(row.value), scene);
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

std::pair<double, double> rangeToVary(const ValueName& name, const Scene& scene)
{
    const double own = name.atStartOf(scene);
    const QStringView unit = name.value->unit;
    if (unit.isEmpty()) {
        return {0, 1};
    }
    if (name.value->name == u"k") {
        const double least = scene.stiffness != rigid ? own : watchableStiffness(scene, firstHitOf(scene));
        return {least, 10 * least};
    }
    if (name.value->name == u"h") {
        const std::optional<Pendulum>& thread = scene.balls[name.index].thread;
        return {0, thread ? thread->length : niceAtLeast(std::max(own, scene.balls[name.index].radius))};
    }
    if (name.value->name == u"rise") {
        return {-scene.sections[name.index].length, scene.sections[name.index].length};
    }
    if (name.value->name == u"push" || name.value->name == u"g") {
        const double most = niceAtLeast(own != 0 ? 2 * std::abs(own) : 10);
        return {own < 0 ? -most : 0, own < 0 ? 0 : most};
    }
    if (unit == units::angle) {
        return {-90, 90};
    }
    if (unit == units::speed) {
        const double most = niceAtLeast(2 * scalesOf(scene).speed);
        return {own > 0 || name.value->name == u"v" ? 0 : -most, own < 0 ? 0 : most};
    }
    if (name.value->name == u"x" || name.value->name == u"y") {
        const double reach = niceAtLeast(4 * scene.balls[name.index].radius);
        return {roundedToStep(own - reach, reach / 10), roundedToStep(own + reach, reach / 10)};
    }
    const double most = niceAtLeast(own * (unit == units::length ? 2 : 5));
    return {most / 100, most};
}

} // namespace carom
