#pragma once

// What a run has come to, in numbers. BeforeAndAfterPage shows the last collision's model in its table, and opens the
// SolutionDialog, whose SolutionSheet typesets the formulas. CollisionList, TotalsBox and KeyNumbers stand in the side
// panel.

#include "core/model/Lab.h"

#include <QWidget>

namespace carom {

/// The last collision's table, with the ways to copy it and to see the working.
class BeforeAndAfterPage : public QWidget {
    Q_OBJECT

public:
    explicit BeforeAndAfterPage(Lab& lab);
};

} // namespace carom
