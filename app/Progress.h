#pragma once

#include "core/model/BackgroundJob.h"

namespace carom {

/// Runs `work` with a line on standard error that tells how far it has got. The line shows only on a terminal, and
/// reporting is cheap enough for every step.
void withProgressLine(const BackgroundJob::Work& work);

} // namespace carom
