#include "app/Commands.h"
#include "core/io/SceneWriter.h"
#include "core/physics/Engine.h"
#include "core/text/ProblemText.h"
#include "core/text/Quantities.h"

namespace carom {

ExitStatus runScene(const CommandLine& call)
{
    const double until = call.number("until", 0, limits::maxTime);
    const auto scene = std::make_shared<const Scene>(call.scene().scene);
    Engine engine(scene);
    const Frame frame = engine.runTo(until);
    print(runToJson(*scene, frame));
    if (const auto& reason = engine.stopReason()) {
        complain(call.sceneName() + ": " +
                 CommandLine::tr("The run stopped at %1 s. %2").arg(formatNumber(frame.time, 6), describe(*reason)));
        return ExitStatus::StoppedEarly;
    }
    return ExitStatus::Done;
}

} // namespace carom
