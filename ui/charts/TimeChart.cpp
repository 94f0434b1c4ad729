#include "ui/charts/TimeChart.h"

#include "core/scene/Limits.h"
#include "core/text/BallNames.h"
#include "core/text/numbers/Formatting.h"
#include "ui/charts/CurveLabels.h"
#include "ui/charts/SystemCurves.h"
#include "ui/charts/Verdict.h"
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

void TimeChart::setQuantity(Quantity quantity)
{
    if (std::exchange(m_quantity, quantity) != quantity) {
        m_extremes = {};
        refresh();
    }
}

void TimeChart::setControl(QWidget* control)
{
    m_control = control;
    control->setParent(this);
}

void TimeChart::refresh()
{
    const PaintStyle style(*this);
    const Playback& playback = m_lab.playback();
    m_window = m_isScrubbing ? m_window : TimeWindow::of(m_lab, m_quantity);
    Figure figure;
    const std::optional<Ledger> ledger = chooseCurves(figure, style);
    std::tie(figure.axes.up.least, figure.axes.up.most) = chooseExtremes(figure.curves);
    figure.axes.up.unit = steadyUnit(m_lab.scene(), playback.scales(), dimensionOf(m_quantity),
                                     std::max(figure.axes.up.most, -figure.axes.up.least));
    chooseHeading(figure, ledger, style);
    figure.headroom = m_marks.laneHeight(style);
    chooseAxes(figure, style);
    captionCurves(figure.curves, timeOfPlayhead(), figure.axes, style);
    setFigure(std::move(figure));
    m_markLabels = m_marks.labels(axes(), style);
}

std::optional<Ledger> TimeChart::chooseCurves(Figure& figure, const PaintStyle& style)
{
    const Playback& playback = m_lab.playback();
    const CurveRequest request{m_quantity,           playback.leg(), chartedBalls(m_lab),
                               playback.viewpoint(), m_window.from,  std::min(m_window.until, playback.horizon())};
    const auto add = [&](std::vector<Curve> curves) { std::ranges::move(curves, std::back_inserter(figure.curves)); };
    m_earlierTrial.reset();
    if (const auto trial = m_lab.earlierTrial(); trial && playback.horizon() > 0) {
        add(earlierCurves(trial->run, request, isStacked(m_lab, m_quantity), style));
        m_earlierTrial = trial->number;
    }
    if (isForce()) {
        add(forceCurves(playback.run(), request, playback.time(), style));
    } else if (isMotion(m_quantity)) {
        add(centreOfMassCurves(playback, request, style));
        add(ballCurves(playback.run(), request, style));
    } else {
        LedgerChart shown = ledgerChart(m_lab, request, style);
        add(std::move(shown.curves));
        m_asides = std::move(shown.asides);
        m_marks = std::move(shown.marks);
        return std::move(shown.ledger);
    }
    m_marks = {.hand = handMarks(playback.run(), request)};
    return std::nullopt;
}

std::pair<double, double> TimeChart::chooseExtremes(const std::vector<Curve>& shown)
{
    const Scene& scene = m_lab.scene();
    const Playback& playback = m_lab.playback();
    const Dimension dimension = dimensionOf(m_quantity);
    auto [lowest, highest] = extremesOf(shown);
    if (dimension == Dimension::Length) {
        highest = std::max(highest, componentOf(m_quantity, {scene.arena.width, scene.arena.height}));
    }
    if (const std::optional<ContactTimes>& contact = m_window.contact; contact && isForce()) {
        // The axis has room for the force that is still to come. At the first touch, only the contact's normal tells
        // which way it will point.
        const std::vector<SoftContact>& contacts = playback.frame().contacts;
        const double sense = contacts.empty() ? 0 : -componentOf(m_quantity, contacts.front().normal);
        const bool isPair = movingBallCount(playback.leg()) > 1;
        lowest = std::min(lowest, lowest < 0 || sense < 0 || isPair ? -contact->peakForce : 0);
        highest = std::max(highest, highest > 0 || sense > 0 || isPair ? contact->peakForce : 0);
    }
    // The axis holds still between trials, unless that would leave their curves too flat to read.
    if (const auto [least, most] = m_extremes; m_earlierTrial && most - least < 4 * (highest - lowest)) {
        lowest = std::min(lowest, least);
        highest = std::max(highest, most);
    }
    m_extremes = {lowest, highest};
    const double size = typicalSize(playback.run(), m_quantity);
    if (highest - lowest < tolerance::emptyChart * size) {
        return {dimension == Dimension::Energy ? 0 : -size / 2, size / 2};
    }
    return m_extremes;
}

