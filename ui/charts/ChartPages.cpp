#include "ui/charts/ChartPages.h"

#include "ui/charts/EnergyBars.h"
#include "ui/charts/GasDiagram.h"
#include "ui/charts/MomentumDiagram.h"
#include "ui/charts/TimeChart.h"
#include "ui/common/Refresher.h"

#include <QHBoxLayout>

namespace carom {

namespace {

QWidget* makeRow(const std::vector<QWidget*>& charts)
{
    auto* page = new QWidget;
    auto* layout = new QHBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* chart : charts) {
        layout->addWidget(chart, 1);
    }
    return page;
}

/// On a track, the charts of y are left out.
QWidget* makeTimeCharts(Lab& lab, std::initializer_list<Quantity> quantities)
{
    std::vector<QWidget*> charts;
    std::vector<QWidget*> ofY;
    for (const Quantity quantity : quantities) {
        charts.push_back(new TimeChart(lab, quantity));
        if (isAlongY(quantity)) {
            ofY.push_back(charts.back());
        }
    }
    QWidget* page = makeRow(charts);
    new Refresher(page, lab, [&lab, ofY] {
        for (QWidget* chart : ofY) {
            chart->setVisible(!lab.scene().track);
        }
    });
    return page;
}

} // namespace

QWidget* makeConservationPage(Lab& lab)
{
    return makeTimeCharts(lab, {Quantity::Energy, Quantity::MomentumX, Quantity::MomentumY});
}

QWidget* makeMotionPage(Lab& lab)
{
    return makeTimeCharts(lab, {Quantity::PositionX, Quantity::PositionY, Quantity::VelocityX, Quantity::VelocityY});
}

QWidget* makeGasPage(Lab& lab)
{
    return makeRow({new GasDiagram(lab)});
}

QWidget* makeDiagramPage(Lab& lab)
{
    return makeRow({new MomentumDiagram(lab), new EnergyBars(lab)});
}

} // namespace carom
