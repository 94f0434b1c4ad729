#include "ui/charts/TimeChart.h"

#include "core/scene/Rounding.h"
#include "core/text/Formatting.h"
#include "ui/charts/ValueTooltip.h"
#include "ui/drawing/Shapes.h"
#include "ui/widgets/Refresher.h"

#include <QMouseEvent>

namespace carom {

TimeChart::TimeChart(Lab& lab, Quantity quantity) : m_lab(lab), m_quantity(quantity)
{
    setFocusPolicy(Qt::NoFocus);
    viewport()->setMouseTracking(true);
    new Refresher(this, lab, [this] { refresh(); }, std::chrono::milliseconds(33));
}

QString TimeChart::name() const
{
    const QStringView unit = unitOf(m_quantity);
    if (unit == units::energy) {
        return tr("Kinetic energy");
    }
    return unit == units::momentum ? tr("Momentum") : (unit == units::length ? tr("Position") : tr("Velocity"));
}

/// The whole run while it is short; later a window that turns over like a page.
void TimeChart::chooseTimes()
{
    constexpr double widestWindow = 20; // Time units, at normal speed.
    const Playback& playback = m_lab.playback();
    const double window = niceAtLeast(widestWindow * playback.scales().timeUnit * std::max(1.0, playback.speed() / 2));
    const double page = window / 4;
    m_axes.across.least = playback.span() <= window ? 0 : std::max(0.0, (std::ceil(playback.time() / page) - 4) * page);
    m_axes.across.most = m_axes.across.least + std::min(window, playback.span());
    if (!(m_axes.across.most > m_axes.across.least * (1 + 1e-6))) {
        m_axes.across = {playback.time() * (1 - 1e-6), playback.time()};
    }
}

void TimeChart::chooseCurves(const PaintStyle& style)
{
    const Playback& playback = m_lab.playback();
    const CurveRequest request{m_quantity, chartedBalls(m_lab), playback.viewpoint(), m_axes.across.least,
                               std::min(m_axes.across.most, playback.horizon())};
    m_curves.clear();
    m_earlierTrial.reset();
    if (const auto trial = m_lab.earlierTrial(); trial && playback.horizon() > 0) {
        CurveRequest common = request;
        std::erase_if(common.balls, [&](BallIndex ball) { return ball >= trial->run.scene().ballCount(); });
        for (const Curve& curve : curvesOf(trial->run, common, style)) {
            if (curve.role == Curve::Role::Ball) {
                m_curves.push_back({Curve::Role::Earlier, {}, blend(style.paper, curve.color, 0.3), curve.points});
            }
        }
        m_earlierTrial = trial->number;
    }
    std::ranges::move(curvesOf(playback.run(), request, style), std::back_inserter(m_curves));
}

void TimeChart::chooseValues(double steps)
{
    const double size = typicalSize(m_lab.playback().scales(), m_quantity);
    double lowest = 0;
    double highest = unitOf(m_quantity) == units::length
                         ? (m_quantity == Quantity::PositionX ? m_lab.scene().arena.width : m_lab.scene().arena.height)
                         : 0;
    for (const Curve& curve : m_curves) {
        for (const QPointF point : curve.points) {
            lowest = std::min(lowest, point.y());
            highest = std::max(highest, point.y());
        }
    }
    // The axis holds still between trials, unless that would leave their curves too flat to read.
    if (const auto [least, most] = m_extremes; m_earlierTrial && most - least < 4 * (highest - lowest)) {
        lowest = std::min(lowest, least);
        highest = std::max(highest, most);
    }
    m_extremes = {lowest, highest};
    if (highest - lowest < 1e-10 * size) {
        lowest = m_quantity == Quantity::Energy ? 0 : -size / 2;
        highest = size / 2;
    }
    m_axes.up = AxisRange::around(lowest, highest, size, steps);
}

void TimeChart::refresh()
{
    const PaintStyle style(*this);
    const QFontMetricsF metrics(style.scaledFont(0.88));
    setAccessibleName(name());
    chooseTimes();
    chooseCurves(style);

    m_axes.area = QRectF(viewport()->rect()).adjusted(0, headingHeight(style), 0, -20 * style.unit);
    chooseValues(m_axes.area.height() / (24 * style.unit));
    // Where there is room, a margin for longer numbers lines up the time axes of charts above one another.
    const double left = std::max(m_axes.widthOfNumbers(style),
                                 metrics.horizontalAdvance(width() > 600 * style.unit ? "−0.0005" : "−0.0"));
    double right = 44 * style.unit;
    for (const Curve& curve : m_curves) {
        right = std::max(right,
                         QFontMetricsF(style.scaledFont(0.92, true)).horizontalAdvance(curve.label) + 10 * style.unit);
    }
    m_axes.area.adjust(left + 8 * style.unit, 0, -right, 0);
    m_axes.area.setSize(m_axes.area.size().expandedTo({1, 1}));
    const double perTick = metrics.horizontalAdvance(formatNumber(m_axes.across.most, 8) + "00000");
    m_axes.across.step =
        niceAtLeast((m_axes.across.most - m_axes.across.least) / std::clamp(m_axes.area.width() / perTick, 1.0, 10.0));
    m_axes.area = plot(m_curves, m_axes, style);
}

double TimeChart::timeAt(QPointF pixel) const
{
    const double time =
        m_axes.across.valueAt(std::clamp((pixel.x() - m_axes.area.left()) / m_axes.area.width(), 0.0, 1.0));
    return roundedToStep(time, powerOfTenAtMost((m_axes.across.most - m_axes.across.least) / 200));
}

void TimeChart::drawForeground(QPainter* painter, const QRectF& /*rect*/)
{
    const PaintStyle style(*this);
    painter->save();
    drawHeading(*painter, style, width(), name(),
                axisTitle(symbolOf(m_quantity, m_lab.scene().track), unitOf(m_quantity)));
    m_axes.draw(*painter, style, width(), axisTitle("<i>t</i>", units::time));
    if (m_earlierTrial) {
        painter->setFont(style.scaledFont(0.88));
        painter->setPen(style.muted);
        painter->drawText(m_axes.area.adjusted(0, 0, 40 * style.unit, 0), Qt::AlignRight | Qt::AlignTop,
                          tr("faint: trial %1").arg(*m_earlierTrial));
    }
    drawCursor(*painter, style);
    drawCurveLabels(*painter, style);
    if (m_pointer && m_axes.area.contains(*m_pointer)) {
        drawValuesAt(*painter, style, *m_pointer);
    }
    painter->restore();
}

void TimeChart::drawCursor(QPainter& painter, const PaintStyle& style) const
{
    const double time = std::clamp(m_lab.playback().time(), m_axes.across.least, m_axes.across.most);
    const double x = pixelOf(time, 0).x();
    painter.setPen(style.pen(withAlpha(style.accent, 0.55), 1.5));
    painter.drawLine(QPointF(x, m_axes.area.top()), QPointF(x, m_axes.area.bottom()));
    painter.setPen(Qt::NoPen);
    for (const Curve& curve : m_curves) {
        if (const auto value = curve.valueAt(std::min(time, curve.points.value(curve.points.size() - 1).x()))) {
            const double radius = (curve.role == Curve::Role::AllBalls ? 4.5 : 3) * style.unit;
            painter.setBrush(curve.color);
            painter.drawEllipse(pixelOf(time, *value), radius, radius);
        }
    }
}

/// At the curves' ends, moved apart where those are close.
void TimeChart::drawCurveLabels(QPainter& painter, const PaintStyle& style) const
{
    std::vector<std::pair<QPointF, const Curve*>> labels;
    for (const Curve& curve : m_curves) {
        if (!curve.points.isEmpty() && !curve.label.isEmpty()) {
            labels.emplace_back(pixelOf(curve.points.back().x(), curve.points.back().y()), &curve);
        }
    }
    std::ranges::stable_sort(labels, {}, [](const auto& label) { return label.first.y(); });
    const double spacing = std::min(13 * style.unit, (m_axes.area.height() + 4 * style.unit) /
                                                         static_cast<double>(std::max<std::size_t>(labels.size(), 1)));
    double limit = m_axes.area.top() + 3 * style.unit;
    for (auto& [place, curve] : labels) {
        place.setY(std::max(place.y(), limit));
        limit = place.y() + spacing;
    }
    limit = m_axes.area.bottom() - 4 * style.unit;
    painter.setFont(style.scaledFont(0.92, true));
    std::ranges::reverse(labels);
    for (const auto& [place, curve] : labels) {
        const double y = std::min(place.y(), limit);
        limit = y - spacing;
        const QRectF box(place.x() + 6 * style.unit, y - spacing / 2,
                         painter.fontMetrics().horizontalAdvance(curve->label) + 2 * style.unit, spacing);
        painter.fillRect(box, withAlpha(style.paper, 0.85));
        painter.setPen(curve->color);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, curve->label);
    }
}

