#include "ui/charts/ChartLabel.h"

#include "ui/drawing/PaintStyle.h"

#include <QPainter>

namespace carom {

namespace {

/// A long number stretches its disc.
double badgeWidth(const QString& sign, const QFont& font)
{
    return (0.7 + 0.5 * static_cast<double>(sign.size())) * font.pixelSize();
}

} // namespace

ChartLabel::ChartLabel(QString plainText, const QFont& textFont, const QColor& textColor)
    : text(std::move(plainText)), font(textFont), color(textColor)
{
    const QFontMetricsF metrics(font);
    for (const QString& line : text.split('\n')) {
        box.setSize(
            {std::max(box.width(), metrics.horizontalAdvance(line)), box.height() + lineHeight(font.pixelSize())});
    }
}

void ChartLabel::addBadge(const QString& sign)
{
    badge = sign;
    box.setWidth(box.width() + badgeWidth(sign, font) + 0.3 * font.pixelSize());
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
    QPointF baseline(box.left(), box.top() + 0.98 * font.pixelSize());
    if (!badge.isEmpty()) {
        const double height = 1.2 * font.pixelSize();
        const QRectF disc(box.left(), box.top() + 0.025 * font.pixelSize(), badgeWidth(badge, font), height);
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawRoundedRect(disc, height / 2, height / 2);
        QFont signFont = font;
        signFont.setPixelSize(std::max(1, qRound(0.85 * font.pixelSize())));
        painter.setFont(signFont);
        painter.setPen(textColorOn(color));

        const QFontMetricsF metrics(signFont);
        painter.drawText(disc.center() + QPointF(-metrics.horizontalAdvance(badge), metrics.capHeight()) / 2, badge);
        baseline.rx() += disc.width() + 0.3 * font.pixelSize();
    }
    painter.setFont(font);
    painter.setPen(color);
    for (const QString& line : text.split('\n')) {
        painter.drawText(baseline, line);
        baseline.ry() += lineHeight(font.pixelSize());
    }
}

} // namespace carom
