#include "ui/trials/SolveDialog.h"

#include "core/scene/Validation.h"
#include "core/study/ValueChoices.h"
#include "core/text/ProblemText.h"
#include "core/text/numbers/Formatting.h"
#include "core/timeline/ContactTime.h"
#include "ui/widgets/ProgressDialog.h"
#include "ui/widgets/Widgets.h"

#include <QPushButton>
#include <QShowEvent>

namespace carom {

namespace {

/// A contact time that was typed is one of the task's givens. It is set again afterwards, unless that spoils a fact.
Edit keepingContactTime(const Task& task, const Edit& solution)
{
    return [task, solution](Scene& scene) {
        const std::optional<double> typed = typedContactTime(scene);
        const auto refusal = solution(scene);
        Scene timed = scene;
        if (!refusal && typed && !edits::setContactTime(*typed)(timed) && !findProblem(timed)) {
            const Outcome outcome(std::make_shared<const Scene>(timed), task.end);
            constexpr double asTypedAgain = 1e-6; // No field shows a smaller share.
            constexpr double asZero = 1e-12;
            const auto holds = [&](const Fact& fact) {
                const std::optional<double> value = outcome.evaluate(fact.formula);
                return value && std::abs(*value - fact.value) <= asTypedAgain * std::abs(fact.value) + asZero;
            };
            scene = std::ranges::all_of(task.facts, holds) ? timed : scene;
        }
        return refusal;
    };
}

/// The unknowns and the facts, a pair for each row.
std::pair<QStringList, QStringList> commonestTaskOn(const Scene& scene)
{
    if (countsPushesAndStops(scene) && !scene.pushes.empty()) {
        return {{"push1", "m1", "vx1"}, {"vx1'", "E1'", "work'"}};
    }
    if (scene.ballCount() == 1) {
        return {{"eWall", "k", "vx1"}, {"vx1'", "contactTime'", "Q'"}};
    }
    if (!scene.springs.empty()) {
        return {{"spring1", "m2", "m1"}, {"vx2'", "vx1'", "E'"}};
    }
    if (scene.ballCount() == 2 && scene.balls[1].thread && !scene.balls[0].thread) {
        return {{"vx1", "m2", "m1"}, {"hmax2'", "vx2'", "Q'"}};
    }
    // Tasks on an oblique hit give a direction, and never say how far off centre it was.
    if (!scene.track && scene.ballCount() == 2 && !scene.stick &&
        cross(scene.balls[1].position - scene.balls[0].position, scene.balls[0].velocity - scene.balls[1].velocity) !=
            0) {
        return {{"y2", "e", "m2"}, {"angle1'", "v1'", "angle2'"}};
    }
    return {{"m2", "e", "vx1"}, {"vx1'", "vx2'", "Q'"}};
}

} // namespace

SolveDialog::SolveDialog(Lab& lab, QWidget* parent)
    : QDialog(parent), m_lab(lab), m_end(new MomentBox("solveEnd")),
      m_more(makePushButton(LIVE_TR("One more unknown and fact"), "moreUnknowns", [this] { setCount(m_count + 1); })),
      m_fewer(makePushButton(LIVE_TR("One fewer"), "fewerUnknowns", [this] { setCount(m_count - 1); })),
      m_reason(makeParagraph("noSolution", {}, QPalette::BrightText))
{
    bindTexts(this, [this] { setWindowTitle(tr("Find the value")); });
    QBoxLayout* unknowns = layOutColumn(nullptr, {makeLabel(LIVE_TR("Which start value is sought?"))});
    QBoxLayout* facts = layOutColumn(nullptr, {makeLabel(LIVE_TR("What is known about the outcome?"))});
    for (std::size_t place = 0; place < mostUnknowns; ++place) {
        m_pairs.push_back(makePair(place));
        unknowns->addWidget(m_pairs.back().unknown);
        facts->addWidget(m_pairs.back().factRow);
    }
    m_reason->setMinimumHeight(3 * fontMetrics().lineSpacing());
    QBoxLayout* counting = layOutRow(nullptr, {m_more, m_fewer, LayoutPart::spare()});
    QBoxLayout* column = layOutPage(this, {unknowns, counting, LayoutPart::space(8), facts, m_end, m_reason});
    column->setSizeConstraint(QLayout::SetFixedSize);
    QDialogButtonBox* buttons = makeDialogButtons(*this, QDialogButtonBox::Cancel);
    auto* find = makeButton<QPushButton>(LIVE_TR("Find"), "find");
    buttons->addButton(find, QDialogButtonBox::AcceptRole);
    find->setDefault(true);
    column->addWidget(buttons);
    setCount(1);
    connect(&lab, &Lab::opened, this, [this] {
        setCount(1);
        for (Pair& pair : m_pairs) {
            pair.value.reset();
            pair.field->showText({});
            pair.field->revert();
        }
    });
}

SolveDialog::Pair SolveDialog::makePair(std::size_t place)
{
    const QString number = QString::number(place + 1);
    auto* field = new NumberField("given" + number, LIVE_TR("Its value"), {}, [this, place](double value) {
        m_pairs[place].value = value;
        m_pairs[place].field->showValue(value);
        return QString();
    });
    const Pair pair{new ValueBox("unknown" + number, LIVE_TR("Sought")),
                    new ValueBox("fact" + number, LIVE_TR("Known")), field, new QWidget};
    pair.unknown->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    pair.outcome->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    field->setMinimumWidth(fontMetrics().averageCharWidth() * 18);
    connect(pair.outcome, &QComboBox::currentIndexChanged, this, [this, place] { showUnit(m_pairs[place]); });
    connect(pair.outcome, &QComboBox::activated, field, [field] {
        field->setFocus();
        field->selectAll();
    });
    layOutRow(pair.factRow, {{pair.outcome, 1}, new QLabel("="), field});
    return pair;
}

void SolveDialog::showUnit(const Pair& pair) const
{
    const std::optional<ValueName> name = pair.outcome->value();
    pair.field->setUnit(unitIn(*m_lab.startScene(), name ? name->value->dimension : Dimension::None));
}

void SolveDialog::setCount(std::size_t count)
{
    m_count = count;
    for (std::size_t place = 0; place < m_pairs.size(); ++place) {
        m_pairs[place].unknown->setVisible(place < count);
        m_pairs[place].factRow->setVisible(place < count);
    }
    m_more->setEnabled(count < mostUnknowns);
    m_fewer->setVisible(count > 1);
}

void SolveDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    if (event->spontaneous()) {
        return;
    }
    const Scene& scene = *m_lab.startScene();
    const std::vector<BallIndex> balls = m_lab.featuredBallsOfStart(mostBallsToChooseFrom);
    // Until something is typed, the rows propose a task.
    const auto [unknowns, facts] = commonestTaskOn(scene);
    for (qsizetype place = 0; place < unknowns.size(); ++place) {
        const Pair& pair = m_pairs[place];
        pair.unknown->setChoices(startValuesOf(scene, balls), scene);
        pair.outcome->setChoices(outcomesOf(scene, balls), scene);
        if (!pair.value) {
            pair.unknown->setCurrentIndex(std::max(pair.unknown->findData(unknowns[place]), 0));
            pair.outcome->setCurrentIndex(std::max(pair.outcome->findData(facts[place]), 0));
        }
        showUnit(pair);
    }
    const Moment now = m_lab.playback().moment();
    m_end->setScene(scene);
    m_end->setMoment(now.collision() ? now : m_lab.document().trials().end);
    m_reason->clear();
}

