#include "core/text/Ledger.h"

#include "core/physics/BeforeAndAfter.h"
#include "core/physics/Heights.h"
#include "core/scene/Rounding.h"
#include "core/scene/Traits.h"
#include "core/text/Barrier.h"
#include "core/timeline/Trajectories.h"

#include <QCoreApplication>

#include <utility>

namespace carom {

namespace {

class Ledgers {
    Q_DECLARE_TR_FUNCTIONS(carom::Ledger)

public:
    /// `shown` is empty unless a hand has made changes. `held` balls are fixed ones in `scene`.
    Ledgers(const Scene& start, const Scene& scene, std::size_t held, std::span<const Ledger::Sums> shown)
        : m_start(start), m_scene(scene), m_held(held), m_shown(shown)
    {
    }

    Ledger of(Dimension dimension, bool severalBodies) const;

private:
    using Sums = const Ledger::Sums&;
    static constexpr Rgb supplyColor = 0x0f766e;

    Ledger ofEnergy() const;
    Ledger ofMomentum(bool severalBodies) const;
    /// The entry, if the scene can fill it or something is in it.
    std::optional<Ledger::Entry> ifUsed(bool canBeFilled, Ledger::Entry entry) const;
    void addStore(Ledger& ledger, bool canBeFilled, Ledger::Entry entry) const;
    QString wallsName() const;

    const Scene& m_start;
    const Scene& m_scene;
    std::size_t m_held;
    std::span<const Ledger::Sums> m_shown;
};

Ledger Ledgers::of(Dimension dimension, bool severalBodies) const
{
    Ledger ledger = dimension == Dimension::Energy ? ofEnergy() : ofMomentum(severalBodies);
    // A method by frames promises nothing.
    ledger.conservesTotal = !ledger.supply && !ledger.hand && !traitsOf(m_scene).hasFixedStep;
    ledger.conservesBodies = ledger.conservesTotal && ledger.stores.empty();
    return ledger;
}

std::optional<Ledger::Entry> Ledgers::ifUsed(bool canBeFilled, Ledger::Entry entry) const
{
    const auto holdsSomething = [&](Sums sums) { return entry.amount(sums) != Vec2{}; };
    return canBeFilled || std::ranges::any_of(m_shown, holdsSomething) ? std::optional(std::move(entry)) : std::nullopt;
}

void Ledgers::addStore(Ledger& ledger, bool canBeFilled, Ledger::Entry entry) const
{
    if (std::optional<Ledger::Entry> store = ifUsed(canBeFilled, std::move(entry))) {
        ledger.stores.push_back(std::move(*store));
    }
}

/// The stores are stacked on the kinetic energy in this order.
Ledger Ledgers::ofEnergy() const
{
    const auto potential = [atStart = potentialEnergyAtStart(m_start)](Sums sums) {
        return Vec2{atStart + sums.totals.potentialEnergy};
    };
    const auto elastic = [](Sums sums) { return Vec2{sums.loaded + sums.totals.elasticEnergy}; };
    // The converted energy includes friction's heat, and counts a spring's release as negative.
    const auto internal = [](Sums sums) {
        return Vec2{sums.totals.energyConverted - sums.totals.frictionHeat + sums.released};
    };
    const auto heat = [](Sums sums) { return Vec2{sums.totals.frictionHeat}; };
    const auto work = [](Sums sums) {
        return Vec2{withoutNoise(sums.totals.workDone - sums.totals.workByHand, 10 * sums.totals.workByHand)};
    };
    const auto byHand = [](Sums sums) { return Vec2{withoutNoise(sums.totals.workByHand, sums.totals.kineticEnergy)}; };

    Ledger ledger{.bodies = {tr("kinetic", "energy"), [](Sums sums) { return Vec2{sums.totals.kineticEnergy}; }},
                  .totalName = tr("total energy", "of a chart")};
    addStore(ledger, hasHeights(m_scene) || m_scene.isFromSide, {tr("potential", "energy"), potential, 0x6d4fc2, true});
    addStore(ledger, !m_start.springs.empty() || m_scene.isSoft(), {tr("spring", "energy"), elastic, 0x4d7c0f});
    addStore(ledger, convertsEnergy(m_scene), {tr("internal", "energy"), internal, 0x8c564b});
    addStore(ledger, hasFriction(m_scene), {tr("heat of friction", "energy"), heat, 0xb91c1c, true});
    if (!m_start.pushes.empty()) {
        ledger.supply = {tr("work done", "energy"), work, supplyColor};
    }
    ledger.hand = ifUsed(false, {tr("by hand"), byHand, supplyColor});
    return ledger;
}

Ledger Ledgers::ofMomentum(bool severalBodies) const
{
    const auto fromOutside = [](Sums sums) {
        return withoutNoise(sums.totals.momentumFromOutside - sums.totals.momentumByHand,
                            sums.totals.momentumByHand * 10);
    };
    const QString withWalls = hasCarts(m_scene) ? (severalBodies ? tr("carts + %1") : tr("cart + %1"))
                                                : (severalBodies ? tr("balls + %1") : tr("ball + %1"));
    Ledger ledger{.bodies = {tr("total momentum", "of a chart"), [](Sums sums) { return sums.totals.momentum; }},
                  .totalName = withWalls.arg(wallsName())};
    const bool hasWalls = hasAnyWalls(m_scene) || (m_scene.track && hasOutsideForces(m_scene)) ||
                          std::cmp_greater(std::ranges::count(m_scene.balls, true, &Ball::fixed), m_held);
    addStore(ledger, hasWalls, {wallsName(), [](Sums sums) { return sums.totals.momentumToWalls; }});
    if (m_scene.track || hasOutsideForces(m_scene)) {
        ledger.supply = ifUsed(hasOutsideForces(m_scene), {tr("from outside", "momentum"), fromOutside, supplyColor});
    }
    ledger.hand = ifUsed(false, {tr("by hand"), [](Sums sums) { return sums.totals.momentumByHand; }, supplyColor});
    return ledger;
}

/// Fixed balls count as walls. An upright track has a floor.
QString Ledgers::wallsName() const
{
    if (m_scene.arena.boundary == Boundary::OneWall) {
        return barrierAt(m_scene, {1, 0}).index;
    }
    return isUpright(m_scene) ? barrierAt(m_scene, {-m_scene.sections.front().slope, 0}).index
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
    return Ledgers(scene, scene, 0, {}).of(dimension, severalBodies);
}

Ledger Ledger::of(const Legs& legs, const Leg& leg, std::span<const Sums> shown, Dimension dimension,
                  bool severalBodies)
{
    return Ledgers(*legs.all().front().scene, *leg.scene, leg.held.size(),
                   legs.changes().empty() ? std::span<const Sums>() : shown)
        .of(dimension, severalBodies);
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

} // namespace carom
