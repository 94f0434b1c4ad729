#include "ui/charts/ChartPages.h"

#include "core/timeline/ContactTime.h"
#include "ui/charts/BarChart.h"
#include "ui/charts/GasDiagram.h"
#include "ui/charts/MomentumDiagram.h"
#include "ui/charts/TimeChart.h"
#include "ui/widgets/Refresher.h"

#include <QBoxLayout>

namespace carom {

namespace {

QWidget* lineUp(const std::vector<QWidget*>& charts, Qt::Orientation orientation)
{
    auto* page = new QWidget;
    auto* layout =
        new QBoxLayout(orientation == Qt::Horizontal ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, page);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* chart : charts) {
        layout->addWidget(chart, 1);
    }
    return page;
}

/// Whether the first contact pushes more along y than along x.
bool pushesAlongY(const Scene& scene)
{
    const std::optional<Impact> first = firstSoftImpactOf(scene);
    return first && std::abs(first->contacts.front().normal.y) > std::abs(first->contacts.front().normal.x);
}

/// On a track, the charts of y are left out. Where there are forces, one chart shows their greater part.
QWidget* makeTimeCharts(Lab& lab, std::initializer_list<Quantity> quantities, Qt::Orientation orientation)
{
    std::vector<TimeChart*> charts;
    for (const Quantity quantity : quantities) {
        charts.push_back(new TimeChart(lab, quantity));
        charts.back()->setHidden(dimensionOf(quantity) == Dimension::Force);
    }
    QWidget* page = lineUp({charts.begin(), charts.end()}, orientation);
    new Refresher(page, lab, [&lab, charts, shown = ScenePointer()]() mutable {
        if (std::exchange(shown, lab.runningScene()) == lab.runningScene()) {
            return;
        }
        const Scene& scene = lab.scene();
        const bool alongY = pushesAlongY(scene);
        for (TimeChart* chart : charts) {
            const Quantity quantity = chart->quantity();
            chart->setVisible(dimensionOf(quantity) == Dimension::Force
                                  ? (scene.isSoft() || !scene.pushes.empty()) && isAlongY(quantity) == alongY
                                  : existsIn(scene, quantity));
        }
    });
    return page;
}

/// Momenta are signed bars on a track, and arrows in the plane.
QWidget* makeBars(Lab& lab, Qt::Orientation orientation)
{
    auto* bars = new BarChart(lab, Quantity::MomentumX);
    auto* arrows = new MomentumDiagram(lab);
    QWidget* page = lineUp({new BarChart(lab, Quantity::Energy), bars, arrows}, orientation);
    new Refresher(page, lab, [&lab, bars, arrows] {
        const bool hasTwoAxes = existsIn(lab.scene(), Quantity::MomentumY);
        bars->setVisible(!hasTwoAxes);
        arrows->setVisible(hasTwoAxes);
    });
    return page;
}

} // namespace

QWidget* makeChartPage(Lab& lab, Page page, Qt::Orientation orientation)
{
    using enum Quantity;
    switch (page) {
    case Page::Motion:
        return makeTimeCharts(lab, {PositionX, PositionY, VelocityX, VelocityY}, orientation);
    case Page::Diagrams:
        return makeBars(lab, orientation);
    case Page::Gas:
        return lineUp({new GasDiagram(lab)}, orientation);
    case Page::Charts:
    case Page::Table:
    case Page::Trials:
        break;
    }
    return makeTimeCharts(lab, {Energy, MomentumX, MomentumY, ForceX, ForceY}, orientation);
}

} // namespace carom
