#pragma once

#include "core/model/Lab.h"

class QAction;
class QWidget;

namespace carom {

/// Begins anew with the balls shuffled. It is enabled only where that makes sense.
QAction* makeShuffleAction(Lab& lab, QWidget* window);

} // namespace carom
