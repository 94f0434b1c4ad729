#include "ui/charts/Plot.h"

#include "ui/charts/CurveLabels.h"
#include "ui/drawing/Shapes.h"

#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

namespace carom {

namespace {

bool isJagged(const QList<QPointF>& points)
{
    int turns = 0;
    double lastRise = 0;
    for (qsizetype k = 1; k < points.size(); ++k) {
        if (const double rise = points[k].y() - points[k - 1].y(); rise != 0) {
            turns += rise * std::exchange(lastRise, rise) < 0 ? 1 : 0;
        }
    }
    return points.size() > 120 && turns > 20;
}

/// The curves differ in their dashes too, for a printer without colours.
QPen paperPen(const Curve& curve, std::size_t place, const PaintStyle& style)
{
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    return style.pen(curve.color, 1.8, dashes.at(place % dashes.size()));
}

QPen screenPen(const Curve& curve, const PaintStyle& style)
{
    using enum Curve::Role;
    const double usual = std::clamp(2.3 * style.unit, 2.0, 4.0);
    // Wide or broken lines take long to draw, and a dense curve is only a band anyway.
    if (isJagged(curve.line()) && curve.role != Sweep) {
        return {curve.color, curve.role == Total ? 0.75 * usual : (usual < 3 ? 1 : usual / 2), Qt::SolidLine,
                Qt::FlatCap, Qt::BevelJoin};
    }
    // It is thin and of the total's colour, so that the total stays whole where the two are one.
    if (curve.role == Kinetic) {
        return {style.ink, usual / 2, Qt::DashLine, Qt::FlatCap, Qt::MiterJoin};
    }
    // Each role differs in shape too, since a ball can be grey or black. A total shows from under a ball's curve.
    const bool isDashed = curve.role == WithStores || curve.role == CentreOfMass || curve.role == Mean;
    return {curve.color, curve.role == Total ? usual + 1 : usual,
            isDashed ? Qt::DashLine : (curve.role == Store || curve.role == Supply ? Qt::DotLine : Qt::SolidLine),
            Qt::FlatCap, Qt::MiterJoin};
}

QColor fillOf(const Curve& band, const PaintStyle& style)
{
    return blend(style.paper, band.color, band.tint);
}

} // namespace

Plot::Plot() : m_across(new QValueAxis), m_up(new QValueAxis)
{
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(NoViewportUpdate); // setFigure() repaints it, and a changed series would do so once more.
    setInteractive(false);
    setAcceptDrops(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    for (QValueAxis* axis : {m_across, m_up}) {
        axis->setRange(0, 1);
        axis->setVisible(false);
        chart()->addAxis(axis, axis == m_up ? Qt::AlignLeft : Qt::AlignBottom);
    }
}

void Plot::setFigure(Figure figure)
{
    const PaintStyle style(*this);
    m_figure = std::move(figure);
    plotLines(style);
    if (axes().medium == Medium::Screen) {
        const QRectF room = axes().area.adjusted(3 * style.unit, m_figure.headroom, 0, 0);
        m_labels = labelCurves(curves(), m_figure.note, axes(), room, style);
        if (!m_figure.heading) {
            m_figure.heading.emplace(style, width(), QString(), axes().up.title);
        }
    }
    viewport()->update();
}

void Plot::plotLines(const PaintStyle& style)
{
    // With setPlotArea(), the curves would not follow a change of size.
    const QRect whole = viewport()->rect();
    const QRect inner = axes().area.toRect();
    const QMargins margins(inner.left(), inner.top(), whole.right() - inner.right(), whole.bottom() - inner.bottom());
    if (margins != chart()->margins()) {
        chart()->setMargins(margins);
    }
    chart()->layout()->activate();
    while (m_series.size() < curves().size()) {
        QLineSeries* series = m_series.emplace_back(new QLineSeries);
        chart()->addSeries(series);
        series->attachAxis(m_across);
        series->attachAxis(m_up);
    }
    for (std::size_t k = 0; k < m_series.size(); ++k) {
        QList<QPointF> shares;
        if (k < curves().size() && !curves()[k].isBand()) {
            for (const QPointF point : curves()[k].line()) {
                shares.append({axes().across.shareOf(point.x()), axes().up.shareOf(point.y())});
            }
            m_series[k]->setPen(axes().medium == Medium::Paper ? paperPen(curves()[k], k, style)
                                                               : screenPen(curves()[k], style));
        }
        // Qt Charts outlines a series anew for each change, and most steps of the clock change none.
        if (shares != m_series[k]->points()) {
            m_series[k]->replace(shares);
        }
    }
    m_figure.axes.area = chart()->plotArea().isEmpty() ? axes().area : chart()->plotArea();
}

QPolygonF Plot::outlineOf(const Curve::Band& band) const
{
    QPolygonF outline(band.top);
    std::ranges::reverse_copy(band.bottom, std::back_inserter(outline));
    for (QPointF& corner : outline) {
        corner = pixelOf(corner.x(), corner.y());
    }
    return outline;
}

void Plot::drawBackground(QPainter* painter, const QRectF& rect)
{
    const PaintStyle style(*this);
    painter->fillRect(rect.toAlignedRect(), style.paper);
    painter->save(); // Qt Charts would fill a dashed line with any brush that is left behind.
    axes().drawGrid(*painter, style);
    // A band's edges are upright, or lie under lines.
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->setPen(Qt::NoPen);
    for (const Curve& curve : curves()) {
        for (const Curve::Band& band : curve.bands) {
            painter->setBrush(fillOf(curve, style));
            painter->drawPolygon(outlineOf(band));
        }
    }
    if (std::ranges::any_of(curves(), [](const Curve& curve) { return curve.bands.size() > 1; })) {
        drawRule(*painter, pixelOf(axes().across.least, 0), pixelOf(axes().across.most, 0), style.unit, style.muted);
    }
    painter->restore();
}

void Plot::drawForeground(QPainter* painter, const QRectF& /*rect*/)
{
    const PaintStyle style(*this);
    painter->save();
    axes().draw(*painter, style, width());
    if (axes().medium == Medium::Paper) {
        drawKey(*painter, style);
    } else if (m_figure.heading) {
        m_figure.heading->draw(*painter, style);
        drawLabels(*painter, style);
    }
    painter->restore();
}

/// The title at the upright arrow, and a sample of each curve with its name. Without colours, a label beside curves
/// that end together would not tell which is which.
void Plot::drawKey(QPainter& painter, const PaintStyle& style) const
{
    QPointF place = axes().area.topLeft() + QPointF(9, -14) * style.unit;
    const auto write = [&](const QString& html, double gap) {
        painter.setPen(style.ink);
        drawRichText(painter, place, Qt::AlignVCenter, html);
        place.rx() += richTextSize(html, painter.font()).width() + gap * style.unit;
    };
    painter.setFont(style.font);
    write(axes().up.title, 50);
    painter.setFont(style.scaledFont(0.88));
    for (std::size_t k = 0; k < curves().size(); ++k) {
        painter.setPen(m_series[k]->pen());
        painter.drawLine(place, place + QPointF(22 * style.unit, 0));
        place.rx() += 26 * style.unit;
        write(curves()[k].label.toHtmlEscaped(), 12);
    }
}

void Plot::drawLabels(QPainter& painter, const PaintStyle& style) const
{
    // What lies under a label fades.
    for (const ChartLabel& label : m_labels) {
        const double corner = 3 * style.unit;
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(style.paper, 0.85));
        painter.drawRoundedRect(label.box.adjusted(-corner / 2, 0, corner / 2, 0), corner, corner);
    }
    for (const ChartLabel& label : m_labels) {
        label.draw(painter);
    }
}

} // namespace carom
