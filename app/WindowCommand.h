#pragma once

#include "app/CommandLine.h"

namespace carom {

#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
inline constexpr bool needsDisplayServer = true;
#else
inline constexpr bool needsDisplayServer = false;
#endif

/// Opens the window and runs until it is closed. No application object may exist yet.
int runWindow(int& argc, char** argv, const CommandLine& call);
/// False where Qt would abort for lack of a screen.
bool hasDisplay();

} // namespace carom
