#pragma once

#include "core/model/Lab.h"
#include "ui/arena/ArenaView.h"

#include <QAction>

class QMenu;

namespace carom {

/// The commands that change what the arena shows, and what the pointer does in it.
struct ViewActions {
    Q_DECLARE_TR_FUNCTIONS(carom::ViewActions)

public:
    ViewActions(Lab& lab, ArenaView& arena, QWidget* window);

    QAction* move; ///< It, `place` or `drawWalls` is checked.
    QAction* place;
    QAction* drawWalls;
    QAction* snap;
    QAction* selectSeveral;
    QAction* zoomIn;
    QAction* zoomOut;
    QAction* fit;
    QAction* revealMore;
    QAction* revealLess;
    QMenu* overlays;
};

} // namespace carom