std::optional<Task> SolveDialog::task()
{
    if (!m_end->confirm()) {
        return std::nullopt;
    }
    Task task{{}, {}, m_end->moment()};
    for (const Pair& pair : std::span(m_pairs).first(m_count)) {
        const std::optional<ValueName> unknown = pair.unknown->value();
        const QString formula = pair.outcome->currentData().toString();
        if (!pair.field->confirm() || !unknown) {
            return std::nullopt;
        }
        if (!pair.value) {
            // Enter after one value only moves on to the next.
            const bool movesOn = !task.facts.empty() && m_pairs[task.facts.size() - 1].field->hasFocus();
            m_reason->setText(movesOn ? QString() : tr("Type the value that is known."));
            pair.field->setFocus();
            return std::nullopt;
        }
        if (const auto fact = pair.outcome->value(); fact && fact->is(u"v") && *pair.value < 0) {
            m_reason->setText(tr("A speed cannot be negative. For a value with a sign, choose a velocity."));
            return std::nullopt;
        }
        if (std::ranges::count(task.unknowns, *unknown) > 0 ||
            std::ranges::count(task.facts, formula, &Fact::formula) > 0) {
            m_reason->setText(tr("The same value is chosen twice. Each unknown needs a fact of its own."));
            return std::nullopt;
        }
        task.unknowns.push_back(*unknown);
        task.facts.push_back({formula, *pair.value});
    }
    return task;
}

