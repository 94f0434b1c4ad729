#include "ui/charts/measured/MeasuredChart.h"

#include "core/measure/MeasuredTable.h"
#include "core/text/numbers/Formatting.h"
#include "ui/charts/ValueTooltip.h"
#include "ui/drawing/Shapes.h"
#include "ui/widgets/Refresher.h"

#include <QMouseEvent>

namespace carom {

MeasuredChart::MeasuredChart(Lab& lab, Quantity quantity) : m_lab(lab), m_quantity(quantity)
{
    setObjectName("measuredChart");
    setFocusPolicy(Qt::NoFocus);
    viewport()->setMouseTracking(true);
    // An undo can come in the middle of a drag.
    connect(&lab, &Lab::measuredChanged, this, [this] {
        m_grip.reset();
        m_edges.reset();
        m_isOutdated = true;
    });
    new Refresher(
        this, lab, [this] { m_lab.playback().isPlaying() && !m_isOutdated ? viewport()->update() : refresh(); },
        std::chrono::milliseconds(33));
}

void MeasuredChart::setQuantity(Quantity quantity)
{
    if (std::exchange(m_quantity, quantity) != quantity) {
        refresh();
    }
}

std::vector<Curve> MeasuredChart::modelCurves(const PaintStyle& style) const
{
    const MeasuredView& measured = m_lab.measured();
    const std::optional<MeasuredModel>& model = measured.model();
    if (!model || measured.modelFrames().empty() || (!isMotion(m_quantity) && !measured.knowsMasses())) {
        return {};
    }
    std::vector<Curve> curves;
    for (BallIndex ball = 0; ball < model->scene.ballCount(); ++ball) {
        curves.push_back({Curve::Role::Ball, QString::number(ball + 1), style.legible(paletteColor(ball)), {}});
        curves.back().ball = ball;
    }
    Curve total{Curve::Role::Total, tr("total"), style.ink, {}};
    for (const Frame& frame : measured.modelFrames()) {
        total.points.append({model->start + frame.time, 0});
        for (std::size_t ball = 0; ball < curves.size(); ++ball) {
            const BallState state{frame.balls[ball].position - model->shifts.at(ball), frame.balls[ball].velocity};
            const double value = valueOf(m_quantity, model->scene.balls[ball].mass, state);
            curves[ball].points.append({model->start + frame.time, value});
            total.points.back().ry() += value;
        }
    }
    if (curves.size() > 1 && !isMotion(m_quantity)) {
        curves.insert(curves.begin(), total);
    }
    for (Curve& curve : curves) {
        curve.caption = {.name = curve.ball ? QString() : curve.label, .place = curve.points.back()};
    }
    return curves;
}

std::vector<MeasuredChart::Dots> MeasuredChart::measuredDots(FitStretch times, const PaintStyle& style) const
{
    constexpr std::size_t mostDots = 250;
    const MeasuredView& measured = m_lab.measured();
    const AnalysedRun& run = *measured.run().analysis;
    if (!isMotion(m_quantity) && !measured.knowsMasses()) {
        return {};
    }
    const auto valueAt = [&](std::size_t body, double time) {
        const std::optional<BallState> state = run.stateAt(body, time);
        return state ? std::optional(valueOf(m_quantity, measured.run().masses.at(body).value_or(1), *state))
                     : std::nullopt;
    };
    std::vector<Dots> dots;
    for (std::size_t body = 0; body < run.motion.bodies.size(); ++body) {
        dots.push_back({style.legible(paletteColor(static_cast<BallIndex>(body))), {}});
        for (const std::size_t point : run.pointsIn(body, times, mostDots)) {
            const double time = run.motion.bodies[body].times[point];
            dots.back().points.append({time, valueAt(body, time).value_or(0)});
        }
    }
    if (dots.size() > 1 && !isMotion(m_quantity)) {
        Dots total{style.ink, {}};
        for (const QPointF first : std::as_const(dots.front().points)) {
            if (const std::optional<double> second = valueAt(1, first.x())) {
                total.points.append({first.x(), first.y() + *second});
            }
        }
        dots.push_back(total);
    }
    return dots;
}

void MeasuredChart::chooseAxes(Figure& figure, FitStretch times, const PaintStyle& style) const
{
    const Dimension dimension = dimensionOf(m_quantity);
    double lowest = dimension == Dimension::Length ? never : 0;
    double highest = -lowest;
    const auto include = [&](const QList<QPointF>& points) {
        for (const QPointF point : points) {
            lowest = std::min(lowest, point.y());
            highest = std::max(highest, point.y());
        }
    };
    std::ranges::for_each(figure.curves, include, &Curve::points);
    std::ranges::for_each(m_dots, include, &Dots::points);
    if (!(highest > lowest)) {
        lowest = std::isfinite(lowest) ? lowest : 0;
        highest = lowest + 1;
    }
    Axes& axes = figure.axes;
    const DisplayUnit unit = measuredUnit(dimension, std::max(highest, -lowest));
    figure.heading.emplace(style, width(), QString(),
                           axisTitle(symbolOf(m_quantity, m_lab.scene().track), unit.symbol()));
    if (!figure.curves.empty()) {
        figure.heading->addNote(style, m_dots.empty() ? tr("lines: model") : tr("dots: measured   lines: model"));
    }
    figure.headroom = 20 * style.unit;
    axes.area = QRectF(viewport()->rect()).adjusted(0, figure.heading->height(), -4 * style.unit, -19 * style.unit);
    axes.area.setHeight(std::max(axes.area.height(), 3 * figure.headroom));
    axes.up = {lowest - 0.06 * (highest - lowest), highest, 0, unit};
    axes.up.most = axes.up.valueAt(axes.area.height() / (axes.area.height() - 1.2 * figure.headroom));
    axes.up.divide(axes.area.height() / (28 * style.unit));
    axes.area.setLeft(axes.widthOfNumbers(style) + 8 * style.unit);
    axes.area.setWidth(std::max(axes.area.width(), 1.0));
    const double share = std::max(0.5, 1 - (isMotion(m_quantity) ? 26 : 50) * style.unit / axes.area.width());
    axes.across = {std::lerp(times.from, times.to, -0.02), std::lerp(times.from, times.to, 1 / share), 0,
                   Dimension::Time};
    axes.across.entitle("<i>t</i>");
    axes.across.divide(std::clamp(axes.area.width() / (55 * style.unit), 1.0, 10.0));
}

void MeasuredChart::refresh()
{
    const MeasuredView& measured = m_lab.measured();
    if (!measured.isShown() || m_grip) {
        return;
    }
    const PaintStyle style(*this);
    const FitStretch times = measured.times();
    const MeasuredCollision* hit = measured.recording() ? measured.collision() : nullptr;
    m_edges =
        hit ? std::optional(Edges{hit->before.from, hit->before.to, hit->after.from, hit->after.to}) : std::nullopt;
    m_dots = measuredDots(times, style);
    m_isOutdated = false;
    Figure figure{{}, modelCurves(style)};
    chooseAxes(figure, times, style);
    figure.note = isMotion(m_quantity) || measured.knowsMasses() ? QString() : tr("This chart needs the masses.");
    setAccessibleName(tr("Chart of the measurement"));
    setFigure(std::move(figure));
}

double MeasuredChart::timeAt(QPointF pixel) const
{
    return axes().across.valueAt(std::clamp((pixel.x() - axes().area.left()) / axes().area.width(), 0.0, 1.0));
}

std::optional<MeasuredChart::Grip> MeasuredChart::gripAt(QPointF pixel) const
{
    if (!m_edges) {
        return std::nullopt;
    }
    const Edges& edges = *m_edges;
    const double time = timeAt(pixel);
    const auto distance = [&](double edge) { return std::abs(pixelOf(edge, 0).x() - pixel.x()); };
    const auto nearest = static_cast<std::size_t>(std::ranges::min_element(edges, {}, distance) - edges.begin());
    if (distance(edges.at(nearest)) <= 10 * PaintStyle(*this).unit) {
        return Grip{nearest, nearest, time, edges};
    }
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(edges, time) - edges.begin());
    return next % 2 == 1 ? std::optional(Grip{next - 1, next, time, edges}) : std::nullopt;
}

