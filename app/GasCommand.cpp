#include "app/Commands.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/scene/Gas.h"
#include "core/scene/Limits.h"
#include "core/text/ProblemText.h"

namespace carom {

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

} // namespace carom
