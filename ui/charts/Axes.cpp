#include "ui/charts/Axes.h"

#include "core/text/Formatting.h"
#include "ui/drawing/Shapes.h"

namespace carom {

double Axes::widthOfNumbers(const PaintStyle& style) const
{
    const QFontMetricsF metrics(style.scaledFont(0.88));
    double width = 0;
    for (const double tick : up.ticks()) {
        width = std::max(width, metrics.horizontalAdvance(formatNumber(tick)));
    }
    return width;
}

void Axes::draw(QPainter& painter, const PaintStyle& style, double pictureWidth, const QString& titleAcross) const
{
    const double gap = 5 * style.unit;
    const auto label = [&](QPointF anchor, Qt::Alignment alignment, double value) {
        painter.drawText(QRectF(anchor, QSizeF()), static_cast<int>(alignment | Qt::TextDontClip),
                         formatNumber(value, 8));
    };
    painter.setFont(style.scaledFont(0.88));
    painter.setPen(style.muted);
    for (const double tick : up.ticks()) {
        label({area.left() - gap, pixelOf(0, tick).y()}, Qt::AlignRight | Qt::AlignVCenter, tick);
    }
    for (const double tick : across.ticks()) {
        const double x = pixelOf(tick, 0).x();
        if (x + painter.fontMetrics().horizontalAdvance(formatNumber(tick, 8)) / 2.0 < pictureWidth - 34 * style.unit) {
            label({x, area.bottom() + style.unit}, Qt::AlignHCenter | Qt::AlignTop, tick);
        }
    }
    drawRichText(painter, {pictureWidth - 3 * style.unit, area.bottom() + style.unit}, Qt::AlignRight | Qt::AlignTop,
                 titleAcross);
    painter.setPen(style.pen(withAlpha(style.muted, 0.6), 1));
    painter.drawLine(pixelOf(across.least, 0), pixelOf(across.most, 0));
    painter.drawLine(area.topLeft(), area.bottomLeft());
}

} // namespace carom
