#pragma once

#include "ui/arena/layers/Canvas.h"
#include "ui/arena/track/Flags.h"
#include "ui/arena/track/TrackLayout.h"

namespace carom {

/// What the strip and the side view share: bodies in one line over a rail, each in its own look.
class TrackGeometry : public ArenaGeometry {
public:
    using ArenaGeometry::ArenaGeometry;

    const TrackLayout& layout() const { return m_layout; }
    const std::vector<Flag>& flags() const { return m_flags; }
    /// The rectangle that a body fills on a level track when its centre is at that x.
    QRectF boxOf(const Ball& ball, double x) const;
    /// Turns what is drawn for a level track, at the pose's own x, into the pose.
    virtual QTransform turnInto(const Pose& /*pose*/) const { return {}; }

    void layOut(const QRectF& picture) override;
    QRectF arrowRoom() const override;
    void paintBodies(const Canvas& canvas) const override;
    QPainterPath outlineOf(const Ball& ball, const Pose& pose, double margin) const override;
    double dentDistance(const Ball& ball, const Ball& other, double apart) const override;
    std::optional<Hit> hitTest(const Ball& ball, const Pose& pose, Vec2 pixel, double reach) const override;
    double valueOf(Vec2 vector) const override { return vector.x; }
    Vec2 freePartOf(Vec2 vector) const override { return {vector.x, 0}; }
    Vec2 rootOf(BallIndex ball, Vec2 velocity) const override;

protected:
    QRectF roomIn(const QRectF& picture) const;
    /// Drops the flags that are out of sight, and gives the others their places.
    virtual void placeFlags() = 0;

    TrackLayout m_layout;
    std::vector<Flag> m_flags;
};

/// A canvas for the painters that only a track has.
struct TrackCanvas : Canvas {
    const TrackGeometry& track;
    const TrackLayout& layout = track.layout();
};

/// A strip's ruler is the x axis of the grid. From the side, it follows the rail.
enum class Ruler : std::uint8_t { Grid, AlongRail };

/// Paints the rail with its sections, its ruler, its ends and its positive direction.
void paintRail(const TrackCanvas& canvas, Ruler ruler);
/// Paints the threads with their angles, and how high the bodies are.
void paintHeights(const Canvas& canvas);
/// Marks how far each body has slid.
void paintSlides(const TrackCanvas& canvas);

} // namespace carom