void SolveDialog::accept()
{
    const std::optional<Task> asked = task();
    if (!asked) {
        return;
    }
    const Scene scene = *m_lab.startScene();
    std::optional<Solutions> solutions;
    withProgress(this, tr("Trying values…"),
                 [&](const ReportProgress& report) { solutions = solve(scene, *asked, report); });
    if (!solutions) {
        return;
    }
    if (solutions->values.empty()) {
        m_reason->setText(describe(solutions->obstacle, *asked, scene));
    } else if (const auto problem = take(*asked, *solutions, 0)) {
        m_reason->setText(describe(*problem));
    } else {
        QDialog::accept();
    }
}

std::optional<Problem> SolveDialog::take(const Task& task, const Solutions& solutions, std::size_t which)
{
    Edit edit = keepingContactTime(task, withValues(task.unknowns, solutions.values[which]));
    for (const Pair& pair : std::span(m_pairs).first(which == 0 ? m_count : 0)) {
        const std::optional<DisplayUnit>& typed = pair.field->typedUnit();
        edit = typed && typed->dimension() == pair.field->unit().dimension() ? pair.field->keepingUnit(edit) : edit;
    }
    const Text label = LIVE_TR("Find the value");
    if (auto problem = m_lab.editsNow() ? m_lab.editStart(label, edit) : m_lab.edit(label, edit)) {
        return problem;
    }
    const auto scene = m_lab.runningScene();
    Trials trials = m_lab.document().trials();
    trials.end = task.end;
    for (const ValueName& unknown : task.unknowns) {
        trials.addedColumns << unknown.text();
    }
    for (const Fact& fact : task.facts) {
        trials.addedColumns << fact.formula;
    }
    trials.addedColumns.removeDuplicates();
    m_lab.document().setTrials(std::move(trials));
    const Outcome outcome(scene, task.end);
    if (!m_lab.lesson().hidesCharts() && outcome.isComplete()) {
        m_lab.seeker().goToCollision(outcome.time());
    }

    const Text result = [=, shown = m_lab.startScene()] {
        QStringList found;
        QStringList facts;
        for (std::size_t k = 0; k < task.unknowns.size(); ++k) {
            found << equationFor(task.unknowns[k], solutions.values[which].at(k), *shown);
            if (const auto name = ValueName::parse(task.facts[k].formula)) {
                facts << equationFor(*name, outcome.evaluate(task.facts[k].formula).value_or(task.facts[k].value),
                                     *shown);
            }
        }
        const QString text = tr("Found: %1. The run then gives %2.").arg(listInWords(found), listInWords(facts));
        return solutions.areMany() ? text + ' ' + tr("Many other values fit too.") : text;
    };
    const auto takeOther = [=, this] { announce(m_lab, take(task, solutions, (which + 1) % solutions.values.size())); };
    const bool hasOther = solutions.values.size() > 1 && !solutions.areMany();
    emit m_lab.offerMade(result, LIVE_TR("Take the other solution"),
                         hasOther ? std::function<void()>(takeOther) : nullptr);
    return std::nullopt;
}

} // namespace carom
