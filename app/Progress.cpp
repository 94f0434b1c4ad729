#include "app/Progress.h"

#include "app/Terminal.h"

#include <QDeadlineTimer>
#include <QScopeGuard>

#include <cstdio>

namespace carom {

void withProgressLine(const BackgroundJob::Work& work)
{
    constexpr std::chrono::milliseconds interval(500);
    QDeadlineTimer next(interval);
    bool isShown = false;
    unsigned calls = 0;
    const auto erase = qScopeGuard([&] { std::fputs(isShown ? "\r              \r" : "", stderr); });
    work([&, onTerminal = errorsGoToTerminal()](double share) {
        if (onTerminal && ++calls % 1024 == 0 && next.hasExpired()) {
            std::fprintf(stderr, "\rcarom: %3d %%", static_cast<int>(100 * share));
            isShown = true;
            next.setRemainingTime(interval);
        }
        return true;
    });
}

} // namespace carom
