#pragma once

#include "ui/charts/Marks.h"
#include "ui/charts/Plot.h"
#include "ui/charts/TimeWindow.h"
#include "ui/charts/ValueTooltip.h"

namespace carom {

/// A Plot of one quantity against time that follows the lab's clock. The present values stand at the playhead, and what
/// lies beyond it is pale. A click seeks, and the pointer reads off values.
class TimeChart : public Plot {
    Q_OBJECT

public:
    TimeChart(Lab& lab, Quantity quantity);

    Quantity quantity() const { return m_quantity; }
    void setQuantity(Quantity quantity);
    /// Shows a widget of fixed size behind the title, unless that is hidden.
    void setControl(QWidget* control);
    void refresh();

    const AxisRange& times() const { return axes().across; }
    const AxisRange& values() const { return axes().up; }
    const Marks& marks() const { return m_marks; }
    /// What the pointer reads off at that time.
    std::vector<TooltipRow> readingsAt(double time) const;
    QSize sizeHint() const override { return {320, 170}; }
    QSize minimumSizeHint() const override { return {150, 110}; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    /// Also chooses the marks and the asides. Energy and momentum give their ledger.
    std::optional<Ledger> chooseCurves(Figure& figure, const PaintStyle& style);
    std::pair<double, double> chooseExtremes(const std::vector<Curve>& shown);
    void chooseHeading(Figure& figure, const std::optional<Ledger>& ledger, const PaintStyle& style);
    void chooseAxes(Figure& figure, const PaintStyle& style) const;
    double roomForCaptions(const PaintStyle& style) const;
    bool isForce() const { return dimensionOf(m_quantity) == Dimension::Force; }
    double timeOfPlayhead() const;
    double timeAt(QPointF pixel) const;
    void drawPlayhead(QPainter& painter, const PaintStyle& style) const;

    Lab& m_lab;
    Quantity m_quantity;
    QWidget* m_control = nullptr;
    TimeWindow m_window;
    Marks m_marks;
    std::vector<ChartLabel> m_markLabels;
    std::vector<Curve> m_asides; ///< These are only read off.
    std::optional<int> m_earlierTrial;
    std::pair<double, double> m_extremes; ///< The lowest and highest value, kept while trials are compared.
    std::optional<QPointF> m_pointer;
    bool m_isScrubbing = false; ///< The time axis holds still under a pointer that drags the playhead.
};

} // namespace carom
