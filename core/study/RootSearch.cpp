#include "core/study/RootSearch.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace carom {

namespace {

/// Rows of the normal equations, each with its right side at the end.
using LinearSystem = std::array<std::array<double, mostUnknowns + 1>, mostUnknowns>;

double distanceBetween(const SearchPoint& a, const SearchPoint& b)
{
    return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

bool isNearAny(const SearchPoint& at, const std::vector<SearchPoint>& others, double distance)
{
    return std::ranges::any_of(others, [&](const SearchPoint& other) { return distanceBetween(other, at) < distance; });
}

Probe probeAt(const SearchSpace& space, SearchPoint at)
{
    for (std::size_t k = 0; k < space.dimensions; ++k) {
        at.at(k) = std::clamp(at.at(k), space.least.at(k), space.most.at(k));
    }
    return {at, space.residuals(at)};
}

/// The slopes are found by differences, taken backwards where the function ends ahead.
LinearSystem normalEquations(const SearchSpace& space, const SearchPoint& at, const SearchPoint& residuals)
{
    std::array<SearchPoint, mostUnknowns + 1> columns{};
    columns.back() = residuals;
    for (std::size_t k = 0; k < space.dimensions; ++k) {
        for (const double step : {tolerance::slopeStep, -tolerance::slopeStep}) {
            SearchPoint beside = at;
            beside.at(k) += step;
            if (const Probe near = probeAt(space, beside); near.residuals && near.at == beside) {
                std::ranges::transform(*near.residuals, residuals, columns.at(k).begin(),
                                       [step](double there, double here) { return (there - here) / step; });
                break;
            }
        }
    }
    LinearSystem system{};
    for (std::size_t row = 0; row < mostUnknowns; ++row) {
        for (std::size_t column = 0; column <= mostUnknowns; ++column) {
            system.at(row).at(column) =
                std::inner_product(columns.at(row).begin(), columns.at(row).end(), columns.at(column).begin(), 0.0);
        }
    }
    return system;
}

/// The damped system is positive definite, so it needs no pivoting.
SearchPoint dampedStep(LinearSystem system, SearchPoint from, double damping)
{
    constexpr double longestStep = 3;
    for (std::size_t k = 0; k < mostUnknowns; ++k) {
        system.at(k).at(k) = system.at(k).at(k) * (1 + damping) + tolerance::leastPivot;
    }
    for (std::size_t pivot = 0; pivot < mostUnknowns; ++pivot) {
        for (std::size_t row = 0; row < mostUnknowns; ++row) {
            const double factor = row == pivot ? 0 : system.at(row).at(pivot) / system.at(pivot).at(pivot);
            for (std::size_t column = 0; column <= mostUnknowns; ++column) {
                system.at(row).at(column) -= factor * system.at(pivot).at(column);
            }
        }
    }
    SearchPoint step{};
    for (std::size_t k = 0; k < mostUnknowns; ++k) {
        step.at(k) = system.at(k).back() / system.at(k).at(k);
    }
    const double shortening = std::max(1.0, distanceBetween(step, {}) / longestStep);
    for (std::size_t k = 0; k < mostUnknowns; ++k) {
        from.at(k) -= std::isfinite(step.at(k) / shortening) ? step.at(k) / shortening : 0;
    }
    return from;
}

/// Halves the stretch between two probes that `isLikeFirst` tells apart, and returns the last one like the first.
Probe bisect(const SearchSpace& space, Probe first, Probe second, const std::function<bool(const Probe&)>& isLikeFirst)
{
    for (int halving = 0; halving < 55; ++halving) {
        const Probe middle = probeAt(space, {(first.at[0] + second.at[0]) / 2});
        (isLikeFirst(middle) ? first : second) = middle;
    }
    return first;
}

/// In one dimension, the last places before the function ends.
void addProbesAtEdges(const SearchSpace& space, std::vector<Probe>& probes)
{
    constexpr int mostEdges = 40;
    int edges = 0;
    for (std::size_t k = 1, count = probes.size(); k < count && edges < mostEdges; ++k) {
        if (const bool begins = probes[k].residuals.has_value(); begins != probes[k - 1].residuals.has_value()) {
            probes.push_back(bisect(space, probes[begins ? k : k - 1], probes[begins ? k - 1 : k],
                                    [](const Probe& probe) { return probe.residuals.has_value(); }));
            ++edges;
        }
    }
}

/// In one dimension, each change of sign holds a zero or a jump, and each dip may touch zero.
std::vector<std::function<Probe()>> leadsAlongLine(const SearchSpace& space, std::vector<Probe>& probes, double home)
{
    std::ranges::sort(probes, {}, &Probe::at);
    const auto signOf = [](const Probe& probe) {
        return !probe.residuals ? 0 : (probe.residuals->front() < 0 ? -1 : 1);
    };
    std::vector<std::size_t> order(probes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t k) { return std::abs(probes[k].at[0] - home); });
    std::vector<std::function<Probe()>> leads;
    for (const std::size_t k : order) {
        const Probe& here = probes[k];
        const Probe& before = probes[k > 0 ? k - 1 : k];
        const Probe& after = probes[std::min(k + 1, probes.size() - 1)];
        if (!here.fits() && signOf(here) * signOf(after) < 0) {
            leads.emplace_back([=, &space] {
                return bisect(space, here, after, [&](const Probe& probe) { return signOf(probe) == signOf(here); });
            });
        } else if (here.fits() || (here.misfit() < before.misfit() && here.misfit() < after.misfit())) {
            leads.emplace_back([&space, here] { return descend(space, here); });
        }
    }
    return leads;
}

/// Descents from probes that lie apart: in turn one that is near home, and one that fits well.
std::vector<std::function<Probe()>> leadsInSpace(const SearchSpace& space, std::vector<Probe> nearest,
                                                 const SearchPoint& home)
{
    constexpr std::size_t mostLeads = 400;
    constexpr double apart = 0.5;
    std::erase_if(nearest, [](const Probe& probe) { return !probe.residuals; });
    std::vector<Probe> best = nearest;
    std::ranges::stable_sort(nearest, {}, [&](const Probe& probe) { return distanceBetween(probe.at, home); });
    std::ranges::stable_sort(best, {}, &Probe::misfit);
    std::vector<SearchPoint> taken;
    std::vector<std::function<Probe()>> leads;
    for (std::size_t k = 0; k < 2 * best.size() && leads.size() < mostLeads; ++k) {
        const Probe& start = (k % 2 == 0 ? nearest : best)[k / 2];
        if (!isNearAny(start.at, taken, apart)) {
            taken.push_back(start.at);
            leads.emplace_back([&space, start] { return descend(space, start); });
        }
    }
    return leads;
}

} // namespace

