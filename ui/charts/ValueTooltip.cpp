#include "ui/charts/ValueTooltip.h"

#include "ui/drawing/Shapes.h"

namespace carom {

namespace {

constexpr double noteScale = 0.88;

QString headingFor(const PaintStyle& style, double width, const QString& name, const QString& axis)
{
    const QString whole = "<b>" + name + "</b>&nbsp; " + axis;
    return 8 * style.unit + richTextSize(whole, style.font).width() <= width ? whole : axis;
}

} // namespace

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

void drawHeading(QPainter& painter, const PaintStyle& style, double width, const QString& name, const QString& axis,
                 const QString& note)
{
    painter.setFont(style.font);
    painter.setPen(style.ink);
    drawRichText(painter, {8 * style.unit, 3 * style.unit}, Qt::AlignLeft | Qt::AlignTop,
                 headingFor(style, width, name, axis));
    if (!note.isEmpty() && fitsBesideHeading(style, width, name, axis, note)) {
        const double baseline = 3 * style.unit + QFontMetricsF(style.font).ascent();
        painter.setFont(style.scaledFont(noteScale));
        painter.setPen(style.muted);
        painter.drawText(QPointF(width - 6 * style.unit - painter.fontMetrics().horizontalAdvance(note), baseline),
                         note);
    }
}

bool fitsBesideHeading(const PaintStyle& style, double width, const QString& name, const QString& axis,
                       const QString& note)
{
    return richTextSize(headingFor(style, width, name, axis), style.font).width() +
               QFontMetricsF(style.scaledFont(noteScale)).horizontalAdvance(note) + 26 * style.unit <=
           width;
}

double headingHeight(const PaintStyle& style)
{
    return 24 * style.unit;
}

} // namespace carom
