#include "ui/charts/TimeChart.h"

#include "core/model/playback/SlowMotion.h"
#include "core/scene/Rounding.h"
#include "core/scene/Traits.h"
#include "core/text/numbers/Formatting.h"
#include "ui/charts/CurveLabels.h"
#include "ui/charts/ForceCurves.h"
#include "ui/charts/SystemCurves.h"
#include "ui/charts/ValueTooltip.h"
#include "ui/drawing/Shapes.h"
#include "ui/widgets/Refresher.h"

#include <QMouseEvent>

namespace carom {

namespace {

QString timeTitle()
{
    return axisTitle("<i>t</i>", units::time);
}

QColor fillOf(const Curve& band, const PaintStyle& style)
{
    return blend(style.paper, band.color, 0.2);
}

/// A contact that would be narrow among so many seconds. The charts of motion leave it with the clock. The others stay
/// for a while, and on the first contact for as long as nothing else changes them.
std::optional<ContactTimes> contactToCloseInOn(const Playback& playback, Quantity quantity, double seconds)
{
    constexpr double widest = 0.3;
    constexpr double finestOnClock = 1e-9; // Of the time, which has only so many digits.
    const std::optional<ContactTimes> contact = lastContactTimes(playback.run(), playback.time());
    if (!contact || playback.time() == 0 || contact->duration() > widest * seconds ||
        contact->duration() < finestOnClock * contact->until) {
        return std::nullopt;
    }
    const bool isMotion = unitOf(quantity) == units::length || unitOf(quantity) == units::speed;
    const double since = playback.time() - contact->until;
    const bool isOnlyEvent =
        contact->isFirst && playback.frame().lastImpactTime.value_or(0) <= endOfMoment(contact->until);
    return since <= 0.6 * contact->duration() || (!isMotion && (isOnlyEvent || since < playback.scales().timeUnit))
               ? contact
               : std::nullopt;
}

/// Of the longest label that a chart of this page can get.
double widthOfNames(Quantity quantity, const Scene& scene, const PaintStyle& style)
{
    const bool isMotion = unitOf(quantity) == units::length || unitOf(quantity) == units::speed;
    if (unitOf(quantity) == units::force) {
        return 0; // Its labels stand beside the area.
    }
    QStringList names = isMotion ? QStringList{centreOfMassName(), "−0.000 m/s"}
                                 : QStringList{totalEnergyName(),  kineticEnergyName(), internalEnergyName(),
                                               springEnergyName(), totalMomentumName(), withWallsName(scene, true),
                                               conservedName()};
    if (!isMotion && hasOutsideForces(scene)) {
        names << potentialEnergyName() << frictionHeatName() << workDoneName() << fromOutsideName();
    }
    return richTextSize(names.join("<br>"), curveLabelFont(style)).width();
}

} // namespace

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
        return hasOtherEnergy(m_lab.scene()) ? tr("Energy") : tr("Kinetic energy");
    }
    if (unit == units::force) {
        return tr("Force");
    }
    return unit == units::momentum ? tr("Momentum") : (unit == units::length ? tr("Position") : tr("Velocity"));
}

QString TimeChart::valueTitle() const
{
    const bool hasOtherForms = m_quantity == Quantity::Energy && hasOtherEnergy(m_lab.scene());
    return axisTitle(hasOtherForms ? "<i>E</i>" : symbolOf(m_quantity, m_lab.scene().track), unitOf(m_quantity));
}

QString TimeChart::trialNote() const
{
    return m_earlierTrial ? tr("faint: trial %1").arg(*m_earlierTrial) : QString();
}

const Curve* TimeChart::curve(Curve::Role role) const
{
    const auto found = std::ranges::find(m_curves, role, &Curve::role);
    return found == m_curves.end() ? nullptr : &*found;
}

/// The whole run while it is short; later a window that turns over like a page; or a soft contact.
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
    m_contact = contactToCloseInOn(playback, m_quantity, m_axes.across.most - m_axes.across.least);
    if (m_contact) {
        const double margin = 0.4 * m_contact->duration();
        m_axes.across = {std::max(0.0, m_contact->from - margin), m_contact->until + 1.5 * margin};
    }
}

