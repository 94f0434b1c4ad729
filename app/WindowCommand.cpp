#include "app/WindowCommand.h"

#include "ui/common/Theme.h"
#include "ui/shell/MainWindow.h"

#include <QApplication>

namespace carom {

int runWindow(int& argc, char** argv, const CommandLine& call)
{
    const QApplication application(argc, argv);
    Settings settings;
    Translation translation(call.language().value_or(settings.language()));
    applyTheme();
    Lab lab;
    MainWindow window(lab, settings, translation);
    lab.open(exampleScene("oblique"));
    window.show();
    const std::optional<QString> file = call.file();
    if ((!file || window.files().open(*file)) && call.plays()) {
        lab.playback().play();
    }
    return QApplication::exec();
}

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

} // namespace carom
