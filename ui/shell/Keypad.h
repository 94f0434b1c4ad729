#pragma once

#include "ui/widgets/NumberField.h"

#include <QPointer>

namespace carom {

/// Digits on the screen. While it is wanted, it appears whenever a number field is tapped.
class Keypad : public QWidget {
    Q_OBJECT

public:
    /// It is a child of `window`, and lies over the lower edge of `area`; without one, it joins the window's layout.
    Keypad(QWidget* window, const QWidget* area);
    void setWanted(bool wanted);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showFor(NumberField* field);
    void send(int key, const QString& text);

    const QWidget* m_area;
    QPointer<NumberField> m_field;
};

} // namespace carom
