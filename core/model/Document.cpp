#include "core/model/Document.h"

#include <QScopedValueRollback>

namespace carom {

namespace {

constexpr int undoLimit = 1000;
/// Each step holds a whole scene. So many balls take about 350 MB.
constexpr std::size_t mostBallsInSteps = 4'000'000;

class Step : public QUndoCommand {
public:
    explicit Step(Text label) : m_label(std::move(label)) {}

    /// QUndoCommand::text() would stay in the language in which the edit was made.
    QString label() const { return m_label(); }
    virtual bool isForgotten() const { return false; }
    virtual std::size_t ballCount() const { return 0; }
    /// What undoing and redoing it show; null if the revision stays.
    virtual const Revision* before() const { return nullptr; }
    virtual const Revision* after() const { return nullptr; }
    /// QUndoStack cannot drop its oldest steps on request, and hands them out only as constants.
    virtual void forget() const {}

private:
    Text m_label;
};

class TrialDeletion : public Step {
public:
    TrialDeletion(Document& document, Text label, std::vector<Trial> deleted)
        : Step(std::move(label)), m_document(document), m_deleted(std::move(deleted))
    {
    }

    void undo() override
    {
        Trials trials = m_document.trials();
        for (Trial trial : m_deleted) {
            // Since then, its number may have gone to another.
            trial.number =
                std::ranges::count(trials.rows, trial.number, &Trial::number) > 0 ? trials.nextNumber() : trial.number;
            if (!trials.find(*trial.scene)) {
                trials.rows.insert(std::ranges::upper_bound(trials.rows, trial.number, {}, &Trial::number), trial);
            }
        }
        m_document.setTrials(std::move(trials));
        emit m_document.trialsDeleted();
    }
    void redo() override
    {
        Trials trials = m_document.trials();
        std::erase_if(trials.rows, [this](const Trial& trial) {
            return std::ranges::count(m_deleted, trial.scene, &Trial::scene) > 0;
        });
        m_document.setTrials(std::move(trials));
        emit m_document.trialsDeleted();
    }

private:
    Document& m_document;
    std::vector<Trial> m_deleted;
};

class RevisionStep : public Step {
public:
    RevisionStep(Document& document, Text label, Revision before, Revision after, QString series)
        : Step(std::move(label)), m_document(document), m_before(std::move(before)), m_after(std::move(after)),
          m_series(std::move(series))
    {
    }

    void undo() override { m_document.show(m_before); }
    void redo() override { m_document.show(m_after); }
    int id() const override { return m_series.isEmpty() ? -1 : 0; }
    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& next = *static_cast<const RevisionStep*>(other);
        if (next.m_series != m_series) {
            return false;
        }
        m_after = next.m_after;
        return true;
    }
    bool isForgotten() const override { return !m_before.scene; }
    std::size_t ballCount() const override { return isForgotten() ? 0 : m_before.scene->balls.size(); }
    const Revision* before() const override { return isForgotten() ? nullptr : &m_before; }
    const Revision* after() const override { return isForgotten() ? nullptr : &m_after; }
    void forget() const override { m_before = m_after = {nullptr}; }

private:
    Document& m_document;
    mutable Revision m_before;
    mutable Revision m_after;
    QString m_series;
};

} // namespace

Revision Revision::startingWith(Scene scene, LessonPointer lesson)
{
    Revision revision{std::make_shared<const Scene>(std::move(scene))};
    revision.lesson = std::move(lesson);
    return revision;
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
    m_steps.push(new RevisionStep(*this, std::move(label), std::move(before), std::move(after), series));
    std::size_t balls = 0;
    for (int index = m_steps.count() - 1; index >= 0; --index) {
        const auto& step = *static_cast<const Step*>(m_steps.command(index));
        balls += step.ballCount();
        if (balls > mostBallsInSteps) {
            step.forget();
        }
    }
}

void Document::undo()
{
    if (undoLabel()) {
        m_steps.undo();
    }
}

Loss Document::lossByUndo() const
{
    const auto* step = static_cast<const Step*>(m_steps.command(m_steps.index() - 1));
    return step && step->before() ? lossWith(step->before()->lesson) : Loss();
}

Loss Document::lossByRedo() const
{
    const auto* step = static_cast<const Step*>(m_steps.command(m_steps.index()));
    return step && step->after() ? lossWith(step->after()->lesson) : Loss();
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
    m_steps.push(new TrialDeletion(*this, std::move(label), std::move(trials)));
}

void Document::setDraft(LessonPointer draft)
{
    m_draft = std::move(draft);
    emit statusChanged();
}

std::optional<QString> Document::labelAt(int step) const
{
    const auto* command = static_cast<const Step*>(m_steps.command(step));
    return command && !command->isForgotten() ? std::optional(command->label()) : std::nullopt;
}

} // namespace carom
