#pragma once

#include <QStringList>

/// What the scene file's reader and writer agree on.
namespace carom::format {

constexpr const char* name = "carom-scene";
constexpr int firstVersion = 1;
/// Every file is written in it.
constexpr int newestVersion = 3;
/// In the order of the Boundary enumeration.
inline const QStringList boundaries{"walls", "open", "wrap", "wall"};
/// In the order of the Method enumeration.
inline const QStringList methods{"exact", "run-on", "push-apart", "detect-only"};

} // namespace carom::format
