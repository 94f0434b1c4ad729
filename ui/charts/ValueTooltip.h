#pragma once

#include "ui/drawing/PaintStyle.h"

#include <QPainter>

namespace carom {

struct TooltipRow {
    QColor color;
    QString name; ///< Plain text.
    QString value;
};

/// How many rows a tooltip can have in a picture of that height.
std::size_t tooltipRowsFitting(const PaintStyle& style, double height);
/// A small table of values beside the pointer, kept inside `area`.
void drawValueTooltip(QPainter& painter, const PaintStyle& style, QPointF pointer, const QRectF& area,
                      const std::vector<TooltipRow>& rows);

} // namespace carom
