#pragma once

#include "core/lesson/ClassResults.h"

class QWidget;

namespace carom {

/// "✓" or "✗" and a space; empty for what is not marked.
QString signOfMark(std::optional<bool> isRight);
/// Each question with a bar for each answer, at first and in the end. It shows no names, so it can be projected.
QWidget* makeAnswerSpread(const ClassResults& results);

} // namespace carom
