#include "core/lesson/versions/ScalingDraw.h"

#include "core/scene/Rounding.h"

#include <algorithm>
#include <ranges>

namespace carom {

namespace {

/// A crowd has more sizes of one kind, and is scaled as a whole.
constexpr std::size_t mostSizes = 24;

bool isSimpleRatio(double greater, double smaller)
{
    const double ratio = greater / smaller;
    return isWhole(ratio) ? ratio < 25.5 || digitCost(ratio) == 1
                          : (ratio < 2.6 && isWhole(2 * ratio)) || (ratio < 1.4 && isWhole(3 * ratio));
}

/// Whether words could say their ratio: twice, half, three times.
bool isSmallMultiple(double a, double b)
{
    const double ratio = std::max(a, b) / std::min(a, b);
    return isWhole(ratio) && ratio < 10.5;
}

/// Where all values are ticked at once, the minor kinds change only if an answer needs it.
bool isMinor(Given kind)
{
    return kind == Given::Offset || kind == Given::Restitution || kind == Given::Friction;
}

/// The greatest value of which all are whole multiples, or else the least of them.
double commonMeasure(const std::vector<double>& sizes)
{
    for (int parts = 1; parts < 1000; ++parts) {
        const double measure = sizes.front() / parts;
        if (std::ranges::all_of(sizes, [&](double size) { return isWhole(size / measure); })) {
            return measure;
        }
    }
    return sizes.front();
}

} // namespace

ScalingDraw::ScalingDraw(const Lesson& lesson, const Exercises& exercises)
    : m_values(givenValuesOf(lesson, exercises)), m_mayChangeRatios(isTicked(lesson, ticks::ratios))
{
    const auto noteAll = [this](const std::vector<GivenValue>& values) {
        for (const GivenValue& given : values) {
            Family& sizes = m_sizes.at(static_cast<std::size_t>(given.kind));
            const double size = sizeOf(given.value);
            if (size != 0 && sizes.size() < mostSizes && !std::ranges::binary_search(sizes, size)) {
                sizes.insert(std::ranges::lower_bound(sizes, size), size);
            }
            if (given.isAimed) {
                m_tied.emplace(given.kind, size);
            }
        }
    };
    const auto isRound = [&](const ValueSetting& set) {
        return digitCost(unitIn(*exercises.front().scene, set.name.value->dimension).fromSi(set.value)) <= 3;
    };
    for (std::size_t place = 0; place < exercises.size(); ++place) {
        const Exercise& exercise = exercises[place];
        m_feelsGravity = m_feelsGravity || !exercise.scene->sections.empty() || hasThreads(*exercise.scene) ||
                         exercise.scene->isFromSide;
        m_isOnTable = m_isOnTable || exercise.scene->friction > 0;
        noteAll(m_values[place]);
        if (exercise.solved && std::ranges::all_of(exercise.question.solution, isRound)) {
            noteAll(givenValuesOf(exercise.solved->scene(), exercise.question.end));
        }
        for (const GivenValue& given : m_values[place]) {
            if (given.permit == Permit::None) {
                keep(given.kind, sizeOf(given.value));
            } else if (given.permit != Permit::AllTicked) {
                m_askedFor.insert(given.kind);
            }
            if (given.permit == Permit::Inserted && !m_mayChangeRatios) {
                m_onlyInserted.emplace(given.kind, sizeOf(given.value));
            }
        }
    }
}

void ScalingDraw::keep(Given kind, double size)
{
    m_kept.emplace(kind, size);
    if (kind == Given::Time || kind == Given::Offset || kind == Given::Clock) { // Each has a single factor.
        for (const GivenValue& given : m_values | std::views::join) {
            if (given.kind == kind) {
                m_kept.emplace(kind, sizeOf(given.value));
            }
        }
    }
}

void ScalingDraw::keepRelated()
{
    for (std::vector waiting(m_kept.begin(), m_kept.end()); !waiting.empty();) {
        const auto [kind, kept] = waiting.back();
        waiting.pop_back();
        for (const double size : sizesOf(kind)) {
            const bool isRelated = (m_tied.contains({kind, size}) && m_tied.contains({kind, kept})) ||
                                   (m_onlyInserted.contains({kind, size}) && isSmallMultiple(size, kept));
            if (isRelated && m_kept.emplace(kind, size).second) {
                waiting.emplace_back(kind, size);
            }
        }
    }
}

bool ScalingDraw::areFree(std::initializer_list<Given> kinds) const
{
    return std::ranges::none_of(m_kept, [&](const auto& kept) { return std::ranges::count(kinds, kept.first) > 0; });
}

bool ScalingDraw::mayScaleMasses() const
{
    return areFree({Given::Mass, Given::Energy, Given::Stiffness, Given::Force});
}

/// Under the same gravity, a faster cart does not move alike.
bool ScalingDraw::mayScaleSpeeds() const
{
    return !m_feelsGravity && (!m_isOnTable || areFree({Given::Friction})) &&
           areFree({Given::Speed, Given::Energy, Given::Stiffness, Given::Force, Given::Clock});
}

std::optional<std::size_t> ScalingDraw::firstToChange() const
{
    for (const bool minor : {false, true}) {
        const auto changes = [&](const GivenValue& given) {
            return given.kind != Given::Clock && isMinor(given.kind) == minor &&
                   !m_kept.contains({given.kind, sizeOf(given.value)});
        };
        const auto first =
            std::ranges::find_if(m_values, [&](const auto& values) { return std::ranges::any_of(values, changes); });
        if (first != m_values.end()) {
            return first - m_values.begin();
        }
    }
    return std::nullopt;
}

bool ScalingDraw::canUse(const Freedom& freedom) const
{
    const auto has = [this](Given kind) {
        return std::ranges::any_of(sizesOf(kind), [&](double size) { return !m_kept.contains({kind, size}); });
    };
    // Words such as “twice” may rest on any simple ratio.
    return (freedom.kept != Freedom::Ratios::Needed || m_mayChangeRatios) &&
           ((!freedom.offsets && !freedom.coefficients) || (freedom.offsets && has(Given::Offset)) ||
            (freedom.coefficients && (has(Given::Restitution) || has(Given::Friction))));
}

Scaling ScalingDraw::doubling() const
{
    const double mass = mayScaleMasses() ? 8 : 1;
    const double speed = mayScaleSpeeds() ? 2 : 1;
    Scaling scaling;
    scaling.factorOf(Given::Clock) = 1 / speed;
    scaling.factorOf(Given::Mass) = mass;
    scaling.factorOf(Given::Speed) = speed;
    scaling.factorOf(Given::Friction) = m_isOnTable ? speed * speed : 1;
    scaling.factorOf(Given::Energy) = scaling.factorOf(Given::Stiffness) = mass * speed * speed;
    return scaling;
}

void ScalingDraw::findNeededRatios(const std::function<bool(const Scaling&)>& keepsOutcome)
{
    constexpr double nudge = 1.03;
    for (const Given kind :
         {Given::Mass, Given::Speed, Given::Height, Given::Swing, Given::Energy, Given::Stiffness, Given::Force}) {
        for (const double size : sizesOf(kind).size() > 1 ? sizesOf(kind) : Family()) {
            Scaling nudged;
            nudged.ofSize[{kind, size}] = nudge;
            if (!m_tied.contains({kind, size}) && !keepsOutcome(nudged)) {
                m_tied.emplace(kind, size);
            }
        }
    }
}

/// The family with the tied sizes comes first, then the larger ones, since they have the least choice.
std::vector<ScalingDraw::Family> ScalingDraw::familiesOf(Given kind, Freedom::Ratios kept) const
{
    if (kept == Freedom::Ratios::All || kind == Given::Time || kind == Given::Offset) {
        if (!areFree({kind})) {
            return {};
        }
        Family round = sizesOf(kind);
        std::erase_if(round, [](double size) { return digitCost(size) > costOfThreeDigits; });
        return {round.empty() ? Family{1} : round};
    }
    const auto isTied = [&](double size) { return m_tied.contains({kind, size}); };
    std::vector<Family> families;
    for (const double size : sizesOf(kind)) {
        if (m_kept.contains({kind, size})) {
            continue;
        }
        Family joined{size};
        std::erase_if(families, [&](const Family& family) {
            const bool belongs = std::ranges::any_of(family, [&](double own) {
                return (isTied(size) && isTied(own)) || (kept == Freedom::Ratios::Simple && isSimpleRatio(size, own));
            });
            joined.insert(joined.end(), family.begin(), belongs ? family.end() : family.begin());
            return belongs;
        });
        std::ranges::sort(joined);
        families.push_back(std::move(joined));
    }
    std::ranges::stable_sort(families, std::greater(), [&](const Family& family) {
        return std::pair(std::ranges::any_of(family, isTied), family.size());
    });
    return families;
}

/// The factor keeps the sizes in order with the `placed` ones, which are mapped to their new values.
std::optional<double> ScalingDraw::roundFactor(Random& random, const Family& sizes, Range range,
                                               const std::map<double, double>& placed)
{
    const double measure = commonMeasure(sizes);
    for (int attempt = 0; attempt < 30; ++attempt) {
        const double wish = range.centre * std::pow(range.spread, random.between(-1, 1));
        const int digits = std::min(range.mostDigitCost / 2 + 1, 1 + static_cast<int>(random.below(5)));
        const double factor = roundedToDigits(roundedToDigits(measure * wish, digits) / measure, 15);
        const auto suits = [&](double size) {
            const double scaled = sizeOf(size * factor);
            const auto above = placed.lower_bound(size);
            return digitCost(scaled) <= range.mostDigitCost && (above == placed.end() || scaled < above->second) &&
                   (above == placed.begin() || std::prev(above)->second < scaled);
        };
        if (std::ranges::all_of(sizes, suits)) {
            return factor;
        }
    }
    return std::nullopt;
}

bool ScalingDraw::vary(Scaling& scaling, Given kind, Freedom::Ratios kept, Range range, Random& random) const
{
    constexpr double spreadAmongFamilies = 1.5;
    std::map<double, double> placed;
    if (kind == Given::Restitution) {
        placed[1] = 1;
    }
    for (const auto& [own, size] : m_kept) {
        if (own == kind) {
            placed[size] = size;
        }
    }
    const bool allChange = areFree({kind});
    const std::vector<Family> families = familiesOf(kind, kept);
    for (const Family& family : families) {
        const std::optional<double> factor = roundFactor(random, family, range, placed);
        if (!factor) {
            return false;
        }
        if (&family == &families.front()) {
            scaling.factorOf(kind) = allChange ? *factor : 1;
            range = {*factor, spreadAmongFamilies, range.mostDigitCost};
        }
        for (const double size : families.size() > 1 || !allChange ? family : Family()) {
            scaling.ofSize[{kind, size}] = *factor;
            placed[size] = sizeOf(size * *factor);
        }
    }
    return true;
}

std::optional<Scaling> ScalingDraw::drawSimilar(Random& random, int limit, double spread) const
{
    Scaling scaling;
    const auto varyIf = [&](bool may, Given kind, double range) {
        return !may || vary(scaling, kind, Freedom::Ratios::All, {1, range, limit}, random);
    };
    const bool hasPushes = !sizesOf(Given::Time).empty();
    // Where only a solution names speeds, it is the table's friction that must be round.
    const bool frictionLeads =
        m_isOnTable && std::ranges::none_of(m_values | std::views::join, [](const GivenValue& given) {
            return given.kind == Given::Speed && given.value != 0;
        });
    if (!varyIf(mayScaleMasses(), Given::Mass, spread) ||
        !varyIf(mayScaleSpeeds(), frictionLeads ? Given::Friction : Given::Speed, spread) ||
        !varyIf(hasPushes && areFree({Given::Force, Given::Clock}), Given::Time, m_feelsGravity ? 1 : spread)) {
        return std::nullopt;
    }
    if (frictionLeads) { // Balls then slide just as far.
        scaling.factorOf(Given::Speed) = std::sqrt(scaling.factorOf(Given::Friction));
    } else if (m_isOnTable) {
        scaling.factorOf(Given::Friction) = std::pow(scaling.factorOf(Given::Speed), 2);
    }
    // Balls then sink in just as far, so that oblique hits keep their angles.
    const double speed = scaling.factorOf(Given::Speed);
    scaling.factorOf(Given::Energy) = scaling.factorOf(Given::Stiffness) =
        scaling.factorOf(Given::Mass) * speed * speed;
    scaling.factorOf(Given::Force) = scaling.factorOf(Given::Mass) * speed / scaling.factorOf(Given::Time);
    scaling.factorOf(Given::Clock) = hasPushes ? scaling.factorOf(Given::Time) : 1 / speed;
    for (const Given kind : {Given::Energy, Given::Stiffness, Given::Force, Given::Friction}) {
        for (const double size : sizesOf(kind)) {
            if (limit <= costOfThreeDigits && digitCost(size) <= costOfThreeDigits &&
                digitCost(scaling(kind, size)) > costOfThreeDigits) {
                return std::nullopt;
            }
        }
    }
    return scaling;
}

std::optional<Scaling> ScalingDraw::draw(Random& random, const Freedom& freedom, int limit, double spread) const
{
    if (freedom.kept == Freedom::Ratios::All) {
        return drawSimilar(random, limit, spread);
    }
    Scaling scaling;
    bool isRound = true;
    const auto varyKind = [&](Given kind, double centre, double range) {
        isRound =
            isRound && (sizesOf(kind).empty() || vary(scaling, kind, freedom.kept, {centre, range, limit}, random));
    };

    for (const Given kind : {Given::Mass, Given::Speed, Given::Time}) {
        varyKind(kind, 1, spread);
    }
    const double speed = scaling.factorOf(Given::Speed);
    const double energy = scaling.factorOf(Given::Mass) * speed * speed;
    varyKind(Given::Height, 1, std::pow(spread, 1.5));
    varyKind(Given::Swing, 1, spread);
    varyKind(Given::Energy, energy, spread * spread);
    varyKind(Given::Stiffness, 1.3 * energy * scaling.factorOf(Given::Height), spread);
    varyKind(Given::Force, scaling.factorOf(Given::Mass) * speed / scaling.factorOf(Given::Time), spread);
    for (const Given kind : {Given::Offset, Given::Restitution, Given::Friction}) {
        if ((kind == Given::Offset ? freedom.offsets : freedom.coefficients) || m_askedFor.contains(kind)) {
            varyKind(kind, 1, spread);
        }
    }
    const bool onlyFalls = sizesOf(Given::Time).empty() && sizesOf(Given::Speed).empty();
    if (mayChangeClock()) {
        scaling.factorOf(Given::Clock) =
            onlyFalls ? std::sqrt(scaling.factorOf(Given::Height)) : scaling.factorOf(Given::Time);
    }
    return isRound ? std::optional(scaling) : std::nullopt;
}

} // namespace carom
