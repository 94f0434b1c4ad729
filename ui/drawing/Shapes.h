#pragma once

#include "ui/drawing/PaintStyle.h"

#include <QLineF>
#include <QPainter>

#include <optional>

namespace carom {

/// Pixels are handled as Vec2 too, for its arithmetic.
inline QPointF toPoint(Vec2 pixels)
{
    return {pixels.x, pixels.y};
}

inline Vec2 toVec(QPointF point)
{
    return {point.x(), point.y()};
}

QPolygonF toPolygon(std::initializer_list<Vec2> corners);
/// The square that holds a circle.
QRectF squareAround(Vec2 centre, double radius);

/// The part of a line inside `area`. Qt takes very long to dash a line that reaches far outside the picture.
std::optional<QLineF> clipped(Vec2 from, Vec2 to, const QRectF& area);
/// The nearest point inside `area`.
Vec2 clamped(Vec2 point, const QRectF& area);

/// Draws a level or upright line on whole pixels, which is sharp and many times as quick as a stroke.
void drawRule(QPainter& painter, QPointF from, QPointF to, double width, const QColor& color);

/// Draws a box with rounded corners, whose border stays inside `rect`.
void drawPanel(QPainter& painter, const QRectF& rect, double corner, const QColor& fill, const QColor& border,
               double borderWidth = 1);

enum class ArrowHead : std::uint8_t { Filled, Open };
/// A velocity is a line with a head, in the pen's colour and width.
void drawArrow(QPainter& painter, Vec2 from, Vec2 to, const QPen& pen, ArrowHead head = ArrowHead::Filled);
/// A momentum is a broad outlined band, so that it differs from a velocity in shape and not only in colour.
void drawBroadArrow(QPainter& painter, Vec2 from, Vec2 to, const QColor& fill, const PaintStyle& style,
                    double width = 7);
/// A force is a solid shaft with a large head, edged so that it shows on a ball of its own colour.
void drawForceArrow(QPainter& painter, Vec2 from, Vec2 to, const QColor& color, const PaintStyle& style, double width);
/// A spring is a zigzag with so many corners, in the painter's pen.
void drawCoil(QPainter& painter, Vec2 from, Vec2 to, double width, int corners);
/// Draws a ball's number on a disc of its colour.
void drawBadge(QPainter& painter, QPointF centre, double radius, BallIndex ball, Rgb color, const PaintStyle& style);
/// Draws a ball's number alone, as large as fits a disc of that radius.
void drawBallNumber(QPainter& painter, QPointF centre, double radius, BallIndex ball, const QColor& color,
                    const PaintStyle& style);
/// Draws Carom's own rich text, placed by `alignment` relative to `anchor`.
void drawRichText(QPainter& painter, QPointF anchor, Qt::Alignment alignment, const QString& html);
QSizeF richTextSize(const QString& html, const QFont& font);

} // namespace carom
