#include "core/model/Document.h"

#include <QScopedValueRollback>

namespace carom {

namespace {

constexpr int undoLimit = 1000;
/// Each step holds a whole scene. So many balls take about 350 MB.
constexpr std::size_t mostBallsInSteps = 4'000'000;

/// What an undo step does: it goes from one revision to another, or else deletes trials.
struct Effect {
    Revision before{nullptr};
    Revision after{nullptr};
    std::vector<Trial> deleted{};
};

Trials withTrialsBack(Trials trials, const std::vector<Trial>& deleted)
{
    for (Trial trial : deleted) {
        // Since its deletion, a trial's number may have gone to another.
        trial.number =
            std::ranges::count(trials.rows, trial.number, &Trial::number) > 0 ? trials.nextNumber() : trial.number;
        if (!trials.find(*trial.scene)) {
            trials.rows.insert(std::ranges::upper_bound(trials.rows, trial.number, {}, &Trial::number), trial);
        }
    }
    return trials;
}

Trials withoutTrials(Trials trials, const std::vector<Trial>& deleted)
{
    std::erase_if(trials.rows,
                  [&](const Trial& trial) { return std::ranges::count(deleted, trial.scene, &Trial::scene) > 0; });
    return trials;
}

class UndoStep : public QUndoCommand {
public:
    UndoStep(Document& document, Text name, Effect what, QString series = {})
        : label(std::move(name)), effect(std::move(what)), m_document(document), m_series(std::move(series))
    {
    }

    void undo() override { take(effect.before, withTrialsBack); }
    void redo() override { take(effect.after, withoutTrials); }
    int id() const override { return m_series.isEmpty() ? -1 : 0; }
    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& next = *static_cast<const UndoStep*>(other);
        effect.after = next.m_series == m_series ? next.effect.after : effect.after;
        return next.m_series == m_series;
    }

    /// QUndoCommand::text() would stay in the language in which the edit was made.
    Text label;
    /// It is emptied to save memory: QUndoStack cannot drop its oldest steps, and hands them out only as constants.
    mutable Effect effect;

private:
    void take(const Revision& revision, Trials (*changeTrials)(Trials, const std::vector<Trial>&))
    {
        if (revision.scene) {
            m_document.show(revision);
        } else {
            m_document.setTrials(changeTrials(m_document.trials(), effect.deleted));
            emit m_document.trialsDeleted();
        }
    }

    Document& m_document;
    QString m_series;
};

/// Null if there is no such step, or it has been forgotten.
const UndoStep* stepAt(const QUndoStack& steps, int index)
{
    const auto* step = static_cast<const UndoStep*>(steps.command(index));
    return step && (step->effect.before.scene || !step->effect.deleted.empty()) ? step : nullptr;
}

} // namespace

Revision Revision::startingWith(Scene scene, LessonPointer lesson, Changes changes, TaskPointer task,
                                EvaluationPointer measurement)
{
    return {std::make_shared<const Scene>(std::move(scene)),
            std::move(lesson),
            std::nullopt,
            std::move(changes),
            std::move(task),
            std::move(measurement)};
}

Document::Document()
{
    m_steps.setUndoLimit(undoLimit);
    connect(&m_steps, &QUndoStack::indexChanged, this, &Document::statusChanged);
    connect(&m_steps, &QUndoStack::cleanChanged, this, &Document::statusChanged);
}

Document::~Document()
{
    m_steps.disconnect(this); // The stack signals while it is destroyed.
}

void Document::reset(const Revision& revision, const SourceFile& file, const Trials& trials, const StudentWork& work)
{
    m_file = file;
    m_handout = file.student.isEmpty() ? file.path : QString();
    m_answers = {};
    m_answers.turnTo(revision.lesson);
    m_answers.setWork(work);
    m_savedWork = m_answers.work();
    m_trials = m_savedTrials = trials;
    m_steps.clear();
    m_steps.setClean(); // Clearing leaves an empty stack as it is, even one that is marked as unsaved.
    show(revision);
    emit statusChanged();
}

void Document::commit(Text label, Revision before, Revision after, const QString& series)
{
    m_steps.push(new UndoStep(*this, std::move(label), {std::move(before), std::move(after)}, series));
    std::size_t balls = 0;
    for (int index = m_steps.count() - 1; index >= 0; --index) {
        if (const UndoStep* step = stepAt(m_steps, index); step && step->effect.before.scene) {
            balls += step->effect.before.scene->balls.size();
            if (balls > mostBallsInSteps) {
                step->effect = {};
            }
        }
    }
}

void Document::undo()
{
    if (undoLabel()) {
        m_steps.undo();
    }
}

Loss Document::lossByStep(bool undoes) const
{
    const UndoStep* step = stepAt(m_steps, m_steps.index() - (undoes ? 1 : 0));
    return step && step->effect.before.scene ? lossWith((undoes ? step->effect.before : step->effect.after).lesson)
                                             : Loss();
}

void Document::show(const Revision& revision)
{
    const QScopedValueRollback changing(m_changing, true);
    m_revision = revision;
    m_answers.turnTo(revision.lesson);
    emit revisionChanged();
}

bool Document::isModified() const
{
    const bool hasNewTrials = m_trials != m_savedTrials && !(m_trials.rows.empty() && m_savedTrials.rows.empty());
    const StudentWork present = work();
    const bool hasNewWork = present != m_savedWork && !present.name.isEmpty();
    return !m_steps.isClean() || hasNewTrials || hasNewWork;
}

void Document::setWork(const StudentWork& work)
{
    const StudentWork before = this->work();
    m_answers.setWork(work);
    if (this->work() != before) {
        emit statusChanged();
    }
}

void Document::setName(const QString& name)
{
    StudentWork renamed = work();
    renamed.name = name.simplified();
    setWork(renamed);
}

void Document::setHands(std::size_t place, const ShowOfHands& hands)
{
    m_answers.setHands(place, hands);
    emit statusChanged();
}

void Document::forgetLooseAnswers()
{
    m_answers.forgetLoose();
    emit statusChanged();
}

bool Document::isBegun() const
{
    const StudentWork present = work();
    const bool hasFileOrTrials = present.name == m_file.student || !m_trials.rows.empty() || m_trials.curve;
    return present != StudentWork{present.name} || (!present.name.isEmpty() && hasFileOrTrials);
}

void Document::markSaved(const SourceFile& file)
{
    m_file = file;
    m_handout = file.student.isEmpty() ? file.path : m_handout;
    m_savedTrials = m_trials;
    m_savedWork = hasNewStudent() ? StudentWork() : work();
    m_steps.setClean();
    emit statusChanged();
    emit saved();
}

void Document::setTrials(Trials trials)
{
    trials.rows.erase(trials.rows.begin(),
                      trials.rows.end() - std::min(std::ssize(trials.rows), std::ptrdiff_t{mostTrials}));
    if (trials != m_trials) {
        m_trials = std::move(trials);
        emit statusChanged();
    }
}

void Document::deleteTrials(Text label, std::vector<Trial> trials)
{
    if (!trials.empty()) {
        m_steps.push(new UndoStep(*this, std::move(label), {.deleted = std::move(trials)}));
    }
}

void Document::setDraft(LessonPointer draft)
{
    m_draft = std::move(draft);
    emit statusChanged();
}

std::optional<QString> Document::labelAt(int step) const
{
    const UndoStep* command = stepAt(m_steps, step);
    return command ? std::optional(command->label()) : std::nullopt;
}

} // namespace carom
