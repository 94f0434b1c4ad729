#pragma once

// Playback is the run and the frame of it that is shown, and all that most views need. Two drivers move it: the Seeker
// goes to a time or a collision, and the Player follows real time. Neither keeps the window waiting: what takes longer
// than a moment goes on from the event loop. SlowMotion says where a contact is too short for the chosen pace.

#include "core/physics/Viewpoint.h"
#include "core/timeline/ExactComparison.h"
#include "core/timeline/Run.h"

#include <QObject>

namespace carom {

/// The times of a recording that a run is shown beside, in s.
struct RecordedClock {
    double start = 0; ///< What the recording's clock reads when the run begins.
    double duration = 0;
    double frameLength = 0;
};

/// A run, read at the time on the clock.
class Playback : public QObject {
    Q_OBJECT

public:
    enum class Activity : std::uint8_t { Still, Playing, Seeking };

    Playback() { begin(std::make_shared<const Scene>(), {}); }

    const Run& run() const { return *m_run; }
    /// The leg that the frame belongs to.
    const Leg& leg() const { return m_leg; }
    /// The balls and rules that go with the frame: those of the start, unless a hand has changed them.
    const Scene& scene() const { return *m_leg.scene; }
    /// Whether the ball is fixed only because a hand holds it.
    bool isHeld(BallIndex ball) const { return std::ranges::binary_search(m_leg.held, ball); }
    const Scales& scales() const { return m_run->scales(); }
    const Timeline& timeline() const { return m_run->timeline(); }
    /// The exact run beside one by frames, while that is wanted and possible.
    const ExactComparison* comparison() const { return m_comparison.get(); }
    /// The lab's, unless the centre of mass is followed and moves uniformly.
    const Viewpoint& viewpoint() const { return m_viewpoint; }

    /// At time zero it is the scene as given, even if a collision happens at once.
    const Frame& frame() const { return m_frame; }
    const Frame& seenFrame() const { return m_viewpoint.isLab() ? m_frame : m_seenFrame; }
    double time() const { return m_frame.time; }
    /// The collision at which the clock stands, or else its time.
    Moment moment() const;
    /// The latest time that has been shown.
    double horizon() const { return m_horizon; }
    /// A round time beyond the horizon, at which sliders and charts end. The run is forecast that far.
    double span() const;

    bool isPlaying() const { return m_activity == Activity::Playing; }
    bool isSeeking() const { return m_activity == Activity::Seeking; }
    /// Whether the clock stands still at the very moment of a collision; for a soft one, that is its parting.
    bool isAtCollision() const;
    /// The moment of a soft contact at which the clock stands still, if any.
    std::optional<ContactMoment::Stage> contactStage() const;
    /// All that happened in the last moment with a collision, from the viewpoint. Empty if that was in an earlier leg.
    std::vector<Impact> lastCollision() const;
    /// Why the run cannot go beyond this frame, if so.
    const std::optional<Problem>& stopReason() const { return m_stopReason; }

    Pace pace() const { return m_pace; }
    /// It holds from the next run on.
    void setPace(Pace pace) { m_pace = pace; }
    const std::optional<RecordedClock>& recordedClock() const { return m_recordedClock; }
    void setRecordedClock(std::optional<RecordedClock> clock) { m_recordedClock = clock; }
    /// s that are added wherever a time is shown, so that it agrees with a recording.
    double clockStart() const { return m_recordedClock ? m_recordedClock->start : 0; }
    void followCentreOfMass(bool follow);
    /// True if that has begun a comparison, which is still at its start.
    bool compareWithExact(bool compare);
    /// Takes a scene that differs only in how it looks: the clock goes on.
    void relabel(const ScenePointer& scene);

    // The drivers move the run's timeline, and then have its place shown.

    /// A new run, of which nothing is shown yet.
    Run& begin(const ScenePointer& scene, const Changes& changes);
    /// The run keeps its past, and what lay beyond `time` counts as unseen. The frame is yet to be shown.
    void replaceChanges(const Changes& changes, double time);
    void extendHorizon(double time) { m_horizon = std::max(m_horizon, time); }
    Timeline& drivenTimeline() { return m_run->timeline(); }
    /// Brings the comparison, if any, to where the timeline is. False if that was broken off.
    bool catchUpComparison(const KeepGoing& keepGoing);
    /// Shows where the timeline is, or else the scene as given.
    void show(bool showsTimeline = true);
    /// Stands still, and shows that.
    void arrive(bool showsTimeline);
    /// Shows where the timeline is, which counts as `moment` until the clock is moved.
    void hold(Moment moment, double horizon);
    void setActivity(Activity activity);
    /// Ends the playing, but no seek.
    void pause();

signals:
    /// The clock has passed a change that gives another scene(). frameChanged() follows.
    void legChanged(const carom::Leg& before);
    /// The time, the scene or the viewpoint has changed.
    void frameChanged();
    /// The clock has started or stopped, or a long seek has got further.
    void stateChanged();
    /// A driver was to stop at a collision, and has got there.
    void collisionReached();

private:
    void publish();
    /// Whether the clock stands still at a moment that is as the run has made it.
    bool isStillAt(double time) const;
    void restartComparison();

    std::unique_ptr<Run> m_run;
    std::unique_ptr<ExactComparison> m_comparison;
    Leg m_leg;
    Frame m_frame;
    Frame m_seenFrame;
    Viewpoint m_viewpoint;
    std::optional<Problem> m_stopReason;
    std::optional<Moment> m_heldMoment;
    std::optional<RecordedClock> m_recordedClock;
    double m_horizon = 0;
    Activity m_activity = Activity::Still;
    Pace m_pace = Pace::RealTime;
    bool m_compares = false;
    bool m_isAtChange = false; ///< A hand has changed the very moment of the frame.
};

} // namespace carom
