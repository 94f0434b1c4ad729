#pragma once

#include "ui/arena/NoticeBar.h"

namespace carom {

/// One line under the arena, so that nothing has to lie over it: a notice, or else the step of a construction, or else
/// the totals.
class StatusLine : public QWidget {
    Q_OBJECT

public:
    explicit StatusLine(Lab& lab);

    NoticeBar& notices() { return *m_notices; }

private:
    void choose();
    void fitHeight();

    const Lab& m_lab;
    NoticeBar* m_notices;
    QWidget* m_construction;
    QWidget* m_totals;
    QWidget* m_shown = nullptr;
};

} // namespace carom
