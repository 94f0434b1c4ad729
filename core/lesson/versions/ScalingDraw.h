#pragma once

#include "core/lesson/versions/GivenValues.h"
#include "core/scene/Random.h"

#include <set>

namespace carom {

/// How far a version may depart from the lesson. Values that are equal or zero stay so, and all keep their order.
struct Freedom {
    enum class Ratios : std::uint8_t {
        All,    ///< The same motion at another scale.
        Simple, ///< Such as 2:1, 3:2 and 1000:1, and the needed ones.
        Needed, ///< Only the ratios on which an outcome rests, such as two momenta that cancel.
    };
    Ratios kept = Ratios::Simple;
    bool offsets = false;
    bool coefficients = false; ///< The coefficients of restitution and friction may change.
};

/// Draws scalings for the start values of all the scenes of a lesson, whose sizes it takes in the scenes' units. Those
/// without a permit stay, and so does any that equals one of them.
class ScalingDraw {
public:
    ScalingDraw(const Lesson& lesson, const Exercises& exercises);

    /// Changes each value a little by itself, and ties together those for which the outcome does not stay the same.
    void findNeededRatios(const std::function<bool(const Scaling&)>& keepsOutcome);
    /// Keeps the values that are tied to one that stays, or that are only inserted and may be “twice” that one.
    void keepRelated();
    /// The first question that has a value to change, a coefficient or an offset only if there is no other.
    std::optional<std::size_t> firstToChange() const;
    /// Whether the lesson allows it, and has anything to change with it beyond what the simple ratios allow.
    bool canUse(const Freedom& freedom) const;
    bool mayChangeClock() const { return areFree({Given::Clock}); }
    /// The same motion at another scale, by powers of two, which leave every bit of a chaotic run as it is.
    Scaling doubling() const;
    /// Random factors, mostly between 1/`spread` and `spread`, after which no value is less round than `limit`.
    /// Nothing if these ones happen not to do.
    std::optional<Scaling> draw(Random& random, const Freedom& freedom, int limit, double spread) const;

private:
    /// Sizes that change by one factor, ascending.
    using Family = std::vector<double>;
    /// Factors go from `centre`/`spread` to `centre`·`spread`.
    struct Range {
        double centre;
        double spread;
        int mostDigitCost;
    };

    static std::optional<double> roundFactor(Random& random, const Family& sizes, Range range,
                                             const std::map<double, double>& placed);
    void keep(Given kind, double size);
    /// Whether no value of these kinds has to stay.
    bool areFree(std::initializer_list<Given> kinds) const;
    bool mayScaleMasses() const;
    bool mayScaleSpeeds() const;
    const Family& sizesOf(Given kind) const { return m_sizes.at(static_cast<std::size_t>(kind)); }
    std::vector<Family> familiesOf(Given kind, Freedom::Ratios kept) const;
    /// False if it finds no round factors.
    bool vary(Scaling& scaling, Given kind, Freedom::Ratios kept, Range range, Random& random) const;
    std::optional<Scaling> drawSimilar(Random& random, int limit, double spread) const;

    std::vector<std::vector<GivenValue>> m_values; ///< By question.
    std::array<Family, kindsOfGiven> m_sizes;
    std::set<std::pair<Given, double>> m_tied; ///< Tied sizes of one kind keep their ratios.
    std::set<std::pair<Given, double>> m_kept;
    std::set<std::pair<Given, double>> m_onlyInserted;
    std::set<Given> m_askedFor; ///< Kinds with a value that is inserted, or ticked by its name.
    bool m_mayChangeRatios;
    bool m_feelsGravity = false;
    bool m_isOnTable = false; ///< A rough one.
};

} // namespace carom
