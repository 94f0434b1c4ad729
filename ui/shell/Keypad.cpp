#include "ui/shell/Keypad.h"

#include "ui/drawing/FlatStyle.h"
#include "ui/widgets/Widgets.h"

#include <QApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QToolButton>

namespace carom {

Keypad::Keypad(QWidget* window, const QWidget* area) : QWidget(window), m_area(area)
{
    setObjectName("keypad");
    setAutoFillBackground(true);
    hide();
    auto* grid = new QGridLayout(this);
    const auto add = [&](const QString& id, const Text& caption, int key, int row, int column) {
        auto* button = makeButton<QToolButton>(caption);
        button->setObjectName("key" + id);
        button->setFocusPolicy(Qt::NoFocus); // The field keeps the focus; a keyboard has these keys already.
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        connect(button, &QToolButton::clicked, this,
                [this, key, caption] { send(key, key == Qt::Key_unknown ? caption() : QString()); });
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

void Keypad::setWanted(bool wanted)
{
    wanted ? qApp->installEventFilter(this) : qApp->removeEventFilter(this);
    hide();
}

bool Keypad::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonRelease) {
        if (auto* field = qobject_cast<NumberField*>(watched)) {
            // A modal dialog would not let the window's keypad be pressed, so it gets its own.
            auto* keypad = field->window()->findChild<Keypad*>({}, Qt::FindDirectChildrenOnly);
            (keypad ? keypad : new Keypad(field->window(), nullptr))->showFor(field);
        }
    } else if ((event->type() == QEvent::FocusOut && watched == m_field) ||
               (event->type() == QEvent::Resize && watched == window())) {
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
    if (!m_area) {
        window()->layout()->addWidget(this);
        show();
        return;
    }
    const int tall = std::max(sizeHint().height(), m_area->height() * 2 / 3);
    setGeometry(0, m_area->mapTo(window(), m_area->rect().bottomLeft()).y() + 1 - tall, m_area->width(), tall);
    raise();
    show();
}

void Keypad::send(int key, const QString& text)
{
    if (!m_field) {
        return;
    }
    QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier, text);
    if (key == Qt::Key_Escape) {
        m_field->revert();
    } else if (key == Qt::Key_Enter) {
        m_field->confirm(); // As a key, it would also close a dialog.
    } else {
        QApplication::sendEvent(m_field, &press);
    }
    if ((key == Qt::Key_Enter || key == Qt::Key_Escape) && !m_field->isModified()) {
        hide();
    }
}

} // namespace carom
