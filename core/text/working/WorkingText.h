#pragma once

#include "core/text/working/WorkedSolution.h"

namespace carom {

/// A line for each remark and each equation, for a terminal or a text editor.
QString plainTextOf(const WorkedSolution& working);
/// A paragraph for each, for a word processor.
QString htmlOf(const WorkedSolution& working);

} // namespace carom
