#pragma once

#include "ui/charts/Balance.h"
#include "ui/charts/ChartLabel.h"
#include "ui/charts/Diagram.h"

namespace carom {

/// A Balance as bars, with a column for each stage. The bars lie level, so that a momentum points the way of its cart.
class BarChart : public Diagram {
    Q_OBJECT

public:
    /// Where everything is, in pixels.
    struct Layout {
        std::vector<ChartLabel> labels;
        std::vector<QRectF> rows;
        std::vector<double> zeros; ///< Where each stage's bars begin.
        double pixelsPerUnit = 0;  ///< For each SI unit, and the same for all stages.
    };

    /// `quantity` is the energy, or the momentum along x.
    BarChart(Lab& lab, Quantity quantity);

    Quantity quantity() const { return m_quantity; }
    Balance balance() const;
    Layout layOut(const Balance& shown) const;

protected:
    std::vector<TooltipRow> draw(QPainter& painter, const PaintStyle& style, std::optional<QPointF> pointer) override;

private:
    std::vector<TooltipRow> describe(const Balance& shown, const Balance::Row& row) const;

    Quantity m_quantity;
};

} // namespace carom
