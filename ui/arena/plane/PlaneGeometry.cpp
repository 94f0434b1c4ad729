#include "ui/arena/plane/PlaneLayers.h"

namespace carom {

namespace {

/// The plane, in which a position is also the place in the picture.
class PlaneGeometry : public ArenaGeometry {
public:
    using ArenaGeometry::ArenaGeometry;

    void layOut(const QRectF& picture) override
    {
        // A box fills the picture, and stays in its place when it loses its walls.
        const Arena& arena = m_context.scene().arena;
        const bool isBox = !arena.hasOpenEnd() || m_context.camera.region() == Region{{}, {arena.width, arena.height}};
        const double margin = isBox ? wallThickness(m_context.style, m_context.scene()) + 1
                                    : std::min(sideMargin(), 24 * m_context.style.unit);
        frame(picture, picture - (QMarginsF() + margin));
        m_marks.forceArrow = m_context.scene().ballCount() > mostBallsWithForces ? 0.5 : 1;
    }

    QRectF floor() const override
    {
        const Camera& camera = m_context.camera;
        const Arena& arena = m_context.scene().arena;
        return arena.hasOpenEnd() ? camera.picture() : camera.outline(arena) & camera.picture();
    }

    void paintGround(const Canvas& canvas) const override
    {
        paintFloor(canvas);
        paintPlaneParts(canvas);
    }
    void paintBodies(const Canvas& canvas) const override { paintBalls(canvas); }
};

} // namespace

std::unique_ptr<ArenaGeometry> makePlaneGeometry(ArenaContext& context)
{
    return std::make_unique<PlaneGeometry>(context);
}

} // namespace carom
