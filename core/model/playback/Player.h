#pragma once

#include "core/model/playback/Seeker.h"

#include <QElapsedTimer>

namespace carom {

/// Moves the clock on with real time. It goes by the Playback's activity, so whoever ends that has paused it.
class Player : public QObject {
    Q_OBJECT

public:
    Player(Playback& playback, Seeker& seeker);

    /// At the end of the run, playing begins again from the start.
    void play();
    void pause() { m_playback.pause(); }
    /// Moves the clock on by so many real seconds. A timer calls it while playing.
    void advance(double seconds);

    /// In the scene's time units for each real second.
    double speed() const { return m_speed; }
    void setSpeed(double speed);
    /// A speed that nobody has chosen. It lasts until speedUpAgain(), or until one is set.
    void slowDownTo(double speed);
    bool wasSlowedDown() const { return m_speedBeforeSlowing.has_value(); }
    void speedUpAgain() { setSpeed(m_speedBeforeSlowing.value_or(m_speed)); }
    /// The simulated seconds in a real one, unless the user has chosen to go slower or faster. It is the run's time
    /// unit, or the one that keepPace() has kept.
    double usualPace() const { return m_usualPace; }
    /// After an edit: a motion that was made quicker looks so, for as long as anything can be seen of it.
    void keepPace();
    /// For another experiment: the clock goes by its time unit, at the speed that was chosen.
    void forgetPace();
    /// How many times slower than at its speed the clock runs in the present contact.
    double slowMotion() const;
    bool pausesAtCollisions() const { return m_pausesAtCollisions; }
    void setPausesAtCollisions(bool pauses);
    /// Playing pauses when it gets to this time.
    void stopAt(std::optional<double> time) { m_stopTime = time; }

    /// Whether there are too many collisions to play at the chosen speed.
    bool isSlowed() const { return m_playback.isPlaying() && m_slowedFor > 0; }
    /// Whether it paused because the last moving ball left an open arena.
    bool ballsHaveLeft() const { return m_isAtEnd && areBallsOutside(); }

signals:
    /// The speed, the pausing at collisions or a slowdown has changed.
    void paceChanged();

private:
    void tick();
    bool playTowards(double target);
    bool areBallsOutside() const;
    double endOfRecording() const;
    void keepPaceBy(double factor);

    Playback& m_playback;
    Seeker& m_seeker;
    std::optional<double> m_stopTime;
    double m_speed = 1;
    std::optional<double> m_speedBeforeSlowing;
    double m_usualPace = 1;
    double m_crossing = 0;  ///< s, of the run that it was chosen for.
    double m_keeping = 1;   ///< The factor in the speed that keeps the usual pace.
    double m_slowedFor = 0; ///< Real seconds for which the notice stays, so that it does not flicker.
    bool m_pausesAtCollisions = false;
    bool m_isAtEnd = false; ///< It outlasts an edit, but no seek.
    QTimer m_timer;
    QElapsedTimer m_sinceTick;
    QElapsedTimer m_sinceAdvance; ///< Since the engine last stopped working.
    std::chrono::milliseconds m_slice{14};
};

} // namespace carom
