#pragma once

#include "ui/panels/SidePanel.h"
#include "ui/shell/ArenaPane.h"

#include <QSplitter>

class QGridLayout;
class QHBoxLayout;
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
        QWidget* results;
    };

    explicit Workspace(const Parts& parts);
    void arrange(bool presenting, bool showsEditor);

private:
    Parts m_parts;
    QWidget* m_controls;
    QVBoxLayout* m_column;
    QHBoxLayout* m_views;
    QGridLayout* m_upper;
    QSplitter* m_splitter;
};

} // namespace carom
