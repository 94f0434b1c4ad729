#include "ui/measure/MeasuredCharts.h"

#include "ui/measure/MeasurementChange.h"
#include "ui/widgets/Widgets.h"

#include <QAbstractButton>

namespace carom {

MeasuredCharts::MeasuredCharts(Lab& lab)
    : m_lab(lab), m_tabs(new FittingTabBar),
      m_reset(makeIconButton("restart", LIVE_TR("Reset stretches"), [this] { takeStretches({}); })),
      m_alongX(new MeasuredChart(lab, Quantity::PositionX)), m_alongY(new MeasuredChart(lab, Quantity::PositionY)),
      m_ofRuns{new RunsPlot(Dimension::Momentum), new RunsPlot(Dimension::Energy)}
{
    m_tabs->setObjectName("measuredTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    for (int tab = Position; tab <= AllRuns; ++tab) {
        m_tabs->addTab({});
    }
    bindTexts(this, [this] {
        for (int tab = 0;
             const QString& title : {tr("Position"), tr("Velocity"), tr("Momentum"), tr("Energy"), tr("All runs")}) {
            m_tabs->setTabText(tab++, title);
        }
        m_tabs->setAccessibleName(tr("Charts of the measurement"));
    });
    QBoxLayout* row = layOutRow(nullptr, {}, 3);
    for (Plot* plot : std::initializer_list<Plot*>{m_alongX, m_alongY, m_ofRuns[0], m_ofRuns[1]}) {
        plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        row->addWidget(plot, 1);
    }
    m_reset->setObjectName("resetStretches");
    m_reset->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    layOutColumn(this, {layOutRow(nullptr, {{m_tabs, 1}, m_reset}, 0), {row, 1}}, 0);
    m_alongY->setObjectName("measuredChartY");
    connect(m_tabs, &QTabBar::currentChanged, this, [this] { m_lab.measured().isShown() ? refresh() : void(); });
    for (MeasuredChart* chart : {m_alongX, m_alongY}) {
        connect(chart, &MeasuredChart::stretchesDragged, this, &MeasuredCharts::takeStretches);
    }
    for (RunsPlot* plot : m_ofRuns) {
        connect(plot, &RunsPlot::chosen, &lab, &Lab::showMeasured);
    }
    connect(&lab, &Lab::opened, this, [this] { m_tabs->setCurrentIndex(Position); });
    onEvents(this, {QEvent::Resize, QEvent::FontChange, QEvent::LayoutRequest},
             [this] { m_tabs->fitInto(width() - (m_reset->isHidden() ? 0 : m_reset->sizeHint().width())); });
}

void MeasuredCharts::takeStretches(std::optional<ChosenStretches> stretches)
{
    const MeasuredView& measured = m_lab.measured();
    if (const MeasuredCollision* collision = measured.isShown() ? measured.collision() : nullptr) {
        changeRecording(m_lab, this, LIVE_TR("Choose the stretches"), [&](Recording& recording) {
            chooseStretches(recording.runs[measured.run().run], collision->time, stretches);
        });
    }
}

void MeasuredCharts::refresh()
{
    using enum Quantity;
    const MeasuredView& measured = m_lab.measured();
    const bool hides = measured.measurement().hidesResults;
    const bool hasRun = measured.recording() ? !measured.run().lack : measured.model() && !hides;
    const bool hasSeveral = measured.evaluation().places().size() > 1;
    {
        const QSignalBlocker quiet(m_tabs);
        const int wanted = m_tabs->currentIndex();
        for (int tab = MeasuredCharts::Position; tab <= AllRuns; ++tab) {
            // In Qt 6.4, a call that changes nothing cancels the layout that an earlier one has asked for.
            if (const bool isOffered = tab == MeasuredCharts::Position || (!hides && (tab != AllRuns || hasSeveral));
                isOffered != m_tabs->isTabVisible(tab)) {
                m_tabs->setTabVisible(tab, isOffered);
                m_tabs->updateGeometry();
            }
        }
        m_tabs->setCurrentIndex(m_tabs->isTabVisible(wanted) ? wanted : 0);
    }
    const int tab = m_tabs->currentIndex();
    constexpr std::array alongX{PositionX, VelocityX, MomentumX, Quantity::Energy, PositionX};
    constexpr std::array alongY{PositionY, VelocityY, MomentumY, PositionY, PositionY};
    m_alongX->setQuantity(alongX.at(static_cast<std::size_t>(tab)));
    m_alongY->setQuantity(alongY.at(static_cast<std::size_t>(tab)));
    m_tabs->setVisible(hasRun || (hasSeveral && !hides));
    m_reset->setVisible(measured.collision() && measured.collision()->isChosen);
    m_alongX->setVisible(hasRun && tab != AllRuns);
    m_alongY->setVisible(hasRun && tab < MeasuredCharts::Energy && measured.run().analysis->motion.isInPlane);
    const std::vector<RunPoint> points = tab == AllRuns ? runPointsOf(measured.evaluation()) : std::vector<RunPoint>();
    for (RunsPlot* plot : m_ofRuns) {
        plot->setVisible(tab == AllRuns);
        plot->setPoints(points, measured.place());
    }
}

} // namespace carom
