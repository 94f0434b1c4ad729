#pragma once

#include "ui/charts/measured/MeasuredChart.h"
#include "ui/charts/measured/RunsPlot.h"
#include "ui/widgets/FittingTabBar.h"

class QAbstractButton;

namespace carom {

/// The tabs with one chart of the measurement each, and the plots of all runs.
class MeasuredCharts : public QWidget {
    Q_OBJECT

public:
    enum Tab : std::uint8_t { Position, Velocity, Momentum, Energy, AllRuns };

    explicit MeasuredCharts(Lab& lab);

    void refresh();

private:
    /// With nothing, they are found again.
    void takeStretches(std::optional<ChosenStretches> stretches);

    Lab& m_lab;
    FittingTabBar* m_tabs;
    QAbstractButton* m_reset;
    MeasuredChart* m_alongX;
    MeasuredChart* m_alongY;
    std::array<RunsPlot*, 2> m_ofRuns;
};

} // namespace carom