double Probe::misfit() const
{
    return residuals ? distanceBetween(*residuals, {}) : std::numeric_limits<double>::infinity();
}

Probe descend(const SearchSpace& space, Probe start)
{
    constexpr double leastDamping = 1e-12;
    constexpr double mostDamping = 1e4;
    constexpr double dampingAfterFailure = 1e-4;
    double damping = 10 * dampingAfterFailure;
    for (int round = 0; round < 80 && start.residuals && start.misfit() > tolerance::settledFit; ++round) {
        const LinearSystem system = normalEquations(space, start.at, *start.residuals);
        Probe next = probeAt(space, dampedStep(system, start.at, damping));
        while (next.misfit() >= start.misfit() && damping < mostDamping) {
            damping = std::max(10 * damping, dampingAfterFailure);
            next = probeAt(space, dampedStep(system, start.at, damping));
        }
        if (next.misfit() >= start.misfit()) {
            break;
        }
        damping = std::max(damping / 10, leastDamping);
        start = next;
    }
    return start;
}

std::vector<SearchPoint> findZeros(const SearchSpace& space, std::vector<Probe>& probes, const SearchPoint& home)
{
    // Leads beyond these are followed only while no zero has been found.
    constexpr std::size_t usualLeads = 40;
    std::vector<SearchPoint> zeros;
    const auto follow = [&](const std::vector<std::function<Probe()>>& leads) {
        for (std::size_t k = 0; k < leads.size() && (k < usualLeads || zeros.empty()); ++k) {
            const Probe end = leads[k]();
            if (end.fits() && !isNearAny(end.at, zeros, tolerance::sameZero)) {
                zeros.push_back(end.at);
            }
        }
    };
    if (space.dimensions > 1) {
        follow(leadsInSpace(space, probes, home));
    } else {
        // The edges take most of the work, so they come last.
        follow(leadsAlongLine(space, probes, home[0]));
        addProbesAtEdges(space, probes);
        follow(leadsAlongLine(space, probes, home[0]));
    }
    return zeros;
}

} // namespace carom
