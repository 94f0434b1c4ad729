#pragma once

#include "core/text/expression/Expression.h"
#include "core/text/numbers/DisplayUnit.h"
#include "core/text/working/WorkedSolution.h"

#include <map>

namespace carom {

/// Writes a worked solution step by step, and knows what each of its symbols stands for. One Expression gives a
/// formula's symbols, its numbers and its value, so that what is shown and what is computed never differ.
/// It calculates in SI units: a given that the scene shows in another unit is converted in a first step, if it is used.
class Working {
public:
    enum class Origin : std::uint8_t {
        Typed,    ///< A given that is a start value, and so keeps all its digits.
        Measured, ///< A given that is read from the run.
        Found,    ///< No given, but a result of the working or of the simulation.
    };

    /// How a value is written, where that is not as a rounded number with the scene's unit. All texts are markup.
    struct Spelling {
        QString exact{};   ///< The whole value, such as a fraction with letters.
        QString letters{}; ///< The number is a multiple of these.
        QString unitBesideLetters{};
        std::optional<DisplayUnit> unit{}; ///< That of a given as typed, or that to which a final result goes on.
        std::optional<double> value{};     ///< It is known better than its formula would give it.
    };
    /// What a symbol stands for.
    struct Value {
        Vec2 parts{}; ///< A scalar has only an x.
        bool isVector = false;
        Dimension dimension = Dimension::None;
        Origin origin = Origin::Found;
        double size = 0; ///< Of the numbers that went in, beside which it may be only rounding noise.
        Spelling spelling{};
    };

    /// The scene must outlive it.
    explicit Working(const Scene& scene) : m_scene(scene) {}
    /// A working without a scene, which puts in each number with its unit.
    Working();

    /// Tells how the symbol's value is written, before it gets one.
    void spell(const QString& symbol, const Spelling& spelling) { m_spellings[symbol] = spelling; }

    /// scalar() and the functions like it give a symbol its value, and write nothing.
    Expression scalar(const QString& symbol, double value, Dimension dimension, Origin origin, double size = 0);
    Expression vector(const QString& symbol, Vec2 value, Dimension dimension, Origin origin, double size);
    /// A unit vector.
    Expression direction(const QString& symbol, Vec2 unit) { return vector(symbol, unit, {}, Origin::Found, 1); }
    /// The angle between a unit vector and the x axis.
    Expression angle(const QString& symbol, Vec2 unit);
    /// Such as cos φ, as one symbol.
    Expression ratio(const QString& function, const QString& angle, double value);

    /// Starts the step into which the following functions write.
    void begin(const QString& remark) { m_steps.push_back({remark, {}}); }
    void write(const Equation& equation) { m_steps.back().equations.push_back(equation); }
    /// Writes a law in symbols alone, which need no values.
    void equate(const Expression& left, const Expression& right) { write({symbolsOf(left), symbolsOf(right)}); }
    /// Writes "symbol = value", and returns the symbol.
    Expression state(const Expression& symbol);
    /// Writes the step with the givens. On a track, it says which way is positive.
    void stateGivens(const std::vector<Expression>& givens);
    /// Writes "symbol = formula = numbers = result", and returns the symbol for use in later formulas. The numbers get
    /// the digits that it takes to arrive at the result; if none do, they are left out.
    Expression define(const QString& symbol, const Expression& formula, Dimension dimension, bool isFinal = false);
    /// Defines a final result, which goes on to the unit in which the scene shows it, such as "= 54 km/h".
    Expression conclude(const QString& symbol, const Expression& formula, Dimension dimension)
    {
        return define(symbol, formula, dimension, true);
    }

    /// As a law is printed: each name is its own markup, and only a scalar product of two vectors has a dot.
    QString symbolsOf(const Expression& expression) const;

    WorkedSolution steps() const;

private:
    Expression know(const QString& symbol, Value value);
    void convertGivensIn(const Expression& expression);

    const Scene& m_scene;
    std::map<QString, Spelling> m_spellings;
    std::map<QString, Value> m_values;
    std::vector<Equation> m_conversions;
    WorkedSolution m_steps;
};

/// The number with its SI unit, or with its letters.
QString quantityMarkup(const Working::Value& value, int digits);

} // namespace carom
