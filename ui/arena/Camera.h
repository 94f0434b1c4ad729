#pragma once

#include "core/timeline/ActionRegion.h"
#include "ui/drawing/Shapes.h"

namespace carom {

/// Maps metres, with y up, to pixels, with y down. Qt's own transforms and scroll ranges fail at the scales of atoms
/// and planets, so the graphics scene is laid out in pixels.
class Camera {
public:
    /// A closer view that the program has chosen. By default it is the fitted view.
    struct Focus {
        Vec2 offset;      ///< Metres from the region's centre.
        double share = 1; ///< The width that is shown, over that of the fitted view.
        friend bool operator==(const Focus&, const Focus&) = default;
    };

    Vec2 toPixels(Vec2 position) const { return m_pixelCentre + directionToPixels(position - m_centre) * m_scale; }
    Vec2 toMetres(Vec2 pixels) const { return m_centre + directionToPixels(pixels - m_pixelCentre) / m_scale; }
    /// Mirrors a direction, in either sense, and keeps its length.
    static Vec2 directionToPixels(Vec2 direction) { return {direction.x, -direction.y}; }
    /// The pixels for one metre.
    double scale() const { return m_scale; }

    /// The scale at which the region just fits.
    double fittingScale() const { return m_fittingScale; }
    const QRectF& picture() const { return m_picture; }
    /// The arena's outline, cut off a little outside the picture.
    QRectF outline(const Arena& arena) const;

    /// Whether something of that size, in pixels, reaches into the picture.
    bool sees(Vec2 pixel, double reach = 0) const { return length(clamped(pixel, m_picture) - pixel) <= reach; }
    /// The region that the picture shows.
    Region visible() const
    {
        return {toMetres({m_picture.left(), m_picture.bottom()}), toMetres({m_picture.right(), m_picture.top()})};
    }

    /// The region that the view is fitted to.
    const Region& region() const { return m_region; }
    /// A region without height is a level track, which stays in the middle of the room.
    bool isLevel() const { return m_region.size().y == 0; }
    /// Chooses the region. Unless `afresh`, the view holds still if it can, so that runs can be compared.
    void aimAt(const Region& wanted, bool afresh);
    /// Fits the region into `room`, unless the user has moved the view since the last fit(). There is nothing to see
    /// outside a region that `isClosed`.
    void frame(const QRectF& picture, const QRectF& room, bool isClosed);
    void fit();

    /// The user's zooming and panning keep the region in sight. A closed one does not pan while it is seen whole.
    void zoom(double factor, Vec2 aroundPixel);
    void pan(Vec2 pixels);
    bool isMovedByUser() const { return m_movedByUser; }
    /// While it holds still for a drag, it neither fits nor follows anything.
    void holdStill(bool holds) { m_holdsStill = holds; }
    /// Keeps all in its place in the picture when every position grows by that many metres.
    void shiftCoordinates(Vec2 metres) { m_centre += metres; }
    /// Keeps a point in the middle, once the user has come too close to see the whole region.
    void follow(Vec2 position)
    {
        m_centre = m_movedByUser && m_scale > 1.01 * m_fittingScale && !m_holdsStill ? position : m_centre;
    }

    /// The closest focus, up to `mostScale`, that shows all of `part`. If it `staysInRegion`, it shows nothing that the
    /// fitted view does not, and the part may be off its middle.
    Focus focusOn(const Region& part, double mostScale, bool staysInRegion) const;
    const Focus& focus() const { return m_focus; }
    /// Takes effect with the next frame(). The user's own view has precedence.
    void setFocus(const Focus& focus) { m_focus = m_movedByUser ? Focus() : focus; }

private:
    double allowedScale(double scale) const;
    /// The nearest point that may be in the middle of the room at that scale.
    Vec2 allowedCentre(Vec2 centre, double scale, bool staysInRegion) const;
    void moveByUser(Vec2 centre, double scale);

    Region m_region;
    bool m_isClosed = false;
    Focus m_focus;
    Vec2 m_roomSize;
    QRectF m_picture;
    Vec2 m_pixelCentre;
    Vec2 m_centre;

    double m_scale = 1;
    double m_fittingScale = 1;
    bool m_movedByUser = false;
    bool m_holdsStill = false;
};

} // namespace carom
