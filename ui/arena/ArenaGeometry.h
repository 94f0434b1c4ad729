#pragma once

#include "core/timeline/ActionRegion.h"

#include <QPainterPath>

namespace carom {

struct ArenaContext;
struct Canvas;

/// Where a body is in a picture, and the direction in which its x grows. The functions are for a pose in pixels, where
/// y points down.
struct Pose {
    Vec2 centre;
    Vec2 along{1, 0};

    Vec2 up() const { return {along.y, -along.x}; }
    /// What a vector beside a level body becomes beside this one.
    Vec2 turned(Vec2 level) const { return along * level.x - up() * level.y; }
    /// The way from the centre to a pixel, as it would be beside a level body.
    Vec2 wayTo(Vec2 pixel) const { return {dot(pixel - centre, along), -dot(pixel - centre, up())}; }
};

/// How one kind of scene becomes a picture: the plane, a level track as a strip, or a track seen from the side. Layers
/// and tools ask it where things are. What is not overridden holds for discs in the plane. Results are pixels, and a
/// "position" is the scene's, in metres.
class ArenaGeometry {
public:
    /// The sizes and choices in which the common layers differ between geometries.
    struct Marks {
        double leastRadius = 1.5;      ///< Pixels with which even the smallest body is drawn.
        double lift = 0;               ///< Pixels from the ground up to the bodies' centres.
        double centreOfMassDrop = 0;   ///< Pixels by which the mark of the centre of mass lies under the centres.
        double ringWidth = 3;          ///< Units of the paint style, for the ring around a selected body.
        double handleSize = 12;        ///< Units of the paint style, for the handle of a velocity.
        double forceArrow = 1;         ///< The factor on the size of a force's arrow.
        double forceText = 4.0 / 3;    ///< The factor on the size of a force's label.
        double forceTextClearance = 2; ///< Radii by which that label keeps away from the contact.
        bool hasEarlierPaths = true;   ///< Along a track, the paths of an earlier trial would lie on each other.
        bool hasCentreOfMassPath = true;
    };
    struct Hit {
        Vec2 offset;    ///< The way from the pointer to the body's centre.
        double outside; ///< The pointer's distance from the outline, which is negative inside it.
    };

    explicit ArenaGeometry(ArenaContext& context) : m_context(context) {}
    Q_DISABLE_COPY_MOVE(ArenaGeometry)
    virtual ~ArenaGeometry() = default;

    // Framing and painting.

    /// The region of the picture, in metres, that shows a region of the scene.
    virtual Region regionShowing(const Region& positions) const { return positions; }
    /// Sets the camera for a picture of that size, and settles all that depends on it.
    virtual void layOut(const QRectF& picture) = 0;
    /// The part of the picture in which bodies can be.
    virtual QRectF floor() const = 0;
    /// The part of the picture in which arrows can be.
    virtual QRectF arrowRoom() const { return floor(); }
    const Marks& marks() const { return m_marks; }
    /// Paints the floor or the rail, with its scales.
    virtual void paintGround(const Canvas& canvas) const = 0;
    /// Paints the bodies with their values, and their arrows or a construction.
    virtual void paintBodies(const Canvas& canvas) const = 0;

    // Bodies.

    Pose poseOf(BallIndex ball) const { return inPixels(placeOf(ball)); }
    Vec2 centreOf(BallIndex ball) const { return poseOf(ball).centre; }
    /// The pose that a body would have at some other position.
    Pose poseAt(const Ball& ball, Vec2 position) const { return inPixels(placeAt(ball, position)); }
    /// Every pose in which a body shows; it has several while it crosses the edge of a wrap-around arena.
    std::vector<Pose> imagesOf(BallIndex ball) const;
    /// Whether a body swings with a hanging one, which then has the arrows and the trails for both.
    virtual bool isCarried(BallIndex /*ball*/) const { return false; }
    double radiusOf(BallIndex ball) const;
    double radiusOf(const Ball& ball) const;
    /// The outline, `margin` pixels further out. It may be empty for a body outside the picture.
    virtual QPainterPath outlineOf(const Ball& ball, const Pose& pose, double margin) const;
    /// The metres from a soft body's centre to where it is pressed flat by another, whose centre is `apart` from it.
    virtual double dentDistance(const Ball& ball, const Ball& other, double apart) const;

    // The pointer.

    /// The position that is shown nearest to a pixel.
    virtual Vec2 positionAt(Vec2 pixel) const;
    /// Nothing unless the pixel is on the body, or within `reach` of its centre.
    virtual std::optional<Hit> hitTest(const Ball& ball, const Pose& pose, Vec2 pixel, double reach) const;

    // Arrows.

    /// The number that a label gives for a vector: its length, or along a track its signed x.
    virtual double valueOf(Vec2 vector) const { return length(vector); }
    /// The part of a vector that lies in the directions in which bodies move.
    virtual Vec2 freePartOf(Vec2 vector) const { return vector; }
    /// Whether a body's arrows begin at its rim. Otherwise they stand above it.
    virtual bool hasArrowsAtRim(const Ball& /*ball*/) const { return true; }
    /// Where a body's arrow for that velocity begins.
    virtual Vec2 rootOf(BallIndex ball, Vec2 velocity) const;
    /// Where a predicted arrow begins, which has to be told from the body's own.
    virtual Vec2 predictionRootOf(BallIndex ball, Vec2 velocity) const { return rootOf(ball, velocity); }
    /// Where the arrows of the forces at a body's contact begin.
    virtual Vec2 forceRootAt(const Ball& /*ball*/, const Pose& contact) const { return contact.centre; }
    /// Where an arrow ends that would reach from `root` to `tip`. It stops short of walls and of the picture's edge.
    Vec2 shortenedTip(Vec2 root, Vec2 tip) const;
    /// Where a body's arrow for that velocity would end if there were room for it, and where it does end.
    Vec2 fullTipOf(BallIndex ball, Vec2 velocity) const;
    Vec2 tipOf(BallIndex ball, Vec2 velocity) const;
    /// The body's arrow that would end at that pixel.
    Vec2 arrowTo(BallIndex ball, Vec2 pixel) const;
    /// The velocity that a body's arrow shows. A hidden one keeps only its direction.
    Vec2 drawnVelocity(BallIndex ball) const;
    /// Where a body's velocity can be grabbed: at the arrow's tip, or beside a body that hardly moves.
    Vec2 handleOf(BallIndex ball) const;

protected:
    /// A place is a pose in the metres of the picture, before the camera.
    virtual Pose placeAt(const Ball& /*ball*/, Vec2 position) const { return {position}; }
    virtual Pose placeOf(BallIndex ball) const;
    /// Fits the camera's region into `room`, and keeps a followed body in the middle. In a small picture the margins
    /// around the room give way, or the bodies would shrink to nothing.
    void frame(const QRectF& picture, QRectF room);
    /// The pixels that are kept free beside the region, for the numbers of a scale.
    double sideMargin() const;
    /// The shortest way from a pixel to a centre, which may lead across the edge of a wrap-around arena.
    virtual Vec2 wayToCentre(const Pose& pose, Vec2 pixel) const;

    ArenaContext& m_context;
    Marks m_marks;

private:
    Pose inPixels(const Pose& place) const;
    /// How far from the centre a ball's arrows begin.
    double rimOf(BallIndex ball) const;
};

std::unique_ptr<ArenaGeometry> makePlaneGeometry(ArenaContext& context);
std::unique_ptr<ArenaGeometry> makeStripGeometry(ArenaContext& context);
std::unique_ptr<ArenaGeometry> makeSideGeometry(ArenaContext& context);

} // namespace carom