void TimeChart::chooseCurves(const PaintStyle& style)
{
    const Playback& playback = m_lab.playback();
    const CurveRequest request{m_quantity, chartedBalls(m_lab), playback.viewpoint(), m_axes.across.least,
                               std::min(m_axes.across.most, playback.horizon())};
    const bool isForce = unitOf(m_quantity) == units::force;
    m_curves.clear();
    m_earlierTrial.reset();
    if (const auto trial = m_lab.earlierTrial(); trial && playback.horizon() > 0) {
        CurveRequest common = request;
        std::erase_if(common.balls, [&](BallIndex ball) { return ball >= trial->run.scene().ballCount(); });
        for (const Curve& curve : (isForce ? forceCurves : ballCurves)(trial->run, common, style)) {
            m_curves.push_back({Curve::Role::Earlier, {}, blend(style.paper, curve.color, 0.3), curve.points});
        }
        m_earlierTrial = trial->number;
    }
    if (isForce) {
        std::ranges::move(forceCurvesWithAreas(playback.run(), request, playback.time(), style),
                          std::back_inserter(m_curves));
        return;
    }
    std::ranges::move(systemCurves(playback, request, style), std::back_inserter(m_curves));
    // A lesson leaves it to the class to say what is conserved, and a method by frames promises nothing.
    if (m_lab.lesson().leads() || traitsOf(m_lab.scene()).hasFixedStep) {
        for (Curve& curve : m_curves) {
            curve.isConserved = false;
        }
    }
    std::ranges::move(ballCurves(playback.run(), request, style), std::back_inserter(m_curves));
}

