#pragma once

#include "ui/charts/Diagram.h"

namespace carom {

/// The balls' momenta laid tip to tail, and their total.
class MomentumDiagram : public Diagram {
    Q_OBJECT

public:
    struct Arrow {
        QString label; ///< Plain text.
        QColor color;
        Vec2 from; ///< kg m/s.
        Vec2 to;
    };

    explicit MomentumDiagram(Lab& lab);
    /// The chain; the last is the total, from the origin.
    std::vector<Arrow> arrows() const;
    /// At a collision of two balls that came at an angle, their momenta before it.
    std::vector<Arrow> arrowsBefore() const;

protected:
    std::vector<TooltipRow> draw(QPainter& painter, const PaintStyle& style, std::optional<QPointF> pointer) override;
};

} // namespace carom
