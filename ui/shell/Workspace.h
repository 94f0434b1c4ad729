#pragma once

#include "ui/arena/ArenaPane.h"
#include "ui/shell/ResultTabs.h"
#include "ui/shell/SidePanel.h"

#include <QSplitter>

class QGridLayout;

class QToolBar;
class QVBoxLayout;

namespace carom {

/// Where the views stand. For a presentation, all controls move to the bottom, where they can be reached on a board.
class Workspace : public QWidget {
    Q_OBJECT

public:
    struct Parts {
        QToolBar* tools;
        ArenaPane* arena;
        SidePanel* side;
        QWidget* transport;
        QWidget* presenterButtons;
        ResultTabs* results;
    };

    explicit Workspace(const Parts& parts);
    void arrange(bool presenting, bool showsEditor);

protected:
    bool event(QEvent* event) override;

private:
    void placeSide();

    Parts m_parts;
    QWidget* m_controls;
    QVBoxLayout* m_column;
    QVBoxLayout* m_lower;
    QGridLayout* m_upper;
    QSplitter* m_splitter;
    bool m_sideFloats = false;
};

} // namespace carom
