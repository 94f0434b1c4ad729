#include "core/task/Givens.h"

#include "core/task/Compass.h"
#include "core/text/numbers/ValueInput.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace carom {

namespace {

/// Beyond these, squares and products would leave the range of doubles.
constexpr double largestGiven = 1e60;
constexpr double smallestGiven = 1e-60;

Unit::Powers powersOfCell(const Cell& cell)
{
    return DisplayUnit(cell.dimension).unit().powers;
}

class GivensReader {
    Q_DECLARE_TR_FUNCTIONS(carom::Givens)

public:
    GivensReader(const Task& task, Theory& theory) : m_task(task), m_theory(theory) {}

    Givens read()
    {
        for (const Task::Entry& entry : m_task.entries) {
            if (const std::optional<CellIndex> cell = m_theory.find(entry.name)) {
                entry.isSought() ? readSought(entry, *cell) : readGiven(entry, *cell);
            } else {
                m_givens.strangers << entry.name;
            }
        }
        declareLetters();
        addConstants();
        valueLetters();
        for (const Lettered& typed : m_lettered) {
            addLettered(typed);
        }
        return std::move(m_givens);
    }

private:
    struct Lettered {
        Task::Entry entry;
        CellIndex cell;
        Monomial monomial;
    };

    void refuse(const Task::Entry& entry, const QString& reason) { m_givens.refusals[entry.name] = reason; }

    void refuseUnit(const Task::Entry& entry, CellIndex cell, NumberError error)
    {
        refuse(entry, error == NumberError::NotANumber
                          ? tr("Type a number, or a multiple of a letter such as 3m or 2u/3.")
                          : describe(error, DisplayUnit(m_theory.cells[cell].dimension).symbol()));
    }

    void readSought(const Task::Entry& entry, CellIndex cell)
    {
        if (const QString symbol = entry.text.mid(1).trimmed(); !symbol.isEmpty()) {
            const auto one = readValue("1 " + symbol, m_theory.cells[cell].dimension);
            if (const auto* error = std::get_if<NumberError>(&one)) {
                refuseUnit(entry, cell, *error);
            } else if (const std::optional<DisplayUnit>& unit = std::get<EnteredValue>(one).unit) {
                m_givens.soughtUnits.emplace(cell, *unit);
            }
        }
    }

    void readGiven(const Task::Entry& entry, CellIndex cell)
    {
        if (m_theory.cells[cell].range == Cell::Range::FullTurn) {
            const std::optional<double> point = readCompass(entry.text);
            m_givens.usesCompass = m_givens.usesCompass || point;
            if (const std::optional<double> angle = point ? point : readDirectionOfPair(entry.text)) {
                add(entry, {cell, *angle, entry.name});
                return;
            }
        }
        const auto number = readValue(entry.text, m_theory.cells[cell].dimension);
        if (const auto* read = std::get_if<EnteredValue>(&number)) {
            static const QRegularExpression fraction(R"([0-9]\s*/\s*[0-9]|[¼-¾⅐-⅞])");
            m_givens.hasFractions = m_givens.hasFractions || entry.text.contains(fraction);
            add(entry, {cell, read->value, entry.name,
                        entry.text.contains('%') && m_theory.cells[cell].dimension == Dimension::None ? DisplayUnit("%")
                                                                                                      : read->unit});
            return;
        }
        // "3m kg" is how some books print it.
        static const QRegularExpression ending(R"(^(.*[A-Za-z)]\S*)\s+(\S.*)$)");
        const QRegularExpressionMatch parts = ending.match(entry.text);
        const std::optional<Unit> unit = parts.hasMatch() ? parseUnit(parts.captured(2)) : std::nullopt;
        const bool endsInUnit = unit && unit->powers == powersOfCell(m_theory.cells[cell]);
        const QString text = endsInUnit ? parts.captured(1) : entry.text;
        if (std::optional<Monomial> monomial = Monomial::read(text);
            monomial && isMeant(*monomial, text, m_theory.cells[cell].dimension)) {
            monomial->factor = endsInUnit ? unit->toSi(monomial->factor) : monomial->factor;
            m_lettered.push_back({entry, cell, *monomial});
        } else {
            refuseUnit(entry, cell, std::get<NumberError>(number));
        }
    }

    /// In "1.5 m2" as the mass of body 1, m2 is the cell of that name, unless that has letters itself.
    bool isOtherMass(const QString& letter) const
    {
        const bool isMass = letter.size() == 2 && letter.startsWith('m') && m_theory.find(letter);
        return isMass && (!m_task.gives(letter) ||
                          std::holds_alternative<EnteredValue>(readValue(m_task.textOf(letter), Dimension::Mass)));
    }

