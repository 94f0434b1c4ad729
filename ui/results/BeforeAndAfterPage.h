#pragma once

// What a run has come to, in numbers. BeforeAndAfterPage shows the last collision's model in its table or else the
// CollisionList, and opens the SolutionPanel, whose SolutionSheet typesets the formulas. The TotalsLine stands under
// the arena.

#include "core/model/Lab.h"

#include <QWidget>

class QBoxLayout;
class QGridLayout;
class QLabel;
class QToolButton;

namespace carom {

class BeforeAndAfterModel;
class BeforeAndAfterTable;

/// Who lost and who gained energy in the last collision, and its table, with the ways to the working and to the other
/// collisions.
class BeforeAndAfterPage : public QWidget {
    Q_OBJECT

public:
    BeforeAndAfterPage(Lab& lab, QAction* working);

private:
    /// The collision at which the clock last stood. The start and the changes tell whether it is still of this run.
    struct Studied {
        double time = 0;
        ScenePointer start;
        Changes changes;
    };

    /// The last one, or in a box the one from which the clock has just stepped back.
    std::vector<Impact> shownCollision();
    void refresh();
    bool isWide() const;
    /// Fits the texts and the buttons to a wide page under a track, or to a narrow one beside the plane.
    void arrange();

    const Lab& m_lab;
    const QAction* m_working;
    BeforeAndAfterModel* m_model;
    QLabel* m_figures;
    BeforeAndAfterTable* m_table;
    QWidget* m_list;
    QLabel* m_summary;
    QLabel* m_verdict;
    std::optional<Studied> m_studied;
    QAction* m_showsList = nullptr;
    QAction* m_copy = nullptr;
    QList<QToolButton*> m_buttons;
    QBoxLayout* m_heading;
    QBoxLayout* m_commands;
    QGridLayout* m_grid;
};

} // namespace carom
