#pragma once

#include "ui/shell/presenting/Remote.h"

class QKeyEvent;

namespace carom {

/// Decides who gets a key that has two meanings. A presenter's remote wins over whatever has the focus; a control that
/// was reached with Tab keeps Space and the arrows; and no command overtakes a half-typed text.
class KeyRouter : public QObject {
public:
    KeyRouter(QWidget* window, const Lab& lab, Presentation& presentation, Remote& remote);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What the key does as a remote's button, if it is one now.
    std::function<void()> remoteCommand(const QKeyEvent& key);

    QWidget* m_window;
    const Lab& m_lab;
    Presentation& m_presentation;
    Remote& m_remote;
    bool m_followsF5 = false;   ///< After F5, Esc comes from the remote's button that sends the two in turn.
    bool m_typesOnKeys = false; ///< The last sign came from a keyboard, and not from the keypad.
};

} // namespace carom
