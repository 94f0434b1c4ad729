#pragma once

#include "core/model/Lab.h"

#include <QAction>
#include <QCoreApplication>

namespace carom {

/// The commands that change the scene.
struct EditActions {
    Q_DECLARE_TR_FUNCTIONS(carom::EditActions)

public:
    /// What the commands ask of the rest of the window.
    struct Surroundings {
        std::function<std::optional<Vec2>()> pointedPosition; ///< Nothing while the pointer is not in the arena.
        std::function<void()> pasteText;                      ///< Takes a scene or a table from the clipboard.
    };

    EditActions(Lab& lab, QWidget* window, const Surroundings& surroundings);

    /// The entries of the context menus, in which null stands for a separator.
    QList<QAction*> forBalls() const;
    QList<QAction*> forFloor() const;

    QAction* undo;
    QAction* redo;
    QAction* track; ///< It or `plane` is checked.
    QAction* plane;
    QAction* add;
    QAction* addHere; ///< It adds a ball where the context menu was asked for.
    QAction* cut;
    QAction* copy;
    QAction* paste;
    QAction* duplicate;
    QAction* remove;
    QAction* startHere;
    QAction* shuffle;
    QAction* addRandom;
    QAction* fillWithGas;
    QAction* selectAll;
    QAction* doubleMass;
    QAction* halveMass;
    QAction* stop;
    QAction* fix;
    QAction* meet;
    QAction* addWall;
    QAction* removeWall; ///< It shows while a wall is selected.

private:
    void makeListCommands(Lab& lab, QWidget* window, const Surroundings& surroundings);
    void makeBallCommands(Lab& lab, QWidget* window);
    void makeWallCommands(Lab& lab, QWidget* window);
    void followSelection(const Lab& lab) const;
};

} // namespace carom
