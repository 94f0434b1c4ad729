#pragma once

#include "core/text/Language.h"

#include <functional>

class QWidget;

namespace carom {

/// Runs `apply` now, and again after every switch of language for as long as `owner` lives.
void bindTexts(QWidget* owner, std::function<void()> apply);

} // namespace carom
