#include "ui/charts/Plot.h"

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
    if (isJagged(curve.points) && curve.role != Sweep) {
        return {curve.color, usual < 3 ? 1 : usual / 2, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin};
    }
    // Each role differs in shape too, since a ball can be grey or black. A total shows from under a ball's curve.
    const bool isDashed =
        curve.role == Kinetic || curve.role == WithStores || curve.role == CentreOfMass || curve.role == Mean;
    return {curve.color, curve.role == Total ? usual + 2 : usual,
            isDashed ? Qt::DashLine : (curve.role == Store || curve.role == Supply ? Qt::DotLine : Qt::SolidLine),
            Qt::FlatCap, Qt::MiterJoin};
}

} // namespace

Plot::Plot() : m_across(new QValueAxis), m_up(new QValueAxis)
{
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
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

QPen Plot::penOf(std::size_t curve) const
{
    return m_series.at(curve)->pen();
}

QRectF Plot::plot(const std::vector<Curve>& curves, const Axes& axes, const PaintStyle& style)
{
    // With setPlotArea(), the curves would not follow a change of size.
    const QRect whole = viewport()->rect();
    const QRect inner = axes.area.toRect();
    const QMargins margins(inner.left(), inner.top(), whole.right() - inner.right(), whole.bottom() - inner.bottom());
    if (margins != chart()->margins()) {
        chart()->setMargins(margins);
    }
    chart()->layout()->activate();
    while (m_series.size() < curves.size()) {
        QLineSeries* series = m_series.emplace_back(new QLineSeries);
        chart()->addSeries(series);
        series->attachAxis(m_across);
        series->attachAxis(m_up);
    }
    for (std::size_t k = 0; k < m_series.size(); ++k) {
        QList<QPointF> shares;
        if (k < curves.size() && !curves[k].isBand()) {
            for (const QPointF point : curves[k].points) {
                shares.append({axes.across.shareOf(point.x()), axes.up.shareOf(point.y())});
            }
            m_series[k]->setPen(axes.medium == Medium::Paper ? paperPen(curves[k], k, style)
                                                             : screenPen(curves[k], style));
        }
        // Qt Charts outlines a series anew for each change, and most steps of the clock change none.
        if (shares != m_series[k]->points()) {
            m_series[k]->replace(shares);
        }
    }
    viewport()->update();
    m_grid = axes;
    m_grid.area = chart()->plotArea().isEmpty() ? axes.area : chart()->plotArea();
    return m_grid.area;
}

void Plot::drawBackground(QPainter* painter, const QRectF& rect)
{
    const PaintStyle style(*this);
    painter->fillRect(rect.toAlignedRect(), style.paper);
    painter->save(); // Qt Charts would fill a dashed line with any brush that is left behind.
    m_grid.drawGrid(*painter, style);
    painter->restore();
}

} // namespace carom
