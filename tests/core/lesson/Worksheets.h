#pragma once

#include "core/lesson/Answers.h"
#include "core/lesson/versions/WorksheetVariants.h"
#include "tests/support/Scenes.h"

#include <QSet>

namespace carom::test::worksheets {

inline constexpr int studentsInClass = 30;

inline Lesson asking(const QString& text, const QString& formula, const QString& unit = {})
{
    Lesson lesson;
    lesson.questions = {
        {.text = Wording::inAnyLanguage(text), .kind = Question::Kind::Number, .formula = formula, .unit = unit}};
    return lessonToPrint(std::make_shared<const Lesson>(lesson));
}

inline Versions forClass(const Scene& scene, const Lesson& lesson, int count = studentsInClass)
{
    return std::get<Versions>(versionsOf(scene, lesson, count));
}

inline Scene stickingCarts()
{
    return SceneBuilder::open().cart(1, 0.32, 0.2).cart(3, -0.21, 0.5).stick();
}

/// As they are printed.
inline int countAnswers(const Versions& versions, std::size_t question = 0)
{
    QSet<QString> answers;
    for (const std::vector<Exercise>& sheet : versions.sheets) {
        answers << answerTo(sheet[question].question, *sheet[question].outcome);
    }
    return static_cast<int>(answers.size());
}

} // namespace carom::test::worksheets
