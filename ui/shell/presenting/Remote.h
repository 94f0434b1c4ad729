#pragma once

#include "core/model/Lab.h"
#include "ui/lesson/LessonActions.h"
#include "ui/playback/ClockActions.h"
#include "ui/results/SolutionPanel.h"
#include "ui/shell/GalleryActions.h"
#include "ui/shell/presenting/Presentation.h"
#include "ui/task/TaskWorkingPanel.h"

namespace carom {

/// What a remote's two big buttons do. In a lesson they turn its pages, on into its neighbours while nothing would be
/// lost. Otherwise they go from collision to collision. In a presentation they also scroll the working, go
/// through the steps of a construction, and back from the very beginning into the gallery.
class Remote : public QObject {
    Q_OBJECT

public:
    Remote(Lab& lab, Presentation& presentation, const ClockActions& clock, const LessonActions& lesson,
           const GalleryActions& gallery, SolutionPanel& working, TaskWorkingPanel& taskWorking);

    void forward();
    void back();
    /// Outside a presentation it begins one. A question's run that has been watched is played again.
    void playOrPause();

private:
    /// False if there is no page to turn to.
    bool turnPage(QAction* stage, QAction* lesson);

    bool explainsInSteps() const;
    /// Whether a collision is gone through in its steps unasked. Among the many of a box, that would be tiresome.
    bool entersSteps() const;
    bool scrollsWorking(int step);

    Lab& m_lab;
    Presentation& m_presentation;
    const ClockActions& m_clock;
    const LessonActions& m_lesson;
    const GalleryActions& m_gallery;
    SolutionPanel& m_working;
    TaskWorkingPanel& m_taskWorking;
    std::optional<Reveal> m_stepOnArrival;
};

} // namespace carom
