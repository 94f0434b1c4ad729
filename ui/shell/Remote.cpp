#include "ui/shell/Remote.h"

#include <QAction>

namespace carom {

Remote::Remote(Lab& lab, const Presentation& presentation, const ClockActions& clock, const LessonActions& lesson,
               const GalleryActions& gallery)
    : m_lab(lab), m_presentation(presentation), m_clock(clock), m_lesson(lesson), m_gallery(gallery)
{
    connect(&lab.playback(), &Playback::collisionReached, this, [this] {
        // Whoever comes another way wants to see the outcome.
        if (m_presentation.isOn()) {
            m_lab.options().setReveal(std::exchange(m_stepOnArrival, std::nullopt).value_or(Reveal::Angle));
        }
    });
    connect(&lab.playback(), &Playback::noFurtherCollision, this, [this] { m_stepOnArrival.reset(); });
}

bool Remote::turnPage(QAction* stage, QAction* lesson)
{
    const bool onPage = m_lab.lesson().leads() || (m_lab.lesson().isActive() && m_lab.playback().time() == 0);
    if (onPage && stage->isEnabled()) {
        stage->trigger();
        return true;
    }
    if (!onPage || !lesson->isEnabled() || m_lab.document().isModified()) {
        return false;
    }
    lesson->trigger();
    if (lesson == m_gallery.previous()) {
        m_lab.lesson().skipQuestions(); // Back to where that lesson ended.
    }
    return true;
}

void Remote::forward()
{
    if (turnPage(m_lesson.next, m_gallery.next()) || (m_presentation.isOn() && m_lab.stepConstruction(1))) {
        return;
    }
    m_stepOnArrival = m_presentation.isOn() ? std::optional(Reveal::Lines) : std::nullopt;
    m_clock.nextCollision->trigger();
}

void Remote::back()
{
    if (turnPage(m_lesson.previous, m_gallery.previous()) || (m_presentation.isOn() && m_lab.stepConstruction(-1))) {
        return;
    }
    m_stepOnArrival.reset();
    m_clock.previousCollision->trigger();
}

} // namespace carom
