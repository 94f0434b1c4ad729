#include "ui/drawing/Shapes.h"

#include <QCache>
#include <QCoreApplication>
#include <QStaticText>

namespace carom {

namespace {

/// Arrows of more pixels are cut, far outside any screen.
constexpr double longestArrow = 2e4;

QCache<std::pair<QString, QFont>, QStaticText>& typesetTexts()
{
    static QCache<std::pair<QString, QFont>, QStaticText> texts(400);
    return texts;
}

/// Laying out rich text takes longer than drawing a chart's curves, and headings seldom change.
QStaticText typeset(const QString& html, const QFont& font)
{
    const std::pair key(html, font);
    if (const QStaticText* known = typesetTexts().object(key)) {
        return *known;
    }
    if (typesetTexts().isEmpty()) {
        qAddPostRoutine([] { typesetTexts().clear(); }); // They hold fonts, which must not outlive the application.
    }
    QStaticText text(html);
    QTextOption option;
    option.setWrapMode(QTextOption::NoWrap);
    text.setTextOption(option);
    text.setTextFormat(Qt::RichText);
    text.prepare({}, font);
    typesetTexts().insert(key, new QStaticText(text));
    return text;
}

Vec2 limited(Vec2 from, Vec2 to)
{
    return length(to - from) > longestArrow ? from + unit(to - from) * longestArrow : to;
}

/// The outline of a shaft `width` pixels wide with a head `spread` times as wide. The head is `head` pixels long, and
/// its barbs reach back `barbs` pixels further.
QPolygonF arrowOutline(Vec2 from, Vec2 to, double width, double spread, double head, double barbs)
{
    const Vec2 along = unit(to - from);
    const Vec2 side = perpendicular(along) * (width / 2);
    const Vec2 neck = to - along * head;
    const Vec2 barb = neck - along * barbs;
    return toPolygon(
        {from + side, neck + side, barb + side * spread, to, barb - side * spread, neck - side, from - side});
}

} // namespace

QPolygonF toPolygon(std::initializer_list<Vec2> corners)
{
    QPolygonF polygon(std::ssize(corners));
    std::ranges::transform(corners, polygon.begin(), toPoint);
    return polygon;
}

QRectF squareAround(Vec2 centre, double radius)
{
    return {centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
}

std::optional<QLineF> clipped(Vec2 from, Vec2 to, const QRectF& area)
{
    const Vec2 way = to - from;
    double enters = 0;
    double leaves = 1;
    for (const auto& [start, run, least, most] :
         {std::array{from.x, way.x, area.left(), area.right()}, std::array{from.y, way.y, area.top(), area.bottom()}}) {
        if (run != 0) {
            const auto [first, last] = std::minmax({(least - start) / run, (most - start) / run});
            enters = std::max(enters, first);
            leaves = std::min(leaves, last);
        } else if (start < least || start > most) {
            return std::nullopt;
        }
    }
    if (enters > leaves) {
        return std::nullopt;
    }
    return QLineF(toPoint(clamped(from + way * enters, area)), toPoint(clamped(from + way * leaves, area)));
}

Vec2 clamped(Vec2 point, const QRectF& area)
{
    return {std::max(area.left(), std::min(point.x, area.right())),
            std::max(area.top(), std::min(point.y, area.bottom()))};
}

void drawArrow(QPainter& painter, Vec2 from, Vec2 to, const QPen& pen, ArrowHead head)
{
    to = limited(from, to);
    const double size = length(to - from);
    if (size < 1) {
        return;
    }
    const double headLength = std::min(size, 4 + 3.2 * pen.widthF());
    const Vec2 back = unit(from - to) * headLength;
    const Vec2 side = perpendicular(back) * 0.42;
    const QPolygonF tip{toPoint(to + back + side), toPoint(to), toPoint(to + back - side)};
    QPen shaft = pen;
    if (pen.style() == Qt::SolidLine) {
        shaft.setCapStyle(Qt::FlatCap); // Qt draws that several times as fast as a round end.
    }
    painter.setPen(shaft);
    painter.drawLine(toPoint(from), toPoint(head == ArrowHead::Filled ? to + back * 0.9 : to));
    if (head == ArrowHead::Filled) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(pen.color());
        painter.drawPolygon(tip);
    } else {
        QPen solid = pen;
        solid.setStyle(Qt::SolidLine);
        painter.setPen(solid);
        painter.drawPolyline(tip);
    }
}

void drawBroadArrow(QPainter& painter, Vec2 from, Vec2 to, const QColor& fill, const PaintStyle& style, double width)
{
    to = limited(from, to);
    const double size = length(to - from);
    if (size >= 1) {
        painter.setPen(style.pen(style.ink, 1));
        painter.setBrush(fill);
        painter.drawPolygon(
            arrowOutline(from, to, width * style.unit, 2.3, std::min(size, 1.9 * width * style.unit), 0));
    }
}

void drawForceArrow(QPainter& painter, Vec2 from, Vec2 to, const QColor& color, const PaintStyle& style, double width)
{
    to = limited(from, to);
    const double size = length(to - from);
    if (size >= 1.5 * style.unit) {
        painter.setPen(style.pen(style.paper, 1.2));
        painter.setBrush(color);
        painter.drawPolygon(arrowOutline(from, to, width * style.unit, 3.2,
                                         std::min(0.6 * size, 3 * width * style.unit),
                                         std::min(0.2 * size, width * style.unit)));
    }
}

void drawCoil(QPainter& painter, Vec2 from, Vec2 to, double width, int corners)
{
    QPolygonF coil{toPoint(from)};
    for (int corner = 0; corner < corners; ++corner) {
        coil << toPoint(from + (to - from) * ((corner + 0.5) / corners) +
                        perpendicular(unit(to - from)) * ((corner % 2 == 0 ? -width : width) / 2));
    }
    painter.drawPolyline(coil << toPoint(to));
}

void drawBadge(QPainter& painter, QPointF centre, double radius, BallIndex ball, Rgb color, const PaintStyle& style)
{
    painter.setPen(style.pen(style.ink, 1));
    painter.setBrush(QColor::fromRgb(color));
    painter.drawEllipse(centre, radius, radius);
    drawBallNumber(painter, centre, radius, ball, textColorOn(QColor::fromRgb(color)), style);
}

void drawBallNumber(QPainter& painter, QPointF centre, double radius, BallIndex ball, const QColor& color,
                    const PaintStyle& style)
{
    const QString number = QString::number(ball + 1);
    QFont font = style.font;
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(radius * std::min(1.35, 2.6 / static_cast<double>(number.size())))));
    const QFontMetricsF metrics(font);
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(centre + QPointF(-metrics.horizontalAdvance(number), metrics.capHeight()) / 2, number);
}

