#include "ui/charts/SystemCurves.h"

#include "core/scene/Limits.h"
#include "core/scene/Rounding.h"
#include "core/text/numbers/Formatting.h"
#include "core/timeline/Trajectories.h"
#include "ui/charts/Stack.h"

#include <QCoreApplication>

namespace carom {

namespace {

using Role = Curve::Role;

bool staysZero(const Curve& curve)
{
    return std::ranges::all_of(curve.points, [](QPointF point) { return point.y() == 0; });
}

/// Turns the entries of a run's ledger into curves.
class LedgerCurves {
public:
    LedgerCurves(const Lab& lab, const CurveRequest& request, const PaintStyle& style)
        : m_lab(lab), m_run(lab.playback().run()), m_request(request), m_style(style), m_stack(m_run, request),
          m_hasSeveral(movingBallCount(request.leg) > 1), m_isStacked(isStacked(lab, request.quantity)),
          m_chart{Ledger::of(m_run.timeline().legs(), request.leg, m_stack.history(), dimensionOf(request.quantity),
                             m_hasSeveral)}
    {
    }

    LedgerChart chart() &&;

private:
    void addEnergy();
    void addMomentum();
    /// What the bodies and so many of the stores hold together.
    QList<QPointF> lineUpTo(std::size_t stores) const { return m_stack.lineOf(m_chart.ledger.upTo(stores)); }
    Curve curveOf(Role role, const Ledger::Entry& entry) const
    {
        return {role, entry.name, colorOf(entry, m_style), thinned(m_stack.lineOf(entry.amount))};
    }

