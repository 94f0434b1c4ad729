#include "ui/trials/TrialPlot.h"

#include "ui/charts/Heading.h"
#include "ui/widgets/Widgets.h"

namespace carom {

TrialPlot::TrialPlot()
{
    setObjectName("trialPlot");
    setFocusPolicy(Qt::NoFocus);
    nameForAccess(this, LIVE_TR("Plot of the trials"));
    onEvents(this, {QEvent::FontChange, QEvent::PaletteChange}, [this] { layOut(); });
}

void TrialPlot::setContent(Content content)
{
    m_content = std::move(content);
    layOut();
}

void TrialPlot::layOut()
{
    const PaintStyle style(*this);
    QPointF least;
    QPointF most;
    const auto include = [&](QPointF point) {
        least = {std::min(least.x(), point.x()), std::min(least.y(), point.y())};
        most = {std::max(most.x(), point.x()), std::max(most.y(), point.y())};
    };
    Axes axes;
    std::vector<Curve> curves;
    for (const QList<QPointF>& piece : std::as_const(m_content.curve)) {
        curves.push_back({Curve::Role::Sweep, {}, blend(style.paper, color(style), 0.55), piece});
        std::ranges::for_each(piece, include);
    }
    std::ranges::for_each(m_content.points, include, &Point::values);

    const double title = QFontMetricsF(style.font).horizontalAdvance(m_content.across) + 10 * style.unit;
    axes.area = QRectF(viewport()->rect()).adjusted(0, headingHeight(style), -title, -20 * style.unit);
    axes.up = AxisRange::around(least.y(), most.y(), 1, axes.area.height() / (24 * style.unit));
    axes.area.adjust(axes.widthOfNumbers(style) + 12 * style.unit, 0, 0, 0);
    axes.area.setSize(axes.area.size().expandedTo({1, 1}));
    axes.across = AxisRange::around(least.x(), most.x(), 1, std::min(axes.area.width() / (60 * style.unit), 10.0));
    axes.across.least = least.x() < 0 ? axes.across.least : 0;
    axes.across.title = m_content.across.toHtmlEscaped();
    axes.up.title = m_content.up.toHtmlEscaped();
    setFigure({axes, curves});
}

void TrialPlot::drawForeground(QPainter* painter, const QRectF& rect)
{
    const PaintStyle style(*this);
    painter->save();
    if (m_content.points.empty() && m_content.curve.isEmpty()) {
        painter->fillRect(viewport()->rect(), style.paper);
    } else {
        Plot::drawForeground(painter, rect);
    }
    painter->setFont(style.scaledFont(0.88));
    std::vector<QPointF> numbered;
    for (const Point& point : m_content.points) {
        const QPointF centre = pixelOf(point.values.x(), point.values.y());
        const double radius = (point.isPresent ? 6 : 4) * style.unit;
        painter->setPen(style.pen(color(style), 1.5));
        painter->setBrush(point.isComparable ? color(style) : style.paper);
        painter->drawEllipse(centre, radius, radius);
        const auto isClose = [&](QPointF other) { return QLineF(other, centre).length() < 14 * style.unit; };
        if (m_content.points.size() <= 12 && std::ranges::none_of(numbered, isClose)) {
            numbered.push_back(centre);
            painter->setPen(style.muted);
            painter->drawText(centre + QPointF(radius + style.unit, -radius), QString::number(point.trial));
        }
    }
    painter->setPen(style.muted);
    if (m_content.points.empty() && m_content.curve.isEmpty()) {
        painter->setFont(style.font);
        painter->drawText(QRectF(viewport()->rect()).adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                          m_content.hint);
    } else {
        const double left = QFontMetricsF(style.font).horizontalAdvance(m_content.up) + 30 * style.unit;
        painter->drawText(QRectF(left, style.unit, width() - left - 4, height()), Qt::AlignRight | Qt::TextWordWrap,
                          m_content.hint);
    }
    painter->restore();
}

void TrialPlot::resizeEvent(QResizeEvent* event)
{
    Plot::resizeEvent(event);
    layOut();
}

} // namespace carom
