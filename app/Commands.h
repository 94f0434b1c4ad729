#pragma once

#include "app/CommandLine.h"
#include "app/Console.h"

namespace carom {

// The commands that need no display. They throw UsageError or FileError.

ExitStatus runScene(const CommandLine& call);
ExitStatus renderScene(const CommandLine& call);
ExitStatus printGas(const CommandLine& call);
ExitStatus listLessons(const CommandLine& call);
ExitStatus writeWorksheet(const CommandLine& call);

} // namespace carom
