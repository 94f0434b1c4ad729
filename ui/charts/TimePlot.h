#pragma once

#include "ui/charts/ChartLabel.h"
#include "ui/charts/Plot.h"

namespace carom {

/// The picture of a quantity against time, on screen and on paper: a heading, axes, and curves with their labels.
class TimePlot : public Plot {
    Q_OBJECT

public:
    struct Content {
        QString name;   ///< Rich text, as is the symbol. It may be empty.
        QString symbol; ///< Of the upright axis.
        QString note;   ///< Plain text. It stands beside the heading, or else in a free place of the plot.
        Axes axes;
        std::vector<Curve> curves;
    };

    void setContent(Content content);

    const std::vector<Curve>& curves() const { return m_content.curves; }
    /// The first curve of that role, or with that label; null if there is none.
    const Curve* curve(Curve::Role role) const;
    const Curve* curve(const QString& label) const;
    const std::vector<ChartLabel>& labels() const { return m_labels; }
    /// In pixels.
    QRectF plotArea() const { return m_content.axes.area; }
    const AxisRange& times() const { return m_content.axes.across; }
    const AxisRange& values() const { return m_content.axes.up; }
    QPointF pixelOf(double time, double value) const { return m_content.axes.pixelOf(time, value); }

protected:
    static QString titleOf(const AxisRange& times) { return times.title("<i>t</i>"); }
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    void drawKey(QPainter& painter, const PaintStyle& style) const;
    void drawLabels(QPainter& painter, const PaintStyle& style) const;
    QPolygonF outlineOf(const Curve& band) const;

    Content m_content;
    std::vector<ChartLabel> m_labels;
};

} // namespace carom
