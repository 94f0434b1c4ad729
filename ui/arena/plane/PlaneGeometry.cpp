#include "ui/arena/plane/PlaneLayers.h"

namespace carom {

namespace {

/// The plane seen from above, in which a position is also the place in the picture.
class PlaneGeometry : public ArenaGeometry {
public:
    using ArenaGeometry::ArenaGeometry;

    void layOut(const QRectF& picture) override
    {
        const double unit = m_context.style.unit;
        const double side = sideMargin();
        frame(picture, picture.marginsRemoved(
                           {side, std::min(side, 12 * unit), std::min(side, 20 * unit), std::min(side, 28 * unit)}));
        m_marks.forceArrow = m_context.scene().ballCount() > mostBallsWithForces ? 0.5 : 1;
    }

    QRectF floor() const override
    {
        const Camera& camera = m_context.camera;
        const Arena& arena = m_context.scene().arena;
        return arena.hasOpenEnd() ? camera.picture() : camera.outline(arena) & camera.picture();
    }

    void paintGround(const Canvas& canvas) const override { paintFloor(canvas); }
    void paintBodies(const Canvas& canvas) const override { paintBalls(canvas); }
};

} // namespace

std::unique_ptr<ArenaGeometry> makePlaneGeometry(ArenaContext& context)
{
    return std::make_unique<PlaneGeometry>(context);
}

} // namespace carom
