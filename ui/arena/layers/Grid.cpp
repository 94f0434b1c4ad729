#include "ui/arena/layers/Grid.h"

#include "core/scene/Limits.h"
#include "core/text/numbers/Formatting.h"

namespace carom {

DisplayUnit rulerUnit(const Canvas& canvas)
{
    const Region seen = canvas.camera.visible();
    return canvas.readouts.unit(Dimension::Length, std::max(maxNorm(seen.least), maxNorm(seen.most)));
}

Vec2 rulerZero(const Canvas& canvas)
{
    const std::optional<MeasuredModel>& model = canvas.lab.measured().model();
    return model ? model->shifts[0] : Vec2{};
}

QString rulerNumber(const DisplayUnit& unit, double metres)
{
    return withUnit(formatNumber(unit.fromSi(metres) + 0.0, 10), unit.symbol());
}

std::vector<GridLine> gridLines(const Canvas& canvas, double Vec2::* axis)
{
    constexpr double mostLines = 500;
    const Camera& camera = canvas.camera;
    const Vec2 zero = rulerZero(canvas);
    const Vec2 least = camera.toMetres(toVec(canvas.geometry.floor().bottomLeft())) - zero;
    const Vec2 most = camera.toMetres(toVec(canvas.geometry.floor().topRight())) - zero;
    const double step = canvas.context.gridStep();
    const auto text = [shown = rulerUnit(canvas)](double value) { return rulerNumber(shown, value); };
    const double widest =
        QFontMetricsF(canvas.painter.font()).horizontalAdvance(text(roundedToStep(most.x, step) + step) + "00");
    // The numbered lines are a round length apart too, and far enough for their numbers. A floor has few.
    const double pixels = std::max(1.6 * widest, canvas.scene.track ? 0 : 85 * canvas.style.unit);
    const double apart = niceAtLeast(std::max(pixels / camera.scale(), step));
    const double every = std::round((std::abs(std::remainder(apart / step, 1)) > 0.1 ? 2 : 1) * apart / step);

    const double first = std::ceil(least.*axis / step - tolerance::rulerEnd);
    const double count = std::min(std::floor(most.*axis / step + tolerance::rulerEnd) - first, mostLines);
    std::vector<GridLine> lines;
    for (int line = 0; line <= count; ++line) {
        const double value = (first + line) * step;
        lines.push_back({camera.toPixels(zero + Vec2{value, value}).*axis,
                         std::fmod(first + line, every) == 0 ? text(value) : QString()});
    }
    return lines;
}

void drawGridLine(const Canvas& canvas, const GridLine& line, QPointF from, QPointF to)
{
    const PaintStyle& style = canvas.style;
    drawRule(canvas.painter, from, to, style.unit, blend(style.faint, style.paper, line.number.isEmpty() ? 0.6 : 0.2));
}

void drawGridNumber(const Canvas& canvas, const GridLine& line, double level)
{
    const QFontMetricsF metrics(canvas.painter.font());
    QRectF rect(0, 0, metrics.horizontalAdvance(line.number), metrics.ascent());
    const QMarginsF half = QMarginsF(rect.width(), rect.height(), rect.width(), rect.height()) / 2 + 3;
    const Vec2 centre =
        clamped({line.pixel, level + half.top() + 4 * canvas.style.unit}, canvas.camera.picture().marginsRemoved(half));
    rect.moveCenter(toPoint(centre));
    // Pushed along its axis, it would stand at the wrong line.
    if (line.number.isEmpty() || std::abs(centre.x - line.pixel) > 6 * canvas.style.unit ||
        canvas.labels.isTaken(rect + QMarginsF(6, 2, 6, 2) * canvas.style.unit)) {
        return;
    }
    canvas.painter.setPen(canvas.style.muted);
    canvas.painter.drawText(toPoint(centre + Vec2{-rect.width(), metrics.capHeight()} / 2), line.number);
    canvas.labels.reserve(rect);
}

} // namespace carom
