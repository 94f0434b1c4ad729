#pragma once

// The Lab is all that a window shows, without any widget. Its Document holds the scene and the undo steps, LessonRun
// lays a question's values over that scene, and Playback is the clock on the resulting run. Selection and Options hold
// the rest. Views call the Lab and listen to its signals. Recovery, FileWatcher and OutcomeSource each work through a
// BackgroundJob.

#include "core/model/Document.h"
#include "core/model/Options.h"
#include "core/model/Selection.h"
#include "core/model/TrialKeeper.h"
#include "core/model/lesson/LessonRun.h"
#include "core/model/playback/Playback.h"

namespace carom {

/// The whole model, and the one way in for edits. An edit changes the start of the run, wherever the clock is, and
/// the clock stays. A refused edit changes nothing.
class Lab : public QObject {
    Q_OBJECT

public:
    /// What a gesture takes hold of. The present becomes the new start.
    enum class Origin : std::uint8_t { Start, Present };

    Lab();

    Document& document() { return m_document; }
    Playback& playback() { return m_playback; }
    Selection& selection() { return m_selection; }
    Options& options() { return m_options; }
    const Document& document() const { return m_document; }
    const TrialKeeper& trials() const { return m_trials; }
    /// The trial before, if views are to show it.
    std::optional<TrialKeeper::Earlier> earlierTrial() const;
    LessonRun& lesson() { return m_lesson; }
    const LessonRun& lesson() const { return m_lesson; }
    const Playback& playback() const { return m_playback; }
    const Selection& selection() const { return m_selection; }
    const Options& options() const { return m_options; }

    /// The start of the run: the document's scene, with the values that the lesson's questions have set.
    const Scene& scene() const { return m_playback.scene(); }
    /// The same but for names and colours. It is another pointer only if the run is another.
    const ScenePointer& runningScene() const { return m_running; }
    /// A scene that starts where the clock is.
    Scene sceneNow() const { return sceneFrom(scene(), m_playback.frame()); }
    Ball ballNow(BallIndex ball) const;

    /// At a collision, unless it is switched off or a lesson keeps it for the explanation.
    bool showsConstruction() const;
    /// Those that this collision has; none unless the construction is shown.
    std::vector<Reveal> constructionSteps() const;
    /// The step that is shown: the chosen one, or the nearest that this collision has.
    Reveal constructionStep() const;
    /// False if there is no step that far on or back.
    bool stepConstruction(int steps);
    /// All balls if they are at most `most`, otherwise that many of the selected ones.
    std::vector<BallIndex> featuredBalls(std::size_t most) const;

    void open(Scene scene, const SourceFile& file = {}, LessonPointer lesson = {}, const Trials& trials = {},
              const StudentWork& work = {});
    /// Takes the present content of the document's file, as an undo step. The answers stay; false if some could not,
    /// and the user would rather keep them.
    bool reload(Scene scene, const SourceFile& file, LessonPointer lesson, const Trials& trials);
    /// An undo step; null takes the lesson out of the document. False as for reload().
    bool setLesson(LessonPointer lesson);
    /// Its overlays, playback speed and frame of reference.
    void takeViewOf(const Lesson& lesson);
    /// An undo step back to that scene and lesson, unless the document has them.
    void revertTo(Text label, const Revision& earlier);
    /// For the lesson, when it has gone to another question or ended.
    void updateStart();
    /// Puts the clock at zero, and forgets how far the run has been shown.
    void rewind() { m_playback.setScene(m_start); }
    /// Edits of one `series` that follow each other are one undo step.
    std::optional<Problem> edit(Text label, const Edit& edit, const QString& series = {});
    /// Makes the moment on the clock the start.
    std::optional<Problem> startFromPresent();
    void undo();
    void redo();

    /// Is told what would be lost and why, and says whether to go on.
    using Consent = std::function<bool(const QString& what, const QString& why)>;
    void setConsent(Consent consent) { m_consent = std::move(consent); }
    /// Whatever takes answers out of the open document asks here first.
    bool mayLose(const Loss& loss, const QString& why) const;

    /// A gesture shows any number of previews, each made from the scene that it began with, and is one undo step.
    /// Any other edit cancels it; after that its calls do nothing.
    void beginGesture(Origin origin = Origin::Start);
    std::optional<Problem> preview(const Edit& edit);
    void commitGesture(Text label);
    void cancelGesture();
    bool isInGesture() const { return m_gesture.has_value(); }

signals:
    /// Another scene was opened, as opposed to edited.
    void opened();
    /// scene() is another, if only for a moment of a gesture.
    void sceneChanged();
    /// An edit, an undo or the end of a gesture has left a scene that is meant to stay.
    void settled();
    /// Something that has no field of its own could not be done, or needs saying.
    void noticeGiven(const carom::Text& notice);
    /// Likewise, with a button. It stays until the next edit.
    void offerMade(const carom::Text& notice, const carom::Text& button, const std::function<void()>& accept);

private:
    struct Base {
        Revision revision;
        ScenePointer start;
        ScenePointer shown; ///< What the edit applies to.
    };

    Base base(Origin origin = Origin::Start) const;
    std::variant<Revision, Problem> revised(const Base& base, const Edit& edit) const;
    bool mayChangeQuestions(const Loss& loss) const;
    void takeRevision();
    void takeStart(const ScenePointer& start, std::optional<Moment> clock);
    std::optional<Problem> commit(Text label, const Base& before, const Edit& edit, const QString& series);

    Consent m_consent;
    Document m_document;
    Playback m_playback;
    Selection m_selection;
    Options m_options;
    LessonRun m_lesson;
    TrialKeeper m_trials{m_document, m_playback};
    bool m_keepsTrial = false; ///< While a change is made whose run is to become a trial.
    TrialKeeper::State m_trialsBeforeGesture;
    std::optional<Base> m_gesture;
    ScenePointer m_start = m_document.revision().scene;
    ScenePointer m_running = m_start;
    QString m_series; ///< Of the last edit, until the clock is moved.
    Moment m_seriesMoment;
    int m_seriesCount = 0;
};

/// For commands without a field of their own: a refusal is announced by Lab::noticeGiven().
void announce(Lab& lab, const std::optional<Problem>& problem);

} // namespace carom
