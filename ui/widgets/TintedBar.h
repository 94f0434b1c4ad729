#pragma once

#include <QWidget>

namespace carom {

/// A slim bar with a frame, in the colour of a hint or of a warning.
class TintedBar : public QWidget {
    Q_OBJECT

public:
    TintedBar();

protected:
    void setWarning(bool warning);
    void paintEvent(QPaintEvent* event) override;

private:
    bool m_warning = false;
};

} // namespace carom
