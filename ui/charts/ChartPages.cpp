#include "ui/charts/ChartPages.h"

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

/// On a track, the charts of y are left out.
QWidget* makeTimeCharts(Lab& lab, std::initializer_list<Quantity> quantities, Qt::Orientation orientation)
{
    std::vector<QWidget*> charts;
    std::vector<QWidget*> ofY;
    for (const Quantity quantity : quantities) {
        charts.push_back(new TimeChart(lab, quantity));
        if (isAlongY(quantity)) {
            ofY.push_back(charts.back());
        }
    }
    QWidget* page = lineUp(charts, orientation);
    new Refresher(page, lab, [&lab, ofY] {
        for (QWidget* chart : ofY) {
            chart->setVisible(!lab.scene().track);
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
        bars->setVisible(lab.scene().track);
        arrows->setVisible(!lab.scene().track);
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
    return makeTimeCharts(lab, {Energy, MomentumX, MomentumY}, orientation);
}

} // namespace carom