    /// Whether letters are meant, and no mistyped unit such as "15 tt".
    bool isMeant(const Monomial& monomial, const QString& text, Dimension dimension) const
    {
        static const QRegularExpression wordAfterNumber(R"(^[^A-Za-z]*[0-9]\s+[A-Za-z]{2}|kg|km|m/s)");
        const auto& [letter, exponent] = monomial.letters.front();
        if (dimension == Dimension::Mass && (monomial.letters.size() > 1 || exponent != 1)) {
            return false;
        }
        return (dimension == Dimension::Mass && isOtherMass(letter)) ||
               (!namesUnit(text) && !text.contains(wordAfterNumber));
    }

    /// A unit of the wrong kind is a slip, and no letter. But books write 3m for a mass, 2u for a speed, and 2mg for a
    /// force.
    static bool namesUnit(const QString& text)
    {
        static const QRegularExpression tail(R"(^[^A-Za-z]*?(\s*)([A-Za-z].*)$)");
        static const QRegularExpression usualLetters("^(?:[mMhHtTsSgGn]|[mM]g[hs]?)$");
        const QRegularExpressionMatch parts = tail.match(text.trimmed());
        return !text.contains('u', Qt::CaseInsensitive) && parseUnit(parts.captured(2)) &&
               (parts.capturedLength(1) > 0 || !parts.captured(2).contains(usualLetters));
    }

    /// On a line, the sign of an impulse or a force is its direction.
    void add(const Task::Entry& entry, TaskGiven given)
    {
        const Cell& cell = m_theory.cells[given.cell];
        given.value = cell.range == Cell::Range::FullTurn ? withinFullTurn(given.value) : given.value;
        if (given.value < 0 && m_theory.find("impulseX'") && !m_task.isInPlane()) {
            if (cell.name == "impulse'") {
                given.cell = m_theory.indexOf("impulseX'");
            } else if (cell.name == "meanForce'") {
                given.value = -given.value;
                m_theory.conditions.push_back(
                    {-Expression(QStringLiteral("impulseX'")), tr("The force would point the other way.")});
            }
        }
        const double size = std::abs(given.value);
        if (size > largestGiven || (size > 0 && size < smallestGiven)) {
            refuse(entry, describe(NumberError::OutOfRange));
        } else if (!isInRange(m_theory.cells[given.cell], given.value)) {
            refuse(entry, cell.range == Cell::Range::Positive      ? tr("It must be greater than 0.")
                          : cell.range == Cell::Range::NotNegative ? tr("It is a size, so it cannot be negative.")
                                                                   : tr("It must lie between 0° and 180°."));
        } else if (const TaskGiven* first = m_givens.find(given.cell)) {
            const auto& reasons = m_theory.reasonsForAliases;
            addValueAsLaw(reasons.value(entry.name, reasons.value(first->entry, tr("As the task says"))), given.cell,
                          given.value);
        } else {
            m_givens.values.push_back(std::move(given));
        }
    }

    void addValueAsLaw(const QString& name, CellIndex cell, Expression value)
    {
        m_theory.laws.insert(m_theory.laws.begin(),
                             {name, Expression(m_theory.cells[cell].name), std::move(value), 0, true});
    }

    /// A letter gets its dimension from the first entry in which it is the only new one.
    void declareLetters()
    {
        const auto hasG = [](const Lettered& typed) {
            const LetterPowers& letters = typed.monomial.letters;
            return letters.size() > 1 && std::ranges::count(letters, "g", &LetterPowers::value_type::first) > 0;
        };
        if (std::ranges::any_of(m_lettered, hasG)) {
            m_declared.emplace_back("g", DisplayUnit(Dimension::Acceleration).unit().powers);
        }
        for (std::size_t round = 0; round < std::min<std::size_t>(m_lettered.size(), 4); ++round) {
            for (const Lettered& typed : m_lettered) {
                if (const auto [unknown, rest] = undeclaredIn(typed); unknown.size() == 1) {
                    m_declared.emplace_back(unknown[0].first, timesPower({}, rest, 1 / unknown[0].second));
                }
            }
        }
        std::erase_if(m_lettered, [&](const Lettered& typed) {
            const auto [unknown, rest] = undeclaredIn(typed);
            if (!unknown.empty()) {
                refuse(typed.entry, tr("Type a number, or a multiple of a letter such as 3m or 2u/3."));
            } else if (rest != Unit::Powers{}) {
                refuse(typed.entry, tr("These letters stand for another kind of quantity."));
            }
            return m_givens.refusals.contains(typed.entry.name);
        });
    }

    const Unit::Powers* dimensionOf(const QString& letter) const
    {
        const auto found = std::ranges::find(m_declared, letter, &std::pair<QString, Unit::Powers>::first);
        return found == m_declared.end() ? nullptr : &found->second;
    }

    /// The new letters of an entry, and the dimension that is left for them.
    Letters::Split undeclaredIn(const Lettered& typed) const
    {
        Letters::Split left{{}, powersOfCell(m_theory.cells[typed.cell])};
        for (const auto& [letter, exponent] : typed.monomial.letters) {
            if (const Unit::Powers* dimension = dimensionOf(letter)) {
                left.rest = timesPower(left.rest, *dimension, -exponent);
            } else {
                left.letters.emplace_back(letter, exponent);
            }
        }
        return left;
    }

