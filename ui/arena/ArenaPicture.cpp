#include "ui/arena/ArenaPicture.h"

#include "ui/arena/layers/Layers.h"

#include <QGraphicsItem>

namespace carom {

namespace {

class Layer : public QGraphicsItem {
public:
    using Paint = void (*)(const Canvas&);

    Layer(ArenaContext& context, Paint paintLayer) : m_context(context), m_paint(paintLayer)
    {
        setAcceptedMouseButtons(Qt::NoButton);
    }

    /// A layer is larger than any screen, so that its size never has to change.
    QRectF boundingRect() const override { return {0, 0, 1e5, 1e5}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override
    {
        m_paint({*painter, m_context});
    }

private:
    ArenaContext& m_context;
    Paint m_paint;
};

std::unique_ptr<ArenaGeometry> geometryFor(ArenaContext& context)
{
    if (!context.scene().track) {
        return makePlaneGeometry(context);
    }
    return hasHeights(context.scene()) ? makeSideGeometry(context) : makeStripGeometry(context);
}

} // namespace

ArenaPicture::ArenaPicture(const Lab& lab, const PaintStyle& style) : m_context{lab, style}
{
    setItemIndexMethod(NoIndex);
    const Layer::Paint ground = [](const Canvas& canvas) { canvas.geometry.paintGround(canvas); };
    const Layer::Paint bodies = [](const Canvas& canvas) { canvas.geometry.paintBodies(canvas); };
    for (const Layer::Paint paint :
         {ground, paintPaths, paintMeasuredDots, bodies, paintComparison, paintMeasuredBodies, paintMarks}) {
        addItem(new Layer(m_context, paint));
    }
    m_context.geometry = geometryFor(m_context);
    m_context.arrows.fit(true);
    fitRegion(true);
}

void ArenaPicture::fitRegion(bool afresh)
{
    const Lab& lab = m_context.lab;
    // A view that fitted the outcome would give away the answer to a lesson or a worksheet.
    const bool keepsSecret = lab.lesson().isActive() || (!m_context.showsTools && lab.playback().horizon() == 0);
    afresh = m_context.profile.unpin() || afresh || !lab.scene().arena.hasOpenEnd();
    // Under "Now" nobody can foresee the run, and no edit of a ball may move the view.
    if (lab.editsNow() && !afresh && !hasHeights(lab.scene()) && m_context.camera.isLevel() == lab.scene().track) {
        return;
    }
    if (const Arena& arena = lab.scene().arena; lab.measured().isShown()) { // It was sized to hold the points.
        m_context.camera.aimAt(geometryFor(m_context)->regionShowing({{}, {arena.width, arena.height}}), true);
        return;
    }
    const Region action =
        lab.playback().viewpoint().isLab() && !lab.editsNow()
            ? regionOfAction(lab.runningScene(), keepsSecret ? Foresight::FirstContact : Foresight::Whole)
            : regionOfSetUp(lab.scene());
    m_context.camera.aimAt(geometryFor(m_context)->regionShowing(action), afresh);
}

void ArenaPicture::layOut(const QSizeF& size)
{
    setSceneRect({{}, size});
    m_context.geometry = geometryFor(m_context);
    m_context.geometry->layOut(sceneRect());
}

void ArenaPicture::drawBackground(QPainter* /*painter*/, const QRectF& /*rect*/)
{
    m_context.labels = LabelPlacer(m_context.camera.picture());
}

void ArenaPicture::drawForeground(QPainter* painter, const QRectF& /*rect*/)
{
    m_context.labels.placeAndDraw(*painter, m_context.style);
}

} // namespace carom
