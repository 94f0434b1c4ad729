#include "ui/shell/KeyRouter.h"

#include "ui/common/NumberField.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QSlider>
#include <QTabBar>

namespace carom {

KeyRouter::KeyRouter(QWidget* window) : QObject(window), m_window(window)
{
    qApp->installEventFilter(this);
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Shortcut) {
        if (auto* field = qobject_cast<NumberField*>(m_window->focusWidget())) {
            field->confirm();
        }
    }
    if (event->type() != QEvent::ShortcutOverride || watched != m_window->focusWidget()) {
        return false;
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool moves = key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Home;
    const bool needed =
        key == Qt::Key_Space
            ? qobject_cast<QAbstractButton*>(watched) || qobject_cast<QComboBox*>(watched)
            : moves && (qobject_cast<QSlider*>(watched) || qobject_cast<QTabBar*>(watched) ||
                        qobject_cast<QAbstractItemView*>(watched) || qobject_cast<QAbstractButton*>(watched));
    if (needed) {
        event->accept();
    }
    return needed;
}

} // namespace carom
