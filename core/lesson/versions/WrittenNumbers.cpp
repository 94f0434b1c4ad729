#include "core/lesson/versions/WrittenNumbers.h"

#include "core/text/numbers/NumberInput.h"

#include <QRegularExpression>

namespace carom {

namespace {

/// Letters that go on, as in "2 g h" or "2 m₁", are symbols and no unit.
std::optional<WrittenUnit> unitAtStartOf(const QString& text)
{
    static const QRegularExpression signs(
        R"(^\h?([A-Za-zμ°%\p{Han}][A-Za-zμ/·⋅²⁻¹\p{Han}]{0,11}(?:\h?m)?(?:\h?s(?:⁻[¹²]|\^?[-−][12]))?))");
    static const QRegularExpression goesOn(R"(^(?:[A-Za-z0-9₀-₉·⋅/*′'_²⁻^ßäöü]|\h[ghv](?![\p{L}])))");
    const QRegularExpressionMatch match = signs.match(text);
    for (QString symbol = match.captured(1); !symbol.isEmpty(); symbol.chop(1)) {
        const std::optional<Unit> unit = parseUnit(symbol);
        if (unit && !symbol.back().isSpace() && !text.mid(match.capturedStart(1) + symbol.size()).contains(goesOn)) {
            return WrittenUnit{symbol, *unit};
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<WrittenNumber> numbersWrittenIn(const QString& text)
{
    static const QRegularExpression piece(
        R"([{｛][^{}｛｝]*[}｝]|(?:balls?|carts?|Kugeln?|Wagens?|球|车)\h*\d+(?:\h*(?:and|und|和|与)\h*\d+)?(?![.,]?\d))"
        R"((?!\h*(?:k?g|t|c?m/s)\b)|[a-z](?:\^?[-−])?\d+|(?:(?<![\w)}])([-−]))?([0-9０-９]+(?:[.,][0-9０-９]+)?))",
        QRegularExpression::CaseInsensitiveOption);
    std::vector<WrittenNumber> numbers;
    for (const QRegularExpressionMatch& match : piece.globalMatch(text)) {
        const auto parsed = parseNumber(match.captured(2));
        const double* value = std::get_if<double>(&parsed);
        const QString rest = text.mid(match.capturedEnd(), 24);
        if (value && *value != 0 && (*value != 2 || !rest.startsWith('g'))) { // Not that of v²/2g.
            numbers.push_back(
                {match.capturedStart(2), match.captured(2), *value, unitAtStartOf(rest), match.capturedLength(1) > 0});
        }
    }
    return numbers;
}

std::vector<Wording*> wordingsAt(Lesson& lesson, std::size_t question)
{
    Question& asked = lesson.questions.at(question);
    std::vector<Wording*> wordings;
    if (question == 0) {
        wordings = {&lesson.title, &lesson.goal, &lesson.notes};
    }
    wordings.insert(wordings.end(), {&asked.text, &asked.explanation, &asked.working});
    for (Choice& choice : asked.choices) {
        wordings.insert(wordings.end(), {&choice.text, &choice.reply});
    }
    if (question + 1 == lesson.questions.size()) {
        wordings.push_back(&lesson.keyStatement);
    }
    return wordings;
}

DisplayUnit unitUsedIn(const Lesson& lesson, const DisplayUnit& shown)
{
    if (!shown.isSi() || shown.dimension() == Dimension::None || shown.dimension() == Dimension::Angle) {
        return shown;
    }
    static const QRegularExpression endOfNumber(R"([0-9}](?![0-9.,]))");
    QString texts = lesson.notes.text();
    for (const Question& question : lesson.questions) {
        texts += '\n' + question.text.text() + "\n1 " + question.unit;
    }
    for (const QRegularExpressionMatch& match : endOfNumber.globalMatch(texts)) {
        if (const auto written = unitAtStartOf(texts.mid(match.capturedEnd(), 20));
            written && written->unit.powers == shown.unit().powers) {
            return DisplayUnit::like(shown.dimension(), written->unit).value_or(shown);
        }
    }
    return shown;
}

} // namespace carom
