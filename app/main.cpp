#include "app/Commands.h"
#include "app/Terminal.h"
#include "app/WindowCommand.h"

#include <QApplication>

using namespace carom;

namespace {

Language languageOf(const CommandLine& call)
{
    return call.language().value_or(preferredLanguage(QLocale::system().uiLanguages()));
}

QString noDisplayMessage(const CommandLine& call)
{
    const Translation translation(languageOf(call));
    return qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
               ? CommandLine::tr("There is no display that the window can use; commands such as “carom run” need none.")
               : CommandLine::tr("There is no display that the window can use; Wayland needs a running compositor and "
                                 "Qt’s plugin, which Debian calls qt6-wayland.");
}

ExitStatus runWithoutDisplay(CommandLine& call)
{
    const Utf8Terminal terminal;
    const Translation translation(languageOf(call));
    try {
        call.check();
        if (const Command* command = commandNamed(call.command())) {
            return command->run(call);
        }
        print((call.command() == "help" ? helpText() : "Carom " CAROM_VERSION "\n").toUtf8());
        return ExitStatus::Done;
    } catch (const UsageError& error) {
        complain(QString::fromUtf8(error.what()));
        complain(CommandLine::tr("“carom --help” shows how to call it."));
        return ExitStatus::BadCall;
    } catch (const FileError& error) {
        complain(error.message());
        return ExitStatus::BadFile;
    }
}

} // namespace

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): only a fault in Carom could throw here.
{
    QCoreApplication::setOrganizationName("Carom");
    QCoreApplication::setApplicationName("carom");
    QCoreApplication::setApplicationVersion(CAROM_VERSION);

    auto application = std::make_unique<QCoreApplication>(argc, argv);
    CommandLine call(QCoreApplication::arguments());
    if (call.command().isEmpty() && call.isSound()) {
        const QString noDisplay = noDisplayMessage(call);
        application.reset();
        return runWindow(argc, argv, call, noDisplay);
    }
    if (call.has("output")) {
        // Drawing needs fonts but no screen, so Qt's remarks on what a missing screen cannot do are left out.
        application.reset();
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& text) {
            if (!text.contains("XDG_RUNTIME_DIR") && !text.startsWith("This plugin does not support")) {
                complain(text);
            }
        });
        application = std::make_unique<QApplication>(argc, argv);
    }
    return static_cast<int>(runWithoutDisplay(call));
}
