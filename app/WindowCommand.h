#pragma once

#include "app/CommandLine.h"

namespace carom {

/// Opens the window and runs until it is closed. No application object may exist yet. If Qt finds no display that it
/// can use, the program ends with `noDisplay` and ExitStatus::BadCall.
int runWindow(int& argc, char** argv, const CommandLine& call, const QString& noDisplay);

} // namespace carom
