#pragma once

#include "core/scene/Vec2.h"

#include <QString>

namespace carom::test {

/// What a student's calculator makes of the numbers in a working, as they are printed. A scalar has only an x.
/// It throws std::invalid_argument for anything else.
Vec2 calculate(const QString& markup);

} // namespace carom::test
