#include "ui/print/ClippingDevice.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace carom {

namespace {

/// What lies wholly inside the clip goes through as it is, so that a text stays a text.
class ClippingEngine : public QPaintEngine {
public:
    explicit ClippingEngine(QPaintDevice& target) : QPaintEngine(AllFeatures), m_target(target) {}

    Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return m_painter.begin(&m_target); }
    bool end() override { return m_painter.end(); }
    void updateState(const QPaintEngineState& /*changes*/) override {}

    void drawPath(const QPainterPath& path) override { drawShape(path, state->pen(), state->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.setFillRule(mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode) {
            path.closeSubpath();
        }
        drawShape(path, state->pen(), mode == PolylineMode ? QBrush() : state->brush());
    }

    void drawTextItem(const QPointF& start, const QTextItem& item) override
    {
        QPainterPath letters;
        letters.setFillRule(Qt::WindingFill);
        letters.addText(start, item.font(), item.text());
        if (!isInside(state->transform().mapRect(letters.boundingRect()))) {
            fillInside(state->transform().map(letters), state->pen().brush());
            return;
        }
        prepare(state->transform(), state->pen(), {});
        m_painter.drawTextItem(start, item);
    }

    void drawPixmap(const QRectF& place, const QPixmap& pixmap, const QRectF& source) override
    {
        const QRectF seen = place & state->transform().inverted().mapRect(clip());
        if (seen.isEmpty()) {
            return;
        }
        const double across = source.width() / place.width();
        const double down = source.height() / place.height();
        const QRectF part(source.x() + (seen.x() - place.x()) * across, source.y() + (seen.y() - place.y()) * down,
                          seen.width() * across, seen.height() * down);
        prepare(state->transform(), Qt::NoPen, {});
        m_painter.drawPixmap(seen, pixmap.copy(part.toRect()), {});
    }

private:
    /// The clip in the device's pixels. A widget that is rendered has its own bounds as the system's clip.
    QRectF clip() const
    {
        QRectF area(0, 0, m_target.width(), m_target.height());
        if (!systemClip().isEmpty()) {
            area &= systemClip().boundingRect();
        }
        return painter()->hasClipping() ? area & state->transform().map(painter()->clipPath()).boundingRect() : area;
    }

    /// Half a pixel more does not show, and spares a line along the edge from being cut lengthwise.
    bool isInside(const QRectF& bounds) const
    {
        return bounds.isNull() || clip().marginsAdded(QMarginsF() + 0.5).contains(bounds);
    }

    void prepare(const QTransform& transform, const QPen& pen, const QBrush& brush)
    {
        if (m_painter.transform() != transform) {
            m_painter.setTransform(transform);
        }
        m_painter.setOpacity(state->opacity());
        m_painter.setPen(pen);
        m_painter.setBrush(brush);
    }

    void drawShape(const QPainterPath& path, const QPen& pen, const QBrush& brush)
    {
        const QTransform transform = state->transform();
        const QPainterPath area = transform.map(path);
        const QPainterPath line = pen.style() == Qt::NoPen ? QPainterPath()
                                  : pen.isCosmetic()       ? QPainterPathStroker(pen).createStroke(area)
                                                           : transform.map(QPainterPathStroker(pen).createStroke(path));
        if (isInside(area.boundingRect() | line.boundingRect())) {
            prepare(transform, pen, brush);
            m_painter.drawPath(path);
        } else {
            fillInside(area, brush);
            fillInside(line, pen.brush());
        }
    }

    /// `area` is in the device's pixels.
    void fillInside(const QPainterPath& area, const QBrush& brush)
    {
        if (brush.style() == Qt::NoBrush) {
            return;
        }
        // Qt cuts curves into straight pieces by their size, which would show on a small ball.
        constexpr double fineness = 8;
        const QTransform enlarged = QTransform::fromScale(fineness, fineness);
        QPainterPath window;
        window.addRect(clip());
        const QPainterPath seen = enlarged.map(area) & enlarged.map(window);
        if (!seen.isEmpty()) {
            prepare(state->transform(), Qt::NoPen, brush);
            m_painter.drawPath((state->transform() * enlarged).inverted().map(seen));
        }
    }

    QPaintDevice& m_target;
    QPainter m_painter;
};

} // namespace

ClippingDevice::ClippingDevice(QPaintDevice& target)
    : m_target(target), m_engine(std::make_unique<ClippingEngine>(target))
{
}

ClippingDevice::~ClippingDevice() = default;

int ClippingDevice::metric(PaintDeviceMetric kind) const
{
    // The function is protected, so only a derived class can name it.
    struct AnyDevice : QPaintDevice {
        using QPaintDevice::metric;
    };
    return (m_target.*&AnyDevice::metric)(kind);
}

} // namespace carom
