#pragma once

#include "core/model/Lab.h"

#include <QAction>
#include <QWidget>

namespace carom {

/// The formulas of the last collision with its numbers put in. It stands beside the arena, and follows the clock.
class SolutionPanel : public QWidget {
    Q_OBJECT

public:
    /// `toggle` is checked while it is to be shown.
    SolutionPanel(Lab& lab, QAction* toggle);

    QSize sizeHint() const override;
};

} // namespace carom
