#include "core/scene/Limits.h"
#include "core/scene/Traits.h"
#include "core/text/numbers/Formatting.h"
#include "core/timeline/Trajectories.h"
#include "ui/charts/Curves.h"

#include <QCoreApplication>

namespace carom {

namespace {

using Role = Curve::Role;

/// A run's ledger over the requested times.
class LedgerCurves {
public:
    LedgerCurves(const Run& run, const CurveRequest& request)
        : m_request(request), m_hasSeveral(movingBallCount(run.scene()) > 1),
          m_ledger(Ledger::of(run.scene(), dimensionOf(request.quantity), m_hasSeveral)),
          m_history(Ledger::sumsOver(run.timeline(), request.viewpoint, request.from, request.until)),
          m_size(typicalSize(run, request.quantity)), m_isGradual(traitsOf(run.scene()).hasForces)
    {
    }

    /// What the bodies and so many of the stores hold together.
    QList<QPointF> lineUpTo(std::size_t stores) const { return lineOf(m_ledger.upTo(stores)); }
    std::vector<Curve> ofEnergy(const PaintStyle& style) const;
    std::vector<Curve> ofMomentum(const PaintStyle& style) const;

private:
    QList<QPointF> lineOf(const Ledger::Amount& amount) const;
    Curve curveOf(Role role, const Ledger::Entry& entry, const PaintStyle& style) const
    {
        return {role, entry.name, colorOf(entry, style), lineOf(entry.amount)};
    }

