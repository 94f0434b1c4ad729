#include "ui/charts/ChartPages.h"

#include "core/timeline/ContactTime.h"
#include "ui/charts/BarChart.h"
#include "ui/charts/GasDiagram.h"
#include "ui/charts/MomentumDiagram.h"
#include "ui/charts/TimeChart.h"
#include "ui/charts/measured/MeasuredChart.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/TextBinding.h"
#include "ui/widgets/Widgets.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QToolButton>

namespace carom {

namespace {

/// Charts in a row or in a column, whichever leaves each the better shape.
class ChartPane : public QWidget {
public:
    explicit ChartPane(const std::vector<QWidget*>& charts)
        : m_charts(charts), m_layout(new QBoxLayout(QBoxLayout::LeftToRight, this))
    {
        m_layout->setContentsMargins({});
        m_layout->setSpacing(4);
        m_layout->setSizeConstraint(QLayout::SetNoConstraint);
        for (QWidget* chart : charts) {
            chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
            m_layout->addWidget(chart, 1);
        }
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

    QSize sizeHint() const override { return {640, 170}; }
    QSize minimumSizeHint() const override { return {150, 110}; }

    void arrange()
    {
        constexpr double likedAspect = 1.8;
        const auto count =
            static_cast<double>(std::max<std::ptrdiff_t>(1, std::ranges::count(m_charts, false, &QWidget::isHidden)));
        const double inRow = std::min<double>(width() / count / likedAspect, height());
        const double inColumn = std::min(width() / likedAspect, height() / count);
        m_layout->setDirection(inRow >= inColumn ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        m_layout->activate();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

    const std::vector<QWidget*>& charts() const { return m_charts; }

private:
    std::vector<QWidget*> m_charts;
    QBoxLayout* m_layout;
};

/// The same vector's other component; energy has none.
Quantity otherComponentOf(Quantity quantity)
{
    using enum Quantity;
    constexpr std::array others{Energy,    MomentumY, MomentumX, PositionY, PositionX,
                                VelocityY, VelocityX, ForceY,    ForceX};
    return others.at(static_cast<std::size_t>(quantity));
}

/// Whether the first contact pushes more along y than along x.
bool pushesAlongY(const Scene& scene)
{
    const std::optional<Impact> first = firstSoftImpactOf(scene);
    return first && std::abs(first->contacts.front().normal.y) > std::abs(first->contacts.front().normal.x);
}

/// Half of the switch between x and y. It is small, to leave the heading its room.
class ComponentButton : public QToolButton {
public:
    QSize sizeHint() const override
    {
        const double unit = PaintStyle(*this).unit;
        return {fingerHeight(*this, qRound(26 * unit)), fingerHeight(*this, qRound(21 * unit))};
    }
};

std::vector<QWidget*> makeTimeCharts(Lab& lab, const std::vector<Quantity>& quantities)
{
    std::vector<QWidget*> charts;
    charts.reserve(quantities.size());
    for (const Quantity quantity : quantities) {
        charts.push_back(new TimeChart(lab, quantity));
        charts.back()->setHidden(dimensionOf(quantity) == Dimension::Force || isAlongY(quantity));
    }
    return charts;
}

/// Charts against time. Those of y are left out on a track, and where a switch turns those of x into them. Where there
/// are forces, one chart shows their greater part.
class TimeChartPane : public ChartPane {
public:
    /// The switch stands in the first chart of a component.
    TimeChartPane(Lab& lab, const std::vector<Quantity>& quantities, Components components)
        : ChartPane(makeTimeCharts(lab, quantities)), m_lab(lab), m_quantities(quantities), m_components(components),
          m_alongX(makeChoice("x")), m_alongY(makeChoice("y")), m_switch(makeRow({m_alongX, m_alongY}, 0))
    {
        m_alongX->setChecked(true);
        chartAt(quantities.front() == Quantity::Energy ? 1 : 0).setControl(m_switch);
        connect(m_alongY, &QAbstractButton::toggled, this, [this] { offerCharts(); });
        new Refresher(this, lab, [this] { offerCharts(); }, std::chrono::milliseconds(250));
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { offerCharts(); }

private:
    TimeChart& chartAt(std::size_t place) const { return static_cast<TimeChart&>(*charts().at(place)); }
    QAbstractButton* makeChoice(const QString& axis) const;
    void offerCharts();

    Lab& m_lab;
    std::vector<Quantity> m_quantities;
    Components m_components;
    QAbstractButton* m_alongX;
    QAbstractButton* m_alongY;
    QWidget* m_switch;
    ScenePointer m_scene; ///< The one whose forces were last looked at.
    bool m_pushesAlongY = false;
};

QAbstractButton* TimeChartPane::makeChoice(const QString& axis) const
{
    const QString id = (isMotion(m_quantities.front()) ? "motion" : "momentum") + axis.toUpper();
    auto* button = makeButton<ComponentButton>([axis] { return axis; }, id);
    button->setCheckable(true);
    button->setAutoExclusive(true);
    button->setProperty(primaryProperty, true);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    bindTexts(button, [button, axis] {
        button->setToolTip(QCoreApplication::translate("Charts", "The component along %1").arg(axis));
        button->setAccessibleName(button->toolTip());
    });
    return button;
}

void TimeChartPane::offerCharts()
{
    constexpr double widthForFour = 1000; // In the style's units.
    const double unit = PaintStyle(*this).unit;
    const Scene& scene = m_lab.playback().timeline().scene();
    if (std::exchange(m_scene, m_lab.runningScene()) != m_lab.runningScene()) {
        m_pushesAlongY = pushesAlongY(scene);
    }
    const bool hasBoth =
        m_components == Components::Both || (isMotion(m_quantities.front()) && width() >= widthForFour * unit);
    const bool hasSwitch = !scene.track && !hasBoth;
    const QSize size(2 * m_alongX->sizeHint().width(), m_alongX->sizeHint().height());
    const bool hasSwitchChanged = m_switch->isHidden() == hasSwitch || m_switch->size() != size;
    m_switch->setFixedSize(size);
    m_switch->setVisible(hasSwitch);
    for (std::size_t place = 0; place < m_quantities.size(); ++place) {
        const Quantity quantity = m_quantities[place];
        TimeChart& chart = chartAt(place);
        if (dimensionOf(quantity) == Dimension::Force) {
            chart.setVisible((scene.isSoft() || !scene.pushes.empty()) && isAlongY(quantity) == m_pushesAlongY);
        } else if (isAlongY(quantity)) {
            chart.setVisible(hasBoth && existsIn(scene, quantity));
        } else {
            chart.setQuantity(hasSwitch && m_alongY->isChecked() ? otherComponentOf(quantity) : quantity);
            chart.show();
        }
        if (hasSwitchChanged && chart.isAncestorOf(m_switch)) {
            chart.refresh();
        }
    }
    arrange();
}

/// Momenta are signed bars on a track, and arrows in the plane.
QWidget* makeBars(Lab& lab)
{
    auto* bars = new BarChart(lab, Quantity::MomentumX);
    auto* arrows = new MomentumDiagram(lab);
    auto* page = new ChartPane({new BarChart(lab, Quantity::Energy), bars, arrows});
    new Refresher(page, lab, [&lab, page, bars, arrows] {
        const bool hasTwoAxes = existsIn(lab.scene(), Quantity::MomentumY);
        bars->setVisible(!hasTwoAxes);
        arrows->setVisible(hasTwoAxes);
        page->arrange();
    });
    return page;
}

/// For a picture. Without results, only the positions are given.
QWidget* makeMeasuredCharts(Lab& lab)
{
    using enum Quantity;
    const MeasuredView& measured = lab.measured();
    const bool hasResults = measured.isShown() && measured.knowsMasses() && !measured.measurement().hidesResults;
    std::vector<QWidget*> charts;
    for (const Quantity quantity : {PositionX, PositionY, MomentumX, MomentumY, Energy}) {
        if (existsIn(lab.scene(), quantity) && (hasResults || isMotion(quantity)) &&
            (quantity != Energy || lab.scene().track)) {
            charts.push_back(new MeasuredChart(lab, quantity));
        }
    }
    return new ChartPane(charts);
}

} // namespace

QWidget* makeChartPage(Lab& lab, Page page, Components components)
{
    using enum Quantity;
    switch (page) {
    case Page::Motion:
        return new TimeChartPane(lab, {PositionX, PositionY, VelocityX, VelocityY}, components);
    case Page::Diagrams:
        return makeBars(lab);
    case Page::Gas:
        return new ChartPane({new GasDiagram(lab)});
    case Page::Measured:
        return makeMeasuredCharts(lab);
    case Page::Charts:
    case Page::Table:
    case Page::Task:
    case Page::Trials:
        break;
    }
    return new TimeChartPane(lab, {Energy, MomentumX, MomentumY, ForceX, ForceY}, components);
}

} // namespace carom
