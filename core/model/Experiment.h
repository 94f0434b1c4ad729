#pragma once

#include "core/model/MeasuredView.h"
#include "core/model/Options.h"
#include "core/model/Present.h"
#include "core/model/Selection.h"
#include "core/model/TrialKeeper.h"
#include "core/model/lesson/QuestionSetUp.h"
#include "core/model/playback/Player.h"

namespace carom {

/// The document's scene on the clock, and the one way in for edits. At the start, an edit changes the start of the run,
/// wherever the clock is, and the clock stays. Now, it changes the run at the moment on the clock; one that cannot do
/// so makes that moment the start. A refused edit changes nothing. It obeys the place in a lesson, but never moves it.
class Experiment : public QObject {
    Q_OBJECT

public:
    /// What a gesture takes hold of while the start is edited. The present becomes the new start.
    enum class Origin : std::uint8_t { Start, Present };

    Experiment();

    Document& document() { return m_document; }
    Playback& playback() { return m_playback; }
    Seeker& seeker() { return m_seeker; }
    Player& player() { return m_player; }
    Selection& selection() { return m_selection; }
    Options& options() { return m_options; }
    const Document& document() const { return m_document; }
    const Playback& playback() const { return m_playback; }
    const Seeker& seeker() const { return m_seeker; }
    const Player& player() const { return m_player; }
    const Selection& selection() const { return m_selection; }
    const Options& options() const { return m_options; }
    const TrialKeeper& trials() const { return m_trials; }
    const LessonState& lesson() const { return m_lesson; }
    const QuestionSetUp& setUp() const { return m_setUp; }
    const MeasuredView& measured() const { return m_measured; }

    /// The balls and rules at the time on the clock. Without changes by hand it is the start.
    const Scene& scene() const { return m_playback.scene(); }
    /// The start of the run: the document's scene, with the values that the lesson's questions have set, or else the
    /// model of a measurement.
    const ScenePointer& startScene() const { return m_start; }
    /// A lesson's questions are always about the start.
    bool mayEditNow() const;
    /// Whether edits act at the moment on the clock.
    bool editsNow() const { return m_start->editing == Editing::Now && mayEditNow(); }
    /// What fields show and edits apply to: the present or the start.
    const Scene& editedScene() const;
    /// The document's changes by hand, while they act.
    Changes changes() const { return editsNow() ? m_document.revision().changes : Changes(); }
    /// The start, but perhaps with earlier units, names and colours: it is another pointer only if the run is another.
    const ScenePointer& runningScene() const { return m_running; }
    /// A scene that starts where the clock is.
    Scene sceneNow() const { return Present::sceneOn(m_playback); }
    /// Whether the question's run has reached its end with the question's own values, so that the result may be told.
    bool showsResult() const { return m_lesson.allowsResult() && !m_setUp.problem(); }
    /// Whether the scene is the lesson's own solution to a challenge, because the class has found none.
    bool showsSolution() const { return m_setUp.showsSolutionOver(m_document.revision()); }

    /// Edits of one `series` that follow each other are one undo step.
    std::optional<Problem> edit(Text label, const Edit& edit, const QString& series = {});
    /// Edits the start in either way of editing, and puts the clock there.
    std::optional<Problem> editStart(Text label, const Edit& edit);
    /// An undo step. With a scene, that becomes the start, and the clock goes there.
    void setTask(Text label, TaskPointer task, const ScenePointer& scene);
    /// An undo step. A scene takes the place of the document's.
    void setMeasurement(Text label, EvaluationPointer measurement, const ScenePointer& scene = {});
    /// Puts another run or collision of the measurement on the clock, which is no edit.
    void showMeasured(MeasuredPlace place);
    /// Makes the moment on the clock the start.
    std::optional<Problem> startFromPresent();
    void undo() { takeStep(true); }
    void redo() { takeStep(false); }
    /// An undo step back to that scene and lesson, unless the document has them.
    void revertTo(Text label, const Revision& earlier);

    /// A gesture shows any number of previews, each in place of the one before, and is one undo step. Any other edit
    /// cancels it; after that its calls do nothing. Now, the clock goes on, and a preview that it has passed stays.
    void beginGesture(Origin origin = Origin::Start);
    std::optional<Problem> preview(const Edit& edit);
    /// The later previews go on from the present one.
    void keepPreview();
    /// Now, these balls stand still and the others bounce off them, until the next call or the end of the gesture.
    /// Where they cannot be held, the clock pauses instead.
    void hold(std::vector<BallIndex> balls);
    void commitGesture(Text label);
    void cancelGesture();
    bool isInGesture() const { return m_gesture.has_value(); }

