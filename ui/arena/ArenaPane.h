#pragma once

#include "ui/arena/ArenaView.h"
#include "ui/arena/NoticeBar.h"

#include <QWidget>

namespace carom {

/// The arena with the bars that lie over its upper and lower edge.
class ArenaPane : public QWidget {
    Q_OBJECT

public:
    explicit ArenaPane(Lab& lab);
    ArenaView& view() { return *m_view; }
    NoticeBar& notices() { return *m_top; }

protected:
    bool event(QEvent* event) override;

private:
    ArenaView* m_view;
    NoticeBar* m_top;
    QWidget* m_bottom;
};

} // namespace carom
