#include "tests/support/Classes.h"

#include "core/io/scenes/SceneWriter.h"
#include "tests/support/Scenes.h"

namespace carom::test {

LoadedScene teachersLesson()
{
    const auto words = Wording::inAnyLanguage;
    Lesson lesson;
    lesson.title = words("Two <b>wagons</b>");
    lesson.goal = words("Momentum is kept.");
    lesson.questions = {{.text = words("Which way do they go?"),
                         .kind = Question::Kind::Choice,
                         .choices = {{words("Onwards"), "vx1'>0"},
                                     {words("Nowhere"), "vx1'=0", words("Where has the momentum gone?")}}},
                        {.text = words("How fast?"), .kind = Question::Kind::Number, .formula = "vx1'", .unit = "m/s"},
                        {.text = words("Why?"), .sketch = Question::Sketch::Velocity}};
    return {SceneBuilder::open().cart(1, 3, 2).cart(3).stick(), std::make_shared<const Lesson>(lesson)};
}

QStringList handInClass(const QString& folder)
{
    const LoadedScene handedOut = teachersLesson();
    QStringList paths;
    for (int number = 1; number <= 30; ++number) {
        const Attempt right{std::size_t{0}};
        const StudentWork work{QStringLiteral("Student %1").arg(number),
                               {number % 3 == 0 ? Response{Attempt{std::size_t{1}}, right} : Response{right},
                                Response{Attempt{number % 2 == 0 ? 1.5 : 2.01}}}};
        paths << QStringLiteral("%1/%2.carom").arg(folder).arg(number);
        writeFile(paths.back(), sceneToJson(handedOut.scene, handedOut.lesson, {}, work));
    }
    return paths;
}

} // namespace carom::test