void TimeChart::drawValuesAt(QPainter& painter, const PaintStyle& style, QPointF pointer) const
{
    const double time = timeAt(pointer);
    const double size = typicalSize(m_lab.playback().scales(), m_quantity);
    std::vector<TooltipRow> rows{{style.muted, "t", withUnit(formatNumber(time, 8), units::time)}};
    for (const Curve& curve : m_curves) {
        if (const auto value = curve.valueAt(time)) {
            rows.push_back(
                {curve.color,
                 curve.role == Curve::Role::Earlier ? tr("trial %1").arg(m_earlierTrial.value_or(0)) : curve.label,
                 withUnit(formatReading(*value, size), unitOf(m_quantity))});
        }
    }
    painter.setPen(style.pen(style.muted, 1, Qt::DotLine));
    painter.drawLine(QPointF(pointer.x(), m_axes.area.top()), QPointF(pointer.x(), m_axes.area.bottom()));
    drawValueTooltip(painter, style, pointer, viewport()->rect(), rows);
}

void TimeChart::resizeEvent(QResizeEvent* event)
{
    Plot::resizeEvent(event);
    refresh();
}

void TimeChart::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void TimeChart::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    if (event->buttons().testFlag(Qt::LeftButton)) {
        m_lab.playback().seek(timeAt(event->position()));
    }
    viewport()->update();
}

void TimeChart::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    viewport()->update();
}

QSize TimeChart::sizeHint() const
{
    return {320, 170};
}

QSize TimeChart::minimumSizeHint() const
{
    return {150, 110};
}

} // namespace carom
