#include "ui/charts/TimePlot.h"

#include "ui/charts/CurveLabels.h"
#include "ui/charts/ValueTooltip.h"
#include "ui/drawing/Shapes.h"

namespace carom {

namespace {

QColor fillOf(const Curve& band, const PaintStyle& style)
{
    return blend(style.paper, band.color, 0.2);
}

} // namespace

void TimePlot::setContent(Content content)
{
    const PaintStyle style(*this);
    m_content = std::move(content);
    m_content.axes.area = plot(curves(), m_content.axes, style);
    if (m_content.axes.medium == Medium::Paper) {
        return;
    }
    QRectF room = plotArea().adjusted(3 * style.unit, 0, 0, 0);
    room.setRight(std::max(room.right(), viewport()->width() - 3 * style.unit));
    const bool isNotePlaced =
        m_content.note.isEmpty() ||
        fitsBesideHeading(style, width(), m_content.name, values().title(m_content.symbol), m_content.note);
    m_labels = labelCurves(curves(), isNotePlaced ? QString() : m_content.note, m_content.axes, room, style);
}

const Curve* TimePlot::curve(Curve::Role role) const
{
    const auto found = std::ranges::find(curves(), role, &Curve::role);
    return found == curves().end() ? nullptr : &*found;
}

const Curve* TimePlot::curve(const QString& label) const
{
    const auto found = std::ranges::find(curves(), label, &Curve::label);
    return found == curves().end() ? nullptr : &*found;
}

QPolygonF TimePlot::outlineOf(const Curve& band) const
{
    QPolygonF outline(band.bandTop);
    std::ranges::reverse_copy(band.bandBottom, std::back_inserter(outline));
    for (QPointF& corner : outline) {
        corner = pixelOf(corner.x(), corner.y());
    }
    return outline;
}

void TimePlot::drawBackground(QPainter* painter, const QRectF& rect)
{
    Plot::drawBackground(painter, rect);
    const PaintStyle style(*this);
    painter->save();
    // A band's edges are upright, or lie under lines.
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->setPen(Qt::NoPen);
    for (const Curve& curve : curves()) {
        if (curve.isBand()) {
            painter->setBrush(fillOf(curve, style));
            painter->drawPolygon(outlineOf(curve));
        }
    }
    painter->restore();
}

void TimePlot::drawForeground(QPainter* painter, const QRectF& /*rect*/)
{
    const PaintStyle style(*this);
    painter->save();
    m_content.axes.draw(*painter, style, width(), titleOf(times()));
    if (m_content.axes.medium == Medium::Paper) {
        drawKey(*painter, style);
    } else {
        drawHeading(*painter, style, width(), m_content.name, values().title(m_content.symbol), m_content.note);
        drawLabels(*painter, style);
    }
    painter->restore();
}

/// The title at the upright arrow, and a sample of each curve with its name. Without colours, a label beside curves
/// that end together would not tell which is which.
void TimePlot::drawKey(QPainter& painter, const PaintStyle& style) const
{
    QPointF place = plotArea().topLeft() + QPointF(9, -14) * style.unit;
    const auto write = [&](const QString& html, double gap) {
        painter.setPen(style.ink);
        drawRichText(painter, place, Qt::AlignVCenter, html);
        place.rx() += richTextSize(html, painter.font()).width() + gap * style.unit;
    };
    painter.setFont(style.font);
    write(values().title(m_content.symbol), 50);
    painter.setFont(style.scaledFont(0.88));
    for (std::size_t k = 0; k < curves().size(); ++k) {
        painter.setPen(penOf(k));
        painter.drawLine(place, place + QPointF(22 * style.unit, 0));
        place.rx() += 26 * style.unit;
        write(curves()[k].label.toHtmlEscaped(), 12);
    }
}

void TimePlot::drawLabels(QPainter& painter, const PaintStyle& style) const
{
    // Lines fade under a label, but a band keeps its colour.
    for (const ChartLabel& label : m_labels) {
        const auto band = std::ranges::find_if(curves(), [&](const Curve& curve) {
            return curve.isBand() && outlineOf(curve).containsPoint(label.box.center(), Qt::OddEvenFill);
        });
        painter.fillRect(label.box, withAlpha(band == curves().end() ? style.paper : fillOf(*band, style), 0.85));
    }
    for (const ChartLabel& label : m_labels) {
        label.draw(painter);
    }
}

} // namespace carom
