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

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void send(int key, const QString& text);

    QPointer<QWidget> m_field; ///< A field that is being destroyed is only a widget, and still gets events.
};

} // namespace carom
