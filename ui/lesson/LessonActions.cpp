#include "ui/lesson/LessonActions.h"

#include "ui/lesson/LessonEditor.h"
#include "ui/widgets/Actions.h"

namespace carom {

namespace {

/// So that whoever presses it knows what the class will see.
QString nameOfNextStage(const LessonRun& lesson)
{
    if (!lesson.leads()) {
        return LessonActions::tr("Next");
    }
    if (lesson.hidesResults()) {
        return lesson.awaitsCount() ? LessonActions::tr("All are in") : LessonActions::tr("Observe");
    }
    if (lesson.phase() == LessonRun::Phase::Observe) {
        return lesson.hasArrived() ? LessonActions::tr("Explain") : LessonActions::tr("Skip the wait");
    }
    return lesson.questionIndex() + 1 < lesson.lesson().questions.size() ? LessonActions::tr("Next question")
                                                                         : LessonActions::tr("Finish");
}

} // namespace

LessonActions::LessonActions(Lab& lab, QWidget* window, QAction* toNextLesson,
                             const std::function<bool()>& isSameStudent)
    : nextLesson(toNextLesson)
{
    LessonRun& lesson = lab.lesson();
    const Text comesNext = [&lesson] { return nameOfNextStage(lesson); };
    next = makeAction(window, {"nextStage", comesNext, "forward"}, [&lesson] { lesson.next(); });
    previous = makeAction(window, {"previousStage", LIVE_TR("Previous"), "back"}, [&lesson] { lesson.previous(); });
    const auto restart = [&lesson, &document = lab.document(), isSameStudent] {
        if (document.work().name.isEmpty() || !document.isBegun() || isSameStudent()) {
            lesson.restore();
        }
    };
    restore =
        makeAction(window, {"restoreLesson", LIVE_TR("Restart the lesson"), "first", {Qt::CTRL | Qt::Key_R}}, restart);
    run = makeToggle(window, {"runLesson", LIVE_TR("Follow the lesson")},
                     [&lesson](bool on) { on ? lesson.start() : lesson.stop(); });
    hands = makeToggle(window, {"showOfHands", LIVE_TR("Show of hands")},
                       [&lesson](bool on) { lesson.setCountsHands(on); });
    const Text writing = [&lab] {
        const LessonPointer& open = lab.document().revision().lesson;
        return !open ? tr("Write a lesson for this scene…")
                     : (open->id.isEmpty() ? tr("Edit this lesson…") : tr("Copy and change this lesson…"));
    };
    edit = makeAction(window, {"editLesson", writing}, [&lab, window] { (new LessonEditor(lab, window))->open(); });

    const auto refresh = [actions = *this, comesNext, writing, &lab, &lesson] {
        const bool asks = lesson.isActive() && !lesson.lesson().questions.empty();
        actions.next->setEnabled(asks && lesson.phase() != LessonRun::Phase::Try);
        actions.previous->setEnabled(asks &&
                                     (!lesson.hidesResults() || lesson.questionIndex() > 0 || lesson.showsCount()));
        setActionText(actions.next, comesNext());
        actions.restore->setEnabled(lesson.isActive());
        actions.run->setEnabled(lab.document().revision().lesson != nullptr);
        actions.run->setChecked(lesson.isActive());
        actions.hands->setEnabled(asks);
        actions.hands->setChecked(lesson.countsHands());
        setActionText(actions.edit, writing());
    };
    QObject::connect(&lesson, &LessonRun::changed, window, refresh);
    QObject::connect(&lab, &Lab::settled, window, refresh);
    refresh();
}

} // namespace carom
