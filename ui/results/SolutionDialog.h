#pragma once

#include "core/model/Lab.h"

#include <QDialog>

namespace carom {

/// The formulas of the last collision with its numbers put in. It stays open beside the window, whose keys go on
/// working, and follows the clock.
class SolutionDialog : public QDialog {
    Q_OBJECT

public:
    SolutionDialog(Lab& lab, QWidget* parent);
};

} // namespace carom
