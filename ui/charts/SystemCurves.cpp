#include "ui/charts/SystemCurves.h"

#include "core/physics/Heights.h"
#include "core/scene/Traits.h"
#include "core/text/numbers/Formatting.h"
#include "core/timeline/Trajectories.h"

#include <numeric>

namespace carom {

namespace {

using Role = Curve::Role;

/// The totals of a run as the request sees them, from which lines are made.
class TotalsSteps {
public:
    TotalsSteps(const Run& run, const CurveRequest& request)
        : m_samples(totalsHistory(run.timeline(), request.from, request.until)),
          m_size(typicalSize(run.scales(), request.quantity)), m_isGradual(traitsOf(run.scene()).hasForces)
    {
        for (TotalsSample& sample : m_samples) {
            sample.totals = request.viewpoint.seen(sample.totals);
        }
    }

    template <typename ValueOf>
    QList<QPointF> line(ValueOf value) const
    {
        constexpr double drift = 1e-11;
        QList<QPointF> points;
        for (std::size_t k = 0; k < m_samples.size(); ++k) {
            const double time = m_samples[k].time;
            // Hits that only rounding keeps apart, as in a symmetric break, would draw a spike between them.
            if (!m_isGradual && k > 0 && k + 1 < m_samples.size() && m_samples[k + 1].time - time <= 1e-9 * time) {
                continue;
            }
            if (k > 0 && !m_isGradual) {
                extendLine(points, {time, points.back().y()}, drift * m_size);
            }
            extendLine(points, {time, withoutNoise(value(m_samples[k], k == 0), 10 * m_size)}, drift * m_size);
        }
        return thinned(points);
    }

private:
    std::vector<TotalsSample> m_samples;
    double m_size;
    bool m_isGradual; ///< The samples are joined by slanted lines.
};

bool staysZero(const QList<QPointF>& points)
{
    return std::ranges::all_of(points, [](QPointF point) { return point.y() == 0; });
}

std::vector<Curve> energyCurves(const Run& run, const CurveRequest& request, const PaintStyle& style)
{
    const Scene& scene = run.scene();
    const TotalsSteps steps(run, request);
    const double loaded = energyIn(scene.springs);
    const auto kinetic = [](const TotalsSample& sample, bool) { return sample.totals.kineticEnergy; };
    const auto inSprings = [&](const TotalsSample& sample, bool isFirst) {
        // At zero the scene is as given, even if a spring is released at once.
        const bool isStart = sample.time == 0 && (isFirst || request.until == 0);
        return isStart ? loaded : loaded - energyReleased(scene.springs, 0, endOfMoment(sample.time));
    };
    const double raised = potentialEnergyAtStart(scene);
    // The forms that lie on the kinetic energy, from the bottom up. The books count a release as negative converted
    // energy.
    const auto formsOf = [&](const TotalsSample& sample, bool isFirst) {
        const Totals& totals = sample.totals;
        const double springs = inSprings(sample, isFirst);
        return std::array{raised + totals.potentialEnergy, springs + totals.elasticEnergy,
                          totals.energyConverted - totals.frictionHeat + loaded - springs, totals.frictionHeat};
    };
    const auto stacked = [&](std::size_t count) {
        return steps.line([&](const TotalsSample& sample, bool isFirst) {
            const auto forms = formsOf(sample, isFirst);
            return std::accumulate(forms.begin(), forms.begin() + count, sample.totals.kineticEnergy);
        });
    };
    const std::array<Curve, 4> kinds{{{Role::Potential, potentialEnergyName(), potentialEnergyColor(style), {}},
                                      {Role::Spring, springEnergyName(), springColor(style), {}},
                                      {Role::Internal, internalEnergyName(), internalEnergyColor(style), {}},
                                      {Role::Heat, frictionHeatName(), frictionHeatColor(style), {}}}};
    const std::array mayOccur{hasHeights(scene), loaded > 0 || scene.isSoft(), convertsEnergy(scene),
                              hasFriction(scene)};

    std::vector<Curve> bands;
    for (std::size_t form = 0; form < kinds.size(); ++form) {
        const auto own = [&](const TotalsSample& sample, bool isFirst) { return formsOf(sample, isFirst).at(form); };
        if (const auto points = mayOccur.at(form) ? steps.line(own) : QList<QPointF>(); !staysZero(points)) {
            const Curve& kind = kinds.at(form);
            bands.push_back({kind.role, kind.label, kind.color, points, stacked(form), stacked(form + 1)});
        }
    }
    const bool hasSeveral = movingBallCount(scene) > 1;
    std::vector<Curve> curves;
    if (hasSeveral || !bands.empty()) {
        curves.push_back({Role::Total, totalEnergyName(), style.ink, stacked(kinds.size())});
        curves.back().isConserved = scene.pushes.empty();
    }
    curves.insert(curves.end(), bands.begin(), bands.end());
    if (hasSeveral && !bands.empty()) {
        curves.push_back({Role::Kinetic, kineticEnergyName(), style.muted, steps.line(kinetic)});
    }
    if (!scene.pushes.empty()) {
        curves.push_back({Role::Outside, workDoneName(), outsideColor(style),
                          steps.line([](const TotalsSample& sample, bool) { return sample.totals.workDone; })});
    }
    return curves;
}

std::vector<Curve> momentumCurves(const Run& run, const CurveRequest& request, const PaintStyle& style)
{
    constexpr std::size_t mostCurves = 4;
    const TotalsSteps steps(run, request);
    const auto line = [&](double ofBalls, double ofWalls) {
        return steps.line([&](const TotalsSample& sample, bool) {
            return componentOf(request.quantity,
                               sample.totals.momentum * ofBalls + sample.totals.momentumToWalls * ofWalls);
        });
    };
    const bool hasSeveral = movingBallCount(run.scene()) > 1;
    std::vector<Curve> curves;
    if (hasSeveral) {
        curves.push_back({Role::Total, totalMomentumName(), style.ink, line(1, 0)});
        curves.back().isConserved = isIsolated(run.scene());
    }
    const bool isDriven = hasOutsideForces(run.scene());
    if (isDriven) {
        const auto given = [](const TotalsSample& sample, bool) { return sample.totals.momentumFromOutside.x; };
        curves.push_back({Role::Outside, fromOutsideName(), outsideColor(style), steps.line(given)});
    }
    if (const QList<QPointF> walls = line(0, 1); !staysZero(walls)) {
        if (!isDriven) {
            curves.push_back({Role::WithWalls, withWallsName(run.scene(), hasSeveral), style.ink, line(1, 1)});
        }
        // It is the gap between the other two, and so the first to give way.
        if (isDriven || curves.size() + request.balls.size() < mostCurves) {
            curves.push_back({Role::Walls, wallsName(run.scene()), style.muted, walls});
        }
    }
    return curves;
}

std::vector<Curve> centreOfMassCurves(const Playback& playback, const CurveRequest& request, const PaintStyle& style)
{
    const Scene& scene = playback.scene();
    const bool isPosition = unitOf(request.quantity) == units::length;
    const std::size_t balls = movingBallCount(scene);
    // Where the edges wrap around, no place is the middle.
    if (balls < 2 || (isPosition && scene.arena.boundary == Boundary::Wrap)) {
        return {};
    }
    const Path path = centreOfMassHistory(playback.timeline(), playback.frame(), request.from, request.until);
    if (path.empty()) {
        return {};
    }
    const double size = typicalSize(playback.scales(), request.quantity);
    const auto speedAt = [&](const PathPoint& point) {
        const Vec2 velocity = request.viewpoint.seen(point.state, point.time).velocity;
        return withoutNoise(componentOf(request.quantity, velocity), 10 * playback.scales().speed);
    };
    const double lastSpeed = speedAt(path.back());
    bool isUniform = true;
    QList<QPointF> points;
    for (const PathPoint& point : path) {
        const double value = valueOf(request.quantity, 0, request.viewpoint.seen(point.state, point.time));
        extendLine(points, {point.time, withoutNoise(value, 10 * size)}, 1e-11 * size);
        isUniform = isUniform && withoutNoise(speedAt(point) - lastSpeed, 100 * playback.scales().speed) == 0;
    }
    QString label = centreOfMassName();
    // That of a crowd between walls would only flicker.
    if (isUniform || balls <= fewBalls) {
        label += '\n' + withUnit(formatNumber(lastSpeed), units::speed);
    }
    return {{Role::CentreOfMass, label, style.ink, thinned(points)}};
}

} // namespace

std::vector<Curve> systemCurves(const Playback& playback, const CurveRequest& request, const PaintStyle& style)
{
    if (request.quantity == Quantity::Energy) {
        return energyCurves(playback.run(), request, style);
    }
    return unitOf(request.quantity) == units::momentum ? momentumCurves(playback.run(), request, style)
                                                       : centreOfMassCurves(playback, request, style);
}

} // namespace carom
