#include "ui/measure/MeasuredPanel.h"

#include "ui/drawing/PaintStyle.h"
#include "ui/measure/MeasurementChange.h"
#include "ui/widgets/Widgets.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace carom {

MeasuredPanel::MeasuredPanel(Lab& lab, QAction* report)
    : m_lab(lab), m_heading(makeHeading(LIVE_TR("Measured"))), m_runs(makeList("measuredRuns", {})),
      m_remove(makeIconButton("delete", LIVE_TR("Remove this run"), [this] { removeRun(); })),
      m_columns(new ColumnsForm(lab)), m_gates(new GateForm(lab)), m_results(new MeasuredResults(lab)),
      m_goOn(makePushButton(LIVE_TR("Go on as a scene"), "goOnAsScene", [&lab] { lab.goOnWithModel(); })),
      m_hide(makeButton<QCheckBox>(LIVE_TR("Hide results"), "hideResults",
                                   [this] {
                                       changeMeasurement(
                                           m_lab, this, LIVE_TR("Hide results"),
                                           [this](Measurement& all) { all.hidesResults = m_hide->isChecked(); });
                                   })),
      m_buttons(
          makeRow({m_goOn, makePushButton(LIVE_TR("Lab report"), "labReportButton", [report] { report->trigger(); }),
                   LayoutPart::spare(1)},
                  4)),
      m_upper(scrolling(makeColumn({m_columns, m_gates, m_results, m_buttons, LayoutPart::spare(1)}, 5))),
      m_charts(new MeasuredCharts(lab)), m_leadsOn(report != nullptr)
{
    setObjectName("measuredPanel");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(200, 80);
    m_remove->setObjectName("removeRun");
    m_runs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    nameForAccess(m_runs, LIVE_TR("Run that is shown"));
    m_upper->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    layOutColumn(this, {layOutRow(nullptr, {m_heading, {m_runs, 1}, m_remove, m_hide}, 6), m_upper, {m_charts, 1}}, 4,
                 {4, 0, 4, 0});

    connect(m_runs, &QComboBox::activated, this, [this](int place) {
        m_lab.showMeasured(m_lab.measured().evaluation().places().at(static_cast<std::size_t>(place)));
    });
    connect(&lab, &Lab::measuredChanged, this, &MeasuredPanel::refresh);
    connect(&lab.guide(), &LessonGuide::phaseChanged, this, &MeasuredPanel::refresh);
    connect(&lab, &Lab::opened, this, &MeasuredPanel::focusWhatLacks);
    onEvents(this, {QEvent::LanguageChange},
             [this] { QMetaObject::invokeMethod(this, &MeasuredPanel::refresh, Qt::QueuedConnection); });
    onEvents(this, {QEvent::Resize}, [this] { shareHeight(); });
    onEvents(m_upper->widget(), {QEvent::LayoutRequest}, [this] { shareHeight(); });
    refresh();
}

void MeasuredPanel::setShowsForm(bool shows)
{
    if (std::exchange(m_showsForm, shows) != shows) {
        refresh();
    }
}

void MeasuredPanel::focusWhatLacks()
{
    // By then the window has made room for the panel.
    QTimer::singleShot(0, this, [this] {
        m_columns->focusMissingMass();
        m_gates->focusEmptyField();
    });
}

void MeasuredPanel::listRuns()
{
    const MeasuredView& measured = m_lab.measured();
    const std::vector<MeasuredPlace> places = measured.evaluation().places();
    QStringList names;
    std::ranges::transform(places, std::back_inserter(names),
                           [&](MeasuredPlace place) { return measured.evaluation().nameOf(place); });
    m_runs->clear();
    m_runs->addItems(names);
    m_runs->setCurrentIndex(static_cast<int>(std::ranges::find(places, measured.place()) - places.begin()));
    m_runs->view()->setMinimumWidth(std::min(m_runs->view()->sizeHintForColumn(0) + 30, 600));
    m_remove->setVisible(measured.evaluation().runs().size() > 1 && !m_lab.lesson().leads());
}

void MeasuredPanel::removeRun()
{
    changeMeasurement(m_lab, this, LIVE_TR("Remove this run"), [run = m_lab.measured().run()](Measurement& all) {
        const auto erase = [&](auto& runs) { runs.erase(runs.begin() + static_cast<std::ptrdiff_t>(run.run)); };
        run.recording ? erase(all.recordings[*run.recording].runs) : erase(all.gates.runs);
    });
}

void MeasuredPanel::refresh()
{
    const MeasuredView& measured = m_lab.measured();
    if (!measured.isShown()) {
        return;
    }
    listRuns();
    if (std::exchange(m_recordings, measured.measurement().recordings.size()) !=
        measured.measurement().recordings.size()) {
        focusWhatLacks();
    }
    const bool isComplete = measured.hasContent() && measured.knowsMasses();
    m_columns->setVisible(measured.recording() != nullptr && !m_lab.lesson().leads() && (m_showsForm || !isComplete));
    m_gates->setVisible(measured.recording() == nullptr);
    measured.recording() ? m_columns->refresh() : m_gates->refresh();
    m_results->refresh();
    m_charts->refresh();
    m_hide->setVisible(!m_lab.lesson().leads() && m_leadsOn);
    m_hide->setChecked(measured.measurement().hidesResults);
    m_buttons->setVisible(measured.hasContent() && !m_lab.lesson().leads() && m_leadsOn && m_showsForm);
    m_goOn->setEnabled(!measured.modelFrames().empty() && measured.knowsMasses() &&
                       !measured.measurement().hidesResults);
}

void MeasuredPanel::shareHeight()
{
    constexpr double leastForCharts = 215; // Units, with the tabs.
    m_heading->setVisible(width() >= 440 * PaintStyle(*this).unit);
    const QWidget& content = *m_upper->widget();
    const int wanted = std::max(content.heightForWidth(m_upper->width()), content.minimumSizeHint().height());
    const double room = height() - m_upper->y() - leastForCharts * PaintStyle(*this).unit;
    m_upper->setFixedHeight(std::min(wanted, qRound(std::max(room, 0.45 * height()))));
}

} // namespace carom
