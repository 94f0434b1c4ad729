#pragma once

#include "core/model/Lab.h"

#include <QAction>
#include <QCoreApplication>

namespace carom {

/// The commands that change the scene.
struct EditActions {
    Q_DECLARE_TR_FUNCTIONS(carom::EditActions)

public:
    EditActions(Lab& lab, QWidget* window);

    QAction* undo;
    QAction* redo;
    QAction* track; ///< It or `plane` is checked.
    QAction* plane;
    QAction* add;
    QAction* duplicate;
    QAction* remove;
    QAction* startHere;
    QAction* shuffle;
    QAction* addRandom;
    QAction* fillWithGas;
    QAction* selectAll;
};

} // namespace carom