    const Lab& m_lab;
    const Run& m_run;
    const CurveRequest& m_request;
    const PaintStyle& m_style;
    Stack m_stack;
    bool m_hasSeveral;
    bool m_isStacked;
    LedgerChart m_chart;
};

LedgerChart LedgerCurves::chart() &&
{
    if (m_request.quantity == Quantity::Energy) {
        addEnergy();
    } else {
        addMomentum();
    }
    std::ranges::move(m_isStacked ? m_stack.bands(m_style) : ballCurves(m_run, m_request, m_style),
                      std::back_inserter(m_chart.curves));
    m_chart.marks.hand = handMarks(m_run, m_request);
    if (const std::optional<Ledger::Entry>& hand = m_chart.ledger.hand) {
        m_chart.asides.push_back(curveOf(Role::Supply, *hand));
        noteGifts(m_chart.marks.hand, m_stack.history(), hand->amount, m_request.quantity);
    }
    return std::move(m_chart);
}

/// The stores are bands that lie on the kinetic energy.
void LedgerCurves::addEnergy()
{
    const Ledger& ledger = m_chart.ledger;
    std::vector<Curve>& curves = m_chart.curves;
    curves.push_back({Role::Total, ledger.totalName, m_style.ink, thinned(lineUpTo(ledger.stores.size()))});
    for (std::size_t store = 0; store < ledger.stores.size(); ++store) {
        if (Curve band = curveOf(Role::Store, ledger.stores[store]); !staysZero(band)) {
            band.bands = {{lineUpTo(store), lineUpTo(store + 1)}};
            curves.push_back(band);
        }
    }
    if (m_hasSeveral && curves.size() > 1) {
        curves.push_back(curveOf(Role::Kinetic, ledger.bodies));
    }
    if (ledger.supply) {
        curves.push_back(curveOf(Role::Supply, *ledger.supply));
    }
}

/// Momenta have signs, so the stores are lines of their own.
void LedgerCurves::addMomentum()
{
    constexpr std::size_t mostCurves = 4;
    const Ledger& ledger = m_chart.ledger;
    std::vector<Curve>& curves = m_chart.curves;
    if (m_hasSeveral || m_isStacked) {
        curves.push_back({Role::Total, ledger.bodies.name, m_style.ink, thinned(lineUpTo(0))});
    }
    std::vector<Curve> stores;
    stores.reserve(ledger.stores.size());
    for (const Ledger::Entry& store : ledger.stores) {
        stores.push_back(curveOf(Role::Store, store));
    }
    std::erase_if(stores, staysZero);
    // A stack has one line, unless a lesson speaks of what balls and walls have together.
    std::vector<Curve>& lines = m_isStacked && !m_lab.lesson().leads() ? m_chart.asides : curves;
    if (ledger.supply) {
        lines.push_back(curveOf(Role::Supply, *ledger.supply));
    } else if (!stores.empty()) {
        lines.push_back({Role::WithStores, ledger.totalName, m_style.ink, thinned(lineUpTo(ledger.stores.size()))});
    }
    // Under a level total the stores are the gap between two other curves, and so the first to give way.
    const bool hasRoom = !m_isStacked && (ledger.supply || curves.size() + m_request.balls.size() < mostCurves);
    std::ranges::move(stores, std::back_inserter(hasRoom ? curves : m_chart.asides));

    m_chart.marks.walls = wallMarks(m_run, m_stack.history(), m_request.quantity);
    m_chart.marks.hasWallLane = hasAnyWalls(*m_request.leg.scene) || !m_chart.marks.walls.empty();
}

QString centreOfMassName()
{
    return QCoreApplication::translate("Charts", "centre of mass", "of a chart");
}

} // namespace

bool isStacked(const Lab& lab, Quantity quantity)
{
    if (quantity == Quantity::Energy) {
        return !lab.lesson().leads() || lab.lesson().question().sketch != Question::Sketch::Energy;
    }
    return dimensionOf(quantity) == Dimension::Momentum &&
           (lab.editsNow() || movingBallCount(lab.playback().leg()) > fewBalls);
}

LedgerChart ledgerChart(const Lab& lab, const CurveRequest& request, const PaintStyle& style)
{
    return LedgerCurves(lab, request, style).chart();
}

std::vector<Curve> earlierCurves(const Run& trial, const CurveRequest& present, bool stacked, const PaintStyle& style)
{
    CurveRequest request{present.quantity, trial.timeline().legs().all().front(),
                         present.balls,    present.viewpoint,
                         present.from,     present.until};
    std::erase_if(request.balls, [&](BallIndex ball) { return ball >= trial.scene().ballCount(); });
    std::vector<Curve> curves;
    if (!stacked) {
        curves = ballCurves(trial, request, style);
    } else if (request.quantity == Quantity::Energy && movingBallCount(request.leg) <= fewBalls) {
        curves = Stack(trial, request).bands(style);
    } else {
        curves = {{Role::Total, {}, style.ink, lineOfAllBalls(trial, request)}};
    }
    for (Curve& curve : curves) {
        curve = {.role = Role::Earlier,
                 .label = {},
                 .color = blend(style.paper, curve.color, 0.3),
                 .points = curve.points,
                 .stackedLine = curve.isBand() ? thinned(curve.bands.front().top) : QList<QPointF>()};
    }
    return curves;
}

std::vector<Curve> centreOfMassCurves(const Playback& playback, const CurveRequest& request, const PaintStyle& style)
{
    const Scene& scene = playback.scene();
    const bool isPosition = dimensionOf(request.quantity) == Dimension::Length;
    const std::size_t balls = movingBallCount(request.leg);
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

QStringList possibleSystemLabels(const Lab& lab, Quantity quantity)
{
    const Playback& playback = lab.playback();
    if (isMotion(quantity)) {
        const DisplayUnit unit = steadyUnit(playback.scene(), playback.scales(), Dimension::Speed);
        return {centreOfMassName(), withUnit("−0.000", unit.symbol())};
    }
    QStringList names;
    for (const Quantity shown : {Quantity::Energy, Quantity::MomentumX}) {
        const Ledger ledger = Ledger::of(playback.scene(), dimensionOf(shown), true);
        const bool hasLines = !isStacked(lab, shown) || lab.lesson().leads();
        if (!ledger.stores.empty() && (shown == Quantity::Energy || hasLines)) {
            names << (shown == Quantity::Energy ? ledger.bodies.name : ledger.totalName)
                  << (ledger.supply ? ledger.supply->name : QString());
            std::ranges::transform(ledger.stores, std::back_inserter(names), &Ledger::Entry::name);
        }
    }
    return names;
}

QList<QPointF> lineOfAllBalls(const Run& run, const CurveRequest& request)
{
    return thinned(
        Stack(run, request).lineOf(Ledger::of(run.scene(), dimensionOf(request.quantity), true).bodies.amount));
}

} // namespace carom
