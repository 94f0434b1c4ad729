#include "ui/charts/ChartLabel.h"

#include <QPainter>

namespace carom {

ChartLabel::ChartLabel(QString plainText, const QFont& textFont, const QColor& textColor)
    : text(std::move(plainText)), font(textFont), color(textColor)
{
    const QFontMetricsF metrics(font);
    for (const QString& line : text.split('\n')) {
        box.setSize(
            {std::max(box.width(), metrics.horizontalAdvance(line)), box.height() + lineHeight(font.pixelSize())});
    }
}

void ChartLabel::draw(QPainter& painter) const
{
    if (leader) {
        const double width = font.pixelSize() / 12.0;
        painter.setPen(QPen(color, width));
        painter.setBrush(color);
        painter.drawLine(*leader);
        painter.drawEllipse(leader->p2(), 2 * width, 2 * width);
    }
    painter.setFont(font);
    painter.setPen(color);
    QPointF baseline(box.left(), box.top() + 0.98 * font.pixelSize());
    for (const QString& line : text.split('\n')) {
        painter.drawText(baseline, line);
        baseline.ry() += lineHeight(font.pixelSize());
    }
}

} // namespace carom
