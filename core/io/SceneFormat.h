#pragma once

#include <QStringList>

/// What the scene file's reader and writer agree on.
namespace carom::format {

constexpr const char* name = "carom-scene";
constexpr int version = 1;
/// In the order of the Boundary enumeration.
inline const QStringList boundaries{"walls", "open", "wrap"};
/// In the order of the Method enumeration.
inline const QStringList methods{"exact", "run-on", "push-apart", "detect-only"};

} // namespace carom::format
