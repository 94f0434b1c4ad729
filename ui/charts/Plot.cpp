#include "ui/charts/Plot.h"

#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

namespace carom {

namespace {

QPen penFor(const Curve& curve, const PaintStyle& style)
{
    // Each role differs in shape too, since a ball can be grey or black.
    constexpr std::array widths{2.0, 3.6, 2.4, 2.0, 2.0, 2.0};
    constexpr std::array styles{Qt::SolidLine, Qt::SolidLine, Qt::DotLine, Qt::DashLine, Qt::SolidLine, Qt::SolidLine};
    const auto role = static_cast<std::size_t>(curve.role);
    // Wide or broken lines take long to draw, and a dense curve is only a band anyway.
    const bool dense = curve.points.size() > 120 && curve.role != Curve::Role::Sweep;
    return {curve.color, dense ? 1 : widths.at(role) * style.unit, dense ? Qt::SolidLine : styles.at(role), Qt::FlatCap,
            Qt::MiterJoin};
}

void setGrid(QValueAxis& axis, const AxisRange& range, const PaintStyle& style)
{
    const double interval = range.step / (range.most - range.least);
    axis.setTickInterval(interval);
    axis.setTickAnchor(std::fmod(range.shareOf(0), interval));
    axis.setGridLinePen(QPen(style.faint, std::round(style.unit)));
}

} // namespace

Plot::Plot() : m_across(new QValueAxis), m_up(new QValueAxis)
{
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setInteractive(false);
    setAcceptDrops(false);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    for (QValueAxis* axis : {m_across, m_up}) {
        axis->setRange(0, 1);
        axis->setTickInterval(1);
        axis->setTickType(QValueAxis::TicksDynamic);
        axis->setLabelsVisible(false);
        axis->setLineVisible(false);
        chart()->addAxis(axis, axis == m_up ? Qt::AlignLeft : Qt::AlignBottom);
    }
}

QRectF Plot::plot(const std::vector<Curve>& curves, const Axes& axes, const PaintStyle& style)
{
    setBackgroundBrush(style.paper);
    // With setPlotArea(), the grid would not follow a change of size.
    const QRect whole = viewport()->rect();
    const QRect inner = axes.area.toRect();
    chart()->setMargins({inner.left(), inner.top(), whole.right() - inner.right(), whole.bottom() - inner.bottom()});
    chart()->layout()->activate();
    setGrid(*m_across, axes.across, style);
    setGrid(*m_up, axes.up, style);
    while (m_series.size() < curves.size()) {
        QLineSeries* series = m_series.emplace_back(new QLineSeries);
        chart()->addSeries(series);
        series->attachAxis(m_across);
        series->attachAxis(m_up);
    }
    for (std::size_t k = 0; k < m_series.size(); ++k) {
        QList<QPointF> shares;
        if (k < curves.size()) {
            for (const QPointF point : curves[k].points) {
                shares.append({axes.across.shareOf(point.x()), axes.up.shareOf(point.y())});
            }
            m_series[k]->setPen(penFor(curves[k], style));
        }
        m_series[k]->replace(shares);
    }
    viewport()->update();
    return chart()->plotArea().isEmpty() ? axes.area : chart()->plotArea();
}

} // namespace carom
