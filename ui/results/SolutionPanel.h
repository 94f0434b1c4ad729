#pragma once

#include "core/model/Lab.h"

#include <QAction>
#include <QWidget>

namespace carom {

/// The formulas of the last collision, or of each phase of a run on a track, with the numbers put in. It stands beside
/// the arena, and follows the clock.
class SolutionPanel : public QWidget {
    Q_OBJECT

public:
    /// `toggle` is checked while the panel is to be shown.
    SolutionPanel(Lab& lab, QAction* toggle);

    /// Scrolls most of a screen down, or up for -1. False if it is hidden or has no more there.
    bool turnPage(int step);

    QSize sizeHint() const override;
};

} // namespace carom
