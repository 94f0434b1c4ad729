#pragma once

#include "ui/charts/Plot.h"

namespace carom {

/// One quantity of the measurement that is shown against time: its points as dots, and its model as lines. The fitted
/// stretches can be dragged, and a click elsewhere seeks.
class MeasuredChart : public Plot {
    Q_OBJECT

public:
    struct Dots {
        QColor color;
        QList<QPointF> points; ///< In s and SI units.
    };

    MeasuredChart(Lab& lab, Quantity quantity);

    Quantity quantity() const { return m_quantity; }
    void setQuantity(Quantity quantity);
    /// Each body's, and then the total's if there is one.
    const std::vector<Dots>& dots() const { return m_dots; }
    QSize minimumSizeHint() const override { return {150, 110}; }

signals:
    void stretchesDragged(const carom::ChosenStretches& stretches);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    /// The ends of both stretches in the order of time, in s.
    using Edges = std::array<double, 4>;
    /// The edges that move, from `first` to `last`.
    struct Grip {
        std::size_t first = 0;
        std::size_t last = 0;
        double time = 0; ///< s under the pointer when it was pressed.
        Edges edges{};
    };

    void refresh();

    std::vector<Curve> modelCurves(const PaintStyle& style) const;
    std::vector<Dots> measuredDots(FitStretch times, const PaintStyle& style) const;
    void chooseAxes(Figure& figure, FitStretch times, const PaintStyle& style) const;
    double timeAt(QPointF pixel) const;
    std::optional<Grip> gripAt(QPointF pixel) const;
    void drawReadings(QPainter& painter, const PaintStyle& style, QPointF pointer) const;

    Lab& m_lab;
    Quantity m_quantity;
    std::vector<Dots> m_dots;
    std::optional<Edges> m_edges;
    std::optional<Grip> m_grip;
    std::optional<QPointF> m_pointer;
    bool m_isOutdated = true; ///< Otherwise only the playhead moves while the clock runs.
};

} // namespace carom
