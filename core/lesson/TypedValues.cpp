#include "core/lesson/TypedValues.h"

#include "core/study/Placeholders.h"
#include "core/text/NumberInput.h"
#include "core/text/Units.h"

#include <QRegularExpression>

namespace carom {

namespace {

/// Of each kind, such as balls: those that a text can be expected to speak of.
constexpr std::size_t mostOwners = 6;

struct WrittenUnit {
    QString symbol;
    Unit unit;
};

/// Letters that go on, as in "2 g h" or "2 m₁", are symbols and no unit.
std::optional<WrittenUnit> unitAtStartOf(const QString& text)
{
    static const QRegularExpression signs(R"(^\h?([A-Za-zμ°%\p{Han}][A-Za-zμ/·⋅²⁻¹\p{Han}]{0,11}))");
    static const QRegularExpression goesOn(R"(^(?:[A-Za-z0-9₀-₉·⋅/*′'_²ßäöü]|\h[ghv](?![\p{L}])))");
    const QRegularExpressionMatch match = signs.match(text);
    for (QString symbol = match.captured(1); !symbol.isEmpty(); symbol.chop(1)) {
        const std::optional<Unit> unit = parseUnit(symbol);
        if (unit && !text.mid(match.capturedStart(1) + symbol.size()).contains(goesOn)) {
            return WrittenUnit{symbol, *unit};
        }
    }
    return std::nullopt;
}

/// All of that dimension. First come those that a text is most likely to mean.
std::vector<ValueName> namesMeasuredIn(const Unit& unit, const Scene& scene)
{
    std::vector<ValueName> names;
    for (const NamedValue& value : namedValues()) {
        const std::optional<Unit> own = parseUnit(value.unit.toString());
        if (!own || own->dimension != unit.dimension || value.unit.isEmpty()) {
            continue;
        }
        for (std::size_t index = 0; index < std::min(countOf(value.owner, scene), mostOwners); ++index) {
            names.push_back({&value, index, false});
            if (value.course != NamedValue::Course::Constant) {
                names.push_back({&value, index, true});
            }
        }
    }
    std::ranges::stable_sort(names, {}, [](const ValueName& name) {
        const bool isGeometry = QStringList{"x", "y", "r", "length", "rise"}.contains(name.value->name);
        return std::tuple(name.atEnd, isGeometry, !name.isStartValue());
    });
    return names;
}

/// Rewrites the texts that are filled in from one question's outcome.
class Enlivener {
public:
    Enlivener(LiveLesson& live, std::size_t question, const Outcome& outcome)
        : m_live(live), m_conditions(live.conditions.at(question)), m_outcome(outcome)
    {
    }

    /// A title may well have a number of its own, so only one with a unit counts there.
    void rewrite(Wording& wording, bool isTitle = false)
    {
        for (QString& text : wording.versions) {
            text = rewritten(text, isTitle);
        }
    }

    void noteRatiosIn(const Wording& wording)
    {
        static const QRegularExpression words(
            R"(twice|double|triple|\bhal[fv]|third|quarter|times|doppel|\bhalb|hälfte|drittel|viertel|)"
            R"((?:\d-?|zwei|drei|vier|fünf|zehn)(?:mal|fach)|\d\h?[:：]\h?\d|倍|一半|减半|分之)",
            QRegularExpression::CaseInsensitiveOption);
        if (wording.versions.values().join(' ').contains(words)) {
            rely(LiveLesson::Reliance::SimpleRatios);
        }
    }

private:
    void rely(LiveLesson::Reliance reliance) { m_live.reliance = std::max(m_live.reliance, reliance); }

    QString rewritten(const QString& text, bool isTitle)
    {
        static const QRegularExpression piece(
            R"([{｛][^{}｛｝]*[}｝]|(?:balls?|carts?|Kugeln?|Wagens?|球|车)\h*\d+(?:\h*(?:and|und|和|与)\h*\d+)?(?![.,]?\d))"
            R"((?!\h*(?:k?g|t|c?m/s)\b)|[a-z]\d+|([0-9０-９]+(?:[.,][0-9０-９]+)?))",
            QRegularExpression::CaseInsensitiveOption);
        QString result;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : piece.globalMatch(text)) {
            const QString number = match.captured(1);
            const auto parsed = parseNumber(number);
            const double* value = std::get_if<double>(&parsed);
            if (!value || *value == 0) {
                continue;
            }
            const QString rest = text.mid(match.capturedEnd(), 20);
            const std::optional<WrittenUnit> unit = unitAtStartOf(rest);
            if (const QString formula = unit ? placeholderFor(number, *value, unit->unit) : QString();
                !formula.isEmpty()) {
                result += text.mid(done, match.capturedStart() - done) + formula;
                done = match.capturedEnd();
            } else if (!(unit ? canStay(*value, *unit, rest) : isTitle || canStay(*value)) && !m_live.obstacle) {
                m_live.obstacle = {number, text};
            }
        }
        return result + text.mid(done);
    }

