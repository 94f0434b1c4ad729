#include "ui/print/SheetFigures.h"

#include "core/physics/Viewpoint.h"
#include "core/text/BallNames.h"
#include "core/text/Quantity.h"
#include "core/text/numbers/Formatting.h"
#include "ui/charts/AxisRange.h"
#include "ui/drawing/Shapes.h"
#include "ui/drawing/Theme.h"
#include "ui/print/Pictures.h"
#include "ui/results/SolutionSheet.h"

namespace carom {

namespace {

/// 5 mm.
constexpr double squareSize = 5 * paperResolution / 25.4;
constexpr QRectF sketchArea(questionIndent + 52, 26, 500, 170);

QPen rulingPen()
{
    return {QColor(0xc4, 0xc8, 0xcc), 0.6};
}

/// What an answer sheet draws, and the scales of the empty axes.
struct Sketch {
    struct Curve {
        QString name;
        Rgb color = 0;
        QPolygonF points{};
    };

    Quantity quantity;
    std::vector<Curve> curves{}; ///< None if the run is too long.
    AxisRange times{};
    AxisRange values{};
};

/// Seconds: up to the question's time, or else well beyond its collision. A short force is shown from its first touch.
std::optional<std::pair<double, double>> spanToSketch(Run& run, const Exercise& exercise, const KeepGoing& patient)
{
    const Moment end = exercise.question.end;
    const auto collision = end.collision();
    if (run.seek(collision ? Moment::atCollision(*collision) : end, patient) == Run::Arrival::BrokenOff) {
        return std::nullopt;
    }
    const Frame frame = run.timeline().frame();
    if (exercise.question.sketch == Question::Sketch::Force && frame.lastContact && run.scene().pushes.empty()) {
        return std::pair(std::max(frame.lastContact->start, 0.0), 1.1 * frame.lastContact->duration);
    }
    if (end.time()) {
        return std::pair(0.0, frame.time);
    }
    run.forecastTo(frame.time + 10 * run.scales().timeUnit);
    const auto stop = std::ranges::find_if(run.stops(), [&](const ContactMoment& at) { return at.time >= frame.time; });
    return std::pair(0.0, stop != run.stops().end() ? stop->time : 1.6 * frame.time);
}

Sketch sketchOf(const Exercise& exercise, bool centreOfMassFrame)
{
    constexpr std::array quantities{Quantity::VelocityX, Quantity::PositionX, Quantity::VelocityX,
                                    Quantity::MomentumX, Quantity::Energy,    Quantity::ForceX};
    constexpr int samples = 400;
    constexpr BallIndex mostCurves = 5;
    const Scene& scene = *exercise.scene;
    Sketch sketch{quantities.at(static_cast<std::size_t>(exercise.question.sketch))};
    const KeepGoing patient = withinSteps(50'000);
    Run run(exercise.scene);
    const auto span = scene.ballCount() <= mostCurves ? spanToSketch(run, exercise, patient) : std::nullopt;
    if (!span) {
        return sketch;
    }
    sketch.times = AxisRange::around(0, span->second, run.scales().timeUnit, 10);
    sketch.times.least = 0;
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        sketch.curves.push_back({ballCalled(scene, ball), scene.balls[ball].color});
    }
    const bool adds = sketch.quantity == Quantity::MomentumX || sketch.quantity == Quantity::Energy;
    Sketch::Curve total{QCoreApplication::translate("carom::Worksheet", "Sum")};
    double lowest = 0;
    double highest = 0;
    for (int sample = 0; sample <= samples; ++sample) {
        const double time = sketch.times.most * sample / samples;
        if (!run.timeline().seek(span->first + time, patient)) {
            return {sketch.quantity};
        }
        const Frame frame = Viewpoint::of(scene, centreOfMassFrame).seen(run.timeline().frame());
        double sum = 0;
        for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
            const double value = sketch.quantity == Quantity::ForceX
                                     ? forceOn(frame, ball).x
                                     : valueOf(sketch.quantity, scene.balls[ball].mass, frame.balls[ball]);
            sketch.curves[ball].points << QPointF(time, value);
            sum += adds ? value : 0;
            lowest = std::min(lowest, value);
            highest = std::max(highest, value);
        }
        total.points << QPointF(time, sum);
        lowest = std::min(lowest, sum);
        highest = std::max(highest, sum);
    }
    if (adds && scene.ballCount() > 1) {
        sketch.curves.push_back(total);
    }
    // Axes that are the same on both sides do not give away a sign.
    const bool hasSign = sketch.quantity != Quantity::Energy && sketch.quantity != Quantity::PositionX;
    const double size = std::max(highest, -lowest);
    sketch.values = AxisRange::around(hasSign ? -size : lowest, hasSign ? size : highest, 1, 8);
    sketch.values.least = hasSign ? -sketch.values.most : (lowest < 0 ? sketch.values.least : 0);
    return sketch;
}

QPointF placeIn(const Sketch& sketch, QPointF point)
{
    return {sketchArea.left() + sketch.times.shareOf(point.x()) * sketchArea.width(),
            sketchArea.bottom() - sketch.values.shareOf(point.y()) * sketchArea.height()};
}

void paintAxes(QPainter& painter, const Sketch& sketch, bool onTrack)
{
    const PaintStyle style = paperStyle();
    const auto tick = [&](QPointF from, QPointF to, QPointF label, Qt::Alignment alignment, double value) {
        painter.setPen(rulingPen());
        painter.drawLine(from, to);
        painter.setPen(style.ink);
        drawRichText(painter, label, alignment, formatNumber(value, 6));
    };
    painter.setFont(style.scaledFont(0.85));
    for (const double time : sketch.curves.empty() ? std::vector<double>() : sketch.times.ticks()) {
        const QPointF foot = placeIn(sketch, {time, sketch.values.least});
        tick(foot, {foot.x(), sketchArea.top()}, foot + QPointF(0, 3), Qt::AlignHCenter | Qt::AlignTop, time);
    }
    for (const double value : sketch.curves.empty() ? std::vector<double>() : sketch.values.ticks()) {
        const QPointF left = placeIn(sketch, {0, value});
        tick(left, {sketchArea.right(), left.y()}, left - QPointF(5, 0), Qt::AlignRight | Qt::AlignVCenter, value);
    }
    const Vec2 origin = toVec(placeIn(sketch, {0, 0}));
    const QPointF right(sketchArea.right() + 16, origin.y);
    const QPointF top(origin.x, sketchArea.top() - 16);
    drawArrow(painter, origin, toVec(right), style.pen(style.ink, 1));
    drawArrow(painter, toVec(sketchArea.bottomLeft()), toVec(top), style.pen(style.ink, 1));
    painter.setFont(style.font);
    painter.setPen(style.ink);
    drawRichText(painter, right + QPointF(4, 0), Qt::AlignLeft | Qt::AlignVCenter, axisTitle("<i>t</i>", units::time));
    drawRichText(painter, top + QPointF(9, 2), Qt::AlignLeft | Qt::AlignVCenter,
                 axisTitle(symbolOf(sketch.quantity, onTrack), unitOf(sketch.quantity)));
}

/// They differ in their dashes too, for a printer without colours.
void paintCurves(QPainter& painter, const Sketch& sketch)
{
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine, Qt::DashDotDotLine};
    const PaintStyle style = paperStyle();
    painter.setFont(style.scaledFont(0.85));
    QPointF key(sketchArea.left() + 130, 10);
    for (std::size_t place = 0; place < sketch.curves.size(); ++place) {
        const Sketch::Curve& curve = sketch.curves[place];
        QPolygonF line;
        for (const QPointF point : curve.points) {
            line << placeIn(sketch, point);
        }
        painter.setPen(style.pen(style.legible(curve.color), 1.8, dashes.at(place % dashes.size())));
        painter.drawPolyline(line);
        painter.drawLine(key, key + QPointF(20, 0));
        drawRichText(painter, key + QPointF(24, 0), Qt::AlignLeft | Qt::AlignVCenter, curve.name);
        key.rx() += 34 + richTextSize(curve.name, painter.font()).width();
    }
}

} // namespace

