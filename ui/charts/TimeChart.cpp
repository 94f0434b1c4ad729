#include "ui/charts/TimeChart.h"

#include "core/scene/Limits.h"
#include "core/text/numbers/Formatting.h"
#include "ui/charts/CurveLabels.h"
#include "ui/charts/Heading.h"
#include "ui/charts/ValueTooltip.h"
#include "ui/drawing/Shapes.h"
#include "ui/widgets/Refresher.h"

#include <QMouseEvent>

namespace carom {

namespace {

/// A contact that would be narrow among so many seconds. The charts of motion leave it with the clock. The others stay
/// for a while, and on the first contact for as long as nothing else changes them.
std::optional<ContactTimes> contactToCloseInOn(const Playback& playback, Quantity quantity, double seconds)
{
    constexpr double widest = 0.3;
    const std::optional<ContactTimes> contact = lastContactTimes(playback.run(), playback.time());
    if (!contact || playback.time() == 0 || contact->duration() > widest * seconds ||
        contact->duration() < tolerance::finestDuration * contact->until) {
        return std::nullopt;
    }
    const double since = playback.time() - contact->until;
    const bool isOnlyEvent =
        contact->isFirst && playback.frame().lastImpactTime.value_or(0) <= endOfMoment(contact->until);
    const bool lingers = !isMotion(quantity) && (isOnlyEvent || since < playback.scales().timeUnit);
    return since <= 0.6 * contact->duration() || lingers ? contact : std::nullopt;
}

/// Whether the curve has a value at each moment, which an area and a mean have not.
bool isMomentary(const Curve& curve)
{
    return curve.role != Curve::Role::Area && curve.role != Curve::Role::Mean;
}

} // namespace

TimeChart::TimeChart(Lab& lab, Quantity quantity) : m_lab(lab), m_quantity(quantity)
{
    setFocusPolicy(Qt::NoFocus);
    viewport()->setMouseTracking(true);
    new Refresher(this, lab, [this] { refresh(); }, std::chrono::milliseconds(33));
}

void TimeChart::refresh()
{
    const PaintStyle style(*this);
    Figure figure;
    Axes& axes = figure.axes;
    axes.across = chooseTimes();
    figure.curves = chooseCurves(axes.across, style);
    axes.area = QRectF(viewport()->rect()).adjusted(0, headingHeight(style), 0, -19 * style.unit);
    axes.up = chooseValues(figure.curves, axes.area.height() / (24 * style.unit));
    chooseTitles(figure);
    chooseMargins(axes, style);
    if (figure.name != accessibleName()) {
        setAccessibleName(figure.name);
    }
    setFigure(std::move(figure));
}

void TimeChart::chooseTitles(Figure& figure) const
{
    const Scene& scene = m_lab.scene();
    figure.axes.across.entitle("<i>t</i>");
    figure.axes.up.entitle(symbolOf(m_quantity, scene.track));
    figure.note = m_earlierTrial ? tr("faint: trial %1").arg(*m_earlierTrial) : QString();
    if (isMotion(m_quantity)) {
        figure.name = dimensionOf(m_quantity) == Dimension::Length ? tr("Position") : tr("Velocity");
    } else if (m_quantity != Quantity::Energy) {
        figure.name = isForce() ? tr("Force") : tr("Momentum");
    } else if (Ledger::of(scene, Dimension::Energy, true).stores.empty()) {
        figure.name = tr("Kinetic energy");
    } else {
        figure.name = tr("Energy");
        figure.axes.up.entitle("<i>E</i>");
    }
}

/// The whole run while it is short; later a window that turns over like a page; or a soft contact.
AxisRange TimeChart::chooseTimes()
{
    constexpr double widestWindow = 20; // Time units, at normal speed.
    const Playback& playback = m_lab.playback();
    const double window =
        niceAtLeast(widestWindow * playback.scales().timeUnit * std::max(1.0, m_lab.player().speed() / 2));
    const double page = window / 4;
    double from = playback.span() <= window ? 0 : std::max(0.0, (std::ceil(playback.time() / page) - 4) * page);
    double until = from + std::min(window, playback.span());
    if (!(until > from * (1 + tolerance::shortestTimeAxis))) {
        until = playback.time();
        from = until * (1 - tolerance::shortestTimeAxis);
    }
    m_contact = contactToCloseInOn(playback, m_quantity, until - from);
    if (m_contact) {
        from = std::max(0.0, m_contact->from - 0.4 * m_contact->duration());
        until = m_contact->until + 0.6 * m_contact->duration();
    }
    return {from, until, 0, steadyUnit(m_lab.scene(), playback.scales(), Dimension::Time)};
}

std::vector<Curve> TimeChart::chooseCurves(const AxisRange& shown, const PaintStyle& style)
{
    const Playback& playback = m_lab.playback();
    const CurveRequest request{m_quantity, chartedBalls(m_lab), playback.viewpoint(), shown.least,
                               std::min(shown.most, playback.horizon())};
    std::vector<Curve> chosen;
    m_earlierTrial.reset();
    if (const auto trial = m_lab.earlierTrial(); trial && playback.horizon() > 0) {
        CurveRequest common = request;
        std::erase_if(common.balls, [&](BallIndex ball) { return ball >= trial->run.scene().ballCount(); });
        for (const Curve& curve : ballCurves(trial->run, common, style)) {
            chosen.push_back({Curve::Role::Earlier, {}, blend(style.paper, curve.color, 0.3), curve.points});
        }
        m_earlierTrial = trial->number;
    }
    if (isForce()) {
        std::ranges::move(forceCurves(playback.run(), request, playback.time(), style), std::back_inserter(chosen));
        return chosen;
    }
    for (Curve& curve : systemCurves(playback, request, style)) {
        // A lesson leaves it to the class to say what is conserved.
        curve.isConserved = curve.isConserved && !m_lab.lesson().leads();
        chosen.push_back(std::move(curve));
    }
    std::ranges::move(ballCurves(playback.run(), request, style), std::back_inserter(chosen));
    return chosen;
}

AxisRange TimeChart::chooseValues(const std::vector<Curve>& shown, double steps)
{
    const Scene& scene = m_lab.scene();
    const Playback& playback = m_lab.playback();
    const Dimension dimension = dimensionOf(m_quantity);
    auto [lowest, highest] = extremesOf(shown);
    if (dimension == Dimension::Length) {
        highest = std::max(highest, componentOf(m_quantity, {scene.arena.width, scene.arena.height}));
    }
    if (m_contact && isForce()) { // The axis has room for the force that is still to come.
        // At the first touch, only the contact's normal tells which way it will point.
        const std::vector<SoftContact>& contacts = playback.frame().contacts;
        const double sense = contacts.empty() ? 0 : -componentOf(m_quantity, contacts.front().normal);
        const bool isPair = movingBallCount(scene) > 1;
        lowest = std::min(lowest, lowest < 0 || sense < 0 || isPair ? -m_contact->peakForce : 0);
        highest = std::max(highest, highest > 0 || sense > 0 || isPair ? m_contact->peakForce : 0);
    }
    // The axis holds still between trials, unless that would leave their curves too flat to read.
    if (const auto [least, most] = m_extremes; m_earlierTrial && most - least < 4 * (highest - lowest)) {
        lowest = std::min(lowest, least);
        highest = std::max(highest, most);
    }
    m_extremes = {lowest, highest};
    const double size = typicalSize(playback.run(), m_quantity);
    if (highest - lowest < tolerance::emptyChart * size) {
        lowest = dimension == Dimension::Energy ? 0 : -size / 2;
        highest = size / 2;
    }
    return AxisRange::around(lowest, highest, size, steps,
                             steadyUnit(scene, playback.scales(), dimension, std::max(highest, -lowest)));
}

/// The margins do not depend on the curves, so the plot holds still when one is added.
void TimeChart::chooseMargins(Axes& axes, const PaintStyle& style) const
{
    const QFont font = style.scaledFont(0.88);
    const QFontMetricsF metrics(font);
    // Where there is room, a margin for longer numbers lines up the time axes of charts above one another.
    const double left = std::max(axes.widthOfNumbers(style),
                                 metrics.horizontalAdvance(width() > 600 * style.unit ? "−0.0005" : "−0.0"));
    // In a narrow chart only the balls' numbers stand beside the plot, and longer labels go inside. Those of a force
    // stand beside its area.
    const QStringList names = isForce() ? QStringList() : possibleSystemLabels(m_lab.playback(), m_quantity);
    const double forNames = richTextSize(names.join("<br>"), curveLabelFont(style)).width() + 12 * style.unit;
    const double right = std::max({richTextSize(axes.across.title, font).width() + 17 * style.unit, 40 * style.unit,
                                   3 * forNames <= width() ? forNames : 0});
    axes.area.adjust(left + 8 * style.unit, 0, -right, 0);
    axes.area.setSize(axes.area.size().expandedTo({1, 1}));
    const QString longest = axes.across.numberAt(axes.across.rounded(axes.across.most, 0.25));
    axes.across.divide(std::clamp(axes.area.width() / metrics.horizontalAdvance(longest + "00000"), 1.0, 10.0));
}

double TimeChart::timeAt(QPointF pixel) const
{
    const double share = std::clamp((pixel.x() - axes().area.left()) / axes().area.width(), 0.0, 1.0);
    return times().rounded(times().valueAt(share), 1.0 / 200);
}

void TimeChart::drawForeground(QPainter* painter, const QRectF& rect)
{
    const PaintStyle style(*this);
    painter->save();
    drawCursor(*painter, style);
    Plot::drawForeground(painter, rect);
    if (m_pointer && axes().area.contains(*m_pointer)) {
        drawValuesAt(*painter, style, *m_pointer);
    }
    painter->restore();
}

void TimeChart::drawCursor(QPainter& painter, const PaintStyle& style) const
{
    const double time = std::clamp(m_lab.playback().time(), times().least, times().most);
    const double x = pixelOf(time, 0).x();
    drawRule(painter, {x, axes().area.top()}, {x, axes().area.bottom()}, 1.5 * style.unit,
             blend(style.paper, style.accent, 0.5));
    painter.setPen(Qt::NoPen);
    const auto pixelOn = [&](const QList<QPointF>& line) {
        return pixelOf(time, valueOnLine(line, std::clamp(time, line.front().x(), line.back().x())).value_or(0));
    };
    for (const Curve& curve : curves()) {
        if (!isMomentary(curve) || curve.points.isEmpty()) {
            continue;
        }
        if (curve.isBand()) {
            // At the start a band has no width yet, and this is all there is to see of it.
            const QPointF side(2.5 * style.unit, 0);
            painter.fillRect(QRectF(pixelOn(curve.bandTop) - side, pixelOn(curve.bandBottom) + side),
                             withAlpha(curve.color, 0.7));
        } else {
            const double radius = (curve.role == Curve::Role::Total ? 5 : 3.5) * style.unit;
            painter.setBrush(curve.color);
            painter.drawEllipse(pixelOn(curve.points), radius, radius);
        }
    }
}

void TimeChart::drawValuesAt(QPainter& painter, const PaintStyle& style, QPointF pointer) const
{
    const double time = timeAt(pointer);
    const double size = typicalSize(m_lab.playback().run(), m_quantity);
    std::vector<TooltipRow> rows{{style.muted, "t", withUnit(times().numberAt(time), times().unit.symbol())}};
    for (const Curve& curve : curves()) {
        if (const auto value = curve.valueAt(time); value && isMomentary(curve)) {
            rows.push_back({curve.color,
                            curve.role == Curve::Role::Earlier ? tr("trial %1").arg(m_earlierTrial.value_or(0))
                                                               : curve.label.section('\n', 0, 0),
                            values().unit.reading(*value, size)});
        }
    }
    painter.setPen(style.pen(style.muted, 1, Qt::DotLine));
    painter.drawLine(QPointF(pointer.x(), axes().area.top()), QPointF(pointer.x(), axes().area.bottom()));
    drawValueTooltip(painter, style, pointer, viewport()->rect(), rows);
}

void TimeChart::resizeEvent(QResizeEvent* event)
{
    Plot::resizeEvent(event);
    refresh();
}

void TimeChart::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    if (event->buttons().testFlag(Qt::LeftButton)) {
        m_lab.seeker().seek(timeAt(event->position()));
    }
    viewport()->update();
}

void TimeChart::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    viewport()->update();
}

} // namespace carom
