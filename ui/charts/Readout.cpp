#include "ui/charts/Readout.h"

#include "ui/drawing/Shapes.h"

namespace carom {

void drawReadout(QPainter& painter, const Look& look, QPointF pointer, const QRectF& area,
                 const std::vector<ReadoutRow>& rows)
{
    const double padding = 5 * look.unit;
    const double rowHeight = std::min(16 * look.unit, (area.height() - 2 * padding) / static_cast<double>(rows.size()));
    painter.setFont(look.scaledFont(0.92));
    const QFontMetricsF metrics = painter.fontMetrics();
    double width = 0;
    for (const ReadoutRow& row : rows) {
        width = std::max(width, metrics.horizontalAdvance(row.name + row.value) + 4 * padding);
    }
    QRectF box(pointer.x() + 2 * padding, 0, width, rowHeight * static_cast<double>(rows.size()) + 2 * padding);
    if (box.right() > area.right()) {
        box.moveLeft(std::max(area.left(), pointer.x() - 2 * padding - width));
    }
    box.moveTop(std::max(area.top(), std::min(pointer.y() - box.height() / 2, area.bottom() - box.height())));
    painter.setPen(look.pen(look.muted, 0.8));
    painter.setBrush(withAlpha(look.paper, 0.95));
    painter.drawRoundedRect(box, padding, padding);
    QRectF line(box.left() + padding, box.top() + padding, width - 2 * padding, rowHeight);
    for (const ReadoutRow& row : rows) {
        painter.setPen(row.color);
        painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip, row.name);
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, row.value);
        line.translate(0, rowHeight);
    }
}

void drawHeading(QPainter& painter, const Look& look, double width, const QString& name, const QString& axis)
{
    const QString whole = "<b>" + name + "</b>&nbsp; " + axis;
    const bool fits = 8 * look.unit + richTextSize(whole, look.font).width() <= width;
    painter.setFont(look.font);
    painter.setPen(look.ink);
    drawRichText(painter, {8 * look.unit, 3 * look.unit}, Qt::AlignLeft | Qt::AlignTop, fits ? whole : axis);
}

double headingHeight(const Look& look)
{
    return 26 * look.unit;
}

} // namespace carom
