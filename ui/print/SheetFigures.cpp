#include "ui/print/SheetFigures.h"

#include "core/text/BallNames.h"
#include "ui/charts/Curves.h"
#include "ui/charts/Plot.h"
#include "ui/charts/SystemCurves.h"
#include "ui/print/Pictures.h"
#include "ui/results/SolutionSheet.h"

#include <QCoreApplication>

namespace carom {

namespace {

/// The pixels of a square of 5 mm.
constexpr double squareSize = 5 * paperResolution / 25.4;
constexpr QRectF sketchArea(questionIndent + 52, 26, 500, 170);

/// The start and the length of a sketch, in seconds. It reaches up to the question's time, or else well beyond its
/// collision. A short force is shown from its first touch.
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

/// The curves of the balls, and their sum where that means something, with their times counted from the request's
/// start.
std::vector<Curve> curvesToSketch(const Run& run, const CurveRequest& request)
{
    const PaintStyle style = paperStyle();
    std::vector<Curve> curves = ballCurves(run, request, style);
    for (const BallIndex ball : request.balls) {
        curves[ball].label = ballCalled(run.scene(), ball);
    }
    if (curves.size() > 1 && (request.quantity == Quantity::MomentumX || request.quantity == Quantity::Energy)) {
        curves.push_back({Curve::Role::Total, QCoreApplication::translate("carom::Worksheet", "Sum"), style.ink,
                          lineOfAllBalls(run, request)});
    }
    for (Curve& curve : curves) {
        curve.points = QPolygonF(curve.points).translated(-request.from, 0);
    }
    return curves;
}

/// The chart that a question asks for. If the run is too long or too crowded, it has neither curves nor numbers.
Plot::Figure sketchOf(const Exercise& exercise, Quantity quantity, bool centreOfMassFrame)
{
    constexpr BallIndex mostCurves = 5;
    const Scene& scene = *exercise.scene;
    const Dimension dimension = dimensionOf(quantity);
    Plot::Figure sketch{{{}, {}, sketchArea, Medium::Paper}};
    AxisRange& times = sketch.axes.across;
    AxisRange& values = sketch.axes.up;
    times.unit = unitIn(scene, Dimension::Time);
    values = {quantity == Quantity::Energy ? 0.0 : -1.0, 1, 0, unitIn(scene, dimension)};

    const KeepGoing patient = withinSteps(50'000);
    Run run(exercise.scene);
    const auto span = scene.ballCount() <= mostCurves ? spanToSketch(run, exercise, patient) : std::nullopt;
    if (!span) {
        return sketch;
    }
    const auto [start, length] = *span;
    const AxisRange whole =
        AxisRange::around(0, length, run.scales().timeUnit, 10, unitIn(scene, Dimension::Time, length));
    if (!run.timeline().seek(start + whole.most, patient)) {
        return sketch;
    }
    times = whole;
    times.least = 0;
    const CurveRequest request{quantity,
                               run.timeline().legs().all().front(),
                               firstBalls(scene.balls.size()),
                               Viewpoint::of(scene, centreOfMassFrame),
                               start,
                               std::min(start + times.most, run.timeline().timeReached())};
    sketch.curves = curvesToSketch(run, request);

    // Axes that are the same on both sides do not give away a sign.
    const bool hasSign = dimension != Dimension::Energy && dimension != Dimension::Length;
    const auto [lowest, highest] = extremesOf(sketch.curves);
    const double size = std::max(highest, -lowest);
    values =
        AxisRange::around(hasSign ? -size : lowest, hasSign ? size : highest, 1, 8, unitIn(scene, dimension, size));
    values.least = hasSign ? -values.most : values.least;
    return sketch;
}

} // namespace

Block startPicture(const Scene& scene, bool centreOfMassFrame, const HiddenValues& hidden, bool isSmall)
{
    const auto lab = std::make_shared<Lab>();
    lab->open(scene);
    // The lesson's overlays are left out, since a preview would give the answer away.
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
    constexpr std::array quantities{Quantity::VelocityX, Quantity::PositionX, Quantity::VelocityX,
                                    Quantity::MomentumX, Quantity::Energy,    Quantity::ForceX};
    const Quantity quantity = quantities.at(static_cast<std::size_t>(exercise.question.sketch));
    Plot::Figure sketch = sketchOf(exercise, quantity, centreOfMassFrame);
    sketch.axes.across.entitle("<i>t</i>");
    sketch.axes.up.entitle(symbolOf(quantity, exercise.scene->track));
    if (!withCurves) {
        sketch.curves.clear();
    }
    const QSize size(printedWidth, qRound(sketchArea.bottom()) + 24);
    return {static_cast<double>(size.height()), [sketch, size](QPainter& painter) {
                Plot plot;
                showForPaper(plot, size);
                plot.setFigure(sketch);
                plot.render(&painter, plot.rect(), plot.rect());
            }};
}

Blocks solutionBlocks(const WorkedSolution& solution)
{
    // The working is smaller than on the screen, and its steps stand closer together.
    constexpr double shrinking = 0.74;
    constexpr int overlap = 12;
    const auto width = static_cast<int>((printedWidth - questionIndent / 2.0) / shrinking);
    Blocks blocks;
    for (const SolutionStep& step : solution) {
        const auto sheet = std::make_shared<SolutionSheet>();
        dressForPaper(*sheet);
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