void TimeChart::chooseHeading(Figure& figure, const std::optional<Ledger>& ledger, const PaintStyle& style)
{
    QString symbol = symbolOf(m_quantity, m_lab.scene().track);
    QString name;
    if (isMotion(m_quantity)) {
        name = dimensionOf(m_quantity) == Dimension::Length ? tr("Position") : tr("Velocity");
    } else if (m_quantity != Quantity::Energy) {
        name = isForce() ? tr("Force") : tr("Momentum");
    } else if (ledger && ledger->stores.empty()) {
        name = tr("Kinetic energy");
    } else {
        name = tr("Energy");
        symbol = "<i>E</i>";
    }
    if (name != accessibleName()) {
        setAccessibleName(name);
    }
    const DisplayUnit& unit = figure.axes.up.unit;
    const bool hasControl = m_control && !m_control->isHidden();
    Heading& heading = figure.heading.emplace(style, width(), name, axisTitle(symbol, unit.symbol()),
                                              hasControl ? m_control->size() : QSize());

    figure.note = m_earlierTrial ? tr("faint: trial %1").arg(*m_earlierTrial) : QString();
    if (ledger) {
        // A narrow chart that can spare it has the second line from the start, so that the first collision moves
        // nothing.
        const bool isNarrow =
            width() < 360 * style.unit && (hasControl || height() >= 170 * style.unit) && !m_lab.lesson().leads();
        heading.addVerdict(style, verdictOn(m_lab, *ledger, m_quantity, unit),
                           isNarrow ? Heading::Place::Beneath : Heading::Place::BesideIfItFits);
    } else if (heading.addNote(style, figure.note)) {
        figure.note.clear();
    }
    if (hasControl) {
        m_control->move(heading.controlBox().topLeft().toPoint());
    }
}

/// Pixels behind the window's end. They do not depend on the curves, so the plot holds still when one is added. In a
/// narrow chart they are only for values, and names go along their curves.
double TimeChart::roomForCaptions(const PaintStyle& style) const
{
    const QFont font = curveLabelFont(style);
    ChartLabel value("−0.000", font, {});
    value.addBadge("1");
    const QStringList names = possibleSystemLabels(m_lab, m_quantity);
    const double forNames = ChartLabel(names.join('\n'), font, {}).box.width();
    return std::max(value.box.width(), 4.5 * forNames <= width() ? forNames : 0) + 12 * style.unit;
}

/// The upright axis comes with its extremes and its unit.
void TimeChart::chooseAxes(Figure& figure, const PaintStyle& style) const
{
    Axes& axes = figure.axes;
    const double top = figure.heading ? figure.heading->height() : 0;
    axes.area = QRectF(viewport()->rect()).adjusted(0, top, -4 * style.unit, -19 * style.unit);
    axes.area.setHeight(std::max(axes.area.height(), 1.0));
    const double highest = axes.up.most;
    const double forCurves = std::max(axes.area.height() - figure.headroom - 4 * style.unit, axes.area.height() / 2);
    axes.up = AxisRange::around(axes.up.least, highest, 1, forCurves / (24 * style.unit), axes.up.unit);
    axes.up.most = std::max(axes.up.most, std::lerp(axes.up.least, highest, axes.area.height() / forCurves));
    if (axes.up.ticks().size() < 2) { // A zero alone gives no scale.
        axes.up.divide(5);
    }

    // A margin for longer numbers lines up the time axes of charts above one another.
    const QFontMetricsF metrics(style.scaledFont(0.88));
    const double left =
        std::max(axes.widthOfNumbers(style), metrics.horizontalAdvance(width() > 500 * style.unit ? "−0.005" : "−0.0"));
    axes.area.setLeft(left + 8 * style.unit);
    axes.area.setWidth(std::max(axes.area.width(), 1.0));
    const double share = std::max(0.5, 1 - roomForCaptions(style) / axes.area.width());
    axes.across = {m_window.from, std::lerp(m_window.from, m_window.until, 1 / share), 0,
                   steadyUnit(m_lab.scene(), m_lab.playback().scales(), Dimension::Time)};
    axes.across.entitle("<i>t</i>");
    const QString longest = axes.across.numberAt(axes.across.rounded(axes.across.most, 0.25));
    axes.across.divide(std::clamp(axes.area.width() / metrics.horizontalAdvance(longest + "00000"), 1.0, 10.0));
}

double TimeChart::timeOfPlayhead() const
{
    return std::clamp(m_lab.playback().time(), m_window.from, m_window.until);
}

double TimeChart::timeAt(QPointF pixel) const
{
    const double share = (pixel.x() - axes().area.left()) / axes().area.width();
    return std::clamp(times().rounded(times().valueAt(share), 1.0 / 200), m_window.from, m_window.until);
}

