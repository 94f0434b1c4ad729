#pragma once

#include "tests/ui/support/Desk.h"

#include <QMenu>

namespace carom::test {

/// The mouse or one finger in the arena. Its events carry the timestamps of its own clock, so no test has to keep time.
class Hand {
public:
    Hand(Desk& desk, bool isFinger = false) : m_desk(desk), m_isFinger(isFinger) {}

    void press(QPoint pixel) { send(QEvent::MouseButtonPress, m_pixel = pixel, 1000); }
    /// Goes there evenly, with an event every ten milliseconds.
    void moveTo(QPoint pixel, int milliseconds = 1000)
    {
        const QLineF way(std::exchange(m_pixel, pixel), pixel);
        const int steps = std::min(milliseconds / 10, 10);
        for (int step = 1; step <= steps; ++step) {
            send(QEvent::MouseMove, way.pointAt(1.0 * step / steps), milliseconds / steps);
        }
    }
    void release(int milliseconds = 100)
    {
        send(QEvent::MouseButtonRelease, m_pixel, milliseconds);
        QCoreApplication::sendPostedEvents();
    }
    void tap(QPoint pixel, int milliseconds = 50)
    {
        press(pixel);
        release(milliseconds);
    }
    void drag(QPoint from, QPoint to)
    {
        press(from);
        moveTo(to);
        release();
    }

private:
    void send(QEvent::Type type, QPointF pixel, int milliseconds)
    {
        // These are the events that Qt makes of a touch that no widget takes.
        static const QPointingDevice* const board = QTest::createTouchDevice();
        QWidget* viewport = m_desk.arena().viewport();
        QMouseEvent event(type, pixel, viewport->mapToGlobal(pixel),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {},
                          m_isFinger ? board : QPointingDevice::primaryPointingDevice());
        event.setTimestamp(m_clock += milliseconds);
        QCoreApplication::sendEvent(viewport, &event);
    }

    Desk& m_desk;
    bool m_isFinger;
    QPoint m_pixel;
    quint64 m_clock = 0;
};

inline QMenu* openMenu()
{
    return qobject_cast<QMenu*>(QApplication::activePopupWidget());
}

/// Clicks an entry of the open menu. False if it has none of that name.
inline bool choose(Desk& desk, const QString& id)
{
    QMenu* menu = openMenu();
    auto* action = desk.find<QAction>(id);
    if (!menu || !menu->actions().contains(action)) {
        return false;
    }
    menu->setActiveAction(action);
    QTest::keyClick(menu, Qt::Key_Return);
    desk.window().activateWindow();
    desk.settle();
    return true;
}

} // namespace carom::test
