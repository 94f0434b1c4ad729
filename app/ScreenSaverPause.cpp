#include "app/ScreenSaverPause.h"

#include <QGuiApplication>

#ifdef Q_OS_WIN
#include <windows.h>
#elif !defined(Q_OS_MACOS)
#include <QDBusConnection>
#include <QDBusMessage>

#include <xcb/xcb.h>
#endif

namespace carom {

#ifdef Q_OS_WIN

ScreenSaverPause::ScreenSaverPause(const QString& /*reason*/)
{
    SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
}

ScreenSaverPause::~ScreenSaverPause()
{
    SetThreadExecutionState(ES_CONTINUOUS);
}

#elif defined(Q_OS_MACOS)

ScreenSaverPause::ScreenSaverPause(const QString& /*reason*/)
{
    m_caffeinate.start("/usr/bin/caffeinate", {"-d", "-w", QString::number(QGuiApplication::applicationPid())});
}

ScreenSaverPause::~ScreenSaverPause()
{
    m_caffeinate.kill();
    m_caffeinate.waitForFinished();
}

#else

namespace {

/// The desktop holds its saver back for as long as the asking connection stays open, so that is one of its own.
constexpr const char* busName = "screen-saver-pause";

} // namespace

ScreenSaverPause::ScreenSaverPause(const QString& reason)
{
    const QString service = "org.freedesktop.ScreenSaver";
    QDBusConnection::connectToBus(QDBusConnection::SessionBus, busName)
        .send(QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver", service, "Inhibit")
              << QGuiApplication::desktopFileName() << reason);
    // Desktops without that service go by the X server's idle time.
    if (const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>()) {
        m_signOfLife.callOnTimeout([server = x11->connection()] {
            xcb_force_screen_saver(server, XCB_SCREEN_SAVER_RESET);
            xcb_flush(server);
        });
        m_signOfLife.start(std::chrono::seconds(20));
    }
}

ScreenSaverPause::~ScreenSaverPause()
{
    QDBusConnection::disconnectFromBus(busName);
}

#endif

} // namespace carom
