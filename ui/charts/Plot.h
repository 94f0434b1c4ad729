#pragma once

#include "ui/charts/Axes.h"
#include "ui/charts/Curves.h"

#include <QChartView>

class QLineSeries;
class QValueAxis;

namespace carom {

/// All that Carom asks of Qt Charts: lines in an area. It is given shares of the two ranges, since Qt Charts takes
/// very small numbers for equal. Its own axes stay hidden: it cuts their labels short at large fonts, and draws them
/// slowly.
class Plot : public QChartView {
    Q_OBJECT

public:
    Plot();

protected:
    /// Returns the area that the plot has got, which may be a little smaller than the one asked for.
    QRectF plot(const std::vector<Curve>& curves, const Axes& axes, const PaintStyle& style);
    /// The pen with which that curve was last plotted.
    QPen penOf(std::size_t curve) const;

    void drawBackground(QPainter* painter, const QRectF& rect) override;

private:
    Axes m_grid;
    QValueAxis* m_across;
    QValueAxis* m_up;
    std::vector<QLineSeries*> m_series;
};

} // namespace carom
