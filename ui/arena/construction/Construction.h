#pragma once

#include "ui/arena/layers/Canvas.h"

namespace carom {

/// The layout of one impact's construction in the plane, in pixels. Velocities before it arrive at their ball and those
/// after it leave from there, so that the picture reads along the paths.
struct Construction : Canvas {
    Q_DECLARE_TR_FUNCTIONS(carom::Construction)

public:
    struct Mover {
        BallIndex ball;
        Vec2 centre;
        Vec2 before; ///< m/s, with y down.
        Vec2 after;
        QColor color;
    };

    Construction(const Canvas& canvas, const Impact& of);

    /// Draws the steps up to the present one. Earlier steps stay as a pale ground without labels.
    void drawUpTo(Reveal present, bool withLabels);

    bool isSingle() const { return impact.contacts.size() == 1; }
    bool isVisible(double speed) const { return std::abs(speed) * scale > 5 * style.unit; }
    /// How far an arrow is moved aside so that it covers no other.
    Vec2 laneOf(std::size_t mover, bool after) const;
    /// How far the balls and their arrows reach from the contact.
    double extentAlong(Vec2 direction) const;

    void label(const QString& markup, const QColor& color, Vec2 anchor, Vec2 direction, double size = 1) const;
    void drawGuide(Vec2 from, Vec2 to, Qt::PenStyle dashes) const;

    const Impact& impact;
    bool labelled = false; ///< Only the part that belongs to the present step has labels.
    QRectF room;
    Vec2 contact;
    Vec2 normal;
    Vec2 tangent;
    std::vector<Mover> movers;
    double fastest = 0; ///< m/s.
    double reach = 0;   ///< The length of the longest arrow.
    double scale = 0;   ///< Pixels per m/s.
    double largestRadius = 0;
    bool headOn = false; ///< All arrows would lie on one line, so they are drawn in lanes beside it.

private:
    void chooseScale();

    // These draw the line of centres, the tangent, and the angles.
    void drawArc(Vec2 vertex, Vec2 from, Vec2 to, double radius, const QString& symbol, double degrees) const;
    void drawLines() const;
    void drawOpeningAngle() const;

    // These draw the velocities before or after. `split` adds their normal and tangential parts.
    QString valued(const QString& symbol, double speed, bool isPart) const;
    void drawSpeed(const Mover& mover, Vec2 tail, Vec2 tip, const QPen& pen, bool after) const;
    void drawParts(const Mover& mover, Vec2 tail, bool after) const;
    void drawVelocities(bool after, bool split) const;

    // These draw where the balls came from and go to, and say what each has lost or gained.
    Vec2 freeSideOf(const Mover& mover) const;
    void drawResult() const;

    // These draw the changes of momentum.
    QString momentumIn(double momentum) const;
    void drawOppositeImpulses() const;
    void drawNetImpulses() const;
};

/// Paints why the balls leave the last collision as they do, up to the present step.
void paintConstruction(const Canvas& canvas);

} // namespace carom
