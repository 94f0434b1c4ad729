#pragma once

#include "core/physics/GasState.h"
#include "ui/charts/Diagram.h"

namespace carom {

/// A histogram of the speeds for each kind of ball, under the Maxwell curve, beside the gas's energies and pressure.
class GasDiagram : public Diagram {
    Q_OBJECT

public:
    explicit GasDiagram(Lab& lab);
    /// The figures beside the histograms.
    std::vector<TooltipRow> figures(const GasState& gas) const;

protected:
    std::vector<TooltipRow> draw(QPainter& painter, const PaintStyle& style, std::optional<QPointF> pointer) override;

private:
    std::vector<TooltipRow> drawHistogram(QPainter& painter, const PaintStyle& style, const QRectF& area,
                                          const GasState& gas, const KindOfBall& kind,
                                          std::optional<QPointF> pointer) const;
};

/// Whether the balls are of few enough kinds, and enough of one, for a histogram.
bool hasSpeedHistogram(const Playback& playback);

} // namespace carom
