#pragma once

#include "ui/charts/Axes.h"
#include "ui/charts/Curves.h"

#include <QChartView>

class QLineSeries;
class QValueAxis;

namespace carom {

/// All that Carom asks of Qt Charts: a grid, and curves on it. It is given shares of the two ranges, since Qt Charts
/// takes very small numbers for equal, and its labels are left off, since it cuts them short at large fonts.
class Plot : public QChartView {
    Q_OBJECT

public:
    Plot();

protected:
    /// Returns the area that the plot has got, which may be a little smaller than the one asked for.
    QRectF plot(const std::vector<Curve>& curves, const Axes& axes, const PaintStyle& style);

private:
    QValueAxis* m_across;
    QValueAxis* m_up;
    std::vector<QLineSeries*> m_series;
};

} // namespace carom
