#include "ui/trials/TrialGraph.h"

#include "core/study/ValueChoices.h"
#include "ui/trials/TrialPlot.h"
#include "ui/trials/VaryDialog.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/ProgressDialog.h"
#include "ui/widgets/Widgets.h"

#include <QLabel>
#include <QToolButton>

namespace carom {

namespace {

QList<QList<QPointF>> piecesOf(const std::vector<SweepRow>& rows)
{
    QList<QList<QPointF>> pieces{{}};
    for (const SweepRow& row : rows) {
        if (const std::optional<double> result = row.results.front()) {
            pieces.back().append({row.value, *result});
        } else if (!pieces.back().isEmpty()) {
            pieces.emplace_back();
        }
    }
    pieces.removeAll(QList<QPointF>());
    return pieces;
}

/// Turns the values from SI into the scene's units, and names these on the axes.
void showInUnits(TrialPlot::Content& content, const ValueName& across, const ValueName& up, const Scene& scene)
{
    std::vector<QPointF*> points;
    std::ranges::transform(content.points, std::back_inserter(points), [](auto& point) { return &point.values; });
    for (QList<QPointF>& piece : content.curve) {
        std::ranges::transform(piece, std::back_inserter(points), [](QPointF& point) { return &point; });
    }
    double highest = 0;
    for (const QPointF* point : points) {
        highest = std::max(highest, std::abs(point->y()));
    }
    const DisplayUnit acrossUnit = unitIn(scene, across.value->dimension);
    const DisplayUnit upUnit = unitIn(scene, up.value->dimension, highest);
    for (QPointF* point : points) {
        *point = {acrossUnit.fromSi(point->x()), upUnit.fromSi(point->y())};
    }
    content.across = headingFor(across, scene.track, acrossUnit);
    content.up = headingFor(up, scene.track, upUnit);
}

} // namespace

TrialGraph::TrialGraph(Lab& lab, const TrialsModel& model, QAction* vary)
    : m_lab(lab), m_model(model), m_up(new ValueBox("plotUp", LIVE_TR("Plot"))),
      m_across(new ValueBox("plotAcross", LIVE_TR("against"))), m_plot(new TrialPlot)
{
    QToolButton* varyButton = makeToolButton(vary, Qt::ToolButtonTextOnly);
    varyButton->setAutoRaise(false);
    for (ValueBox* box : {m_up, m_across}) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // Where it is narrow, it shows only the symbol.
    }
    auto* row = layOutRow(nullptr, {{m_up, 3}, makeLabel(LIVE_TR("against")), {m_across, 2}, varyButton}, 4);
    layOutColumn(this, {row, {m_plot, 1}}, 2);

    connect(&model, &TrialsModel::modelReset, this, [this] {
        chooseAxes();
        draw();
    });
    connect(m_across, &QComboBox::activated, this, [this] {
        m_acrossWasChosen = true;
        draw();
        keepAxes();
    });
    connect(m_up, &QComboBox::activated, this, [this] {
        m_upWasChosen = true;
        if (m_curve) {
            Sweep again = m_curve->sweep;
            again.formulas = {m_up->currentData().toString()};
            runSweepFor(std::move(again));
        }
        draw();
        keepAxes();
    });
    connect(&lab, &Lab::opened, this, [this] {
        m_curve.reset();
        m_lastChanged.reset();
        m_upWasChosen = m_acrossWasChosen = m_curveIsGone = false;
        m_takesSavedAxes = true;
    });
}

void TrialGraph::chooseAxes()
{
    const Scene& scene = *m_lab.startScene();
    const std::vector<BallIndex> balls = m_model.ballsToPlot();
    m_across->setChoices(startValuesOf(scene, balls), scene);
    m_up->setChoices(outcomesOf(scene, balls), scene);
    if (const QStringList saved = m_lab.document().trials().plot; std::exchange(m_takesSavedAxes, false) &&
                                                                  saved.size() == 2 && m_up->findData(saved[0]) >= 0 &&
                                                                  m_across->findData(saved[1]) >= 0) {
        m_up->setCurrentIndex(m_up->findData(saved[0]));
        m_across->setCurrentIndex(m_across->findData(saved[1]));
        m_upWasChosen = m_acrossWasChosen = true;
        QMetaObject::invokeMethod(this, &TrialGraph::drawSavedCurve, Qt::QueuedConnection);
    }
    const std::vector<TrialsModel::Row>& rows = m_model.rows();
    const std::vector<ValueName> changed =
        rows.size() < 2 ? std::vector<ValueName>()
                        : differingValues({rows[rows.size() - 2].trial.scene, rows.back().trial.scene});
    if (changed.empty() || m_acrossWasChosen || (m_lastChanged && std::ranges::count(changed, *m_lastChanged) > 0)) {
        return;
    }
    m_lastChanged = changed.front();
    m_across->setValue(changed.front());
    const std::size_t ball = changed.front().isOfBall() ? changed.front().index : 0;
    if (!m_upWasChosen) {
        m_up->setValue(ValueName::of(scene.track ? u"vx" : u"v", ball).afterwards());
    }
}

