#include "ui/task/SceneTable.h"

#include "core/scene/Validation.h"
#include "core/study/ValueChoices.h"
#include "core/text/ProblemText.h"
#include "core/text/numbers/Formatting.h"
#include "core/text/numbers/ValueInput.h"
#include "core/timeline/ContactTime.h"
#include "ui/widgets/ProgressDialog.h"

#include <cmath>

namespace carom {

namespace {

bool holdsIn(const Outcome& outcome, const std::vector<Fact>& facts)
{
    constexpr double asTypedAgain = 1e-6; // No field shows a smaller share.
    constexpr double asZero = 1e-9;
    return outcome.hasHappened() && std::ranges::all_of(facts, [&](const Fact& fact) {
               const std::optional<double> value = outcome.evaluate(fact.formula);
               const std::optional<ValueName> name = ValueName::parse(fact.formula);
               return value && std::abs(excessOf(*value, fact.value, name && name->value->sense == Sense::Direction)) <=
                                   asTypedAgain * std::abs(fact.value) + asZero;
           });
}

/// A contact time that was typed is one of the task's givens. It is set again afterwards, unless that spoils a fact.
Edit keepingContactTime(const StartSearch& search, const Edit& solution)
{
    return [search, solution](Scene& scene) {
        const std::optional<double> typed = typedContactTime(scene);
        const auto refusal = solution(scene);
        Scene timed = scene;
        if (!refusal && typed && !edits::setContactTime(*typed)(timed) && !findProblem(timed)) {
            scene = holdsIn(Outcome(std::make_shared<const Scene>(timed), search.end), search.facts) ? timed : scene;
        }
        return refusal;
    };
}

std::optional<Problem> editStartOf(Lab& lab, const Text& label, const Edit& edit)
{
    return lab.editsNow() ? lab.editStart(label, edit) : lab.edit(label, edit);
}

} // namespace

StartSearch SceneTable::asked() const
{
    const Task task = m_lab.task().task();
    StartSearch search{{}, {}, task.end.value_or(Moment())};
    for (const Task::Entry& entry : task.entries) {
        const std::optional<ValueName> name = ValueName::parse(entry.name);
        if (!name || !name->existsIn(*m_lab.startScene())) {
            continue;
        }
        const auto read = readValue(entry.text, name->value->dimension);
        if (name->isStartValue() && entry.isSought()) {
            search.unknowns.push_back(*name);
        } else if (const auto* fact = std::get_if<EnteredValue>(&read); fact && name->atEnd) {
            search.facts.push_back({entry.name, fact->value});
        }
    }
    return search;
}

CellPlan SceneTable::planFor(int columns) const
{
    constexpr std::size_t mostBallsToList = 3;
    const Scene& scene = *m_lab.startScene();
    const std::vector<BallIndex> balls = m_lab.featuredBallsOfStart(mostBallsToList);
    CellPlan plan{columns};
    for (const bool atEnd : {false, true}) {
        std::vector<ValueName> names = atEnd ? outcomesOf(scene, balls) : startValuesOf(scene, balls);
        for (const Task::Entry& entry : m_lab.task().task().entries) {
            if (const std::optional<ValueName> name = ValueName::parse(entry.name);
                name && name->atEnd == atEnd && name->existsIn(scene)) {
                names.push_back(*name);
            }
        }
        names.empty() ? void() : plan.beginGroup(atEnd ? tr("Outcome") : tr("Start"));
        for (const ValueName& name : names) {
            const QString words = wordsFor(name, scene);
            plan.has(name.text()) ? void() : plan.addToGroup(name.text(), words, words.toHtmlEscaped());
        }
    }
    return plan;
}

QString SceneTable::show(int columns)
{
    constexpr std::size_t mostBallsToRun = 200; // The table follows every edit, so its run must be quick.
    const ScenePointer& scene = m_lab.startScene();
    const Task task = m_lab.task().task();
    const StartSearch search = asked();
    const Outcome outcome(scene, search.end, false, withinSteps(scene->balls.size() > mostBallsToRun ? 0 : 100'000));
    const bool holds = search.unknowns.size() == search.facts.size() && holdsIn(outcome, search.facts);
    const CellPlan plan = planFor(columns);
    m_form.setPlan(plan);
    for (const CellPlan::Place& place : plan.cells) {
        const ValueName name = ValueName::parse(place.name).value_or(ValueName::of(u"e"));
        const QString typed = task.textOf(place.name);
        const double value = name.atEnd ? outcome.valueOf(name) : name.shownIn(*scene);
        // Until the search has found them, the scene's values in place of the sought ones are nobody's results.
        const bool isKnown = std::isfinite(value) && (holds || (!name.atEnd && typed.isEmpty()));
        const QString text =
            !isKnown ? QString()
                     : (name.atEnd || !typed.isEmpty() ? readingIn(*scene, name.value->dimension, value)
                                                       : unitIn(*scene, name.value->dimension).given(value));
        TaskCell& cell = m_form.cell(place.name);
        cell.setReadOnly(false);
        cell.showAs(typed.startsWith('?')
                        ? TaskCell::Role::Sought
                        : (name.atEnd && typed.isEmpty() ? TaskCell::Role::Derived : TaskCell::Role::Typed),
                    task.gives(place.name) ? typed : text);
    }
    return status(search, holds);
}

QString SceneTable::status(const StartSearch& search, bool holds) const
{
    if (hasFailed()) {
        return m_failure;
    }
    if (search.unknowns.size() != search.facts.size()) {
        return search.unknowns.size() > search.facts.size()
                   ? tr("Type one outcome for each start value that is sought.")
                   : tr("Mark one start value with ? for each outcome that is typed.");
    }
    if (search.unknowns.empty()) {
        return tr("Type ? for a start value that is sought, and the outcome that is known.");
    }
    if (!holds) {
        return tr("The scene has changed. Type a value again to search anew.");
    }
    QStringList found;
    QStringList facts;
    const Scene& scene = *m_lab.startScene();
    for (std::size_t k = 0; k < search.unknowns.size(); ++k) {
        found << equationFor(search.unknowns[k], search.unknowns[k].shownIn(scene), scene);
        facts << equationFor(ValueName::parse(search.facts[k].formula).value_or(search.unknowns[k]),
                             search.facts[k].value, scene);
    }
    const QString text = tr("Found: %1. The run then gives %2.").arg(listInWords(found), listInWords(facts));
    return m_solutions.areMany() && m_searched == m_lab.task().task() ? text + ' ' + tr("Many other values fit too.")
                                                                      : text;
}

QString SceneTable::accept(const QString& name, const QString& text)
{
    const ValueName value = ValueName::parse(name).value_or(ValueName::of(u"e"));
    const Task task = m_lab.task().task();
    const bool isMark = withPlainSigns(text) == "?";
    QString entry = isMark ? "?" : QString();
    if (!isMark && !text.isEmpty()) {
        const DisplayUnit shown = unitIn(*m_lab.startScene(), value.value->dimension);
        const auto read = readValue(text, shown);
        const auto* typed = std::get_if<EnteredValue>(&read);
        if (!typed) {
            return describe(std::get<NumberError>(read), shown.symbol());
        }
        if (value.is(u"v") && typed->value < 0) {
            return tr("A speed cannot be negative. For a value with a sign, choose a velocity.");
        }
        const DisplayUnit unit = typed->unit.value_or(shown);
        const Edit keepUnit =
            unit == shown ? edits::inTurn({})
                          : edits::showIn(unit.dimension(), unit.isSi() ? std::string() : unit.symbol().toStdString());
        const Edit edit = value.atEnd ? keepUnit : edits::inTurn({value.setAloneTo(typed->value), keepUnit});
        if (const auto problem = value.atEnd ? m_lab.edit(LIVE_TR("Edit the task"), edit)
                                             : editStartOf(m_lab, LIVE_TR("Edit the task"), edit)) {
            return describe(*problem, hasCarts(m_lab.scene()));
        }
        entry = value.atEnd ? withUnit(formatNumber(unit.fromSi(typed->value), 12), unit.symbol()) : QString();
    }
    const StartSearch before = asked();
    const std::size_t count =
        isMark ? (value.atEnd ? 0 : before.unknowns.size()) : (entry.isEmpty() ? 0 : before.facts.size());
    if (count == mostUnknowns && task.textOf(name).isEmpty()) {
        return tr("At most three start values can be sought, from as many outcomes.");
    }
    if (const Task changed = task.with(name, entry); changed != task) {
        m_lab.task().change(changed);
    }
    // The search may open a dialog, which must not take the focus from a cell that is still confirming.
    QMetaObject::invokeMethod(&m_form, [this] { search(); }, Qt::QueuedConnection);
    return {};
}

void SceneTable::search(bool isLong)
{
    StartSearch search = asked();
    search.isLong = isLong;
    m_searched = m_lab.task().task();
    m_solutions = {};
    m_failure.clear();
    if (!m_searched.end || search.unknowns.empty() || search.unknowns.size() != search.facts.size() ||
        search.unknowns.size() > mostUnknowns) {
        return;
    }
    const Scene scene = *m_lab.startScene();
    std::optional<Solutions> solutions;
    m_lab.player().pause();
    withProgress(m_form.window(), tr("Trying values…"),
                 [&](const ReportProgress& report) { solutions = solve(scene, search, report); });
    m_solutions = solutions.value_or(Solutions());
    if (m_solutions.values.empty()) {
        m_failure = solutions ? describe(m_solutions.obstacle, search, scene) : tr("The search was cancelled.");
    } else {
        take(0);
    }
    emit m_form.searched();
}

void SceneTable::take(std::size_t solution)
{
    const StartSearch search = asked();
    m_taken = solution;
    if (const auto problem =
            editStartOf(m_lab, LIVE_TR("Find the value"),
                        keepingContactTime(search, withValues(search.unknowns, m_solutions.values[solution])))) {
        m_failure = describe(*problem);
        return;
    }
    Trials trials = m_lab.document().trials();
    trials.end = search.end;
    std::ranges::transform(search.unknowns, std::back_inserter(trials.addedColumns), &ValueName::text);
    std::ranges::transform(search.facts, std::back_inserter(trials.addedColumns), &Fact::formula);
    trials.addedColumns.removeDuplicates();
    m_lab.document().setTrials(std::move(trials));
    if (const Outcome outcome(m_lab.runningScene(), search.end); outcome.isComplete()) {
        m_lab.seeker().goToCollision(outcome.time());
    }
}

} // namespace carom
