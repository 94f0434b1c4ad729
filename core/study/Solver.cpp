#include "core/study/Solver.h"

#include "core/scene/Limits.h"
#include "core/scene/Random.h"
#include "core/scene/Rounding.h"
#include "core/scene/Traits.h"
#include "core/study/ValueRange.h"
#include "core/study/ValueSetting.h"
#include "core/text/numbers/DisplayUnit.h"

namespace carom {

namespace {

bool endsBetweenBalls(const Outcome& outcome)
{
    return std::ranges::any_of(outcome.impacts(), [](const Impact& impact) { return impact.participants.size() > 1; });
}

class Solver {
public:
    Solver(const Scene& scene, const StartSearch& task, const std::function<bool(double)>& keepGoing);
    std::optional<Solutions> solve();

private:
    /// Lets the next stage go on until this share of all work is used up. Returns whether the last one was cut short.
    bool allowUpTo(double share);
    SearchPoint valuesAt(const SearchPoint& coordinates) const;
    /// The values of the facts' formulas; nothing if the scene is impossible, or the moment does not come.
    std::optional<SearchPoint> resultsFor(const SearchPoint& values);
    std::optional<SearchPoint> residualsOf(std::optional<SearchPoint> results) const;
    std::vector<SearchPoint> placesToProbe() const;
    std::vector<Probe> probe();
    std::vector<SearchPoint> zerosFromRoughFits(std::vector<Probe> probes);
    bool isNearlyZero(const SearchPoint& values, std::size_t k) const;
    SearchPoint rounded(SearchPoint values);
    double distanceFromOwn(const SearchPoint& values) const;
    bool creepsIntoCollision(SearchPoint values);
    Obstacle obstacleAmong(std::vector<Probe> probes);
    Obstacle boundAt(const SearchPoint& extreme, Obstacle obstacle);