void TrialGraph::vary()
{
    m_lab.player().pause();
    VaryDialog dialog(m_lab, m_across->value(), m_up->value(), window());
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    m_across->setValue(dialog.sweep().varied);
    m_up->setCurrentIndex(m_up->findData(dialog.sweep().formulas.front()));
    m_upWasChosen = m_acrossWasChosen = true;
    runSweepFor(dialog.sweep());
    draw();
    keepAxes();
}

void TrialGraph::drawSavedCurve()
{
    const auto range = m_lab.document().trials().curve;
    if (const std::optional<ValueName> across = m_across->value();
        across && range && canSweep(range->first, range->second)) {
        runSweepFor({.varied = *across,
                     .from = range->first,
                     .to = range->second,
                     .formulas = {m_up->currentData().toString()}});
        draw();
    }
}

void TrialGraph::keepAxes()
{
    Trials trials = m_lab.document().trials();
    trials.plot = {m_up->currentData().toString(), m_across->currentData().toString()};
    trials.curve = m_curve ? std::optional(std::pair(m_curve->sweep.from, m_curve->sweep.to)) : std::nullopt;
    m_lab.document().setTrials(std::move(trials));
}

void TrialGraph::runSweepFor(Sweep sweep)
{
    sweep.end = m_lab.document().trials().end;
    const Scene scene = *m_lab.startScene();
    std::optional<std::vector<SweepRow>> rows;
    withProgress(window(), tr("Trying values…"),
                 [&](const ReportProgress& report) { rows = runSweep(scene, sweep, report); });
    m_curveIsGone = false;
    m_curve = rows ? std::optional(SweptCurve{sweep, scene, std::move(*rows)}) : std::nullopt;
}

void TrialGraph::draw()
{
    const Scene& scene = *m_lab.startScene();
    const std::optional<ValueName> across = m_across->value();
    const std::optional<ValueName> up = m_up->value();
    TrialPlot::Content content;
    content.hint =
        m_lab.editsNow()
            ? tr("Trials compare starts, without changes by hand. Choose “At the start”, and each run becomes a point.")
            : tr("Run the scene, change a value, and look again: each run becomes a point. “Vary” draws the whole "
                 "curve.");
    if (!across || !up) {
        m_plot->setContent(content);
        return;
    }
    // A curve holds only for the scene that it was drawn for.
    if (m_curve &&
        (m_curve->sweep.varied != *across || m_curve->sweep.formulas.front() != up->text() ||
         m_curve->sweep.end != m_lab.document().trials().end || !differOnlyIn(*across, m_curve->scene, scene))) {
        m_curve.reset();
        m_curveIsGone = true;
    }
    if (up->isOfBall() && up->existsIn(scene)) {
        content.color = scene.balls[up->index].color;
    }
    for (const TrialsModel::Row& row : m_model.rows()) {
        const std::optional<double> x = m_model.valueIn(row, *across);
        const std::optional<double> y = m_model.valueIn(row, *up);
        if (x && y && (m_curve || m_model.rows().size() > 1)) {
            content.points.push_back({{*x, *y},
                                      row.trial.number,
                                      row.isPresent,
                                      row.isPresent || differOnlyIn(*across, scene, *row.trial.scene)});
        }
    }
    content.curve = m_curve ? piecesOf(m_curve->rows) : QList<QList<QPointF>>();
    showInUnits(content, *across, *up, scene);
    if (!content.points.empty() || !content.curve.isEmpty()) {
        content.hint = m_curveIsGone ? tr("“Vary” draws the curve anew") : QString();
        if (!std::ranges::all_of(content.points, &TrialPlot::Point::isComparable)) {
            content.hint = tr("hollow: other values differ too") + (m_curveIsGone ? " · " + content.hint : QString());
        }
    } else if (m_curve) {
        content.hint =
            tr("Nowhere in this range is there a result: the balls overlap, or the collision does not happen.");
    }
    m_plot->setContent(std::move(content));
}

} // namespace carom
