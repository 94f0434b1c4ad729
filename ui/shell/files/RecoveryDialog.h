#pragma once

#include "core/model/Recovery.h"

class QWidget;

namespace carom {

/// Lists what crashes have left or users have kept for later, by name, file and time, to open or discard. It shows no
/// answers. Nothing if none is to be opened.
std::optional<Leftover> chooseLeftover(std::vector<Leftover> leftovers, QWidget* window);

} // namespace carom
