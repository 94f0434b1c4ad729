#include "ui/charts/ValueTooltip.h"

namespace carom {

std::size_t tooltipRowsFitting(const PaintStyle& style, double height)
{
    return static_cast<std::size_t>(std::max(0.0, (height / style.unit - 10) / 14));
}

void drawValueTooltip(QPainter& painter, const PaintStyle& style, QPointF pointer, const QRectF& area,
                      const std::vector<TooltipRow>& rows)
{
    const double padding = 5 * style.unit;
    const double rowHeight =
        std::min(16 * style.unit, (area.height() - 2 * padding) / static_cast<double>(rows.size()));
    painter.setFont(style.scaledFont(0.92));
    const QFontMetricsF metrics = painter.fontMetrics();
    double width = 0;
    for (const TooltipRow& row : rows) {
        width = std::max(width, metrics.horizontalAdvance(row.name + row.value) + 4 * padding);
    }
    QRectF box(pointer.x() + 2 * padding, 0, width, rowHeight * static_cast<double>(rows.size()) + 2 * padding);
    if (box.right() > area.right()) {
        box.moveLeft(std::max(area.left(), pointer.x() - 2 * padding - width));
    }
    box.moveTop(std::max(area.top(), std::min(pointer.y() - box.height() / 2, area.bottom() - box.height())));
    painter.setPen(style.pen(style.muted, 0.8));
    painter.setBrush(withAlpha(style.paper, 0.95));
    painter.drawRoundedRect(box, padding, padding);
    QRectF line(box.left() + padding, box.top() + padding, width - 2 * padding, rowHeight);
    for (const TooltipRow& row : rows) {
        painter.setPen(row.color);
        painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip, row.name);
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, row.value);
        line.translate(0, rowHeight);
    }
}

} // namespace carom
