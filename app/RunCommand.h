#pragma once

#include "app/CommandLine.h"

namespace carom {

/// `carom run`: prints the scene at a later time.
ExitStatus runScene(const QString& path, double until);

} // namespace carom
