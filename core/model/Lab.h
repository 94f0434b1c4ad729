#pragma once

// The Lab is all that a window shows, without any widget. Views call it or one of its parts, and listen to signals.
// Its lower half is the Experiment: the Document holds the scene and the undo steps, playback/ is the clock on the
// run, the TrialKeeper keeps earlier runs, and Selection and Options hold the rest. The parts in lesson/ lead through a
// lesson by driving the Experiment, and know nothing of the Lab. Recovery, FileWatcher and OutcomeSource each work
// through a BackgroundJob.

#include "core/model/TaskKeeper.h"
#include "core/model/lesson/LessonGuide.h"

namespace carom {

/// An experiment that opens files, leads through their lessons, and says what views may show of it.
class Lab : public Experiment {
    Q_OBJECT

public:
    Lab();

    LessonGuide& guide() { return m_guide; }
    AnswerRecorder& answers() { return m_answers; }
    TaskKeeper& task() { return m_task; }
    const TaskKeeper& task() const { return m_task; }
    const LessonGuide& guide() const { return m_guide; }
    const AnswerRecorder& answers() const { return m_answers; }
    const LessonOutcomes& outcomes() const { return m_outcomes; }

    void open(Scene scene, const SourceFile& file = {}, LessonPointer lesson = {}, const Trials& trials = {},
              const StudentWork& work = {}, const Changes& changes = {}, TaskPointer task = {},
              EvaluationPointer measurement = {});
    /// Takes the present content of the document's file, as an undo step. The answers stay; false if some could not,
    /// and the user would rather keep them.
    bool reload(Scene scene, const SourceFile& file, LessonPointer lesson, const Trials& trials,
                const Changes& changes = {}, TaskPointer task = {}, EvaluationPointer measurement = {});
    /// An undo step; null takes the lesson out of the document. False if the user would rather keep some answers.
    bool setLesson(LessonPointer lesson);

    /// The model that is shown becomes the document's scene, and the measurement is set aside. A lesson, whose
    /// questions are about another scene, ends.
    void goOnWithModel();

    /// Begins a gesture with an edit that adds balls where they are seen, and selects and returns those. On a track
    /// they
    /// take the numbers of their places.
    std::variant<std::vector<BallIndex>, Problem> beginGestureByAdding(const Edit& edit);
    /// The chosen wall, if the scene has it.
    std::optional<WallIndex> selectedWall() const
    {
        return selection().wall() < scene().walls.size() ? selection().wall() : std::nullopt;
    }
    /// Aims one of the selected balls at the other, or at its nearest neighbour.
    void makeBallsMeet();

    /// The ball has just been thrown or aimed. Now, the next pause offers to go back to where it first hit another.
    void noteThrow(BallIndex ball);
    /// Whether that offer was made, and the clock is elsewhere.
    bool awaitsFirstHit() const;

    /// All balls if they are at most `most`, otherwise that many of the selected ones.
    std::vector<BallIndex> featuredBalls(std::size_t most) const;
    /// As featuredBalls(), but of the start, to which a hand may have added balls since, or from which it took some.
    std::vector<BallIndex> featuredBallsOfStart(std::size_t most) const;
    /// The trial before, if views are to show it.
    std::optional<TrialKeeper::Earlier> earlierTrial() const;

    /// Whether the clock stands at a collision in a box, of which it may be said who lost and who gained energy.
    bool tellsHit() const;
    /// At a collision, unless it is switched off or a lesson keeps it for the explanation.
    bool showsConstruction() const;
    /// Those that this collision has; none unless the construction is shown.
    std::vector<Reveal> constructionSteps() const;
    /// The step that is shown: the chosen one, or the nearest that this collision has.
    Reveal constructionStep() const;
    /// False if there is no step that far on or back.
    bool stepConstruction(int steps);

signals:
    /// Another scene was opened, as opposed to edited.
    void opened();
    /// Something that has no field of its own could not be done, or needs saying.
    void noticeGiven(const carom::Text& notice);
    /// A notice with a button, which stays until the next edit.
    void offerMade(const carom::Text& notice, const carom::Text& button, const std::function<void()>& accept);

private:
    /// The start and the changes tell whether it is still the last thing that was done.
    struct Throw {
        BallIndex ball = 0;
        double time = 0;
        Vec2 velocity;
        ScenePointer start;
        Changes changes;
    };

    void followThrow();
    void offerFirstHit();

    std::optional<Throw> m_throw;
    std::optional<double> m_firstHit; ///< s, of the one that was offered.
    TaskKeeper m_task{*this};
    LessonOutcomes m_outcomes{*this};
    AnswerRecorder m_answers{*this, m_outcomes};
    LessonGuide m_guide{*this, lessonToGuide(), setUpToGuide(), m_outcomes, m_answers};
};

/// For commands without a field of their own: a refusal is announced by Lab::noticeGiven().
void announce(Lab& lab, const std::optional<Problem>& problem);

} // namespace carom
