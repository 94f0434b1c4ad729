#include "ui/arena/ArenaPicture.h"

#include "core/text/numbers/Formatting.h"
#include "ui/arena/layers/Layers.h"

#include <QGraphicsItem>

namespace carom {

namespace {

class Layer : public QGraphicsItem {
public:
    using Paint = void (*)(QPainter&, ArenaContext&);

    Layer(ArenaContext& context, Paint paintLayer) : m_context(context), m_paint(paintLayer)
    {
        setAcceptedMouseButtons(Qt::NoButton);
    }

    /// Larger than any screen, so that it never has to change.
    QRectF boundingRect() const override { return {0, 0, 1e5, 1e5}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override
    {
        m_paint(*painter, m_context);
    }

private:
    ArenaContext& m_context;
    Paint m_paint;
};

} // namespace

ArenaPicture::ArenaPicture(const Lab& lab, const PaintStyle& style) : m_context{lab, style}
{
    setItemIndexMethod(NoIndex);
    for (const Layer::Paint paint :
         {paintFloor, paintPaths, paintBalls, paintComparison, paintMarks, paintStartOutlines}) {
        addItem(new Layer(m_context, paint));
    }
    m_context.fitArrows(true);
    m_context.fitRegion(true);
}

QRectF ArenaPicture::roomForRegion() const
{
    const double unit = m_context.style.unit;
    const Scene& scene = m_context.scene();
    const double side =
        m_context.isThumbnail
            ? 5
            : QFontMetricsF(m_context.style.font).horizontalAdvance(formatNumber(scene.arena.height, 2) + "00 m") +
                  8 * unit;
    if (scene.track && m_context.region.size().y == 0) {
        return {side, m_context.track.bumperLevel(), sceneRect().width() - 2 * side, 0};
    }
    if (scene.track) { // A cart stands over the line of its centre, and the rail with its ruler lies under it.
        const double share = m_context.isThumbnail ? 0.4 : 1;
        const bool hasRamp = hasSlopes(scene) && !isUpright(scene);
        return sceneRect().marginsRemoved(
            {side, (hasRamp ? 44 : 14) * share * unit, side, (hasRamp ? 46 : 30) * share * unit});
    }
    return sceneRect().marginsRemoved(
        {side, std::min(side, 12 * unit), std::min(side, 20 * unit), std::min(side, 28 * unit)});
}

void ArenaPicture::layOut(const QSizeF& size)
{
    setSceneRect({{}, size});
    m_context.track.poseBalls(m_context);
    if (m_context.scene().track) {
        m_context.camera.frame(sceneRect(), roomForRegion(), m_context.region);
        m_context.track.fitHeights(m_context);
    }
    m_context.camera.frame(sceneRect(), roomForRegion(), m_context.region);
    if (const auto ball = m_context.followedBall()) {
        const std::vector<Pose>& poses = m_context.track.poses;
        m_context.camera.follow(poses.empty() ? m_context.frame().balls[*ball].position : poses[*ball].centre);
    }
    if (m_context.scene().track) {
        m_context.track.raiseFlags(m_context);
    }
}

void ArenaPicture::drawBackground(QPainter* /*painter*/, const QRectF& /*rect*/)
{
    m_context.labels.reset(m_context.camera.picture());
}

void ArenaPicture::drawForeground(QPainter* painter, const QRectF& /*rect*/)
{
    m_context.labels.placeAndDraw(*painter, m_context.style);
}

} // namespace carom