void TimeChart::chooseValues(double steps)
{
    const double size = typicalSize(m_lab.playback().scales(), m_quantity);
    double lowest = 0;
    double highest = unitOf(m_quantity) == units::length
                         ? (m_quantity == Quantity::PositionX ? m_lab.scene().arena.width : m_lab.scene().arena.height)
                         : 0;
    for (const Curve& curve : m_curves) {
        for (const QPointF point : curve.points + curve.bandTop) {
            lowest = std::min(lowest, point.y());
            highest = std::max(highest, point.y());
        }
    }
    if (m_contact && unitOf(m_quantity) == units::force) { // The axis has room for the force that is still to come.
        // At the first touch, only the contact's normal tells which way it will point.
        const std::vector<SoftContact>& contacts = m_lab.playback().frame().contacts;
        const double sense = contacts.empty() ? 0 : -componentOf(m_quantity, contacts.front().normal);
        const bool isPair = movingBallCount(m_lab.scene()) > 1;
        lowest = std::min(lowest, lowest < 0 || sense < 0 || isPair ? -m_contact->peakForce : 0);
        highest = std::max(highest, highest > 0 || sense > 0 || isPair ? m_contact->peakForce : 0);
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

/// They do not depend on the curves, so the plot holds still when one is added.
void TimeChart::chooseMargins(const PaintStyle& style)
{
    const QFont font = style.scaledFont(0.88);
    const QFontMetricsF metrics(font);
    // Where there is room, a margin for longer numbers lines up the time axes of charts above one another.
    const double left = std::max(m_axes.widthOfNumbers(style),
                                 metrics.horizontalAdvance(width() > 600 * style.unit ? "−0.0005" : "−0.0"));
    // In a narrow chart only the balls' numbers stand beside the plot, and longer labels go inside.
    const double forNames = widthOfNames(m_quantity, m_lab.scene(), style) + 12 * style.unit;
    const double right = std::max({richTextSize(timeTitle(), font).width() + 17 * style.unit, 40 * style.unit,
                                   3 * forNames <= width() ? forNames : 0});
    m_axes.area.adjust(left + 8 * style.unit, 0, -right, 0);
    m_axes.area.setSize(m_axes.area.size().expandedTo({1, 1}));
    const double finest = powerOfTenAtMost((m_axes.across.most - m_axes.across.least) / 4);
    const double perTick =
        metrics.horizontalAdvance(formatNumber(roundedToStep(m_axes.across.most, finest), 12) + "00000");
    m_axes.across.step =
        niceAtLeast((m_axes.across.most - m_axes.across.least) / std::clamp(m_axes.area.width() / perTick, 1.0, 10.0));
}

void TimeChart::refresh()
{
    const PaintStyle style(*this);
    if (const QString title = name(); title != accessibleName()) {
        setAccessibleName(title);
    }
    chooseTimes();
    chooseCurves(style);
    m_axes.area = QRectF(viewport()->rect()).adjusted(0, headingHeight(style), 0, -19 * style.unit);
    chooseValues(m_axes.area.height() / (24 * style.unit));
    chooseMargins(style);
    m_axes.area = plot(m_curves, m_axes, style);

    QRectF room = m_axes.area.adjusted(3 * style.unit, 0, 0, 0);
    room.setRight(std::max(room.right(), viewport()->width() - 3 * style.unit));
    const bool needsNote = m_earlierTrial && !fitsBesideHeading(style, width(), name(), valueTitle(), trialNote());
    m_labels = labelCurves(m_curves, needsNote ? trialNote() : QString(), m_axes, room, style);
}

double TimeChart::timeAt(QPointF pixel) const
{
    const double time =
        m_axes.across.valueAt(std::clamp((pixel.x() - m_axes.area.left()) / m_axes.area.width(), 0.0, 1.0));
    return roundedToStep(time, powerOfTenAtMost((m_axes.across.most - m_axes.across.least) / 200));
}

QPolygonF TimeChart::outlineOf(const Curve& band) const
{
    QPolygonF outline(band.bandTop);
    std::ranges::reverse_copy(band.bandBottom, std::back_inserter(outline));
    for (QPointF& corner : outline) {
        corner = pixelOf(corner.x(), corner.y());
    }
    return outline;
}

void TimeChart::drawBackground(QPainter* painter, const QRectF& rect)
{
    Plot::drawBackground(painter, rect);
    const PaintStyle style(*this);
    painter->save();
    // A band's edges are upright, or lie under lines.
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->setPen(Qt::NoPen);
    for (const Curve& curve : m_curves) {
        if (curve.isBand()) {
            painter->setBrush(fillOf(curve, style));
            painter->drawPolygon(outlineOf(curve));
        }
    }
    painter->restore();
}

void TimeChart::drawForeground(QPainter* painter, const QRectF& /*rect*/)
{
    const PaintStyle style(*this);
    painter->save();
    drawHeading(*painter, style, width(), name(), valueTitle(), trialNote());
    m_axes.draw(*painter, style, width(), timeTitle());
    drawCursor(*painter, style);
    drawLabels(*painter, style);
    if (m_pointer && m_axes.area.contains(*m_pointer)) {
        drawValuesAt(*painter, style, *m_pointer);
    }
    painter->restore();
}

void TimeChart::drawCursor(QPainter& painter, const PaintStyle& style) const
{
    const double time = std::clamp(m_lab.playback().time(), m_axes.across.least, m_axes.across.most);
    const double x = pixelOf(time, 0).x();
    drawRule(painter, {x, m_axes.area.top()}, {x, m_axes.area.bottom()}, 1.5 * style.unit,
             blend(style.paper, style.accent, 0.5));
    painter.setPen(Qt::NoPen);
    const auto pixelOn = [&](const QList<QPointF>& line) {
        return pixelOf(time, valueOnLine(line, std::clamp(time, line.front().x(), line.back().x())).value_or(0));
    };
    for (const Curve& curve : m_curves) {
        painter.setBrush(curve.color);
        if (curve.role == Curve::Role::Area || curve.role == Curve::Role::Mean) {
            continue;
        }
        if (curve.isBand()) {
            // At the start a band has no width yet, and this is all there is to see of it.
            const QPointF side(2.5 * style.unit, 0);
            painter.fillRect(QRectF(pixelOn(curve.bandTop) - side, pixelOn(curve.bandBottom) + side),
                             withAlpha(curve.color, 0.7));
        } else if (!curve.points.isEmpty()) {
            const double radius = (curve.role == Curve::Role::Total ? 5 : 3.5) * style.unit;
            painter.drawEllipse(pixelOn(curve.points), radius, radius);
        }
    }
}

void TimeChart::drawLabels(QPainter& painter, const PaintStyle& style) const
{
    // Lines fade under a label, but a band keeps its colour.
    for (const ChartLabel& label : m_labels) {
        const auto holdsLabel = [&](const Curve& curve) {
            return curve.isBand() && outlineOf(curve).containsPoint(label.box.center(), Qt::OddEvenFill);
        };
        const auto band = std::ranges::find_if(m_curves, holdsLabel);
        painter.fillRect(label.box, withAlpha(band == m_curves.end() ? style.paper : fillOf(*band, style), 0.85));
    }
    for (const ChartLabel& label : m_labels) {
        label.draw(painter);
    }
}

void TimeChart::drawValuesAt(QPainter& painter, const PaintStyle& style, QPointF pointer) const
{
    const double time = timeAt(pointer);
    const double size = typicalSize(m_lab.playback().scales(), m_quantity);
    std::vector<TooltipRow> rows{{style.muted, "t", withUnit(formatNumber(time, 12), units::time)}};
    for (const Curve& curve : m_curves) {
        if (const auto value = curve.valueAt(time);
            value && curve.role != Curve::Role::Area && curve.role != Curve::Role::Mean) {
            rows.push_back({curve.color,
                            curve.role == Curve::Role::Earlier ? tr("trial %1").arg(m_earlierTrial.value_or(0))
                                                               : curve.label.section('\n', 0, 0),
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