    /// Runs the scene that the place in the lesson now asks for.
    void updateStart();
    /// Takes the lesson's overlays, playback speed and frame of reference.
    void takeViewOf(const Lesson& lesson);

    /// Is told what would be lost and why, and says whether to go on.
    using Consent = std::function<bool(const QString& what, const QString& why)>;
    void setConsent(Consent consent) { m_consent = std::move(consent); }
    /// Whatever takes answers out of the open document asks here first.
    bool mayLose(const Loss& loss, const QString& why) const;

signals:
    /// scene() is another, if only for a moment of a gesture.
    void sceneChanged();
    /// An edit, an undo or the end of a gesture has left a scene that is meant to stay.
    void settled();
    /// An edit of the present has made that moment the start.
    void startMoved();
    /// An edit has made the motion too quick to be seen, and the player has been slowed down for it.
    void slowedDown();
    /// The player has the speed again that it had before it was slowed down. settled() is under way.
    void paceRestored();
    /// An edit of the start has ended the changes by hand.
    void changesDropped();
    /// An edit of an earlier moment has taken the place of what a hand did after it.
    void laterChangesDropped();
    /// A ball that has grown has had to move by more than half its radius.
    void gaveWay(carom::BallIndex ball);
    /// measured() shows something else, or has come or gone.
    void measuredChanged();

protected:
    /// Starts afresh, with the clock at zero.
    void reset(const Revision& revision, const SourceFile& file, const Trials& trials, const StudentWork& work);
    /// The document's revision, as an undo step begins with it.
    Revision presentRevision() const { return startBase().revision; }
    bool mayChangeQuestions(const Loss& loss) const;
    LessonState& lessonToGuide() { return m_lesson; }
    QuestionSetUp& setUpToGuide() { return m_setUp; }

private:
    struct Base {
        Revision revision;
        ScenePointer start;
        ScenePointer shown;               ///< What the edit applies to.
        std::optional<Present> present{}; ///< Only if the edit is to change the run there.
    };
    struct Gesture {
        Base first;
        Base base;       ///< Of the next preview.
        double time = 0; ///< s on the clock when it began.
        TrialKeeper::State trials;
        std::vector<BallIndex> held{};
    };

    Base startBase() const;
    Base base(Origin origin = Origin::Start) const;
    std::variant<Revision, Problem> revised(const Base& base, const Edit& edit);
    std::vector<BallIndex> ballsLostTo(const Base& base, const Scene& scene) const;
    std::variant<Revision, Problem> withStart(const Base& base, Scene scene);
    std::optional<Problem> commit(Text label, const Base& before, const Edit& edit, const QString& series);
    void addStep(Text label, Revision before, Revision after, const QString& series = {});
    void followUp(const Base& before);
    void followUpStart(const Base& before);
    void keepInSight(double timeUnitBefore);
    void followPace();
    void takeStep(bool undoes);
    ScenePointer followRevision();
    ScenePointer followMeasurement();
    void announceMeasurement();
    void takeStart(const ScenePointer& start, std::optional<Moment> clock);
    void takeChanges(const ScenePointer& start, std::optional<Moment> clock);
    void followLeg(const Leg& before);

    Consent m_consent;
    Document m_document;
    Playback m_playback;
    Seeker m_seeker{m_playback};
    Player m_player{m_playback, m_seeker};
    Selection m_selection;
    Options m_options;
    LessonState m_lesson;
    QuestionSetUp m_setUp{m_lesson};
    MeasuredView m_measured;
    bool m_showedMeasurement = false;
    TrialKeeper m_trials{m_document, m_playback};
    bool m_keepsTrial = false; ///< While a change is made whose run is to become a trial.
    std::optional<Gesture> m_gesture;
    ScenePointer m_start = m_document.revision().scene;
    ScenePointer m_running = m_start;
    mutable Scene m_present; ///< For editedScene(), which makes it when it is asked.
    mutable bool m_knowsPresent = false;
    QString m_series; ///< Of the last edit, until the clock is moved.
    Moment m_seriesMoment;
    int m_seriesCount = 0;
};

} // namespace carom