std::vector<TooltipRow> TimeChart::readingsAt(double time) const
{
    const PaintStyle style(*this);
    const double size = typicalSize(m_lab.playback().run(), m_quantity);
    std::vector<std::pair<const Curve*, double>> found;
    for (const std::vector<Curve>* list : {&curves(), &m_asides}) {
        for (const Curve& curve : *list) {
            const std::optional<double> value = curve.valueAt(time);
            const bool isAbsent = curve.isBand() && curve.role == Curve::Role::Ball && !curve.ball && value == 0;
            if (value && curve.isMomentary() && !isAbsent) {
                found.emplace_back(&curve, *value);
            }
        }
    }
    // The smallest parts of a stack share a row where there is no room for all.
    std::optional<double> others;
    const auto weightOf = [](const auto& row) {
        return row.first->isOfBalls() && row.first->isBand() ? std::abs(row.second) : never;
    };
    while (!found.empty() && found.size() + (others ? 2 : 1) > tooltipRowsFitting(style, viewport()->height())) {
        const auto smallest = std::ranges::min_element(found, {}, weightOf);
        if (weightOf(*smallest) == never) {
            break;
        }
        others = others.value_or(0) + smallest->second;
        found.erase(smallest);
    }
    const double shownTime = times().rounded(time, 1.0 / 200);
    std::vector<TooltipRow> rows{{style.muted, "t", withUnit(times().numberAt(shownTime), times().unit.symbol())}};
    for (const auto& [curve, value] : found) {
        QString name = curve->label.section('\n', 0, 0);
        if (curve->role == Curve::Role::Earlier) {
            name = tr("trial %1").arg(m_earlierTrial.value_or(0));
        } else if (const std::optional<BallIndex> ball = curve->ball) {
            name = ballCalled(m_lab.scene(), *ball);
        }
        rows.push_back({curve->color, name, values().unit.reading(value, size)});
    }
    if (others) {
        rows.push_back(
            {style.muted, QCoreApplication::translate("Balance", "others"), values().unit.reading(*others, size)});
    }
    return rows;
}

void TimeChart::drawForeground(QPainter* painter, const QRectF& rect)
{
    const PaintStyle style(*this);
    painter->save();
    m_marks.draw(*painter, axes(), style);
    for (const ChartLabel& label : m_markLabels) {
        label.draw(*painter);
    }
    drawPlayhead(*painter, style);
    Plot::drawForeground(painter, rect);
    if (m_pointer && axes().area.contains(*m_pointer)) {
        const double time = timeAt(*m_pointer);
        const double x = pixelOf(time, 0).x();
        painter->setPen(style.pen(style.muted, 1, Qt::DotLine));
        painter->drawLine(QPointF(x, axes().area.top()), QPointF(x, axes().area.bottom()));
        drawValueTooltip(*painter, style, *m_pointer, viewport()->rect(), readingsAt(time));
    }
    painter->restore();
}

void TimeChart::drawPlayhead(QPainter& painter, const PaintStyle& style) const
{
    const double time = timeOfPlayhead();
    QRectF beyond = axes().area.adjusted(0, m_marks.laneHeight(style), 0, 0);
    beyond.setLeft(pixelOf(time, 0).x());
    beyond.setRight(pixelOf(std::min(m_lab.playback().horizon(), m_window.until), 0).x());
    if (beyond.width() > 0) {
        painter.fillRect(beyond.adjusted(0, 0, 2 * style.unit, 0).toRect(), withAlpha(style.paper, 0.55));
    }
    drawRule(painter, beyond.topLeft(), beyond.bottomLeft(), 1.5 * style.unit, blend(style.paper, style.muted, 0.5));
    painter.setPen(Qt::NoPen);
    // At the start a band has no width yet, and this is all there is to see of it.
    for (const Curve& curve : curves()) {
        if (curve.isBand() && curve.isMomentary()) {
            const auto [bottom, top] = curve.extentAt(time);
            const QRectF head(pixelOf(time, top), pixelOf(time, bottom) + QPointF(6 * style.unit, 0));
            painter.fillRect(head.normalized(), blend(style.paper, curve.color,
                                                      curve.role == Curve::Role::Ball ? 1 : std::max(curve.tint, 0.6)));
        }
    }
    for (const Curve& curve : curves()) {
        if (!curve.isBand() && curve.isMomentary() && curve.role != Curve::Role::Kinetic && !curve.points.isEmpty()) {
            const double radius = (curve.role == Curve::Role::Total ? 4.5 : 3.5) * style.unit;
            painter.setBrush(curve.color);
            painter.drawEllipse(pixelOf(time, curve.extentAt(time).first), radius, radius);
        }
    }
}

void TimeChart::resizeEvent(QResizeEvent* event)
{
    Plot::resizeEvent(event);
    refresh();
}

void TimeChart::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    m_isScrubbing = event->buttons().testFlag(Qt::LeftButton);
    if (m_isScrubbing) {
        m_lab.seeker().seek(timeAt(event->position()));
    }
    viewport()->update();
}

void TimeChart::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_isScrubbing = false;
    refresh();
}

void TimeChart::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    m_isScrubbing = false;
    viewport()->update();
}

} // namespace carom
