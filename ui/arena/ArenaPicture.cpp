#include "ui/arena/ArenaPicture.h"

#include "core/text/Quantities.h"
#include "ui/arena/Layers.h"

#include <QGraphicsItem>

namespace carom {

namespace {

class Layer : public QGraphicsItem {
public:
    using Paint = void (*)(QPainter&, Stage&);

    Layer(Stage& stage, Paint paintLayer) : m_stage(stage), m_paint(paintLayer)
    {
        setAcceptedMouseButtons(Qt::NoButton);
    }

    /// Larger than any screen, so that it never has to change.
    QRectF boundingRect() const override { return {0, 0, 1e5, 1e5}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override
    {
        m_paint(*painter, m_stage);
    }

private:
    Stage& m_stage;
    Paint m_paint;
};

} // namespace

ArenaPicture::ArenaPicture(const Lab& lab, const Look& look) : m_stage{lab, look}
{
    setItemIndexMethod(NoIndex);
    for (const Layer::Paint paint : {paintFloor, paintPaths, paintBalls, paintComparison, paintMarks}) {
        addItem(new Layer(m_stage, paint));
    }
    m_stage.fitArrows(true);
}

void ArenaPicture::layOut(const QSizeF& size)
{
    const double unit = m_stage.look.unit;
    const Arena& arena = m_stage.scene().arena;
    const double forNumbers = QFontMetricsF(m_stage.look.font).horizontalAdvance(formatNumber(arena.height, 2) + "00");
    setSceneRect({{}, size});
    m_stage.camera.frame(sceneRect(), {forNumbers + 12 * unit, 10 * unit, forNumbers, 34 * unit}, arena);
    if (const auto ball = m_stage.followedBall()) {
        m_stage.camera.follow(m_stage.frame().balls[*ball].position);
    }
}

void ArenaPicture::drawBackground(QPainter* /*painter*/, const QRectF& /*rect*/)
{
    m_stage.labels.reset(m_stage.clearArea());
}

void ArenaPicture::drawForeground(QPainter* painter, const QRectF& /*rect*/)
{
    m_stage.labels.placeAndDraw(*painter, m_stage.look);
}

} // namespace carom
