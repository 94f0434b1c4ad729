#pragma once

#include <QWidget>

namespace carom {

/// Space, Home and the arrows steer the clock, but a control that was reached with Tab needs them for itself. And a
/// command must not overtake a half-typed number.
class KeyRouter : public QObject {
public:
    explicit KeyRouter(QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* m_window;
};

} // namespace carom
