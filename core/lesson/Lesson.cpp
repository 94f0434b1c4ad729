#include "core/lesson/Lesson.h"

#include "core/study/Formula.h"
#include "core/study/Placeholders.h"
#include "core/text/Language.h"

#include <QLocale>

namespace carom {

namespace {

/// The code under which the wording has, or would have, the present language.
QString presentCode(const Wording& wording)
{
    for (const QString& code : wording.versions.keys()) {
        if (!code.isEmpty() && QLocale(code).language() == QLocale().language()) {
            return code;
        }
    }
    return codeOf(currentLanguage());
}

} // namespace

Wording Wording::inAnyLanguage(const QString& text)
{
    return text.isEmpty() ? Wording() : Wording{{{QString(), text}}};
}

QString Wording::text() const
{
    return versions.isEmpty() ? QString() : versions.value(presentCode(*this), versions.value("en", versions.first()));
}

Wording Wording::rewritten(const QString& text) const
{
    // Text boxes give back no-break spaces as plain ones.
    if (text == this->text() || text == this->text().replace(QChar::Nbsp, ' ')) {
        return *this;
    }
    if (text.isEmpty() || versions.isEmpty() || versions.lastKey().isEmpty()) {
        return inAnyLanguage(text);
    }
    Wording result = *this;
    result.versions[presentCode(*this)] = text;
    return result;
}

bool Choice::isStarred() const
{
    return evaluate(when, [](const QString&) { return std::nullopt; }).value_or(0) != 0;
}

bool Question::hasStar() const
{
    return kind == Kind::Choice && std::ranges::any_of(choices, &Choice::isStarred);
}

QStringList allTextsOf(const Lesson& lesson)
{
    QStringList texts;
    for (const Wording* wording :
         {&lesson.title, &lesson.goal, &lesson.law, &lesson.notes, &lesson.keyStatement, &lesson.tryThis}) {
        texts += wording->versions.values();
    }
    for (const Question& question : lesson.questions) {
        texts += question.text.versions.values() + question.explanation.versions.values() +
                 question.working.versions.values();
        for (const Choice& choice : question.choices) {
            texts += choice.text.versions.values() + choice.reply.versions.values();
        }
    }
    return texts;
}

QStringList formulasIn(const QStringList& texts)
{
    QStringList formulas;
    for (const QString& text : texts) {
        std::ranges::transform(placeholdersIn(text), std::back_inserter(formulas), &Placeholder::formula);
    }
    formulas.removeDuplicates();
    return formulas;
}

QStringList formulasWithin(const Wording& wording)
{
    return formulasIn(wording.versions.values());
}

QStringList formulasOf(const Question& question)
{
    QStringList formulas;
    if (question.kind == Question::Kind::Number || question.kind == Question::Kind::Challenge) {
        formulas << question.formula;
    }
    if (!question.assumes.isEmpty()) {
        formulas << question.assumes;
    }
    for (const Choice& choice : question.choices) {
        formulas << choice.when;
    }
    return formulas;
}

bool isSameApartFromEdits(Lesson a, Lesson b)
{
    for (Lesson* lesson : {&a, &b}) {
        lesson->ticked.clear();
        lesson->shuffles = lesson->keepsTypedNumbers = false;
        for (Question& question : lesson->questions) {
            for (Choice& choice : question.choices) {
                choice.keepsPlace = false;
            }
            question.settings.clear();
            question.solution.clear();
            question.method.reset();
            question.starOutdated = false;
        }
    }
    return a == b;
}

bool allows(const Lesson& lesson, Scene before, const Scene& after)
{
    const auto may = [&](Editable what, bool same) { return same || lesson.editable.contains(what); };
    if (!may(Editable::Balls, before.ballCount() == after.ballCount())) {
        return false;
    }
    if (const std::vector<BallIndex> removed = removedBalls(before, after); !removed.empty()) {
        edits::removeBalls(removed)(before);
    }
    if (!may(Editable::Arena, before.rules() == after.rules())) {
        return false;
    }

    // What a new arena, track or spring does to the balls is part of that change.
    if (before.arena != after.arena) {
        edits::setArena(after.arena)(before);
    }
    if (before.track != after.track) {
        edits::setTrack(after.track)(before);
    }
    for (const SpringRelease& spring : after.springs) {
        const auto joinsThem = [&](const SpringRelease& old) {
            return old.first == spring.first && old.second == spring.second;
        };
        if (std::ranges::none_of(before.springs, joinsThem)) {
            edits::addSpring(spring)(before);
        }
    }
    // So is it that a ball grows with its mass, and that one that has grown gives way.
    edits::givingWay(edits::changeScene([&](Scene& scene) {
        for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
            Ball& own = scene.balls[ball];
            const Ball& edited = after.balls[ball];
            if (lesson.editable.contains(Editable::Radius) ||
                (scene.sizeFollowsMass && radiusLike(own, edited.mass) == edited.radius)) {
                own.radius = edited.radius;
            }
        }
    }))(before);
    return std::equal(before.balls.begin(), before.balls.end(), after.balls.begin(), [&](const Ball& a, const Ball& b) {
        return may(Editable::Mass, a.mass == b.mass && a.fixed == b.fixed) &&
               may(Editable::Velocity, a.velocity == b.velocity) && may(Editable::Position, a.position == b.position) &&
               may(Editable::Radius, a.radius == b.radius);
    });
}

} // namespace carom
