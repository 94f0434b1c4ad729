#include "core/lesson/versions/TypedValues.h"

#include "core/lesson/SetUp.h"
#include "core/lesson/versions/WrittenNumbers.h"
#include "core/scene/Limits.h"
#include "core/study/QuantityChoices.h"
#include "core/study/ValueChoices.h"
#include "core/text/numbers/Formatting.h"
#include "core/text/numbers/NumberInput.h"
#include "core/text/numbers/Units.h"

#include <QRegularExpression>

#include <ranges>

namespace carom {

namespace {

/// A text can be expected to speak of so many balls, and of as many parts of each kind.
constexpr std::size_t mostOwners = 6;

/// All values of that dimension. First come those that a text is most likely to mean.
std::vector<ValueName> namesMeasuredIn(const Unit& unit, const Scene& scene)
{
    std::vector<ValueName> names;
    for (const NamedValue& value : namedValues()) {
        if (value.dimension == Dimension::None || DisplayUnit(value.dimension).unit().powers != unit.powers ||
            std::max(value.atStart, value.atEnd) == NamedValue::Offered::Nowhere) {
            continue;
        }
        for (OwnerIndex index = 0; index < std::min(countOf(value.owner, scene), mostOwners); ++index) {
            names.push_back({&value, index, false});
            if (value.course != NamedValue::Course::Constant) {
                names.push_back({&value, index, true});
            }
        }
    }
    std::ranges::stable_sort(names, {}, [](const ValueName& name) {
        const bool isGeometry = QStringList{"x", "y", "r", "length", "rise"}.contains(name.value->name);
        return std::tuple(name.atEnd, isGeometry, !name.isStartValue(), name.value->sense != Sense::Signed);
    });
    return names;
}

qsizetype digitsOf(const WrittenNumber& figure)
{
    static const QRegularExpression notSignificant(R"(^[0.,]+|[.,])");
    return QString(figure.number).remove(notSignificant).size();
}

/// The placeholder shows all the digits that were typed, and a minus sign only in place of a typed one.
QString placeholderFor(const WrittenNumber& figure, const ValueName& name, const QString& unit, bool isNegative)
{
    constexpr qsizetype mostDigitsAsked = 9;
    const QString formula = formulaIn(name.text(), name.value->dimension, unit);
    const qsizetype digits = std::min(digitsOf(figure), mostDigitsAsked);
    return '{' + (isNegative && !figure.hasMinus ? "abs(" + formula + ')' : formula) +
           (digits > usualDigits && std::fmod(figure.value, 10) != 0 ? ':' + QString::number(digits) : QString()) + '}';
}

/// The likeliest quantity with that value that the text has not yet `named`.
std::optional<ValueName> quantityOf(const WrittenNumber& figure, const Unit& unit, const Outcome& outcome,
                                    const std::vector<ValueName>& named)
{
    const QString decimals = withPlainSigns(figure.number).replace(',', '.').section('.', 1);
    const double rounding = digitsOf(figure) > 1 ? std::pow(10.0, -static_cast<double>(decimals.size())) / 2 : 0;
    std::vector<ValueName> names = namesMeasuredIn(unit, outcome.scene());
    std::erase_if(names, [&](const ValueName& name) {
        const double miss = std::abs(std::abs(outcome.valueOf(name)) / unit.toSi(1) - figure.value);
        return !(miss <= tolerance::fit * figure.value + (name.isStartValue() ? 0 : rounding));
    });
    if (names.empty()) {
        return std::nullopt;
    }
    // “2 kg hits 2 kg” speaks of two balls.
    const auto fresh = std::ranges::find_if(names, [&](const ValueName& name) {
        return name.value == names.front().value && name.atEnd == names.front().atEnd &&
               std::ranges::count(named, name) == 0;
    });
    return fresh != names.end() ? *fresh : names.front();
}

/// A factor in a law, a count, an angle or a coefficient, and not a mass or a speed without its unit.
bool needsNoQuantity(const WrittenNumber& figure, const Scene& scene)
{
    const double value = figure.value;
    if (figure.unit) {
        return figure.unit->symbol == "°" || figure.unit->symbol == "%";
    }
    const auto hasIt = [&](const Ball& ball) { return ball.mass == value || length(ball.velocity) == value; };
    return value == 0.5 || value == 1 || value == 2 || value == 100 || value == scene.restitution ||
           value == scene.wallRestitution || value == scene.friction ||
           std::ranges::count(scene.sections, value, &Section::friction) > 0 ||
           (value <= 10 && value == std::floor(value) && std::ranges::none_of(scene.balls, hasIt));
}

} // namespace

std::vector<TypedValue> typedValuesIn(const QString& text, const Outcome& outcome)
{
    std::vector<TypedValue> values;
    std::vector<ValueName> named;
    for (const WrittenNumber& figure : numbersWrittenIn(text)) {
        TypedValue typed{figure.start, figure.number.size(), figure.number};
        if (const std::optional<WrittenUnit>& unit = figure.unit) {
            typed.typed = withUnit(figure.number, unit->symbol);
            if (const std::optional<ValueName> meant = quantityOf(figure, unit->unit, outcome, named)) {
                const bool isNegative = outcome.valueOf(*meant) < 0;
                const qsizetype sign = isNegative && figure.hasMinus ? 1 : 0;
                typed = {figure.start - sign, typed.length + sign, text.mid(figure.start - sign, sign) + typed.typed,
                         meant, placeholderFor(figure, *meant, unit->symbol, isNegative)};
                named.push_back(*meant);
            }
        }
        if (typed.meant || !needsNoQuantity(figure, outcome.scene())) {
            values.push_back(typed);
        }
    }
    return values;
}

QString withQuantities(QString text, const Outcome& outcome)
{
    const std::vector<TypedValue> values = typedValuesIn(text, outcome);
    for (const TypedValue& value : values | std::views::reverse) {
        if (value.meant) {
            text.replace(value.start, value.length, value.placeholder);
        }
    }
    return text;
}

LessonWithQuantities withQuantities(const Lesson& lesson, const Scene& scene)
{
    constexpr std::int64_t mostSteps = 20'000; // The author is typing.
    const auto hasValues = [](const QString& text) {
        return std::ranges::any_of(numbersWrittenIn(text),
                                   [](const WrittenNumber& figure) { return figure.unit.has_value(); });
    };
    LessonWithQuantities result{lesson, {}};
    for (std::size_t place = 0; place < lesson.questions.size(); ++place) {
        std::vector<Wording*> wordings = wordingsAt(result.lesson, place);
        std::erase_if(wordings, [&](Wording* wording) { return std::ranges::none_of(wording->versions, hasValues); });
        const ScenePointer asked =
            wordings.empty() ? nullptr : editedScene(setUpFor(std::span(lesson.questions).first(place + 1)), scene);
        // A challenge speaks of values that the scene does not have yet.
        if (!asked || lesson.questions[place].kind == Question::Kind::Challenge) {
            continue;
        }
        const Outcome outcome(asked, lesson.questions[place].end, lesson.centreOfMassFrame, withinSteps(mostSteps));
        for (Wording* wording : wordings) {
            for (const TypedValue& value : typedValuesIn(wording->text(), outcome)) {
                if (value.meant) {
                    result.changes << value.typed + " → " + wordsFor(*value.meant, *asked);
                }
            }
            for (QString& text : wording->versions) {
                text = withQuantities(text, outcome);
            }
        }
    }
    result.changes.removeDuplicates();
    return result;
}

} // namespace carom
