#include "ui/charts/Axes.h"

#include "core/text/numbers/Formatting.h"
#include "ui/drawing/Shapes.h"

namespace carom {

double Axes::widthOfNumbers(const PaintStyle& style) const
{
    const QFont font = style.scaledFont(0.88);
    double width = 0;
    for (const double tick : up.ticks()) {
        width = std::max(width, richTextSize(formatNumber(tick, 12), font).width());
    }
    return width;
}

void Axes::drawGrid(QPainter& painter, const PaintStyle& style) const
{
    for (const double tick : up.ticks()) {
        drawRule(painter, pixelOf(across.least, tick), pixelOf(across.most, tick), style.unit, style.faint);
    }
    for (const double tick : across.ticks()) {
        drawRule(painter, pixelOf(tick, up.least), pixelOf(tick, up.most), style.unit, style.faint);
    }
    const QColor color = blend(style.paper, style.muted, 0.6);
    drawRule(painter, pixelOf(across.least, 0), pixelOf(across.most, 0), style.unit, color);
    drawRule(painter, area.topLeft(), area.bottomLeft(), style.unit, color);
}

void Axes::draw(QPainter& painter, const PaintStyle& style, double pictureWidth, const QString& titleAcross) const
{
    const double gap = 5 * style.unit;
    const auto label = [&](QPointF anchor, Qt::Alignment alignment, double value) {
        drawRichText(painter, anchor, alignment, formatNumber(value, 12));
    };
    painter.setFont(style.scaledFont(0.88));
    painter.setPen(style.muted);
    for (const double tick : up.ticks()) {
        label({area.left() - gap, pixelOf(0, tick).y()}, Qt::AlignRight | Qt::AlignVCenter, tick);
    }
    const double titleLeft = pictureWidth - 3 * style.unit - richTextSize(titleAcross, painter.font()).width();
    for (const double tick : across.ticks()) {
        const double x = pixelOf(tick, 0).x();
        if (x + richTextSize(formatNumber(tick, 12), painter.font()).width() / 2 < titleLeft - gap) {
            label({x, area.bottom() + style.unit}, Qt::AlignHCenter | Qt::AlignTop, tick);
        }
    }
    drawRichText(painter, {pictureWidth - 3 * style.unit, area.bottom() + style.unit}, Qt::AlignRight | Qt::AlignTop,
                 titleAcross);
}

} // namespace carom
