#pragma once

#include "core/io/BuiltInLessons.h"
#include "ui/drawing/Theme.h"
#include "ui/shell/MainWindow.h"

#include <QApplication>
#include <QTemporaryDir>

namespace carom::bench {

class PaintCounter : public QObject {
public:
    int paints = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

inline void runEventsFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The real window at 1920 x 1080, with settings of its own.
struct Bench {
    struct Home {
        Home()
        {
            qputenv("XDG_CONFIG_HOME", folder.path().toLocal8Bit());
            qputenv("XDG_DATA_HOME", folder.path().toLocal8Bit());
        }
        QTemporaryDir folder;
    };
    struct Styled {
        Styled() { applyTheme(); }
    };

    Bench()
    {
        lab.open(builtInLesson("oblique").scene);
        shown.findChild<ArenaView*>()->viewport()->installEventFilter(&counter);
        shown.resize(1920, 1080);
        shown.show();
    }

    int count = 1;
    std::array<char, 6> name{"bench"};
    std::array<char*, 1> arguments{name.data()};
    Home home;
    QApplication application{count, arguments.data()};
    Settings settings;
    Translation translation{Language::English};
    Styled styled;
    Lab lab;
    PaintCounter counter;
    MainWindow shown{lab, settings, translation};
};

} // namespace carom::bench
