#pragma once

#include "core/model/Lab.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace carom {

/// The momentum and the kinetic energy of all balls together.
class TotalsBox : public QWidget {
    Q_OBJECT

public:
    explicit TotalsBox(Lab& lab);

    /// For the back row.
    void setLarge(bool large);

private:
    void refresh();

    const Lab& m_lab;
    QBoxLayout* m_layout;
    QLabel* m_title;
    QLabel* m_values;
    bool m_large = false;
};

} // namespace carom
