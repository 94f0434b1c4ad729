#pragma once

#include "core/text/numbers/DisplayUnit.h"
#include "ui/charts/Diagram.h"

namespace carom {

/// The momenta of a Balance laid tip to tail, and their total: a picture for each stage, all to one scale.
class MomentumDiagram : public Diagram {
    Q_OBJECT

public:
    struct Arrow {
        QString name;       ///< Plain text.
        QString components; ///< They read as in the before-and-after table.
        QColor color;
        Vec2 from; ///< kg m/s.
        Vec2 to;
        bool isTotal = false; ///< It comes last, and starts at the origin.
    };
    struct Chain {
        QString stage;
        DisplayUnit unit; ///< That of the components, and the same for all chains.
        std::vector<Arrow> arrows;
    };

    explicit MomentumDiagram(Lab& lab);
    std::vector<Chain> chains() const;
    /// The boxes of the labels as they were last drawn, in pixels.
    const std::vector<QRectF>& labelBoxes() const { return m_labelBoxes; }

protected:
    std::vector<TooltipRow> draw(QPainter& painter, const PaintStyle& style, std::optional<QPointF> pointer) override;

private:
    std::vector<QRectF> m_labelBoxes;
};

} // namespace carom