Block startPicture(const Scene& scene, bool centreOfMassFrame, const HiddenValues& hidden, bool isSmall)
{
    const auto lab = std::make_shared<Lab>();
    lab->open(scene);
    // Not the lesson's overlays: a preview would give the answer away.
    lab->playback().followCentreOfMass(centreOfMassFrame);
    lab->options().setHidden(hidden);
    const bool isFlat = scene.track && !hasSlopes(scene) && !hasThreads(scene);
    const QSize size(printedWidth, isFlat ? 150 : (isSmall ? 180 : 240));
    return {static_cast<double>(size.height()), [lab, size](QPainter& painter) {
                painter.setClipRect(QRect({}, size));
                arenaPicture(*lab, size).paint(painter);
            }};
}

Block roomToCalculate()
{
    constexpr int rows = 7;
    constexpr auto columns = static_cast<int>((printedWidth - questionIndent) / squareSize);
    return {rows * squareSize + 4, [](QPainter& painter) {
                painter.translate(questionIndent, 0);
                painter.setPen(rulingPen());
                for (int row = 0; row <= rows; ++row) {
                    painter.drawLine(QLineF(0, row * squareSize, columns * squareSize, row * squareSize));
                }
                for (int column = 0; column <= columns; ++column) {
                    painter.drawLine(QLineF(column * squareSize, 0, column * squareSize, rows * squareSize));
                }
            }};
}

