#pragma once

#include "ui/charts/Axes.h"
#include "ui/charts/ChartLabel.h"
#include "ui/charts/Curves.h"
#include "ui/charts/Heading.h"

#include <QChartView>

class QLineSeries;
class QValueAxis;

namespace carom {

/// Curves between two axes, with their labels and a heading: on screen and on paper. Qt Charts draws the lines. It is
/// given shares of the two ranges, since it takes very small numbers for equal. Its own axes stay hidden: it cuts their
/// labels short at large fonts, and draws them slowly.
class Plot : public QChartView {
    Q_OBJECT

public:
    struct Figure {
        Axes axes;
        std::vector<Curve> curves{};
        std::optional<Heading> heading{}; ///< Without one, it has the title of the upright axis.
        QString note{};                   ///< Plain text for a free place in the plot.
        double headroom = 0;              ///< Pixels at the plot's top that the labels leave free.
    };

    Plot();
    void setFigure(Figure figure);

    /// The axes' area may be a little smaller than the one that was asked for.
    const Axes& axes() const { return m_figure.axes; }
    const std::vector<Curve>& curves() const { return m_figure.curves; }
    const std::optional<Heading>& heading() const { return m_figure.heading; }
    const std::vector<ChartLabel>& labels() const { return m_labels; }
    QPointF pixelOf(double x, double y) const { return axes().pixelOf(x, y); }

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    void plotLines(const PaintStyle& style);
    QPolygonF outlineOf(const Curve::Band& band) const;
    void drawKey(QPainter& painter, const PaintStyle& style) const;
    void drawLabels(QPainter& painter, const PaintStyle& style) const;

    Figure m_figure;
    std::vector<ChartLabel> m_labels;
    QValueAxis* m_across;
    QValueAxis* m_up;
    std::vector<QLineSeries*> m_series;
};

} // namespace carom
