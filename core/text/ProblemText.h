#pragma once

#include "core/scene/Problem.h"

#include <QString>

namespace carom {

/// A sentence that names the balls and the cause, in the present language.
QString describe(const Problem& problem);

} // namespace carom
