#include "app/Commands.h"
#include "core/io/scenes/SceneFormat.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/io/tables/RunExport.h"
#include "core/lesson/SetUp.h"
#include "core/scene/Gas.h"
#include "core/scene/Validation.h"
#include "core/text/ProblemText.h"
#include "core/text/numbers/Formatting.h"
#include "ui/drawing/Theme.h"
#include "ui/print/Pictures.h"

#include <QPainter>

namespace carom {

namespace {

/// The file's changes by hand, if they act.
Changes changesOf(const LoadedScene& loaded)
{
    return loaded.scene.editing == Editing::Now && hasOneStart(loaded.lesson) ? loaded.changes : Changes();
}

ChangingSimulation simulationToRun(const CommandLine& call)
{
    const qsizetype method = call.has("method") ? format::methods.indexOf(call.text("method")) : 0;
    if (method < 0) {
        throw UsageError(CommandLine::tr("--method takes only these values: %1.").arg(format::methods.join(", ")));
    }
    const double rate =
        call.has("frame-rate") ? call.number("frame-rate", limits::minFrameRate, limits::maxFrameRate) : 0;
    LoadedScene loaded = call.scene();
    Scene& scene = loaded.scene;
    const Changes changes = changesOf(loaded);
    scene.frameRate = rate > 0 ? rate : scene.frameRate;
    if (call.has("method")) {
        scene.method = static_cast<Method>(method);
        if (const auto problem = findProblem(scene)) {
            throw FileError(call.sceneName() + ": " + describe(*problem));
        }
    }
    return ChangingSimulation(std::make_shared<const Scene>(std::move(scene)), changes);
}

} // namespace

ExitStatus printGas(const CommandLine& call)
{
    const auto gas =
        standardGas(call.wholeNumber("count", 1, limits::maxBalls), call.number("packing", 1e-6, densestGas),
                    call.has("seed") ? call.wholeNumber("seed", 0, std::numeric_limits<int>::max()) : 1);
    if (const auto* problem = std::get_if<Problem>(&gas)) {
        throw UsageError(describe(*problem));
    }
    print(sceneToJson(std::get<Scene>(gas)));
    return ExitStatus::Done;
}

ExitStatus runScene(const CommandLine& call)
{
    const double until = call.number("until", 0, limits::maxTime);
    ExportRequest request{until};
    if (call.has("samples") || call.has("every")) {
        request.samplesPath = call.text("samples");
        request.every = call.number("every", 1e-60, limits::maxTime);
    }
    request.collisionsPath = call.has("collisions") ? call.text("collisions") : QString();
    call.checkOutputs({"samples", "collisions"});
    ChangingSimulation simulation = simulationToRun(call);
    concerning((request.samplesPath + ' ' + request.collisionsPath).trimmed(), [&] {
        withProgressLine([&](const ReportProgress& report) { exportRun(simulation, request, report); });
    });
    const Frame frame = simulation.runTo(until);
    print(runToJson(simulation, frame));
    if (const auto& reason = simulation.stopReason()) {
        complain(call.sceneName() + ": " +
                 CommandLine::tr("The run stopped at %1 s. %2").arg(formatNumber(frame.time, 6), describe(*reason)));
        return ExitStatus::StoppedEarly;
    }
    return ExitStatus::Done;
}

ExitStatus renderScene(const CommandLine& call)
{
    const double time = call.number("at", 0, limits::maxTime);
    const QString path = call.text("output");
    if (pictureFormatOf(path).isEmpty()) {
        throw UsageError(CommandLine::tr("--output must end in .png, .svg or .pdf."));
    }
    call.checkOutputs({"output"});
    const LoadedScene loaded = call.scene();
    applyTheme();
    Lab lab;
    lab.open(loaded.scene, {}, {}, {}, {}, changesOf(loaded));
    if (loaded.lesson) {
        lab.takeViewOf(*loaded.lesson);
    }
    lab.seeker().seek(time);
    while (lab.playback().isSeeking()) {
        QCoreApplication::processEvents();
    }

    const Picture arena = arenaPicture(lab, {1200, 660});
    const Picture whole{{1200, 900}, [&](QPainter& painter) {
                            arena.paint(painter);
                            painter.translate(0, arena.size.height());
                            chartsPicture(lab, Page::Charts, {1200, 240}).paint(painter);
                        }};
    concerning(path, [&] { savePicture(whole, path); });
    if (const auto& reason = lab.playback().stopReason()) {
        complain(call.sceneName() + ": " + describe(*reason));
        return ExitStatus::StoppedEarly;
    }
    return ExitStatus::Done;
}

} // namespace carom
