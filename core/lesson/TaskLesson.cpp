#include "core/lesson/TaskLesson.h"

#include "core/task/TaskText.h"
#include "core/task/TaskWorking.h"
#include "core/text/expression/MarkupText.h"
#include "core/text/numbers/Formatting.h"

namespace carom {

namespace {

struct TaskWording {
    Q_DECLARE_TR_FUNCTIONS(carom::TaskLesson)

public:
    static QString storyOf(const Task& task)
    {
        // By Task::Kind.
        const QStringList stories{tr("Two bodies collide."),
                                  tr("Two bodies collide elastically."),
                                  tr("Two bodies bounce off each other."),
                                  tr("Two bodies collide and stick together."),
                                  tr("Two bodies are pushed apart."),
                                  tr("A force acts on a body."),
                                  tr("A body bounces off a wall."),
                                  tr("A steady jet meets a wall.")};
        return stories.at(static_cast<qsizetype>(task.kind));
    }

    static QString givensOf(const TaskAnswer& answer)
    {
        QStringList givens;
        for (const Task::Entry& entry : answer.task().entries) {
            if (const std::optional<CellIndex> cell = answer.theory().find(entry.name); cell && !entry.isSought()) {
                givens << tr("%1: %2", "a given and its value")
                              .arg(answer.theory().cells[*cell].words, QString(entry.text).replace(' ', u'\u00a0'));
            }
        }
        return tr("%1.", "the list of givens").arg(givens.join(tr(". ", "between givens")));
    }
};

} // namespace

QStringList ungivenStartValues(const TaskAnswer& answer, const Scene& scene)
{
    QStringList names;
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        const QString number = QString::number(ball + 1);
        const auto gives = [&](const QString& stem) { return answer.task().gives(stem + number); };
        names += gives("m") ? QStringList() : QStringList{'m' + number};
        const bool startsAtRest =
            scene.balls[ball].velocity == Vec2{} && ball < 2 && answer.task().before.at(ball) != Task::Phase::None;
        const bool slides = ball < 2 && answer.task().before.at(ball) == Task::Phase::Slide;
        names += startsAtRest || (slides ? gives("start") : gives("vx") || gives("v")) ? QStringList()
                                                                                       : QStringList{"vx" + number};
        names += startsAtRest && !gives("h") && !gives("swing") && !gives("push") ? QStringList{'h' + number}
                                                                                  : QStringList();
    }
    const bool tellsElasticity = answer.task().gives("e") || answer.task().kind == Task::Kind::Elastic || scene.stick;
    return names + (tellsElasticity ? QStringList() : QStringList{"e", "eWall"}) +
           (scene.springs.empty() ? QStringList() : QStringList{"spring1"});
}

Lesson lessonOf(const TaskAnswer& answer, const TaskScene& built)
{
    const TaskText text(answer);
    Lesson lesson;
    lesson.title = Wording::inAnyLanguage(TaskWording::tr("Task"));
    lesson.editable.clear();
    lesson.keepsTypedNumbers = true;
    Task unasked = answer.task();
    std::erase_if(unasked.entries, &Task::Entry::isSought);
    for (const CellIndex cell : goalsOf(answer)) {
        const Cell& own = answer.theory().cells[cell];
        const double value = answer.shown().stepOf(cell)->value.value;
        const Working::Spelling spelling = text.spellingOf(value, DisplayUnit(own.dimension).unit().powers);
        const DisplayUnit unit = spelling.letters.isEmpty() ? text.unitOf(cell, value) : DisplayUnit();
        const QString asked = spelling.letters.isEmpty()
                                  ? TaskWording::tr("Find %1 (%2).").arg(text.symbolOf(cell), own.words)
                                  : TaskWording::tr("Find %1 (%2) as a multiple of %3.")
                                        .arg(text.symbolOf(cell), own.words, plainTextOf(spelling.letters));
        Task asking = unasked.with(own.name, "? " + (own.dimension == Dimension::None ? QString() : unit.symbol()));
        asking.solution = unasked.solution;
        lesson.questions.push_back(
            {.text = Wording::inAnyLanguage(
                 QStringList{TaskWording::storyOf(unasked), TaskWording::givensOf(answer), asked}.join(' ')),
             .kind = Question::Kind::Number,
             .formula = QString::number(unit.fromSi(value), 'g', 15),
             .unit = spelling.letters.isEmpty() ? unit.symbol() : spelling.unitBesideLetters,
             .end = built.end,
             .hidden = built.scene ? ungivenStartValues(answer, *built.scene) : QStringList(),
             .keepsUnit = true,
             .task = asking});
    }
    return lesson;
}

} // namespace carom
