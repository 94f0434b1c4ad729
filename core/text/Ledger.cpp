#include "core/text/Ledger.h"

#include "core/physics/BeforeAndAfter.h"
#include "core/physics/Heights.h"
#include "core/scene/Traits.h"
#include "core/text/Barrier.h"
#include "core/timeline/Trajectories.h"

#include <QCoreApplication>

namespace carom {

namespace {

class Ledgers {
    Q_DECLARE_TR_FUNCTIONS(carom::Ledger)

public:
    static Ledger ofEnergy(const Scene& scene);
    static Ledger ofMomentum(const Scene& scene, bool severalBodies);

private:
    using Sums = const Ledger::Sums&;
    static constexpr Rgb supplyColor = 0x0f766e;

    static QString wallsName(const Scene& scene);
};

/// The stores are stacked on the kinetic energy in this order.
Ledger Ledgers::ofEnergy(const Scene& scene)
{
    Ledger ledger{.bodies = {tr("kinetic", "energy"), [](Sums sums) { return Vec2{sums.totals.kineticEnergy}; }},
                  .totalName = tr("total energy", "of a chart")};
    if (hasHeights(scene)) {
        const double atStart = potentialEnergyAtStart(scene);
        const auto amount = [atStart](Sums sums) { return Vec2{atStart + sums.totals.potentialEnergy}; };
        ledger.stores.push_back({tr("potential", "energy"), amount, 0x6d4fc2, true});
    }
    if (!scene.springs.empty() || scene.isSoft()) {
        const auto amount = [](Sums sums) { return Vec2{sums.loaded + sums.totals.elasticEnergy}; };
        ledger.stores.push_back({tr("spring", "energy"), amount, 0x4d7c0f});
    }
    if (convertsEnergy(scene)) {
        // The converted energy includes friction's heat, and counts a spring's release as negative.
        const auto amount = [](Sums sums) {
            return Vec2{sums.totals.energyConverted - sums.totals.frictionHeat + sums.released};
        };
        ledger.stores.push_back({tr("internal", "energy"), amount, 0x8c564b});
    }
    if (hasFriction(scene)) {
        const auto amount = [](Sums sums) { return Vec2{sums.totals.frictionHeat}; };
        ledger.stores.push_back({tr("heat of friction", "energy"), amount, 0xb91c1c, true});
    }
    if (!scene.pushes.empty()) {
        ledger.supply = {tr("work done", "energy"), [](Sums sums) { return Vec2{sums.totals.workDone}; }, supplyColor};
    }
    return ledger;
}

Ledger Ledgers::ofMomentum(const Scene& scene, bool severalBodies)
{
    const QString withWalls = hasCarts(scene) ? (severalBodies ? tr("carts + %1") : tr("cart + %1"))
                                              : (severalBodies ? tr("balls + %1") : tr("ball + %1"));
    Ledger ledger{.bodies = {tr("total momentum", "of a chart"), [](Sums sums) { return sums.totals.momentum; }},
                  .totalName = withWalls.arg(wallsName(scene))};
    if (!isIsolated(scene)) {
        ledger.stores.push_back({wallsName(scene), [](Sums sums) { return sums.totals.momentumToWalls; }});
    }
    if (hasOutsideForces(scene)) {
        const auto amount = [](Sums sums) { return sums.totals.momentumFromOutside; };
        ledger.supply = {tr("from outside", "momentum"), amount, supplyColor};
    }
    return ledger;
}

/// Fixed balls count as walls. An upright track has a floor.
QString Ledgers::wallsName(const Scene& scene)
{
    if (scene.arena.boundary == Boundary::OneWall) {
        return barrierAt(scene, {1, 0}).index;
    }
    return isUpright(scene) ? barrierAt(scene, {-scene.sections.front().slope, 0}).index
                            : tr("walls", "their momentum");
}

/// J that the springs give off from one time up to another.
double energyReleased(const Scene& scene, double from, double until)
{
    double energy = 0;
    for (const SpringRelease& spring : scene.springs) {
        energy += spring.time >= startOfMoment(from) && spring.time <= endOfMoment(until) ? spring.energy : 0;
    }
    return energy;
}

} // namespace

Ledger Ledger::of(const Scene& scene, Dimension dimension, bool severalBodies)
{
    Ledger ledger =
        dimension == Dimension::Energy ? Ledgers::ofEnergy(scene) : Ledgers::ofMomentum(scene, severalBodies);
    // A method by frames promises nothing.
    ledger.conservesTotal = !ledger.supply && !traitsOf(scene).hasFixedStep;
    ledger.conservesBodies = ledger.conservesTotal && ledger.stores.empty();
    return ledger;
}

Ledger::Sums Ledger::sumsIn(const Scene& scene, const Frame& frame)
{
    const double loaded = energyIn(loadedSprings(scene, frame));
    return {frame.time, frame.totals, loaded, energyIn(scene.springs) - loaded};
}

std::array<Ledger::Sums, 2> Ledger::sumsAround(const Scene& scene, const std::vector<Impact>& impacts)
{
    const BeforeAndAfter table = beforeAndAfterOf(scene, impacts);
    Sums before{impacts.front().time};
    Sums after{impacts.back().time};
    before.loaded = after.released = energyReleased(scene, before.time, after.time);
    before.totals.kineticEnergy = table.total.before.energy;
    before.totals.momentum = table.total.before.momentum;
    after.totals.kineticEnergy = table.total.after.energy;
    after.totals.momentum = table.total.after.momentum;
    after.totals.energyConverted = table.energyConverted;
    after.totals.momentumToWalls = table.momentumToWalls.value_or(Vec2{});
    return {before, after};
}

std::vector<Ledger::Sums> Ledger::sumsOver(const Timeline& timeline, const Viewpoint& viewpoint, double from,
                                           double until)
{
    const double inSprings = energyIn(timeline.scene().springs);
    std::vector<Sums> history;
    for (const TotalsSample& sample : totalsHistory(timeline, from, until)) {
        // At zero the scene is as given, even if a spring is released at once.
        const bool isStart = sample.time == 0 && (history.empty() || until == 0);
        const double released = isStart ? 0 : energyReleased(timeline.scene(), 0, sample.time);
        history.push_back({sample.time, viewpoint.seen(sample.totals), inSprings - released, released});
    }
    return history;
}

Ledger::Amount Ledger::upTo(std::size_t count) const
{
    return [*this, count](const Sums& sums) {
        Vec2 sum = bodies.amount(sums);
        for (const Entry& store : std::span(stores).first(count)) {
            sum += store.amount(sums);
        }
        return sum;
    };
}

QString conservedName()
{
    return QCoreApplication::translate("carom::Ledger", "is conserved", "under the name of a total in a chart");
}

} // namespace carom
