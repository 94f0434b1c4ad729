#include "ui/lesson/LessonActions.h"

#include "ui/lesson/LessonEditor.h"
#include "ui/widgets/Actions.h"

namespace carom {

LessonActions::LessonActions(Lab& lab, QWidget* window, QAction* toNextLesson) : nextLesson(toNextLesson)
{
    LessonRun& lesson = lab.lesson();
    next = makeAction(window, {"nextStage", LIVE_TR("Next"), "forward"}, [&lesson] { lesson.next(); });
    previous = makeAction(window, {"previousStage", LIVE_TR("Previous"), "back"}, [&lesson] { lesson.previous(); });
    restore = makeAction(window, {"restoreLesson", LIVE_TR("Restart the lesson"), "first", {Qt::CTRL | Qt::Key_R}},
                         [&lesson] { lesson.restore(); });
    run = makeToggle(window, {"runLesson", LIVE_TR("Follow the lesson")},
                     [&lesson](bool on) { on ? lesson.start() : lesson.stop(); });
    edit = makeAction(window, {"editLesson", LIVE_TR("Write or edit a lesson…")},
                      [&lab, window] { (new LessonEditor(lab, window))->open(); });

    const auto refresh = [actions = *this, &lab, &lesson] {
        const bool asks = lesson.isActive() && !lesson.lesson().questions.empty();
        actions.next->setEnabled(asks && lesson.phase() != LessonRun::Phase::Try);
        actions.previous->setEnabled(asks && (!lesson.hidesResults() || lesson.questionIndex() > 0));
        actions.restore->setEnabled(lesson.isActive());
        actions.run->setEnabled(lab.document().revision().lesson != nullptr);
        actions.run->setChecked(lesson.isActive());
    };
    QObject::connect(&lesson, &LessonRun::changed, window, refresh);
    QObject::connect(&lab, &Lab::settled, window, refresh);
    refresh();
}

} // namespace carom