    const CurveRequest& m_request;
    bool m_hasSeveral;
    Ledger m_ledger;
    std::vector<Ledger::Sums> m_history;
    double m_size;
    bool m_isGradual; ///< The samples are joined by slanted lines, and not by steps.
};

QList<QPointF> LedgerCurves::lineOf(const Ledger::Amount& amount) const
{
    const double drift = tolerance::levelCurve * m_size;
    QList<QPointF> points;
    for (std::size_t k = 0; k < m_history.size(); ++k) {
        const double time = m_history[k].time;
        if (k > 0 && !m_isGradual) {
            // Hits that only rounding keeps apart, as in a symmetric break, would draw a spike between them.
            if (k + 1 < m_history.size() && m_history[k + 1].time - time <= tolerance::finestDuration * time) {
                continue;
            }
            extendLine(points, {time, points.back().y()}, drift);
        }
        const double value = componentOf(m_request.quantity, amount(m_history[k]));
        extendLine(points, {time, withoutNoise(value, 10 * m_size)}, drift);
    }
    return thinned(points);
}

bool staysZero(const Curve& curve)
{
    return std::ranges::all_of(curve.points, [](QPointF point) { return point.y() == 0; });
}

/// The stores are bands that lie on the kinetic energy.
std::vector<Curve> LedgerCurves::ofEnergy(const PaintStyle& style) const
{
    std::vector<Curve> curves;
    for (std::size_t store = 0; store < m_ledger.stores.size(); ++store) {
        if (Curve band = curveOf(Role::Store, m_ledger.stores[store], style); !staysZero(band)) {
            band.bandBottom = lineUpTo(store);
            band.bandTop = lineUpTo(store + 1);
            curves.push_back(band);
        }
    }
    if (m_hasSeveral && !curves.empty()) {
        curves.push_back(curveOf(Role::Kinetic, m_ledger.bodies, style));
    }
    if (m_hasSeveral || !curves.empty()) {
        curves.insert(curves.begin(), {Role::Total, m_ledger.totalName, style.ink, lineUpTo(m_ledger.stores.size())});
        curves.front().isConserved = m_ledger.conservesTotal;
    }
    if (m_ledger.supply) {
        curves.push_back(curveOf(Role::Supply, *m_ledger.supply, style));
    }
    return curves;
}

/// Momenta have signs, so the stores are lines of their own.
std::vector<Curve> LedgerCurves::ofMomentum(const PaintStyle& style) const
{
    constexpr std::size_t mostCurves = 4;
    std::vector<Curve> curves;
    if (m_hasSeveral) {
        curves.push_back({Role::Total, m_ledger.bodies.name, style.ink, lineUpTo(0)});
        curves.back().isConserved = m_ledger.conservesBodies;
    }
    std::vector<Curve> stores;
    stores.reserve(m_ledger.stores.size());
    for (const Ledger::Entry& store : m_ledger.stores) {
        stores.push_back(curveOf(Role::Store, store, style));
    }
    std::erase_if(stores, staysZero);
    if (m_ledger.supply) {
        curves.push_back(curveOf(Role::Supply, *m_ledger.supply, style));
    } else if (!stores.empty()) {
        curves.push_back({Role::WithStores, m_ledger.totalName, style.ink, lineUpTo(m_ledger.stores.size())});
    }
    // Under a level total the stores are the gap between two other curves, and so the first to give way.
    if (m_ledger.supply || curves.size() + m_request.balls.size() < mostCurves) {
        curves.insert(curves.end(), stores.begin(), stores.end());
    }
    return curves;
}

QString centreOfMassName()
{
    return QCoreApplication::translate("Charts", "centre of mass", "of a chart");
}

std::vector<Curve> centreOfMassCurves(const Playback& playback, const CurveRequest& request, const PaintStyle& style)
{
    const Scene& scene = playback.scene();
    const bool isPosition = dimensionOf(request.quantity) == Dimension::Length;
    const std::size_t balls = movingBallCount(scene);
    // Where the edges wrap around, no place is the middle.
    if (balls < 2 || (isPosition && scene.arena.boundary == Boundary::Wrap)) {
        return {};
    }
    const Path path = centreOfMassHistory(playback.timeline(), playback.frame(), request.from, request.until);
    if (path.empty()) {
        return {};
    }
    const double size = typicalSize(playback.run(), request.quantity);
    const auto speedAt = [&](const PathPoint& point) {
        const Vec2 velocity = request.viewpoint.seen(point.state, point.time).velocity;
        return withoutNoise(componentOf(request.quantity, velocity), 10 * playback.scales().speed);
    };
    const double lastSpeed = speedAt(path.back());
    bool isUniform = true;
    QList<QPointF> points;
    for (const PathPoint& point : path) {
        const double value = valueOf(request.quantity, 0, request.viewpoint.seen(point.state, point.time));
        extendLine(points, {point.time, withoutNoise(value, 10 * size)}, tolerance::levelCurve * size);
        isUniform = isUniform && withoutNoise(speedAt(point) - lastSpeed, 100 * playback.scales().speed) == 0;
    }
    QString label = centreOfMassName();
    // The velocity of a crowd between walls would only flicker.
    if (isUniform || balls <= fewBalls) {
        label += '\n' + steadyUnit(scene, playback.scales(), Dimension::Speed).reading(lastSpeed);
    }
    return {{Role::CentreOfMass, label, style.ink, thinned(points)}};
}

} // namespace

std::vector<Curve> systemCurves(const Playback& playback, const CurveRequest& request, const PaintStyle& style)
{
    if (isMotion(request.quantity)) {
        return centreOfMassCurves(playback, request, style);
    }
    const LedgerCurves curves(playback.run(), request);
    return request.quantity == Quantity::Energy ? curves.ofEnergy(style) : curves.ofMomentum(style);
}

QStringList possibleSystemLabels(const Playback& playback, Quantity quantity)
{
    if (isMotion(quantity)) {
        const DisplayUnit unit = steadyUnit(playback.scene(), playback.scales(), Dimension::Speed);
        return {centreOfMassName(), withUnit("−0.000", unit.symbol())};
    }
    QStringList names{conservedName()};
    for (const Dimension dimension : {Dimension::Energy, Dimension::Momentum}) {
        const Ledger ledger = Ledger::of(playback.scene(), dimension, true);
        names << ledger.bodies.name << ledger.totalName << (ledger.supply ? ledger.supply->name : QString());
        std::ranges::transform(ledger.stores, std::back_inserter(names), &Ledger::Entry::name);
    }
    return names;
}

QList<QPointF> lineOfAllBalls(const Run& run, const CurveRequest& request)
{
    return LedgerCurves(run, request).lineUpTo(0);
}

} // namespace carom
