#include "app/WindowCommand.h"

#include "core/io/BuiltInLessons.h"
#include "ui/drawing/Theme.h"
#include "ui/shell/MainWindow.h"

#include <QApplication>

namespace carom {

int runWindow(int& argc, char** argv, const CommandLine& call)
{
    const QApplication application(argc, argv);
    QApplication::setDesktopFileName("org.carom.Carom");
    Settings settings;
    Translation translation(call.language().value_or(settings.language()));
    applyTheme(settings.theme(), settings.textScale());
    Lab lab;
    MainWindow window(lab, settings, translation);
    lab.open(openingScene());
    window.show();
    window.presentation().setOn(call.has("present"));
    const std::optional<QString> file = call.file();
    const bool opened =
        file ? window.opener().open(*file) : !call.has("lesson") || window.opener().openLesson(call.text("lesson"));
    if (!file && !call.has("lesson")) {
        if (!call.has("present")) {
            window.welcome();
        }
        window.opener().recover();
    }
    if (opened && call.has("play")) {
        lab.lesson().leads() ? lab.lesson().next() : lab.playback().play();
    }
    return QApplication::exec();
}

bool hasDisplay()
{
    return !needsDisplayServer || !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

} // namespace carom
