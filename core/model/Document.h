#pragma once

#include "core/io/Files.h"
#include "core/measure/Evaluation.h"
#include "core/model/lesson/AnswerSheet.h"
#include "core/scene/hand/Changes.h"
#include "core/study/Trials.h"
#include "core/text/Language.h"

#include <QUndoStack>

namespace carom {

/// One step in the history of edits.
struct Revision {
    static Revision startingWith(Scene scene, LessonPointer lesson, Changes changes = {}, TaskPointer task = {},
                                 EvaluationPointer measurement = {});

    ScenePointer scene = std::make_shared<const Scene>();
    LessonPointer lesson{};
    /// Where the clock goes, on either side of an edit of the present. Otherwise it stays.
    std::optional<Moment> clock{};
    /// What a hand has done in mid-run. It acts only while the scene is edited now.
    Changes changes{};
    TaskPointer task{};
    EvaluationPointer measurement{};

    Revision withClockAtStart() const { return {scene, lesson, Moment::atTime(0), changes, task, measurement}; }
    /// The measurement as it is saved; null if there is none.
    MeasurementPointer recorded() const { return measurement ? measurement->measurement() : nullptr; }
    /// Whether it has the very same scene and changes.
    bool isSameAs(const Revision& other) const { return scene == other.scene && changes == other.changes; }
};

/// The file that a document belongs to.
struct SourceFile {
    QString path{};            ///< Empty if there is none.
    Fingerprint fingerprint{}; ///< As it was last read or written; empty if that is not known.
    QString student{};         ///< Whose work it held then; empty if nobody's.

    friend bool operator==(const SourceFile&, const SourceFile&) = default;
};

/// The scene, the file that it belongs to, the edits that can be undone, and one person's answers.
class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    const Revision& revision() const { return m_revision; }
    /// Replaces all that it holds, and forgets the undo steps.
    void reset(const Revision& revision, const SourceFile& file, const Trials& trials = {},
               const StudentWork& work = {});
    /// Adds an undo step. It joins the step before if both have the same `series`, as held keys do.
    void commit(Text label, Revision before, Revision after, const QString& series = {});
    /// Changes the revision without an undo step.
    void show(const Revision& revision);
    /// Whether the views are being told of a new revision. No step may be added in the middle of that.
    bool isChanging() const { return m_changing; }

    void undo();
    void redo() { m_steps.redo(); }
    /// Nothing when there is no such step.
    std::optional<QString> undoLabel() const { return labelAt(m_steps.index() - 1); }
    std::optional<QString> redoLabel() const { return labelAt(m_steps.index()); }
    /// What showing this lesson, or the next undo or redo, would take away.
    Loss lossWith(const LessonPointer& lesson) const { return AnswerSheet(m_answers).turnTo(lesson); }
    Loss lossByStep(bool undoes) const;

    const SourceFile& file() const { return m_file; }
    const QString& path() const { return m_file.path; }
    /// Whether saving would change the file.
    bool isModified() const;
    /// Whether it is modified, or has answers that saving would leave out.
    bool hasUnsavedWork() const { return isModified() || !m_answers.loose().isEmpty(); }
    void markUnsaved() { m_steps.resetClean(); }
    /// The work counts as saved only if the file has its name.
    void markSaved(const SourceFile& file);

    /// Trials are saved, but undo leaves them alone: taking back a value takes back no measurement.
    const Trials& trials() const { return m_trials; }
    void setTrials(Trials trials);
    /// Unlike setTrials(), it is an undo step.
    void deleteTrials(Text label, std::vector<Trial> trials);

    /// The answers to the revision's lesson. Undo leaves them alone.
    const AnswerSheet& answers() const { return m_answers; }
    StudentWork work() const { return m_answers.work(); }
    void setWork(const StudentWork& work);
    void setName(const QString& name);
    void setHands(std::size_t place, const ShowOfHands& hands);
    void forgetLooseAnswers();
    /// Whether another name would take over work that may not be its own, so that it must not just be typed.
    bool isBegun() const;
    /// Whether the file holds the work of another name, or nobody's while this has one.
    bool hasNewStudent() const { return work().name != m_file.student; }
    /// The file from which the next student can start: the last that held nobody's work. Empty if there is none.
    const QString& handout() const { return m_handout; }
    void forgetHandout() { m_handout.clear(); }

    /// The lesson as it stands in an open lesson editor; null without one. It is unsaved work, but no undo step.
    const LessonPointer& draft() const { return m_draft; }
    void setDraft(LessonPointer draft);

signals:
    void revisionChanged();
    /// The file, the modified mark, the trials, the answers, the draft or the undo steps have changed.
    void statusChanged();
    void saved();
    /// Trials were deleted, or brought back.
    void trialsDeleted();

private:
    std::optional<QString> labelAt(int step) const;

    Revision m_revision;
    SourceFile m_file;
    Trials m_trials;
    Trials m_savedTrials;
    AnswerSheet m_answers;
    StudentWork m_savedWork;
    QString m_handout;
    LessonPointer m_draft;
    QUndoStack m_steps;
    bool m_changing = false;
};

} // namespace carom
