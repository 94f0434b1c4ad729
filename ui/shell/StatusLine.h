#pragma once

#include "core/model/Lab.h"

#include <QWidget>

namespace carom {

/// One line under the arena: the step of a construction, or else the totals.
class StatusLine : public QWidget {
    Q_OBJECT

public:
    explicit StatusLine(Lab& lab);

private:
    void choose();
    void fitHeight();

    const Lab& m_lab;
    QWidget* m_construction;
    QWidget* m_totals;
    QWidget* m_shown = nullptr;
};

} // namespace carom
