#pragma once

#include "core/model/playback/Playback.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace carom {

/// Brings the clock to a time, a frame or a collision, a slice of work at a time. A seek ends the playing.
class Seeker : public QObject {
    Q_OBJECT

public:
    explicit Seeker(Playback& playback);

    /// Starts anew, with the clock at zero.
    void setScene(const ScenePointer& scene, const Changes& changes = {});
    /// Computes the run anew and shows it at `where`, without showing its start. If that collision no longer happens,
    /// the clock keeps its time. A run that cannot get there at once goes back to its start.
    void changeScene(const ScenePointer& scene, const Changes& changes, Moment where);
    /// Gives the run other changes, and shows it at `time`. If that is the time on the clock, playing goes on.
    void changeRun(const Changes& changes, double time);
    /// Whether the last change of the scene put the clock back, and it has not moved since.
    bool wasPutBack() const { return m_wasPutBack; }

    void seek(double time);
    /// Like seek(), for a time that is known to have a collision.
    void goToCollision(double time);
    /// A soft contact has three stops: first touch, deepest point and parting.
    void nextCollision();
    /// Goes to the start if there is no earlier collision.
    void previousCollision();
    void stepFrames(int count);
    /// s; a method that works by frames has its own.
    double frameLength() const;
    void setFrameLength(double seconds);

    /// From 0 to 1; nothing while searching for a collision.
    std::optional<double> progress() const;
    /// Leaves the clock at the time that the seek has reached.
    void stop();

    /// A locked clock stays at the start.
    void setLocked(bool locked) { m_locked = locked; }
    /// False, and blocked() is signalled, while the clock is locked.
    bool mayMove();

signals:
    void started();
    void noFurtherCollision();
    /// The clock was asked to move while it is locked.
    void blocked();
    void frameLengthChanged();

private:
    struct Goal {
        enum class Kind : std::uint8_t { Time, Collision, NextCollision, PreviousCollision };
        Kind kind;
        double time;
        std::optional<double> startedAt{};
    };

    bool catchUp(Run& run, Moment where, double time, double horizon);
    void pursue(Goal goal);
    void work();
    bool workOn(Goal& goal, const KeepGoing& keepGoing);

    Playback& m_playback;
    std::optional<Goal> m_goal;
    double m_frameShare = 0.05; ///< Of the scene's time unit.
    bool m_locked = false;
    bool m_wasPutBack = false;
    QTimer m_timer;
    QDeadlineTimer m_nextPicture;
};

} // namespace carom
