#include "ui/shell/presenting/Keypad.h"

#include "ui/drawing/FlatStyle.h"
#include "ui/widgets/FormGrid.h"
#include "ui/widgets/Widgets.h"

#include <QApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QToolButton>

namespace carom {

Keypad::Keypad(QWidget* parent) : QWidget(parent)
{
    setObjectName("keypad");
    constexpr int fingerSize = 48; // Pixels.
    setAutoFillBackground(true);
    setFocusPolicy(Qt::ClickFocus);
    hide();
    auto* grid = new QGridLayout(this);
    const auto add = [&](const QString& id, const Text& caption, int key, int row, int column) {
        auto* button = makeButton<QToolButton>(
            caption, "key" + id, [this, key, caption] { send(key, key == Qt::Key_unknown ? caption() : QString()); });
        button->setFocusPolicy(Qt::NoFocus); // The field keeps the focus; a keyboard has these keys already.
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        button->setMinimumSize(fingerSize, fingerSize);
        grid->addWidget(button, row, column);
        grid->setColumnStretch(column, 1);
        return button;
    };
    const QString signs = "12345−/67890";
    for (int place = 0; place < signs.size(); ++place) {
        add(signs[place], [sign = QString(signs[place])] { return sign; }, Qt::Key_unknown, place / 7, place % 7);
    }
    add("Point", [] { return QLocale().decimalPoint(); }, Qt::Key_unknown, 1, 5);
    add("Power", [] { return "×10^"; }, Qt::Key_unknown, 1, 6);
    add("Erase", LIVE_TR("Erase"), Qt::Key_Backspace, 0, 7);
    add("Cancel", LIVE_TR("Cancel"), Qt::Key_Escape, 0, 8);
    QToolButton* enter = add("Enter", LIVE_TR("OK"), Qt::Key_Enter, 1, 7);
    enter->setProperty(primaryProperty, true);
    grid->addWidget(enter, 1, 7, 1, 2);
}

bool Keypad::eventFilter(QObject* watched, QEvent* event)
{
    // A dialog's buttons must not move away under the finger that takes the focus from the field.
    if (watched == m_field &&
        (event->type() == QEvent::Hide || (event->type() == QEvent::FocusOut && !qobject_cast<QDialog*>(window())))) {
        hide();
    }
    return false;
}

void Keypad::showFor(NumberField* field)
{
    m_field = field;
    if (!field->isModified()) {
        field->selectAll();
    }
    field->installEventFilter(this);
    setFocusProxy(field); // A press on a key must not hand the focus to whatever lies around the keypad.
    raise();
    show();
}

void Keypad::send(int key, const QString& text)
{
    auto* field = qobject_cast<NumberField*>(m_field);
    if (!field) {
        return;
    }
    QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier, text);
    if (key == Qt::Key_Escape) {
        field->revert();
    } else if (key == Qt::Key_Enter) {
        field->confirm(); // As a key, it would also close a dialog.
    } else {
        QApplication::sendEvent(field, &press);
    }
    if ((key == Qt::Key_Enter || key == Qt::Key_Escape) && !field->isModified()) {
        hide();
    }
}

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
