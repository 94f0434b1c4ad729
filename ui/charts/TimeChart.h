#pragma once

#include "core/model/playback/SlowMotion.h"
#include "ui/charts/ChartLabel.h"
#include "ui/charts/Plot.h"

namespace carom {

/// One quantity against time, with a cursor at the playhead. A click seeks, and the pointer reads off values.
class TimeChart : public Plot {
    Q_OBJECT

public:
    TimeChart(Lab& lab, Quantity quantity);

    Quantity quantity() const { return m_quantity; }
    const std::vector<Curve>& curves() const { return m_curves; }
    /// The first of that role; null if there is none.
    const Curve* curve(Curve::Role role) const;
    const std::vector<ChartLabel>& labels() const { return m_labels; }
    /// Pixels.
    QRectF plotArea() const { return m_axes.area; }
    const AxisRange& times() const { return m_axes.across; }
    const AxisRange& values() const { return m_axes.up; }
    QPointF pixelOf(double time, double value) const { return m_axes.pixelOf(time, value); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    void refresh();
    void chooseCurves(const PaintStyle& style);
    void chooseTimes();
    void chooseValues(double steps);
    void chooseMargins(const PaintStyle& style);
    double timeAt(QPointF pixel) const;
    QPolygonF outlineOf(const Curve& band) const;
    QString name() const;
    QString valueTitle() const;
    QString trialNote() const;
    void drawCursor(QPainter& painter, const PaintStyle& style) const;
    void drawLabels(QPainter& painter, const PaintStyle& style) const;
    void drawValuesAt(QPainter& painter, const PaintStyle& style, QPointF pointer) const;

    Lab& m_lab;
    Quantity m_quantity;
    std::vector<Curve> m_curves;
    std::vector<ChartLabel> m_labels;
    Axes m_axes;
    std::optional<int> m_earlierTrial;
    std::optional<ContactTimes> m_contact; ///< That it has closed in on.
    std::pair<double, double> m_extremes;  ///< Of the values, kept while trials are compared.
    std::optional<QPointF> m_pointer;
};

} // namespace carom
