#pragma once

#include "ui/widgets/NumberField.h"

#include <QPointer>

namespace carom {

/// Digits on the screen, for one field at a time. It goes away when that is done with.
class Keypad : public QWidget {
    Q_OBJECT

public:
    explicit Keypad(QWidget* parent);

    void showFor(NumberField* field);
    /// Lays the keys out in two rows, or in three if those would be wider than `width` pixels.
    void fitInto(int width);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void send(int key, const QString& text);

    QList<QWidget*> m_keys;
    QPointer<QWidget> m_field; ///< A field that is being destroyed is only a widget, and still gets events.
};

/// Brings up a Keypad when a finger taps a number field, where it covers neither that nor the arena.
class Keypads : public QObject {
public:
    /// In `window` it lies over `area`, and joins the layout of `room` while that is hidden.
    Keypads(QWidget* window, const QWidget* area, QWidget* room);

    /// Whether a click brings up a keypad too, since many whiteboards pose as a mouse.
    void setWanted(bool wanted);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Keypad* keypadFor(const NumberField& field);

    const QWidget* m_area;
    QWidget* m_room;
    Keypad* m_covering;
    bool m_isWanted = false;
};

} // namespace carom
