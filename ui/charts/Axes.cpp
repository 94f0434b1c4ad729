#include "ui/charts/Axes.h"

#include "core/scene/Limits.h"
#include "core/text/numbers/Formatting.h"
#include "ui/drawing/Shapes.h"

namespace carom {

namespace {

constexpr double tickNumberScale = 0.88;
/// Pixels by which the arrows of paper reach beyond the plot.
constexpr double arrowOverhang = 16;

} // namespace

AxisRange AxisRange::around(double lowest, double highest, double fallback, double steps, const DisplayUnit& unit)
{
    AxisRange axis{std::min(lowest, 0.0), std::max(highest, 0.0), 0, unit};
    axis.most = axis.least == axis.most ? fallback : axis.most;
    steps = std::max(steps, 2.0);
    axis.divide(steps);
    // An amount that cannot be negative gets no negative number, and the highest curve has room for a label above it.
    const double range = axis.most - axis.least;
    axis.least -= axis.least < 0 ? 0.07 * range : std::min(0.05 * range, unit.toSi(axis.step) / 2);
    axis.most += std::clamp(1 / steps, 0.07, 0.25) * range;
    return axis;
}

void AxisRange::divide(double steps)
{
    step = niceAtLeast(unit.fromSi(most - least) / steps);
}

double AxisRange::rounded(double value, double share) const
{
    return unit.toSi(roundedToStep(unit.fromSi(value), powerOfTenAtMost(unit.fromSi(most - least) * share)));
}

std::vector<double> AxisRange::ticks() const
{
    if (step == 0) {
        return {};
    }
    const double first = std::ceil(unit.fromSi(least) / step - tolerance::lastTick);
    const double last = std::floor(unit.fromSi(most) / step + tolerance::lastTick);
    std::vector<double> result;
    for (int tick = 0; tick <= last - first; ++tick) {
        result.push_back(unit.toSi(roundedToStep((first + tick) * step, step)));
    }
    return result;
}

QString AxisRange::numberAt(double value) const
{
    return formatNumber(unit.fromSi(value), 12);
}

void AxisRange::entitle(const QString& symbol)
{
    title = axisTitle(symbol, unit.symbol());
}

double Axes::widthOfNumbers(const PaintStyle& style) const
{
    const QFont font = style.scaledFont(tickNumberScale);
    double width = 0;
    for (const double tick : up.ticks()) {
        width = std::max(width, richTextSize(up.numberAt(tick), font).width());
    }
    return width;
}

void Axes::drawGrid(QPainter& painter, const PaintStyle& style) const
{
    const auto rule = [&](QPointF from, QPointF to) {
        if (medium == Medium::Paper) {
            painter.setPen(rulingPen());
            painter.drawLine(from, to);
        } else {
            drawRule(painter, from, to, style.unit, style.faint);
        }
    };
    for (const double tick : up.ticks()) {
        rule(pixelOf(across.least, tick), pixelOf(across.most, tick));
    }
    for (const double tick : across.ticks()) {
        rule(pixelOf(tick, up.least), pixelOf(tick, up.most));
    }
    for (QLineF axis :
         {QLineF(pixelOf(across.least, 0), pixelOf(across.most, 0)), {area.bottomLeft(), area.topLeft()}}) {
        if (medium == Medium::Paper) {
            axis.setLength(axis.length() + arrowOverhang);
            drawArrow(painter, toVec(axis.p1()), toVec(axis.p2()), style.pen(style.ink, 1));
        } else {
            drawRule(painter, axis.p1(), axis.p2(), style.unit, blend(style.paper, style.muted, 0.6));
        }
    }
}

void Axes::draw(QPainter& painter, const PaintStyle& style, double pictureWidth) const
{
    const double gap = 5 * style.unit;
    const QFont font = style.scaledFont(tickNumberScale);
    const QPointF corner(pictureWidth - 3 * style.unit, area.bottom() + style.unit);
    painter.setFont(medium == Medium::Paper ? style.font : font);
    painter.setPen(medium == Medium::Paper ? style.ink : style.muted);
    if (medium == Medium::Paper) {
        drawRichText(painter, pixelOf(across.most, 0) + QPointF(arrowOverhang + gap, 0), Qt::AlignVCenter,
                     across.title);
    } else {
        drawRichText(painter, corner, Qt::AlignRight, across.title);
    }
    painter.setFont(font);
    const auto write = [&](QPointF anchor, Qt::Alignment alignment, const QString& number) {
        // The screen keeps typeset texts from frame to frame. A PDF would parse each of them anew.
        if (medium == Medium::Paper) {
            painter.drawText(QRectF(anchor, anchor), static_cast<int>(alignment) | Qt::TextDontClip, number);
        } else {
            drawRichText(painter, anchor, alignment, number);
        }
    };
    for (const double tick : up.ticks()) {
        write({area.left() - gap, pixelOf(0, tick).y()}, Qt::AlignRight | Qt::AlignVCenter, up.numberAt(tick));
    }
    const double titleLeft = corner.x() - richTextSize(across.title, font).width();
    for (const double tick : across.ticks()) {
        const double x = pixelOf(tick, 0).x();
        if (const QString number = across.numberAt(tick);
            medium == Medium::Paper || x + richTextSize(number, font).width() / 2 < titleLeft - gap) {
            write({x, corner.y()}, Qt::AlignHCenter, number);
        }
    }
}

QPen rulingPen()
{
    return {QColor(0xc4, 0xc8, 0xcc), 0.6};
}

} // namespace carom
