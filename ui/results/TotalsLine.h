#pragma once

#include "core/model/Lab.h"

#include <QLabel>

namespace carom {

/// The momentum and the kinetic energy of all balls together, as large as its width allows.
class TotalsLine : public QLabel {
    Q_OBJECT

public:
    explicit TotalsLine(Lab& lab);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    const Lab& m_lab;
};

} // namespace carom
