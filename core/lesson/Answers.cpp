#include "core/lesson/Answers.h"

#include "core/text/Formatting.h"

#include <QRegularExpression>

namespace carom {

namespace {

QStringList answerFormulas(const Question& question)
{
    QStringList formulas;
    if (question.kind == Question::Kind::Number) {
        formulas << question.formula;
    }
    for (const Choice& choice : question.choices) {
        formulas << choice.when;
    }
    return formulas;
}

} // namespace

QString textOf(const Wording& wording, const Outcome& outcome)
{
    // A ball stays on one line with its number.
    static const QRegularExpression beforeNumber("(?<=[Bb]all|[Cc]art|Kugel|Wagen|小球|小车) (?=[0-9])");
    return fillIn(wording.text(), outcome.variables()).replace(beforeNumber, QString(QChar::Nbsp));
}

bool isRight(const Choice& choice, const Question& question, const Outcome& outcome)
{
    return !question.starOutdated && outcome.evaluate(choice.when).value_or(0) != 0;
}

QString answerTo(const Question& question, const Outcome& outcome)
{
    const auto written = [&](const QString& formula) {
        const auto value = outcome.evaluate(formula);
        return value ? formatNumber(*value) : QStringLiteral("?");
    };
    QStringList right;
    switch (question.kind) {
    case Question::Kind::Number:
        return withUnit(written(question.formula), question.unit);
    case Question::Kind::Arrow:
        if (outcome.scene().track) {
            return withUnit(written(QStringLiteral("vx%1'").arg(question.ball + 1)), units::speed);
        }
        return withUnit(formatPair(written(QStringLiteral("vx%1'").arg(question.ball + 1)),
                                   written(QStringLiteral("vy%1'").arg(question.ball + 1))),
                        units::speed);
    case Question::Kind::Choice:
        for (const Choice& choice : question.choices) {
            if (isRight(choice, question, outcome)) {
                right << textOf(choice.text, outcome);
            }
        }
        return right.join(" / ");
    case Question::Kind::Open:
        break;
    }
    return {};
}

bool lacksBall(const Question& question, const Scene& scene)
{
    bool lacks = question.kind == Question::Kind::Arrow && question.ball >= scene.ballCount();
    const Variables noting = [&](const QString& text) {
        const std::optional<ValueName> name = ValueName::parse(text);
        lacks = lacks || (name && name->value->owner == NamedValue::Owner::Ball && !name->existsIn(scene));
        return 1.0;
    };
    QStringList texts{question.text.text(), question.explanation.text()};
    for (const Choice& choice : question.choices) {
        texts << choice.text.text();
    }
    fillIn(texts.join('\n'), noting);
    for (const QString& formula : answerFormulas(question)) {
        evaluate(formula, noting);
    }
    return lacks;
}

QStringList faultyFormulas(const Scene& scene, const Lesson& lesson)
{
    QStringList formulas;
    for (const Question& question : lesson.questions) {
        formulas += answerFormulas(question);
    }
    formulas.removeIf([&](const QString& formula) { return isFormulaFor(scene, formula); });
    return formulas;
}

QStringList namesLackingPrimeIn(const Lesson& lesson)
{
    QStringList names;
    const Variables noting = [&](const QString& name) {
        names += namesLackingPrime(name);
        return 1.0;
    };
    QStringList texts =
        lesson.title.versions.values() + lesson.notes.versions.values() + lesson.tryThis.versions.values();
    for (const Question& question : lesson.questions) {
        texts += question.text.versions.values() + question.explanation.versions.values();
        for (const Choice& choice : question.choices) {
            texts += choice.text.versions.values();
        }
        for (const QString& formula : answerFormulas(question)) {
            evaluate(formula, noting);
        }
    }
    for (const QString& text : std::as_const(texts)) {
        fillIn(text, noting);
    }
    names.removeDuplicates();
    return names;
}

} // namespace carom
