#include "app/Console.h"

#include "app/Terminal.h"
#include "core/io/FileError.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFile>
#include <QScopeGuard>

#include <cstdio>

namespace carom {

void complain(const QString& message)
{
    std::fputs(("carom: " + message + '\n').toUtf8().constData(), stderr);
}

void print(const QByteArray& text)
{
    QFile output;
    if (!output.open(stdout, QIODevice::WriteOnly) || output.write(text) != text.size() || !output.flush()) {
        throw FileError(
            QCoreApplication::translate("Console", "The output cannot be written: %1").arg(output.errorString()));
    }
}

void concerning(const QString& path, const std::function<void()>& work)
{
    try {
        work();
    } catch (const FileError& error) {
        throw FileError(path + ": " + error.message());
    }
}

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
