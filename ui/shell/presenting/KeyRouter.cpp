#include "ui/shell/presenting/KeyRouter.h"

#include "ui/widgets/NumberField.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QKeyEvent>
#include <QMenuBar>
#include <QSlider>
#include <QTabBar>

namespace carom {

namespace {

bool needsKey(const QObject* focused, int key)
{
    const bool button = qobject_cast<const QAbstractButton*>(focused) != nullptr;
    if (key == Qt::Key_Space) {
        return button || qobject_cast<const QComboBox*>(focused);
    }
    return (key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Home) &&
           (button || qobject_cast<const QSlider*>(focused) || qobject_cast<const QTabBar*>(focused) ||
            qobject_cast<const QAbstractItemView*>(focused));
}

} // namespace

KeyRouter::KeyRouter(QWidget* window, const Lab& lab, Presentation& presentation, Remote& remote)
    : QObject(window), m_window(window), m_lab(lab), m_presentation(presentation), m_remote(remote)
{
    qApp->installEventFilter(this);
}

std::function<void()> KeyRouter::remoteCommand(const QKeyEvent& key)
{
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget()) {
        return {};
    }
    if (m_presentation.isBlank()) {
        return [this] { m_presentation.setBlank(false); };
    }
    const bool plain = (key.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    if (plain && (key.key() == Qt::Key_PageDown || key.key() == Qt::Key_PageUp)) {
        return std::bind_front(key.key() == Qt::Key_PageDown ? &Remote::forward : &Remote::back, &m_remote);
    }
    if (key.key() == Qt::Key_F5) {
        return [this] {
            m_followsF5 = true;
            m_remote.playOrPause();
        };
    }
    if (!m_presentation.isOn() ||
        (key.key() == Qt::Key_Escape && qobject_cast<QDialog*>(QApplication::activeWindow()))) {
        return {};
    }
    const auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    const bool typing = field && field->isModified() && m_typesOnKeys;
    if (key.key() == Qt::Key_Escape && !typing && !m_lab.isInGesture()) {
        return [this] { std::exchange(m_followsF5, false) ? m_remote.playOrPause() : m_presentation.setOn(false); };
    }
    if (plain && !typing && (key.key() == Qt::Key_Period || key.key() == Qt::Key_B)) {
        return [this] { m_presentation.setBlank(true); };
    }
    return {};
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Shortcut && !qobject_cast<QMenuBar*>(watched)) {
        confirmTyping(*m_window);
    }
    m_typesOnKeys = m_typesOnKeys || event->type() == QEvent::InputMethod;
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) || !watched->isWidgetType()) {
        return false;
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    const std::function<void()> command = remoteCommand(key);
    if (command && event->type() == QEvent::KeyPress) {
        const bool turns = key.key() == Qt::Key_PageDown || key.key() == Qt::Key_PageUp;
        // In a lesson, a button that is held down counts once.
        if (!key.isAutoRepeat() || (turns && !m_lab.lesson().isActive())) {
            confirmTyping(*m_window);
            command();
        }
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride &&
        (command || (watched == m_window->focusWidget() && needsKey(watched, key.key())))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::KeyPress && qobject_cast<QLineEdit*>(watched) && !key.text().isEmpty()) {
        m_typesOnKeys = event->spontaneous();
    }
    return false;
}

} // namespace carom
