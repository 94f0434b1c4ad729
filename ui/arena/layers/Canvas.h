#pragma once

#include "ui/arena/ArenaContext.h"

namespace carom {

/// A painter together with all that a layer reads while it paints one frame. A layer's own painter derives from it.
/// Points and lengths are pixels.
struct Canvas {
    QPainter& painter;
    ArenaContext& context;

    const Lab& lab = context.lab;
    const Scene& scene = context.scene();
    const Playback& playback = lab.playback();
    const Frame& frame = context.frame();
    const PaintStyle& style = context.style;
    const Camera& camera = context.camera;
    const ArenaGeometry& geometry = *context.geometry;
    const ArrowScales& arrows = context.arrows;
    const Readouts& readouts = context.readouts;
    LabelPlacer& labels = context.labels;

    /// The colour of a ball's lines and labels.
    QColor inkOf(BallIndex ball) const { return style.legible(scene.balls[ball].color); }
    void setPenAndBrush(const QPen& pen, const QBrush& brush) const
    {
        painter.setPen(pen);
        painter.setBrush(brush);
    }
    /// Draws the part of a line that is in the picture. Labels avoid it with that weight.
    void drawLine(Vec2 from, Vec2 to, double weight = 0) const
    {
        if (const std::optional<QLineF> line = clipped(from, to, camera.picture())) {
            painter.drawLine(*line);
            if (weight > 0) {
                labels.avoidLine(from, to, weight);
            }
        }
    }
    void drawCircle(Vec2 centre, double radius) const
    {
        if (camera.sees(centre, radius + 2)) {
            painter.drawEllipse(toPoint(centre), radius, radius);
        }
    }
    void drawOutline(const Ball& ball, const Pose& pose, double margin = 0) const
    {
        painter.drawPath(geometry.outlineOf(ball, pose, margin));
    }
    /// Qt takes very long to dash a huge outline, which is therefore solid.
    void drawDashedOutline(const Ball& ball, const Pose& pose, const QColor& color) const
    {
        setPenAndBrush(style.pen(color, 1.2, geometry.radiusOf(ball) < 1e3 ? Qt::DashLine : Qt::SolidLine),
                       Qt::NoBrush);
        drawOutline(ball, pose);
    }
    /// Cuts off what `paint` draws at the edges of a wrap-around arena.
    void insideEdges(const std::function<void()>& paint) const
    {
        painter.save();
        if (scene.arena.boundary == Boundary::Wrap) {
            painter.setClipRect(geometry.floor(), Qt::IntersectClip);
        }
        paint();
        painter.restore();
    }
    /// Adds a label of plain text in bold, which likes to lie in that direction from its anchor.
    void addLabel(const QString& text, const QColor& color, Vec2 anchor, Vec2 direction, double size = 1) const
    {
        labels.add({MathBox::plain(text, style.scaledFont(size, true)), color, anchor, direction});
    }
    /// Adds a small and quiet label.
    void addCaption(const QString& text, Vec2 anchor, Vec2 direction) const
    {
        labels.add({MathBox::plain(text, style.scaledFont(0.88)), style.muted, anchor, direction});
    }
    /// Adds a caption to an outline: under a ball, or inside a cart.
    void addCaption(const QString& text, const Ball& ball, Vec2 centre) const
    {
        const bool isUnder = geometry.hasArrowsAtRim(ball);
        addCaption(text, centre + Vec2{0, isUnder ? geometry.radiusOf(ball) : 0}, {0, isUnder ? 1.0 : -1.0});
    }
    /// Adds the label "symbol = value". An anchor outside the picture is moved to its edge.
    void addValue(const QString& symbol, const QString& value, const QColor& color, Vec2 anchor, Vec2 direction,
                  double size) const
    {
        labels.add({MathBox::formula(valueEquation(symbol, value), style.scaledFont(size, true)), color,
                    clamped(anchor, camera.picture()), direction});
    }
};

} // namespace carom
