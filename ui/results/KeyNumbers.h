#pragma once

#include "core/model/Lab.h"

#include <QWidget>

namespace carom {

/// Each ball's mass, velocity, momentum and energy, large enough for the back row.
class KeyNumbers : public QWidget {
    Q_OBJECT

public:
    explicit KeyNumbers(Lab& lab);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Lab& m_lab;
};

} // namespace carom
