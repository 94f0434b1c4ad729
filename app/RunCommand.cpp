#include "app/Commands.h"
#include "app/Progress.h"
#include "core/io/scenes/SceneFormat.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/io/tables/RunExport.h"
#include "core/scene/Validation.h"
#include "core/text/ProblemText.h"
#include "core/text/numbers/Formatting.h"
#include "core/timeline/SimulationChoice.h"

namespace carom {

namespace {

Scene sceneToRun(const CommandLine& call)
{
    const qsizetype method = call.has("method") ? format::methods.indexOf(call.text("method")) : 0;
    if (method < 0) {
        throw UsageError(CommandLine::tr("--method takes only these values: %1.").arg(format::methods.join(", ")));
    }
    const double rate =
        call.has("frame-rate") ? call.number("frame-rate", limits::minFrameRate, limits::maxFrameRate) : 0;
    Scene scene = call.scene().scene;
    scene.frameRate = rate > 0 ? rate : scene.frameRate;
    if (call.has("method")) {
        scene.method = static_cast<Method>(method);
        if (const auto problem = findProblem(scene)) {
            throw FileError(call.sceneName() + ": " + describe(*problem));
        }
    }
    return scene;
}

} // namespace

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
    const auto scene = std::make_shared<const Scene>(sceneToRun(call));
    const auto simulation = simulationFor(scene);
    concerning((request.samplesPath + ' ' + request.collisionsPath).trimmed(), [&] {
        withProgressLine([&](const ReportProgress& report) { exportRun(*scene, *simulation, request, report); });
    });
    const Frame frame = simulation->runTo(until);
    print(runToJson(*scene, frame));
    if (const auto& reason = simulation->stopReason()) {
        complain(call.sceneName() + ": " +
                 CommandLine::tr("The run stopped at %1 s. %2").arg(formatNumber(frame.time, 6), describe(*reason)));
        return ExitStatus::StoppedEarly;
    }
    return ExitStatus::Done;
}

} // namespace carom
