#pragma once

#include <QWidget>

namespace carom {

/// A slim bar that lies over the arena, so that its coming and going moves nothing.
class FloatingBar : public QWidget {
    Q_OBJECT

public:
    FloatingBar();

protected:
    void setWarning(bool warning);
    void paintEvent(QPaintEvent* event) override;

private:
    bool m_warning = false;
};

} // namespace carom