void MeasuredChart::mousePressEvent(QMouseEvent* event)
{
    m_grip = event->button() == Qt::LeftButton ? gripAt(event->position()) : std::nullopt;
    mouseMoveEvent(event);
}

void MeasuredChart::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_lab.measured().isShown()) {
        return;
    }
    m_pointer = event->position();
    if (m_grip) {
        // A stretch keeps at least two points, and stays on its side of the other.
        const auto& [first, last, time, edges] = *m_grip;
        const AnalysedRun& run = *m_lab.measured().run().analysis;
        const double least = first == 0 ? run.whole().from : edges.at(first - 1) + run.step;
        const double most = last == 3 ? run.whole().to : edges.at(last + 1) - run.step;
        const double way = std::round((timeAt(event->position()) - time) / run.step) * run.step;
        Edges moved = edges;
        for (std::size_t edge = first; edge <= last; ++edge) {
            moved.at(edge) +=
                std::clamp(way, std::min(least - edges.at(first), 0.0), std::max(most - edges.at(last), 0.0));
        }
        m_edges = moved;
    } else if (event->buttons().testFlag(Qt::LeftButton)) {
        m_lab.seeker().seek(std::max(timeAt(event->position()) - m_lab.playback().clockStart(), 0.0));
    } else {
        const std::optional<Grip> grip = gripAt(event->position());
        viewport()->setCursor(!grip ? Qt::ArrowCursor
                                    : (grip->first == grip->last ? Qt::SizeHorCursor : Qt::OpenHandCursor));
    }
    viewport()->update();
}

