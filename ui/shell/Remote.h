#pragma once

#include "core/model/Lab.h"
#include "ui/lesson/LessonActions.h"
#include "ui/playback/ClockActions.h"
#include "ui/shell/GalleryActions.h"
#include "ui/shell/Presentation.h"

namespace carom {

/// What a remote's two big buttons do. In a lesson they turn its pages, on into its neighbours while nothing would be
/// lost. Otherwise they go from collision to collision, and in a presentation through the steps of each construction.
class Remote : public QObject {
public:
    Remote(Lab& lab, const Presentation& presentation, const ClockActions& clock, const LessonActions& lesson,
           const GalleryActions& gallery);

    void forward();
    void back();

private:
    /// False if there is no page to turn to.
    bool turnPage(QAction* stage, QAction* lesson);

    Lab& m_lab;
    const Presentation& m_presentation;
    const ClockActions& m_clock;
    const LessonActions& m_lesson;
    const GalleryActions& m_gallery;
    std::optional<Reveal> m_stepOnArrival;
};

} // namespace carom
