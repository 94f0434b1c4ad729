#include "app/WindowCommand.h"

#include "app/Console.h"
#include "app/ScreenSaverPause.h"
#include "core/model/OuterEnvironment.h"
#include "ui/drawing/Theme.h"
#include "ui/shell/MainWindow.h"

#include <QApplication>
#include <QFontDatabase>
#include <QStyleFactory>

namespace carom {

namespace {

/// Without a display Qt writes half a page and aborts. Its remarks are held back until it has found one.
std::unique_ptr<QApplication> connectToDisplay(int& argc, char** argv, const QString& noDisplay)
{
    static QString lastWords;
    static QStringList remarks;
    lastWords = noDisplay;
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
            if (type == QtFatalMsg) {
                complain(lastWords);
                std::_Exit(static_cast<int>(ExitStatus::BadCall));
            }
            type == QtDebugMsg ? complain(text) : remarks.append(text);
        });
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    std::ranges::for_each(std::as_const(remarks), complain);
    return application;
}

} // namespace

int runWindow(int& argc, char** argv, const CommandLine& call, const QString& noDisplay)
{
    QApplication::setDesktopFileName("org.carom.Carom");
    // The loader has read it for good, and Qt may start a program, such as dbus-launch, while it connects.
    restoreOuterVariable("LD_LIBRARY_PATH");
    const auto application = connectToDisplay(argc, argv, noDisplay);
    QFontDatabase::families(); // Has the fonts looked for while FONTCONFIG_FILE is still the launcher's.
    restoreOuterEnvironment();
    if (const QString style = call.style(); QStyleFactory::keys().contains(style, Qt::CaseInsensitive)) {
        useSystemStyle(style);
    }
    Settings settings;
    Translation translation(call.language().value_or(settings.language()));
    applyTheme(settings.theme(), settings.textScale());
    Lab lab;
    MainWindow window(lab, settings, translation);
    std::optional<ScreenSaverPause> screenSaverPause;
    const QObject whileRunning;
    QObject::connect(&window.presentation(), &Presentation::layoutChanged, &whileRunning, [&] {
        if (!window.presentation().isOn()) {
            screenSaverPause.reset();
        } else if (!screenSaverPause) {
            screenSaverPause.emplace(CommandLine::tr("Presenting"));
        }
    });
    window.opener().openLastSetUp();
    window.show();
    window.presentation().setOn(call.has("present"));
    bool opened = true;
    if (call.files().isEmpty() && !call.has("lesson")) {
        if (!call.has("present")) {
            window.welcome();
        }
        window.opener().recover();
    } else {
        opened =
            call.has("lesson") ? window.opener().openLesson(call.sceneName()) : window.opener().open(call.sceneName());
        window.opener().offerRecovery();
    }
    if (opened && call.has("play")) {
        lab.lesson().leads() ? lab.guide().next() : lab.player().play();
    }
    return QApplication::exec();
}

} // namespace carom
