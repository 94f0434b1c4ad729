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
    new QGridLayout(this);
    const auto add = [&](const QString& id, const Text& caption, int key) {
        auto* button = makeButton<QToolButton>(
            caption, "key" + id, [this, key, caption] { send(key, key == Qt::Key_unknown ? caption() : QString()); });
        button->setFocusPolicy(Qt::NoFocus); // The field keeps the focus; a keyboard has these keys already.
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        button->setMinimumSize(fingerSize, fingerSize);
        m_keys << button;
    };
    for (const QChar sign : QStringLiteral("1234567890−/")) {
        add(sign, [sign] { return QString(sign); }, Qt::Key_unknown);
    }
    add("Point", [] { return QLocale().decimalPoint(); }, Qt::Key_unknown);
    add("Power", [] { return "×10^"; }, Qt::Key_unknown);
    add("Erase", LIVE_TR("Erase"), Qt::Key_Backspace);
    add("Cancel", LIVE_TR("Cancel"), Qt::Key_Escape);
    add("Enter", LIVE_TR("OK"), Qt::Key_Enter);
    m_keys.back()->setProperty(primaryProperty, true);
    fitInto(QWIDGETSIZE_MAX);
}

void Keypad::fitInto(int width)
{
    // The rows and columns of the keys after the digits. The last key is two columns wide.
    using Places = std::array<std::pair<int, int>, 7>;
    constexpr Places wide{{{0, 5}, {0, 6}, {1, 5}, {1, 6}, {0, 7}, {0, 8}, {1, 7}}};
    constexpr Places narrow{{{2, 0}, {2, 1}, {2, 2}, {2, 3}, {0, 5}, {1, 5}, {2, 4}}};
    constexpr int digits = 10;
    auto& grid = *static_cast<QGridLayout*>(layout());
    grid.setSpacing(3);
    grid.setContentsMargins(4, 4, 4, 4);
    const auto layOut = [&](const Places& places, int columns) {
        for (int key = 0; key < m_keys.size(); ++key) {
            const auto [row, column] = key < digits ? std::pair(key / 5, key % 5) : places.at(key - digits);
            grid.removeWidget(m_keys[key]);
            grid.addWidget(m_keys[key], row, column, 1, m_keys[key] == m_keys.back() ? 2 : 1);
        }
        for (int column = 0; column < grid.columnCount(); ++column) {
            grid.setColumnStretch(column, column < columns ? 1 : 0);
        }
    };
    layOut(wide, 9);
    if (grid.sizeHint().width() > width) {
        layOut(narrow, 6);
    }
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

Keypad* Keypads::keypadFor(const NumberField& field)
{
    QWidget* const window = field.window();
    if (window == m_covering->window() && m_area->isVisible() && !field.takesText()) {
        m_covering->fitInto(m_area->width());
        const QSize size = m_covering->sizeHint().expandedTo({m_area->width(), m_area->height() * 2 / 3});
        QRect place({}, size);
        place.moveBottomRight(m_area->mapTo(window, m_area->rect().bottomRight()));
        m_covering->setGeometry(place);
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
