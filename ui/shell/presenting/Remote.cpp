#include "ui/shell/presenting/Remote.h"

#include <QAction>

namespace carom {

Remote::Remote(Lab& lab, Presentation& presentation, const ClockActions& clock, const LessonActions& lesson,
               const GalleryActions& gallery, SolutionPanel& working, TaskWorkingPanel& taskWorking)
    : m_lab(lab), m_presentation(presentation), m_clock(clock), m_lesson(lesson), m_gallery(gallery),
      m_working(working), m_taskWorking(taskWorking)
{
    connect(&lab.playback(), &Playback::collisionReached, this, [this] {
        // Whoever comes another way wants to see the outcome.
        if (m_presentation.isOn()) {
            m_lab.options().setReveal(std::exchange(m_stepOnArrival, std::nullopt).value_or(Reveal::Result));
        }
    });
    connect(&lab.seeker(), &Seeker::noFurtherCollision, this, [this] { m_stepOnArrival.reset(); });
}

bool Remote::turnPage(QAction* stage, QAction* lesson)
{
    const bool onPage = m_lab.lesson().leads() || (m_lab.lesson().isActive() && m_lab.playback().time() == 0);
    if (onPage && stage->isEnabled()) {
        stage->trigger();
        return true;
    }
    if (onPage && lesson == m_gallery.previous() && !m_lab.document().answers().loose().isEmpty()) {
        return true; // One press too many must not put the count or the answers at stake.
    }
    if (!onPage || !lesson->isEnabled() || m_lab.document().isModified()) {
        return false;
    }
    lesson->trigger();
    if (lesson == m_gallery.previous()) {
        m_lab.guide().skipQuestions(); // Back to where that lesson ended.
    }
    return true;
}

bool Remote::explainsInSteps() const
{
    return m_presentation.isOn() && m_lab.lesson().leads() && m_lab.showsConstruction();
}

bool Remote::entersSteps() const
{
    return m_presentation.isOn() && !m_lab.editsNow();
}

bool Remote::scrollsWorking(int step)
{
    return m_taskWorking.reveal(step) || (m_presentation.isOn() && m_working.turnPage(step));
}

void Remote::forward()
{
    if (scrollsWorking(1) || (explainsInSteps() && m_lab.stepConstruction(1))) {
        return;
    }
    const bool wasObserving = m_lab.lesson().phase() == LessonPhase::Observe;
    if (turnPage(m_lesson.next, m_gallery.next())) {
        // In the plane, the construction is the explanation.
        if (wasObserving && explainsInSteps()) {
            m_lab.options().setReveal(m_lab.scene().track ? Reveal::Result : Reveal::Lines);
        }
    } else if (!m_presentation.isOn() || !m_lab.stepConstruction(1)) {
        m_stepOnArrival = entersSteps() ? std::optional(Reveal::Lines) : std::nullopt;
        m_clock.nextCollision->trigger();
    }
}

void Remote::back()
{
    if (scrollsWorking(-1) || (explainsInSteps() && m_lab.stepConstruction(-1)) ||
        turnPage(m_lesson.previous, m_gallery.previous())) {
        return;
    }
    m_stepOnArrival.reset();
    if (m_presentation.isOn() && m_lab.playback().time() == 0 && !m_lab.playback().isPlaying()) {
        m_gallery.showForRemote();
    } else if (m_presentation.isOn() && m_lab.lesson().isActive()) {
        m_clock.restart->trigger(); // The lesson's pages lie before the run.
    } else if (const bool isInSteps = m_presentation.isOn() && m_lab.options().reveal() != Reveal::Result;
               !(entersSteps() || isInSteps) || !m_lab.stepConstruction(-1)) {
        m_clock.previousCollision->trigger();
    }
}

void Remote::playOrPause()
{
    if (!m_presentation.isOn()) {
        m_presentation.setOn(true);
        if (!m_lab.lesson().isActive() && m_lab.playback().time() == 0) {
            emit m_lab.offerMade(LIVE_TR("The remote’s back button opens the lessons."), {}, {});
        }
        return;
    }
    if (m_lab.guide().clock().isAtEndOfRun() && !m_lab.playback().isPlaying()) {
        m_lab.seeker().seek(0);
    }
    m_clock.play->trigger();
}

} // namespace carom