Block linesToWriteOn(int count)
{
    constexpr double spacing = 28;
    return {count * spacing + 4, [count](QPainter& painter) {
                painter.setPen(QPen(Qt::darkGray, 0.6));
                for (int line = 1; line <= count; ++line) {
                    painter.drawLine(QLineF(questionIndent, line * spacing - 4, printedWidth, line * spacing - 4));
                }
            }};
}

Block sketchAxes(const Exercise& exercise, bool centreOfMassFrame, bool withCurves)
{
    Sketch sketch = sketchOf(exercise, centreOfMassFrame);
    if (sketch.curves.empty() && sketch.quantity != Quantity::Energy) {
        sketch.values.least = -sketch.values.most;
    }
    return {sketchArea.bottom() + 24, [sketch, withCurves, onTrack = exercise.scene->track](QPainter& painter) {
                paintAxes(painter, sketch, onTrack);
                if (withCurves) {
                    paintCurves(painter, sketch);
                }
            }};
}

Blocks solutionBlocks(const WorkedSolution& solution)
{
    // Smaller than on the screen, and the steps close ranks.
    constexpr double shrinking = 0.74;
    constexpr int overlap = 12;
    const auto width = static_cast<int>((printedWidth - questionIndent / 2.0) / shrinking);
    Blocks blocks;
    for (const SolutionStep& step : solution) {
        const auto sheet = std::make_shared<SolutionSheet>();
        sheet->setPalette(lightPalette());
        sheet->setFont(paperStyle().font);
        sheet->setAutoFillBackground(false);
        sheet->setWorking({step});
        sheet->resize(width, sheet->heightForWidth(width));
        blocks.append({(sheet->height() - overlap) * shrinking - 4,
                       [sheet](QPainter& painter) {
                           painter.translate(questionIndent / 2.0, -overlap * shrinking / 2);
                           painter.scale(shrinking, shrinking);
                           sheet->render(&painter, {}, {}, {});
                       },
                       step.equations.empty()});
    }
    return blocks;
}

} // namespace carom