void drawRule(QPainter& painter, QPointF from, QPointF to, double width, const QColor& color)
{
    const QRectF line = QRectF(from, to).normalized();
    const int pixels = std::max(1, qRound(width));
    const bool isLevel = line.width() > line.height();
    const QPoint corner = (line.topLeft() - (isLevel ? QPointF(0, pixels) : QPointF(pixels, 0)) / 2).toPoint();
    painter.fillRect(
        QRect(corner, isLevel ? QSize(qRound(line.width()), pixels) : QSize(pixels, qRound(line.height()))), color);
}

void drawPanel(QPainter& painter, const QRectF& rect, double corner, const QColor& fill, const QColor& border,
               double borderWidth)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(border, borderWidth));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect - (QMarginsF() + borderWidth / 2), corner, corner);
    painter.restore();
}

QSizeF richTextSize(const QString& html, const QFont& font)
{
    return typeset(html, font).size();
}

void drawRichText(QPainter& painter, QPointF anchor, Qt::Alignment alignment, const QString& html)
{
    const QStaticText text = typeset(html, painter.font());
    const double left = alignment.testFlag(Qt::AlignRight) ? 1 : (alignment.testFlag(Qt::AlignHCenter) ? 0.5 : 0);
    const double up = alignment.testFlag(Qt::AlignBottom) ? 1 : (alignment.testFlag(Qt::AlignVCenter) ? 0.5 : 0);
    painter.drawStaticText(anchor - QPointF(left * text.size().width(), up * text.size().height()), text);
}

} // namespace carom