void MeasuredChart::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Grip> grip = std::exchange(m_grip, std::nullopt);
    if (grip && m_edges && *m_edges != grip->edges) {
        const Edges edges = *m_edges;
        emit stretchesDragged({{edges[0], edges[1]}, {edges[2], edges[3]}});
    } else if (grip) {
        m_lab.seeker().seek(std::max(timeAt(event->position()) - m_lab.playback().clockStart(), 0.0));
    }
    refresh();
}

void MeasuredChart::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    viewport()->update();
}

void MeasuredChart::resizeEvent(QResizeEvent* event)
{
    Plot::resizeEvent(event);
    refresh();
}

void MeasuredChart::drawBackground(QPainter* painter, const QRectF& rect)
{
    Plot::drawBackground(painter, rect);
    if (!m_edges) {
        return;
    }
    const PaintStyle style(*this);
    const Edges& edges = *m_edges;
    painter->save();
    painter->setFont(style.scaledFont(0.88));
    for (std::size_t edge = 0; const QString& name : {tr("before"), tr("after")}) {
        QRectF band = axes().area;
        band.setLeft(pixelOf(edges.at(edge++), 0).x());
        band.setRight(pixelOf(edges.at(edge++), 0).x());
        painter->fillRect(band, withAlpha(style.accent, 0.08));
        for (const double x : {band.left(), band.right()}) {
            drawRule(*painter, {x, band.top()}, {x, band.bottom()}, style.unit, withAlpha(style.accent, 0.45));
            const QRectF grip(x - 2.5 * style.unit, band.top(), 5 * style.unit, 17 * style.unit);
            drawPanel(*painter, grip, 2 * style.unit, style.accent, style.accent);
        }
        painter->setPen(style.accent);
        if (painter->fontMetrics().horizontalAdvance(name) + 8 * style.unit < band.width()) {
            painter->drawText(band, Qt::AlignHCenter | Qt::AlignTop, name);
        }
    }
    painter->restore();
}

void MeasuredChart::drawForeground(QPainter* painter, const QRectF& rect)
{
    const PaintStyle style(*this);
    painter->save();
    for (const Dots& dots : m_dots) {
        const double radius = std::clamp(0.6 * axes().area.width() / static_cast<double>(dots.points.size() + 1),
                                         1.8 * style.unit, 3.2 * style.unit);
        painter->setPen(style.pen(style.paper, 0.6));
        painter->setBrush(dots.color);
        for (const QPointF point : dots.points) {
            painter->drawEllipse(pixelOf(point.x(), point.y()), radius, radius);
        }
    }
    const double x = pixelOf(m_lab.playback().clockStart() + m_lab.playback().time(), 0).x();
    if (!window()->testAttribute(Qt::WA_DontShowOnScreen) && x <= axes().area.right() && m_lab.measured().model()) {
        drawRule(*painter, {x, axes().area.top()}, {x, axes().area.bottom()}, 1.5 * style.unit, style.muted);
    }
    Plot::drawForeground(painter, rect);
    if (m_pointer && !m_grip && axes().area.contains(*m_pointer)) {
        drawReadings(*painter, style, *m_pointer);
    }
    painter->restore();
}

/// The measured points that are nearest in time, from which a class can work out the velocities itself.
void MeasuredChart::drawReadings(QPainter& painter, const PaintStyle& style, QPointF pointer) const
{
    std::vector<TooltipRow> rows;
    double time = timeAt(pointer);
    for (std::size_t body = 0; body < m_dots.size(); ++body) {
        const QList<QPointF>& points = m_dots[body].points;
        const auto nearest =
            std::ranges::min_element(points, {}, [&](QPointF point) { return std::abs(point.x() - time); });
        if (nearest == points.end() || std::abs(pixelOf(nearest->x(), 0).x() - pointer.x()) > 20 * style.unit) {
            continue;
        }
        if (rows.empty()) {
            time = nearest->x();
            rows.push_back({style.muted, "t", withUnit(formatNumber(time, 4), u"s")});
        }
        const QString number =
            formatNumber(axes().up.unit.fromSi(nearest->y()), dimensionOf(m_quantity) == Dimension::Length ? 4 : 3);
        rows.push_back({m_dots[body].color, body < 2 ? QString::number(body + 1) : tr("total"),
                        withUnit(number, axes().up.unit.symbol())});
    }
    if (!rows.empty()) {
        drawValueTooltip(painter, style, pointer, viewport()->rect(), rows);
    }
}

} // namespace carom
