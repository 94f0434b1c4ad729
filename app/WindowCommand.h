#pragma once

#include "app/CommandLine.h"

namespace carom {

/// Opens the window and runs until it is closed. No application object may exist yet.
int runWindow(int& argc, char** argv, const CommandLine& call);
/// False where Qt would abort for lack of a screen.
bool hasDisplay();

} // namespace carom
