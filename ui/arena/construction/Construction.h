#pragma once

#include "ui/arena/ArenaContext.h"

#include <QCoreApplication>

namespace carom {

/// The layout of one impact's construction in the plane, in pixels. Velocities before it arrive at their ball and those
/// after it leave from there, so that the picture reads along the paths.
struct Construction {
    Q_DECLARE_TR_FUNCTIONS(carom::Construction)

public:
    struct Mover {
        BallIndex ball;
        Vec2 centre;
        Vec2 before; ///< m/s, with y down.
        Vec2 after;
        QColor color;
    };

    Construction(QPainter& on, ArenaContext& in, const Impact& of);

    bool isSingle() const { return impact.contacts.size() == 1; }
    bool isVisible(double speed) const { return std::abs(speed) * scale > 5 * context.style.unit; }
    /// How far an arrow is moved aside so that it covers no other.
    Vec2 laneOf(std::size_t mover, bool after) const;
    /// How far the balls and their arrows reach from the contact.
    double extentAlong(Vec2 direction) const;

    void label(const QString& markup, const QColor& color, Vec2 anchor, Vec2 direction, double size = 1) const;
    void drawGuide(Vec2 from, Vec2 to, Qt::PenStyle style) const;

    QPainter& painter;
    ArenaContext& context;
    const Impact& impact;
    bool labelled = false; ///< Set for the part that belongs to the present step.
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
};

// The parts of a construction.

/// The line of centres, the tangent and the contact angle.
void drawLines(const Construction& figure);
/// `split` adds their normal and tangential parts.
void drawVelocities(const Construction& figure, bool after, bool split);
/// The changes of momentum.
void drawImpulses(const Construction& figure);
/// The angle between the outgoing paths.
void drawOpeningAngle(const Construction& figure);

} // namespace carom
