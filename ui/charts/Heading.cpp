#include "ui/charts/Heading.h"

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
