#pragma once

#include "tests/ui/support/Desk.h"

#include <QGuiApplication>
#include <QScreen>
#include <QWindow>

namespace carom::test {

/// The window fills the screen of that width.
inline void fill(Desk& desk, int width, bool presenting)
{
    const QList<QScreen*> screens = QGuiApplication::screens();
    QScreen* screen = *std::ranges::find(screens, width, [](const QScreen* some) { return some->size().width(); });
    desk.window().presentation().setOn(false);
    desk.window().setGeometry(screen->geometry());
    desk.window().windowHandle()->setScreen(screen);
    desk.window().presentation().setOn(presenting);
    desk.settle();
    desk.settle();
}

/// All that cannot be read in full.
inline QStringList clippedIn(Desk& desk)
{
    desk.settle();
    QStringList clipped = desk.arenaLabels().filter("no room for");
    for (const QWidget* widget : desk.window().centralWidget()->findChildren<QWidget*>()) {
        if (widget->isVisible() && isCutShort(*widget)) {
            clipped << QStringLiteral("%1 %2 %3")
                           .arg(widget->metaObject()->className(), widget->objectName(),
                                widget->property("text").toString());
        }
    }
    return clipped;
}

} // namespace carom::test
