#pragma once

#include "core/measure/MeasuredTable.h"
#include "ui/charts/Plot.h"

namespace carom {

/// The momentum or the kinetic energy after each collision against that before, with the diagonal of no change.
class RunsPlot : public Plot {
    Q_OBJECT

public:
    explicit RunsPlot(Dimension dimension);

    /// The `present` one is marked.
    void setPoints(std::vector<RunPoint> points, std::optional<MeasuredPlace> present = {});
    const std::vector<RunPoint>& points() const { return m_points; }
    QSize minimumSizeHint() const override { return {110, 110}; }

signals:
    void chosen(carom::MeasuredPlace place);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    void layOut();
    const std::array<Uncertain, 2>& valuesOf(const RunPoint& point) const;
    /// Null if none is near the pointer.
    const RunPoint* pointed() const;

    Dimension m_dimension;
    std::vector<RunPoint> m_points;
    std::optional<MeasuredPlace> m_present;
    std::optional<QPointF> m_pointer;
};

} // namespace carom
