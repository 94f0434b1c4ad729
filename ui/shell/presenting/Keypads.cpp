#include "ui/shell/presenting/Keypads.h"

#include "ui/widgets/FormGrid.h"
#include "ui/widgets/NumberField.h"

#include <QApplication>
#include <QLayout>
#include <QMouseEvent>

namespace carom {

Keypads::Keypads(QWidget* window, const QWidget* area, QWidget* room)
    : QObject(window), m_area(area), m_room(room), m_covering(new Keypad(window))
{
    qApp->installEventFilter(this);
}

void Keypads::setWanted(bool wanted)
{
    m_isWanted = wanted;
    for (Keypad* keypad : m_covering->window()->findChildren<Keypad*>()) {
        keypad->hide();
    }
}

Keypad* Keypads::keypadFor(const QWidget& field)
{
    QWidget* const window = field.window();
    if (window == m_covering->window() && m_area->isVisible()) {
        const int tall = std::max(m_covering->sizeHint().height(), m_area->height() * 2 / 3);
        m_covering->setGeometry(0, m_area->mapTo(window, m_area->rect().bottomLeft()).y() + 1 - tall, m_area->width(),
                                tall);
        return m_covering;
    }
    // A modal dialog would not let the window's keypad be pressed, so it gets its own.
    QWidget* const room = window == m_covering->window() ? m_room : window;
    auto* keypad = room->findChild<Keypad*>({}, Qt::FindDirectChildrenOnly);
    if (!keypad) {
        keypad = new Keypad(room);
        auto* form = dynamic_cast<FormGrid*>(room->layout());
        form ? form->addRow(keypad) : room->layout()->addWidget(keypad);
    }
    return keypad;
}

bool Keypads::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonRelease &&
        (m_isWanted || static_cast<QMouseEvent*>(event)->deviceType() == QInputDevice::DeviceType::TouchScreen)) {
        if (auto* field = qobject_cast<NumberField*>(watched); field && field->isEnabled()) {
            keypadFor(*field)->showFor(field);
        }
    } else if (event->type() == QEvent::Resize && watched == parent()) {
        m_covering->hide();
    }
    return false;
}

} // namespace carom
