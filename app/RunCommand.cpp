#include "app/RunCommand.h"

#include "core/io/SceneReader.h"
#include "core/io/SceneWriter.h"
#include "core/physics/Engine.h"
#include "core/text/ProblemText.h"
#include "core/text/Quantities.h"

namespace carom {

ExitStatus runScene(const QString& path, double until)
{
    LoadedScene loaded;
    try {
        loaded = loadScene(path);
    } catch (const FileError& error) {
        complain(path + ": " + error.message());
        return ExitStatus::BadFile;
    }
    if (!loaded.unknownKeys.isEmpty()) {
        complain(path + ": " + unknownKeysWarning(loaded.unknownKeys));
    }

    const auto scene = std::make_shared<const Scene>(std::move(loaded.scene));
    Engine engine(scene);
    const Frame frame = engine.runTo(until);
    if (!print(runToJson(*scene, frame))) {
        return ExitStatus::BadFile;
    }
    if (const auto& reason = engine.stopReason()) {
        complain(path + ": " +
                 CommandLine::tr("The run stopped at %1 s. %2").arg(formatNumber(frame.time, 6), describe(*reason)));
        return ExitStatus::StoppedEarly;
    }
    return ExitStatus::Done;
}

} // namespace carom
