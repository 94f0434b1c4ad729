#pragma once

#include "core/model/playback/SlowMotion.h"
#include "ui/charts/Plot.h"

namespace carom {

/// A Plot of one quantity against time that follows the lab's clock, with a cursor at the playhead. A click seeks, and
/// the pointer reads off values.
class TimeChart : public Plot {
    Q_OBJECT

public:
    TimeChart(Lab& lab, Quantity quantity);

    Quantity quantity() const { return m_quantity; }
    const AxisRange& times() const { return axes().across; }
    const AxisRange& values() const { return axes().up; }
    QSize sizeHint() const override { return {320, 170}; }
    QSize minimumSizeHint() const override { return {150, 110}; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    void refresh();
    void chooseTitles(Figure& figure) const;
    AxisRange chooseTimes();
    std::vector<Curve> chooseCurves(const AxisRange& shown, const PaintStyle& style);
    AxisRange chooseValues(const std::vector<Curve>& shown, double steps);
    void chooseMargins(Axes& axes, const PaintStyle& style) const;
    bool isForce() const { return dimensionOf(m_quantity) == Dimension::Force; }
    double timeAt(QPointF pixel) const;
    void drawCursor(QPainter& painter, const PaintStyle& style) const;
    void drawValuesAt(QPainter& painter, const PaintStyle& style, QPointF pointer) const;

    Lab& m_lab;
    Quantity m_quantity;
    std::optional<int> m_earlierTrial;
    std::optional<ContactTimes> m_contact; ///< The soft contact that the time axis has closed in on.
    std::pair<double, double> m_extremes;  ///< The lowest and highest value, kept while trials are compared.
    std::optional<QPointF> m_pointer;
};

} // namespace carom
