#pragma once

#include "ui/charts/Diagram.h"

namespace carom {

/// Where the energy is at this moment.
class EnergyBars : public Diagram {
    Q_OBJECT

public:
    struct Bar {
        QString label; ///< Plain text.
        QColor color;
        double joules;
    };

    explicit EnergyBars(Lab& lab);
    std::vector<Bar> bars() const;

protected:
    std::vector<TooltipRow> draw(QPainter& painter, const PaintStyle& style, std::optional<QPointF> pointer) override;
};

} // namespace carom
