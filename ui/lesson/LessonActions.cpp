#include "ui/lesson/LessonActions.h"

#include "ui/lesson/LessonEditor.h"
#include "ui/widgets/Actions.h"

namespace carom {

namespace {

/// The caption tells whoever presses it what the class will see.
QString nameOfNextStage(const Lab& lab)
{
    const LessonState& lesson = lab.lesson();
    if (!lesson.leads()) {
        return LessonActions::tr("Next");
    }
    if (lesson.hidesResults()) {
        return lab.answers().awaitsCount() ? LessonActions::tr("All are in") : LessonActions::tr("Observe");
    }
    if (lesson.phase() == LessonPhase::Observe) {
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
    const LessonState& lesson = lab.lesson();
    const Text comesNext = [&lab] { return nameOfNextStage(lab); };
    next = makeAction(window, {"nextStage", comesNext, "forward"}, [&lab] { lab.guide().next(); });
    previous = makeAction(window, {"previousStage", LIVE_TR("Previous"), "back"}, [&lab] { lab.guide().previous(); });
    const auto restart = [&lab, &document = lab.document(), isSameStudent] {
        if (document.work().name.isEmpty() || !document.isBegun() || isSameStudent()) {
            lab.guide().restore();
        }
    };
    restore =
        makeAction(window, {"restoreLesson", LIVE_TR("Restart the lesson"), "first", {Qt::CTRL | Qt::Key_R}}, restart);
    run = makeToggle(window, {"runLesson", LIVE_TR("Follow the lesson")},
                     [&lab](bool on) { on ? lab.guide().start() : lab.guide().stop(); });
    hands = makeToggle(window, {"showOfHands", LIVE_TR("Show of hands")},
                       [&lab](bool on) { lab.answers().setCountsHands(on); });
    const Text writing = [&lab] {
        const LessonPointer& open = lab.document().revision().lesson;
        return !open ? tr("Write a lesson for this scene…")
                     : (open->id.isEmpty() ? tr("Edit this lesson…") : tr("Copy and change this lesson…"));
    };
    edit = makeAction(window, {"editLesson", writing}, [&lab, window] { (new LessonEditor(lab, window))->open(); });

    const auto refresh = [actions = *this, comesNext, writing, &lab, &lesson] {
        const bool asks = lesson.isActive() && !lesson.lesson().questions.empty();
        actions.next->setEnabled(asks && lesson.phase() != LessonPhase::Try);
        actions.previous->setEnabled(
            asks && (!lesson.hidesResults() || lesson.questionIndex() > 0 || lab.answers().showsCount()));
        setActionText(actions.next, comesNext());
        actions.restore->setEnabled(lesson.isActive());
        actions.run->setEnabled(lab.document().revision().lesson != nullptr);
        actions.run->setChecked(lesson.isActive());
        actions.hands->setEnabled(asks);
        actions.hands->setChecked(lab.answers().countsHands());
        setActionText(actions.edit, writing());
    };
    QObject::connect(&lab.guide(), &LessonGuide::changed, window, refresh);
    QObject::connect(&lab, &Lab::settled, window, refresh);
    refresh();
}

} // namespace carom
