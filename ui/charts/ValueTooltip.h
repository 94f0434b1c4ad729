#pragma once

#include "ui/drawing/PaintStyle.h"

#include <QPainter>

namespace carom {

struct TooltipRow {
    QColor color;
    QString name; ///< Plain text.
    QString value;
};

/// A small table of values beside the pointer, kept inside `area`.
void drawValueTooltip(QPainter& painter, const PaintStyle& style, QPointF pointer, const QRectF& area,
                      const std::vector<TooltipRow>& rows);

} // namespace carom