    const Scene& m_scene;
    const StartSearch& m_task;
    const std::function<bool(double)>& m_keepGoing;
    std::vector<ValueRange> m_ranges;
    SearchSpace m_space;
    std::vector<std::optional<SearchPoint>> m_probedResults;
    SearchPoint m_home{};
    SearchPoint m_sizes{};      ///< The size beside which each fact's misfit is measured.
    SearchPoint m_usualSizes{}; ///< The median size of each fact's formula among the probes.
    std::array<bool, mostUnknowns> m_isDirection{};
    std::int64_t m_stepsPerRun = longestRunForAnswer;
    std::int64_t m_stepsTaken = 0;
    std::int64_t m_stepsInAll = 0;
    double m_allowance = 0; ///< Steps after which the present stage of the search gets no more results.
    bool m_wasCutShort = false;
    /// Whether the scene's own run ends in a hit between balls, for which one at a wall is then no substitute.
    std::optional<bool> m_isAboutBalls;
    Obstacle m_obstacleWithoutResults{Obstacle::Kind::NeverHappens};
    double m_progress = 0;
};

Solver::Solver(const Scene& scene, const StartSearch& task, const std::function<bool(double)>& keepGoing)
    : m_scene(scene), m_task(task), m_keepGoing(keepGoing)
{
    m_space.dimensions = task.unknowns.size();
    m_space.residuals = [this](const SearchPoint& at) { return residualsOf(resultsFor(valuesAt(at))); };
    for (std::size_t k = 0; k < m_space.dimensions; ++k) {
        const ValueRange& range = m_ranges.emplace_back(ValueRange::of(task.unknowns[k], scene));
        m_space.least.at(k) = range.coordinateOf(range.least);
        m_space.most.at(k) = range.coordinateOf(range.most);
        m_home.at(k) = range.coordinateOf(range.anchors.front());
        const std::optional<ValueName> name = ValueName::parse(task.facts[k].formula);
        m_isDirection.at(k) = name && name->value->sense == Sense::Direction;
    }
}

bool Solver::allowUpTo(double share)
{
    // Steps and not seconds, so that the answer is the same on every computer.
    const double stepsOfQuickSearch = traitsOf(m_scene).hasForces ? 6e5 : 2.5e6;
    m_allowance = m_task.isLong || m_scene.ballCount() > 3 ? never : share * stepsOfQuickSearch;
    return std::exchange(m_wasCutShort, false);
}

SearchPoint Solver::valuesAt(const SearchPoint& coordinates) const
{
    SearchPoint values{};
    for (std::size_t k = 0; k < m_ranges.size(); ++k) {
        values.at(k) = m_ranges[k].valueAt(coordinates.at(k));
    }
    return values;
}

std::optional<SearchPoint> Solver::resultsFor(const SearchPoint& values)
{
    constexpr int stepsForSettingUp = 32;
    const auto isAllowed = [this](int steps) {
        m_wasCutShort = m_wasCutShort || static_cast<double>(m_stepsInAll) > m_allowance;
        m_stepsInAll += m_wasCutShort ? 0 : steps;
        return !m_wasCutShort && m_keepGoing(m_progress);
    };
    if (!isAllowed(stepsForSettingUp)) {
        return std::nullopt;
    }
    auto changed = applied(withValues(m_task.unknowns, values), m_scene);
    auto* possible = std::get_if<Scene>(&changed);
    if (!possible) {
        return std::nullopt;
    }
    m_stepsTaken = 0;
    const Outcome outcome(std::make_shared<const Scene>(std::move(*possible)), m_task.end, false, [&] {
        return (m_stepsTaken += stepsBetweenQuestions) < m_stepsPerRun && isAllowed(stepsBetweenQuestions);
    });
    if (m_obstacleWithoutResults.kind == Obstacle::Kind::NeverHappens && !outcome.isComplete() && !m_wasCutShort) {
        m_obstacleWithoutResults = {Obstacle::Kind::TooLong};
    }
    if (!m_isAboutBalls) {
        m_isAboutBalls = m_task.end.collision() && outcome.hasHappened() && endsBetweenBalls(outcome);
    }
    if (m_isAboutBalls == true && !endsBetweenBalls(outcome)) {
        return std::nullopt;
    }
    int workAhead = 0;
    SearchPoint results{};
    for (std::size_t k = 0; k < m_task.facts.size(); ++k) {
        const std::optional<double> result =
            outcome.hasHappened() ? outcome.evaluate(m_task.facts[k].formula) : std::nullopt;
        m_stepsInAll += outcome.workAhead() - std::exchange(workAhead, outcome.workAhead());
        if (!result) {
            m_obstacleWithoutResults =
                outcome.hasHappened() ? Obstacle{Obstacle::Kind::NoValue, k} : m_obstacleWithoutResults;
            return std::nullopt;
        }
        results.at(k) = *result;
    }
    return results;
}

/// A residual is relative near the wanted value, and logarithmic far from it.
std::optional<SearchPoint> Solver::residualsOf(std::optional<SearchPoint> results) const
{
    for (std::size_t k = 0; results && k < m_task.facts.size(); ++k) {
        double& result = results->at(k);
        const double wanted = m_task.facts[k].value;
        result = m_isDirection.at(k) ? std::remainder(result - wanted, 360) / 90
                                     : std::asinh(result / m_sizes.at(k)) - std::asinh(wanted / m_sizes.at(k));
    }
    return results;
}

/// The places cover the whole range, more densely around the anchors, and are always the same.
std::vector<SearchPoint> Solver::placesToProbe() const
{
    constexpr double around = 4;
    std::vector<SearchPoint> places{m_home};
    if (m_ranges.size() == 1) {
        constexpr int pieces = 400;
        const double least = m_space.least[0];
        const double most = m_space.most[0];
        for (int piece = 0; piece <= pieces; ++piece) {
            places.push_back({std::lerp(least, most, static_cast<double>(piece) / pieces)});
        }
        for (const double value : m_ranges.front().anchors) {
            const double anchor = m_ranges.front().coordinateOf(value);
            for (int step = -40; step <= 40; ++step) {
                if (const double place = anchor + around * step / 40; place > least && place < most) {
                    places.push_back({place});
                }
            }
        }
        std::ranges::sort(places.begin() + 1, places.end());
        const auto isSame = [](const SearchPoint& a, const SearchPoint& b) {
            return std::abs(a[0] - b[0]) < tolerance::searchStep;
        };
        places.erase(std::unique(places.begin() + 1, places.end(), isSame), places.end());
        places.erase(
            std::remove_if(places.begin() + 1, places.end(), [&](const SearchPoint& at) { return isSame(at, m_home); }),
            places.end());
        return places;
    }
    Random random(1);
    while (places.size() < 1000 * m_ranges.size()) {
        SearchPoint& place = places.emplace_back();
        for (std::size_t k = 0; k < m_ranges.size(); ++k) {
            const ValueRange& range = m_ranges[k];
            const double anchor =
                range.coordinateOf(range.anchors[random.below(static_cast<std::uint32_t>(range.anchors.size()))]);
            const double reach = std::array{1.0, around, 2 * around, never}.at(random.below(4));
            place.at(k) = random.between(std::max(m_space.least.at(k), anchor - reach),
                                         std::min(m_space.most.at(k), anchor + reach));
        }
    }
    return places;
}

std::vector<Probe> Solver::probe()
{
    constexpr double shareOfWork = 0.5;
    std::vector<SearchPoint> places = placesToProbe();
    // In this order, any first part of them covers the whole range.
    Random random(1);
    for (std::size_t count = places.size(); count > 2; --count) {
        std::swap(places[count - 1], places[1 + random.below(static_cast<std::uint32_t>(count - 1))]);
    }
    std::vector<Probe> probes;
    for (const SearchPoint& place : places) {
        m_progress += shareOfWork / static_cast<double>(places.size());
        probes.push_back({place, resultsFor(valuesAt(place))}); // The results, until their sizes are known.
        if (m_wasCutShort) {
            probes.pop_back();
            break;
        }
        if (probes.size() == 1) {
            // An extreme value can make a run a million times as long as the scene's own. Steps in which that only
            // waited in vain are no measure.
            const bool isQuick = m_allowance < never;
            m_stepsPerRun =
                (isQuick ? 2000 : 20'000) + (!probes.front().residuals ? 1 : (isQuick ? 4 : 20)) * m_stepsTaken;
        }
    }
    for (std::size_t k = 0; k < m_task.facts.size(); ++k) {
        std::vector<double> sizes;
        for (const Probe& each : probes) {
            if (each.residuals && each.residuals->at(k) != 0) {
                sizes.push_back(std::abs(each.residuals->at(k)));
            }
        }
        std::ranges::sort(sizes);
        const double wanted = std::abs(m_task.facts[k].value);
        m_usualSizes.at(k) = sizes.empty() ? 1 : sizes[sizes.size() / 2];
        m_sizes.at(k) = wanted > 0 ? wanted : m_usualSizes.at(k);
    }
    for (Probe& each : probes) {
        each.residuals = residualsOf(m_probedResults.emplace_back(each.residuals));
    }
    return probes;
}

/// A fact that is nearly 0, as after an almost central hit, makes a valley too narrow to descend in. Measured beside
/// its usual size, the valley is wide.
std::vector<SearchPoint> Solver::zerosFromRoughFits(std::vector<Probe> probes)
{
    const SearchPoint exact = m_sizes;
    std::ranges::transform(exact, m_usualSizes, m_sizes.begin(), [](double a, double b) { return std::max(a, b); });
    if (m_sizes == exact) {
        return {};
    }
    for (std::size_t place = 0; place < probes.size(); ++place) {
        probes[place].residuals = residualsOf(m_probedResults[place]);
    }
    const std::vector<SearchPoint> rough = findZeros(m_space, probes, m_home);
    m_sizes = exact;
    probes.clear();
    for (const SearchPoint& at : rough) {
        probes.push_back({at, m_space.residuals(at)});
    }
    return findZeros(m_space, probes, m_home);
}

bool Solver::isNearlyZero(const SearchPoint& values, std::size_t k) const
{
    return std::abs(values.at(k)) < tolerance::searchStep * std::abs(m_ranges[k].valueAt(1));
}

/// Rounds to the fewest digits that fit as well in the scene's units, so that 6 kg is 6 kg and 50 km/h is 50 km/h.
SearchPoint Solver::rounded(SearchPoint values)
{
    const auto misfitOf = [this](const SearchPoint& tried) {
        return Probe{{}, residualsOf(resultsFor(tried))}.misfit();
    };
    const double allowed = std::max(2 * misfitOf(values), tolerance::exactFit);
    for (int digits = 0; digits <= 12; ++digits) {
        SearchPoint tried = values;
        for (std::size_t k = 0; k < m_ranges.size(); ++k) {
            const DisplayUnit unit = unitIn(m_scene, m_task.unknowns[k].value->dimension);
            tried.at(k) = digits == 0 && isNearlyZero(values, k)
                              ? 0
                              : unit.toSi(roundedToDigits(unit.fromSi(values.at(k)), digits == 0 ? 8 : digits));
        }
        if (misfitOf(tried) <= allowed && !m_wasCutShort) {
            return tried;
        }
    }
    return values;
}

double Solver::distanceFromOwn(const SearchPoint& values) const
{
    double sum = 0;
    for (std::size_t k = 0; k < m_ranges.size(); ++k) {
        const double own = m_ranges[k].valueAt(m_home.at(k));
        sum += std::pow((values.at(k) - own) / (m_ranges[k].valueAt(m_home.at(k) + 1) - own), 2);
    }
    return sum;
}

/// A speed that differs from 0 only by rounding, where 0 itself has no collision, solves nothing.
bool Solver::creepsIntoCollision(SearchPoint values)
{
    const SearchPoint found = values;
    for (std::size_t k = 0; k < m_ranges.size(); ++k) {
        if (m_task.unknowns[k].value->dimension == Dimension::Speed && isNearlyZero(values, k)) {
            values.at(k) = 0;
        }
    }
    return values != found && !resultsFor(values);
}

/// An extreme at the end of a range is a bound only if the result has levelled off there.
Obstacle Solver::boundAt(const SearchPoint& extreme, Obstacle obstacle)
{
    const auto resultAt = [&](const SearchPoint& at) {
        const std::optional<SearchPoint> results = resultsFor(valuesAt(at));
        return results ? results->at(obstacle.fact) : never;
    };
    const double size = m_sizes.at(obstacle.fact);
    obstacle.bound = resultAt(extreme);
    for (std::size_t k = 0; k < m_ranges.size(); ++k) {
        const bool isAtLeast = extreme.at(k) < m_space.least.at(k) + 0.5;
        if (!m_ranges[k].isComplete && (isAtLeast || extreme.at(k) > m_space.most.at(k) - 0.5)) {
            SearchPoint inside = extreme;
            inside.at(k) += isAtLeast ? 1 : -1;
            const double change = std::abs(resultAt(inside) - obstacle.bound);
            if (change > tolerance::levelled * std::max(std::abs(obstacle.bound), 0.01 * size)) {
                return {};
            }
            obstacle.isLimit = obstacle.isLimit || (change > 0 && m_ranges.size() == 1);
        }
    }
    obstacle.bound = std::abs(obstacle.bound) < tolerance::levelled * size && obstacle.kind != Obstacle::Kind::NoEffect
                         ? 0
                         : obstacle.bound;
    return obstacle;
}

Obstacle Solver::obstacleAmong(std::vector<Probe> probes)
{
    std::erase_if(probes, [](const Probe& each) { return !each.residuals; });
    if (probes.empty()) {
        return m_obstacleWithoutResults;
    }
    for (std::size_t fact = 0; fact < m_task.facts.size(); ++fact) {
        const auto residual = [fact](const Probe& each) { return each.residuals.value_or(SearchPoint()).at(fact); };
        const auto [lowest, highest] = std::ranges::minmax(probes, {}, residual);
        if (residual(lowest) <= 0 && residual(highest) >= 0) {
            continue;
        }
        // The extreme may lie between the probes.
        SearchSpace alone = m_space;
        alone.residuals = [&](const SearchPoint& at) {
            const std::optional<SearchPoint> all = m_space.residuals(at);
            return all ? std::optional(SearchPoint{all->at(fact)}) : std::nullopt;
        };
        const bool isBelow = residual(highest) < 0;
        const Probe& closest = isBelow ? highest : lowest;
        const Probe extreme = descend(alone, {closest.at, SearchPoint{residual(closest)}});
        const bool isConstant = residual(highest) - residual(lowest) < tolerance::fit;
        if (!extreme.fits() && (isConstant || !m_isDirection.at(fact))) {
            using enum Obstacle::Kind;
            return boundAt(extreme.at, {isConstant ? NoEffect : (isBelow ? StaysBelow : StaysAbove), fact});
        }
    }
    return {};
}

std::optional<Solutions> Solver::solve()
{
    allowUpTo(0.5);
    std::vector<Probe> probes = probe();
    const bool hasAllProbes = !allowUpTo(m_ranges.size() > 1 ? 0.65 : 0.9);
    std::vector<SearchPoint> zeros = findZeros(m_space, probes, m_home);
    const bool hasFirstLeads = !allowUpTo(0.95);
    if (zeros.empty() && m_ranges.size() > 1) {
        zeros = zerosFromRoughFits(probes);
    }
    const bool hasAllLeads = !allowUpTo(1) && hasFirstLeads;
    Solutions solutions;
    for (const SearchPoint& zero : zeros) {
        if (const SearchPoint values = rounded(valuesAt(zero)); !creepsIntoCollision(values)) {
            solutions.values.push_back(values);
        }
    }
    std::ranges::stable_sort(solutions.values, {},
                             [this](const SearchPoint& values) { return distanceFromOwn(values); });
    if (solutions.values.empty()) {
        solutions.obstacle = obstacleAmong(std::move(probes));
        // Too few runs prove no bound.
        const bool isBound = solutions.obstacle.kind >= Obstacle::Kind::NoEffect;
        solutions.obstacle = isBound && (!hasAllProbes || m_wasCutShort) ? Obstacle() : solutions.obstacle;
    }
    solutions.wasCutShort =
        !hasAllProbes || m_wasCutShort || (!hasAllLeads && solutions.obstacle.kind == Obstacle::Kind::NoFit);
    return m_keepGoing(1) ? std::optional(solutions) : std::nullopt;
}

} // namespace

std::optional<Solutions> solve(const Scene& scene, const StartSearch& task,
                               const std::function<bool(double)>& keepGoing)
{
    return Solver(scene, task, keepGoing).solve();
}

Edit withValues(const std::vector<ValueName>& unknowns, const SearchPoint& values)
{
    std::vector<ValueSetting> settings;
    settings.reserve(unknowns.size());
    for (const ValueName& unknown : unknowns) {
        settings.push_back({unknown, values.at(settings.size())});
    }
    return withValues(std::move(settings));
}

} // namespace carom
