#include "app/CommandLine.h"
#include "app/RunCommand.h"
#include "app/WindowCommand.h"

using namespace carom;

namespace {

ExitStatus runWithoutDisplay(CommandLine& call)
{
    const Translation translation(call.language().value_or(preferredLanguage(QLocale::system().uiLanguages())));
    try {
        call.check();
    } catch (const UsageError& error) {
        complain(QString::fromUtf8(error.what()));
        complain(CommandLine::tr("“carom --help” shows how to call it."));
        return ExitStatus::BadCall;
    }
    if (call.command() == CommandLine::Command::Window) {
        complain(CommandLine::tr("There is no display for the window. “carom run” works without one."));
        return ExitStatus::BadCall;
    }
    if (call.command() == CommandLine::Command::Run) {
        return runScene(call.file().value_or(QString()), call.until());
    }
    const QString text =
        call.command() == CommandLine::Command::Help ? CommandLine::help() : "Carom " CAROM_VERSION "\n";
    return print(text.toLocal8Bit()) ? ExitStatus::Done : ExitStatus::BadFile;
}

} // namespace

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): only a fault in Carom could throw here.
{
    QCoreApplication::setOrganizationName("Carom");
    QCoreApplication::setApplicationName("carom");
    QCoreApplication::setApplicationVersion(CAROM_VERSION);

    auto console = std::make_unique<QCoreApplication>(argc, argv);
    CommandLine call(QCoreApplication::arguments());
    if (call.command() != CommandLine::Command::Window || !call.isSound() || !hasDisplay()) {
        return static_cast<int>(runWithoutDisplay(call));
    }
    console.reset();
    return runWindow(argc, argv, call);
}
