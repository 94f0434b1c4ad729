#pragma once

#include "tests/ui/support/Desk.h"

// Lessons for tests, which stay as they are when the built-in ones are reworded.
namespace carom::test {

/// They meet after 1 s, and leave at 0.5 and 2 m/s.
inline Scene cartsOfLesson()
{
    return SceneBuilder::open(6, 2).cart(1, 1.5, 2).cart(3);
}

inline Question whatCartOneDoes()
{
    Question question{Wording::inAnyLanguage("The hit is elastic. What does cart 1 do?"), Question::Kind::Choice};
    question.choices = {{Wording::inAnyLanguage("It goes on."), "vx1'>0"},
                        {Wording::inAnyLanguage("It stops."), "vx1'=0"},
                        {Wording::inAnyLanguage("It comes back."), "vx1'<0"}};
    question.assumes = "e=1 and stick=0";
    return question;
}

inline Question numberFor(const QString& formula, const QString& unit, const QStringList& hidden = {})
{
    Question question{Wording::inAnyLanguage("Cart 2 has {m2} kg."), Question::Kind::Number, {}, formula, unit};
    question.hidden = hidden;
    return question;
}

inline Question stopCartOne()
{
    Question question{Wording::inAnyLanguage("Make cart 1 stop."), Question::Kind::Challenge, {}, "vx1'=0"};
    question.solution = {{ValueName::of(u"m", 1), 2}};
    return question;
}

inline LessonPointer lessonOf(std::vector<Question> questions)
{
    Lesson lesson;
    lesson.title = Wording::inAnyLanguage("Two carts");
    lesson.goal = Wording::inAnyLanguage("Foresee a hit.");
    lesson.law = Wording::inAnyLanguage("Conservation of momentum");
    lesson.keyStatement = Wording::inAnyLanguage("The total momentum stays {px} kg·m/s.");
    lesson.questions = std::move(questions);
    return std::make_shared<const Lesson>(std::move(lesson));
}

inline void pose(Desk& desk, std::vector<Question> questions, const Scene& scene = cartsOfLesson())
{
    desk.lab().open(scene, {}, lessonOf(std::move(questions)));
    desk.settle();
}

/// Backwards if it is negative.
inline void turnPages(Desk& desk, int count)
{
    for (int press = 0; press < std::abs(count); ++press) {
        desk.press(count > 0 ? Qt::Key_PageDown : Qt::Key_PageUp);
    }
}

} // namespace carom::test
