#include "ui/charts/measured/RunsPlot.h"

#include "core/measure/MeasuredText.h"
#include "core/text/numbers/Formatting.h"
#include "ui/charts/ValueTooltip.h"
#include "ui/drawing/Shapes.h"
#include "ui/widgets/Widgets.h"

#include <QMouseEvent>

namespace carom {

RunsPlot::RunsPlot(Dimension dimension) : m_dimension(dimension)
{
    setObjectName(dimension == Dimension::Energy ? "energyOfRuns" : "momentumOfRuns");
    setFocusPolicy(Qt::NoFocus);
    viewport()->setMouseTracking(true);
    nameForAccess(this, LIVE_TR("Plot of all runs"));
    onEvents(this, {QEvent::FontChange, QEvent::PaletteChange, QEvent::LanguageChange}, [this] { layOut(); });
}

void RunsPlot::setPoints(std::vector<RunPoint> points, std::optional<MeasuredPlace> present)
{
    m_points = std::move(points);
    m_present = present;
    layOut();
}

const std::array<Uncertain, 2>& RunsPlot::valuesOf(const RunPoint& point) const
{
    return m_dimension == Dimension::Energy ? point.energy : point.momentum;
}

void RunsPlot::layOut()
{
    const PaintStyle style(*this);
    double least = m_points.empty() ? 0 : never;
    double most = -least;
    for (const RunPoint& point : m_points) {
        for (const auto& [value, error] : valuesOf(point)) {
            least = std::min(least, value - error);
            most = std::max(most, value + error);
        }
    }
    const DisplayUnit unit = measuredUnit(m_dimension, std::max(most, -least));
    const QString symbol = m_dimension == Dimension::Energy ? kineticEnergySymbol() : "<i>p</i>";
    // Both axes are alike, so that the diagonal is one.
    Axes axes;
    axes.area = QRectF(viewport()->rect()).adjusted(0, headingHeight(style), -8 * style.unit, -36 * style.unit);
    const double steps = std::min(axes.area.width() / 55, axes.area.height() / 28) / style.unit;
    axes.up = AxisRange::around(least, most, unit.toSi(1), std::clamp(steps, 2.0, 10.0), unit);
    // Seen from zero, repeats of one experiment would be one blot.
    if (const double size = std::max(most, -least); most - least < 0.3 * size) {
        const double margin = std::max(0.2 * (most - least), 0.02 * size);
        axes.up = {least - margin, most + margin, 0, unit};
        axes.up.divide(std::clamp(steps, 3.0, 10.0));
    }
    axes.across = axes.up;
    axes.area.adjust(axes.widthOfNumbers(style) + 8 * style.unit, 0, 0, 0);
    axes.area.setSize(axes.area.size().expandedTo({1, 1}));
    axes.up.entitle(tr("%1 after").arg(symbol));
    const QList<QPointF> diagonal{{axes.up.least, axes.up.least}, {axes.up.most, axes.up.most}};
    setFigure({axes,
               {{Curve::Role::Mean, {}, blend(style.paper, style.muted, 0.6), diagonal}},
               std::nullopt,
               m_points.empty() ? tr("This chart needs the masses.") : QString()});
}

const RunPoint* RunsPlot::pointed() const
{
    const auto distance = [this](const RunPoint& point) {
        const auto& [before, after] = valuesOf(point);
        return m_pointer ? QLineF(*m_pointer, pixelOf(before.value, after.value)).length() : never;
    };
    const auto nearest = std::ranges::min_element(m_points, {}, distance);
    return nearest != m_points.end() && distance(*nearest) < 14 * PaintStyle(*this).unit ? &*nearest : nullptr;
}

void RunsPlot::drawForeground(QPainter* painter, const QRectF& rect)
{
    const PaintStyle style(*this);
    Plot::drawForeground(painter, rect);
    painter->save();
    const DisplayUnit& unit = axes().up.unit;
    const QString symbol = m_dimension == Dimension::Energy ? kineticEnergySymbol() : "<i>p</i>";
    painter->setFont(style.scaledFont(0.88));
    painter->setPen(style.ink);
    drawRichText(*painter, {axes().area.right(), static_cast<double>(height())}, Qt::AlignRight | Qt::AlignBottom,
                 axisTitle(tr("%1 before").arg(symbol), unit.symbol()));
    for (const RunPoint& point : m_points) {
        const auto& [x, y] = valuesOf(point);
        const bool isPresent = point.place == m_present;
        painter->setPen(style.pen(style.accent, 1.2));
        painter->drawLine(pixelOf(x.value - x.error, y.value), pixelOf(x.value + x.error, y.value));
        painter->drawLine(pixelOf(x.value, y.value - y.error), pixelOf(x.value, y.value + y.error));
        painter->setPen(style.pen(isPresent ? style.ink : style.paper, isPresent ? 2 : 0.6));
        painter->setBrush(style.accent);
        const double radius = (isPresent ? 5 : 3.8) * style.unit;
        painter->drawEllipse(pixelOf(x.value, y.value), radius, radius);
    }
    if (const RunPoint* point = pointed(); point && m_pointer) {
        const auto text = [&](Uncertain number) {
            return withUnit(formatUncertain({unit.fromSi(number.value), unit.fromSi(number.error)}), unit.symbol());
        };
        const QString name = painter->fontMetrics().elidedText(point->name, Qt::ElideLeft, width() * 2 / 3);
        drawValueTooltip(*painter, style, *m_pointer, viewport()->rect(),
                         {{style.accent, name, {}},
                          {style.muted, tr("before"), text(valuesOf(*point)[0])},
                          {style.muted, tr("after"), text(valuesOf(*point)[1])}});
    }
    painter->restore();
}

void RunsPlot::resizeEvent(QResizeEvent* event)
{
    Plot::resizeEvent(event);
    layOut();
}

void RunsPlot::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    if (const RunPoint* point = pointed()) {
        emit chosen(point->place);
    }
}

void RunsPlot::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    viewport()->update();
}

void RunsPlot::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    viewport()->update();
}

} // namespace carom
