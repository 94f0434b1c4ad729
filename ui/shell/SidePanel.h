#pragma once

#include "core/model/Lab.h"
#include "ui/editors/EditActions.h"
#include "ui/widgets/Fold.h"

#include <QWidget>

class QLabel;
class QScrollArea;
class QToolButton;

namespace carom {

class BallTable;

/// The editor. The balls and the elasticity are in sight, with whatever else the scene depends on. The rest is behind
/// "More".
class SidePanel : public QWidget {
    Q_OBJECT

public:
    SidePanel(Lab& lab, const EditActions& actions);

    /// Pixels in which all can be seen without scrolling; nothing while "More" is closed.
    std::optional<int> heightUnfolded() const;
    /// So many pixels, less those that would stay blank because the balls come in whole rows.
    int heightWithin(int most) const;

    QSize sizeHint() const override;

signals:
    /// "More" or a fold has opened, closed, come or gone.
    void foldingChanged();
    /// It would like to list more than before: further balls, or a wall.
    void grew();

private:
    void connectFolds();
    void refresh();
    void fitTable();
    void noteFolding();

    Lab& m_lab;
    QToolButton* m_more;
    QLabel* m_frameNote;
    BallTable* m_table;
    QWidget* m_spring;
    QWidget* m_sticking;
    QWidget* m_contact;
    QWidget* m_wall;
    QWidget* m_surface;
    Fold* m_ballFold;
    Fold* m_arenaFold;
    Fold* m_trackFold;
    Fold* m_wallsFold;
    QWidget* m_rest; ///< What shows only with "More".
    QWidget* m_content;
    QScrollArea* m_area;
    int m_rowsWanted = 0;
    std::pair<bool, const Fold*> m_folding; ///< Whether "More" was open when that was last told, and which fold.
};

} // namespace carom
