#include "app/Commands.h"
#include "app/Progress.h"
#include "core/io/RunExport.h"
#include "core/io/SceneWriter.h"
#include "core/physics/Simulation.h"
#include "core/scene/Validation.h"
#include "core/text/ProblemText.h"
#include "core/text/Quantities.h"

#include <QFileInfo>

namespace carom {

namespace {

Scene sceneToRun(const CommandLine& call)
{
    if (call.has("method") && !methodNamed(call.text("method"))) {
        throw UsageError(CommandLine::tr("--method must be exact, run-on, push-apart or detect-only."));
    }
    const double rate =
        call.has("frame-rate") ? call.number("frame-rate", limits::minFrameRate, limits::maxFrameRate) : 0;
    Scene scene = call.scene().scene;
    scene.frameRate = rate > 0 ? rate : scene.frameRate;
    if (call.has("method")) {
        scene.method = methodNamed(call.text("method")).value_or(Method::Exact);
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
    QStringList paths;
    for (const QString& path : {request.samplesPath, request.collisionsPath, call.file().value_or(QString())}) {
        if (!path.isEmpty()) {
            paths << QFileInfo(path).absoluteFilePath();
        }
    }
    if (paths.removeDuplicates() > 0) {
        throw UsageError(CommandLine::tr("The scene, --samples and --collisions each need a file of their own."));
    }
    const auto scene = std::make_shared<const Scene>(sceneToRun(call));
    const auto simulation = Simulation::of(scene);
    concerning((request.samplesPath + ' ' + request.collisionsPath).trimmed(), [&] {
        Progress progress;
        exportRun(*scene, *simulation, request, [&progress](double share) {
            progress.report(share);
            return true;
        });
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