    /// Where lengths and times are only letters, g is one too.
    bool isGravityALetter() const
    {
        const auto moves = [](const Unit::Powers& powers) { return powers[1] != 0 || powers[2] != 0; };
        return std::ranges::any_of(m_declared, [&](const auto& letter) { return moves(letter.second); }) &&
               std::ranges::none_of(m_givens.values, [&](const TaskGiven& given) {
                   return given.value != 0 && moves(powersOfCell(m_theory.cells[given.cell]));
               });
    }

    void addConstants()
    {
        for (const Constant& constant : m_theory.constants) {
            const QString name = m_theory.cells[constant.cell].name;
            if (!constant.reason.isEmpty()) {
                addValueAsLaw(constant.reason, constant.cell, constant.value);
            } else if (m_task.textOf(name).isEmpty() && isGravityALetter()) {
                if (!dimensionOf(name)) {
                    m_declared.emplace(m_declared.begin(), name, powersOfCell(m_theory.cells[constant.cell]));
                }
                m_givens.values.push_back({constant.cell, 1});
                m_gravityIsLetter = true;
            } else if (m_task.textOf(name).isEmpty()) {
                m_givens.values.push_back({constant.cell, constant.value});
            }
        }
    }

    void valueLetters()
    {
        for (const TaskGiven& given : m_givens.values) {
            if (given.value != 0 && !(m_gravityIsLetter && given.entry.isEmpty())) {
                m_givens.letters.addNumber(powersOfCell(m_theory.cells[given.cell]));
            }
        }
        for (const auto& [letter, dimension] : m_declared) {
            if (isOtherMass(letter)) {
                continue;
            }
            const QString symbol = letter.size() > 1 ? letter.left(1) + "_{" + letter.mid(1) + '}' : letter;
            const bool isUnit = m_givens.letters.add(letter, dimension);
            for (Cell& cell : m_theory.cells) {
                const bool isItself = m_task.textOf(cell.name) == letter || (cell.name == "g" && letter == "g");
                cell.symbol += cell.symbol == symbol && !(isUnit && isItself) ? "*" : "";
            }
            if (!isUnit) {
                m_theory.add({.name = '#' + letter,
                              .symbol = symbol,
                              .words = letter,
                              .dimension = dimensionWith(dimension).value_or(Dimension::None),
                              .range = Cell::Range::Positive,
                              .rank = Cell::Rank::Basic,
                              .isLetter = true});
            }
        }
    }

    void addLettered(const Lettered& typed)
    {
        Expression product = typed.monomial.factor;
        bool hasUnknown = false;
        for (const auto& [letter, exponent] : typed.monomial.letters) {
            if (const QString name = isOtherMass(letter) ? letter : '#' + letter; m_theory.find(name)) {
                const Expression base(name);
                const Expression factor = exponent == 1 ? base : Expression(Operation::Power, base, exponent);
                product = !hasUnknown && typed.monomial.factor == 1 ? factor : product * factor;
                hasUnknown = true;
            }
        }
        if (!hasUnknown) {
            add(typed.entry, {typed.cell, typed.monomial.factor, typed.entry.name});
            return;
        }
        addValueAsLaw(tr("As the task says"), typed.cell, product);
        // A Fit knows only definitions, so it is told that this difference is zero.
        const Cell& tied = m_theory.cells[typed.cell];
        m_theory.add({.name = "#=" + typed.entry.name,
                      .dimension = tied.dimension,
                      .rank = Cell::Rank::Auxiliary,
                      .definition = Expression(tied.name) - product});
        m_givens.values.push_back({m_theory.cells.size() - 1, 0});
    }

    const Task& m_task;
    Theory& m_theory;
    Givens m_givens;
    std::vector<Lettered> m_lettered;
    std::vector<std::pair<QString, Unit::Powers>> m_declared;
    bool m_gravityIsLetter = false;
};

} // namespace

Givens Givens::read(const Task& task, Theory& theory)
{
    return GivensReader(task, theory).read();
}

const TaskGiven* Givens::find(CellIndex cell) const
{
    const auto found = std::ranges::find(values, cell, &TaskGiven::cell);
    return found == values.end() ? nullptr : &*found;
}

double withinFullTurn(double degrees)
{
    const double within = std::remainder(degrees, 360) + 0.0;
    return within < -180 + 1e-10 ? 180 : within;
}

bool isInRange(const Cell& cell, double value)
{
    switch (cell.range) {
    case Cell::Range::Positive:
        return value > 0;
    case Cell::Range::NotNegative:
        return value >= 0;
    case Cell::Range::HalfTurn:
        return value >= 0 && value <= 180 + 1e-10;
    default:
        return true;
    }
}

} // namespace carom
