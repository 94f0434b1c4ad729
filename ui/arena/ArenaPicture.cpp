#include "ui/arena/ArenaPicture.h"

#include "core/text/Formatting.h"
#include "ui/arena/Layers.h"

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
}

void ArenaPicture::layOut(const QSizeF& size)
{
    const double unit = m_context.style.unit;
    const Arena& arena = m_context.scene().arena;
    const double forNumbers =
        QFontMetricsF(m_context.style.font).horizontalAdvance(formatNumber(arena.height, 2) + "00");
    setSceneRect({{}, size});
    m_context.camera.frame(sceneRect(), {forNumbers + 12 * unit, 10 * unit, forNumbers, 34 * unit}, arena);
    if (const auto ball = m_context.followedBall()) {
        m_context.camera.follow(m_context.frame().balls[*ball].position);
    }
}

void ArenaPicture::drawBackground(QPainter* /*painter*/, const QRectF& /*rect*/)
{
    m_context.labels.reset(m_context.clearArea());
}

void ArenaPicture::drawForeground(QPainter* painter, const QRectF& /*rect*/)
{
    m_context.labels.placeAndDraw(*painter, m_context.style);
}

} // namespace carom