    QString placeholderFor(const QString& number, double value, const Unit& unit)
    {
        static const QRegularExpression notSignificant(R"(^[0.,]+|[.,])");
        const auto digits = static_cast<int>(QString(number).remove(notSignificant).size());
        const QString decimals = withPlainSigns(number).section('.', 1);
        const double rounding = digits > 1 ? std::pow(10.0, -static_cast<double>(decimals.size())) / 2 : 0;

        std::optional<ValueName> meant;
        for (const ValueName& name : namesMeasuredIn(unit, m_outcome.scene())) {
            const double miss = std::abs(std::abs(m_outcome.valueOf(name)) / unit.toSi(1) - value);
            if (!(miss <= 1e-9 * value + (name.isStartValue() ? 0 : rounding))) {
                continue;
            }
            if (meant && name.atEnd) {
                m_conditions << QStringLiteral("abs(%1)=abs(%2)").arg(meant->text(), name.text());
            }
            meant = meant.value_or(name);
        }
        if (!meant) {
            return {};
        }
        return QStringLiteral("{abs(%1)/%2:%3}")
            .arg(meant->text(), QString::number(unit.toSi(1), 'g', 15))
            .arg(std::clamp(digits, meant->isStartValue() ? 4 : 3, 9));
    }

    bool canStay(double value, const WrittenUnit& written, const QString& rest)
    {
        if (written.symbol == "°" || written.symbol == "%") {
            if (written.symbol == "%" ? value != 100 : std::fmod(value, 90) != 0) {
                rely(LiveLesson::Reliance::AllRatios);
            }
            return true;
        }
        return value == 2 && rest.startsWith('g'); // As in v²/2g.
    }

    /// A factor in a law, a count or a coefficient, and not a mass or a speed without its unit.
    bool canStay(double value)
    {
        const Scene& scene = m_outcome.scene();
        if (value == 1 || value == 2 || value == 100) {
            return true;
        }
        if (value == scene.restitution || value == scene.wallRestitution ||
            std::ranges::count(scene.sections, value, &Section::friction) > 0) {
            rely(LiveLesson::Reliance::SimpleRatios);
            return true;
        }
        const auto hasIt = [&](const Ball& ball) { return ball.mass == value || length(ball.velocity) == value; };
        return value == 0.5 || (value <= 10 && value == std::floor(value) && std::ranges::none_of(scene.balls, hasIt));
    }

    LiveLesson& m_live;
    QStringList& m_conditions;
    const Outcome& m_outcome;
};

} // namespace

LiveLesson withLiveValues(const Lesson& lesson, std::span<const Outcome> outcomes)
{
    LiveLesson live{lesson, std::vector<QStringList>(lesson.questions.size())};
    for (std::size_t place = 0; place < outcomes.size(); ++place) {
        Enlivener texts(live, place, outcomes[place]);
        Question& question = live.lesson.questions.at(place);
        if (place == 0) {
            texts.rewrite(live.lesson.title, true);
            texts.rewrite(live.lesson.notes);
            texts.rewrite(live.lesson.keyStatement, true);
            texts.noteRatiosIn(lesson.notes);
        }
        for (Wording* wording : {&question.text, &question.explanation, &question.working}) {
            // Whoever has written down what the wording assumes has said it more exactly.
            if (question.assumes.isEmpty()) {
                texts.noteRatiosIn(*wording);
            }
            texts.rewrite(*wording);
        }
        for (Choice& choice : question.choices) {
            if (question.kind == Question::Kind::Choice) {
                texts.rewrite(choice.text);
            }
        }
    }
    return live;
}

QStringList formulasWithin(const Wording& wording)
{
    QStringList formulas;
    for (const QString& text : wording.versions) {
        std::ranges::transform(placeholdersIn(text), std::back_inserter(formulas), &Placeholder::formula);
    }
    formulas.removeDuplicates();
    return formulas;
}

QString unitUsedIn(const Lesson& lesson, QStringView siUnit)
{
    static const QRegularExpression endOfNumber(R"([0-9}](?![0-9.,]))");
    const Unit wanted = parseUnit(siUnit.toString()).value_or(Unit());
    QString texts = lesson.notes.text();
    for (const Question& question : lesson.questions) {
        texts += '\n' + question.text.text() + "\n1 " + question.unit;
    }
    for (const QRegularExpressionMatch& match : endOfNumber.globalMatch(texts)) {
        if (const auto written = unitAtStartOf(texts.mid(match.capturedEnd(), 20));
            written && written->unit.dimension == wanted.dimension) {
            return written->symbol;
        }
    }
    return siUnit.toString();
}

} // namespace carom
