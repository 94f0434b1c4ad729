#pragma once

#include "core/physics/Viewpoint.h"
#include "core/timeline/ExactComparison.h"
#include "core/timeline/Run.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace carom {

/// The clock. It reads a run at one time and never keeps the window waiting: what takes longer than a
/// moment goes on in the background of the event loop. Its seeks and searches are in PlaybackSeeks.cpp.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback();

    /// Starts anew, with the clock at zero.
    void setScene(const ScenePointer& scene);
    /// Computes the run anew and shows it at `where`, without showing its start. If that collision no longer happens,
    /// the clock keeps its time. A run that cannot get there at once goes back to its start.
    void changeScene(const ScenePointer& scene, Moment where);
    /// For a scene that differs only in names and colours: the clock goes on.
    void relabel(const ScenePointer& scene);
    const Run& run() const { return *m_run; }
    const Scene& scene() const { return m_run->scene(); }
    const Scales& scales() const { return m_run->scales(); }
    const Timeline& timeline() const { return m_run->timeline(); }
    /// At time zero it is the scene as given, even if a collision happens at once.
    const Frame& frame() const { return m_frame; }
    double time() const { return m_frame.time; }
    /// The collision at which the clock stands, or else its time.
    Moment moment() const;
    /// The latest time that has been shown.
    double horizon() const { return m_horizon; }
    /// A round time beyond the horizon, at which sliders and charts end.
    double span() const;
    /// The times of the collisions within the span, past and future; none if they are too many.
    const std::vector<double>& collisionTimes() const { return m_run->collisionTimes(); }

    /// The lab's, unless the centre of mass is followed and moves uniformly.
    const Viewpoint& viewpoint() const { return m_viewpoint; }
    /// The frame from that viewpoint.
    const Frame& seenFrame() const { return m_viewpoint.isLab() ? m_frame : m_seenFrame; }
    void followCentreOfMass(bool follow);

    /// The exact run beside one by frames, while that is wanted and possible.
    const ExactComparison* comparison() const { return m_comparison.get(); }
    void compareWithExact(bool compare);

    /// Whether the clock stands still at the very moment of a collision; for a soft one, that is its parting.
    bool isAtCollision() const;
    /// The moment of a soft contact at which the clock stands still, if any.
    std::optional<ContactMoment::Stage> contactStage() const;
    /// How many times slower than chosen the clock runs and steps here, so that a short contact can be seen.
    double contactSlowdown() const;
    /// s whose hundredths the clock shows: the time unit, or the duration of a short contact from touch to parting.
    double clockUnit() const;
    /// All that happened in the last moment with a collision, from the viewpoint.
    std::vector<Impact> lastCollision() const;

    bool isPlaying() const { return m_playing; }
    void play();
    void pause();
    /// Moves the clock on by so many real seconds. A timer calls it while playing.
    void advance(double seconds);

    /// Playing pauses when it gets to this time.
    void stopAt(std::optional<double> time) { m_stopTime = time; }
    /// A locked clock stays at the start.
    void setLocked(bool locked) { m_locked = locked; }

    void seek(double time);
    void stepFrames(int count);
    /// Like seek(), for a time that is known to have a collision.
    void goToCollision(double time);
    /// A soft contact has three stops: first touch, deepest point and parting.
    void nextCollision();
    /// Goes to the start if there is none.
    void previousCollision();

    double speed() const { return m_speed; }
    void setSpeed(double speed);
    /// s; a method that works by frames has its own.
    double frameLength() const;
    void setFrameLength(double seconds);
    bool pausesAtCollisions() const { return m_pausesAtCollisions; }
    void setPausesAtCollisions(bool pauses);

    bool isSeeking() const { return m_goal.has_value(); }
    /// From 0 to 1; nothing while searching for a collision.
    std::optional<double> seekProgress() const;
    /// Stays at the time that the seek has reached.
    void stopSeeking();
    /// Whether there are too many collisions to play at the chosen speed.
    bool isSlowed() const { return m_slowedFor > 0; }
    /// Whether it paused because the last moving ball left an open arena.
    bool ballsHaveLeft() const { return m_isAtEnd && movingBallsAreOutside(scene(), seenFrame()); }
    /// Whether the last change of the scene put the clock back, and it has not moved since.
    bool wasPutBack() const { return m_wasPutBack; }
    /// Why the run cannot go beyond this frame, if so.
    const std::optional<Problem>& stopReason() const { return m_stopReason; }

signals:
    /// The time, the scene or the viewpoint has changed.
    void frameChanged();
    /// Anything else has: playing, speed, progress.
    void stateChanged();
    /// The clock was sent to a collision and has got there.
    void collisionReached();
    void noFurtherCollision();
    /// The clock was asked to move while it is locked.
    void blocked();

private:
    struct Goal {
        enum class Kind : std::uint8_t { Time, Collision, NextCollision, PreviousCollision };
        Kind kind;
        double time;
        std::optional<double> startedAt{};
    };

    void beginRun(const ScenePointer& scene);
    bool catchUp(Moment where, double time, double horizon);
    bool playTowards(double target);
    void pursue(Goal goal);
    void work();
    bool workOn(Goal& goal, const KeepGoing& keepGoing);
    bool seekNextCollision(double after, double limit, const KeepGoing& keepGoing);
    bool timelineIsAtCollisionAfter(double time) const;
    void showReached(bool afterCollisionsAtStart);
    void publish();
    void chooseViewpoint(bool centreOfMass);
    void updateSeenFrame();
    void restartComparison();

    std::unique_ptr<Run> m_run;
    std::unique_ptr<ExactComparison> m_comparison;
    Frame m_frame;
    Frame m_seenFrame;
    Viewpoint m_viewpoint;
    std::optional<Problem> m_stopReason;
    std::optional<Goal> m_goal;
    std::optional<Moment> m_heldMoment; ///< Where changeScene() was to stay, until the clock is moved.
    std::optional<double> m_stopTime;
    double m_horizon = 0;
    double m_speed = 1;
    double m_frameShare = 0.05; ///< Of the scene's time unit.
    double m_slowedFor = 0;     ///< Real seconds for which the notice stays, so that it does not flicker.
    bool m_playing = false;
    bool m_locked = false;
    bool m_compares = false;
    bool m_pausesAtCollisions = false;
    bool m_isAtEnd = false; ///< Playing begins again from the start.
    bool m_wasPutBack = false;
    QTimer m_playTimer;
    QTimer m_seekTimer;
    QDeadlineTimer m_nextSeekPicture;
    QElapsedTimer m_sinceTick;
    QElapsedTimer m_sinceAdvance; ///< Since the engine last stopped working.
    std::chrono::milliseconds m_playSlice{14};
};

} // namespace carom
