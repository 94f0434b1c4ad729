#pragma once

#include "ui/shell/Keypad.h"

namespace carom {

/// While they are wanted, brings up a Keypad whenever a number field is tapped, where it covers neither that nor the
/// arena.
class Keypads : public QObject {
public:
    /// In `window` it lies over `area`, and joins the layout of `room` while that is hidden.
    Keypads(QWidget* window, const QWidget* area, QWidget* room);

    void setWanted(bool wanted);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Keypad* keypadFor(const QWidget& field);

    const QWidget* m_area;
    QWidget* m_room;
    Keypad* m_covering;
};

} // namespace carom
