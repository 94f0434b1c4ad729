#pragma once

#include <array>

/// What the scene file's reader and writer agree on.
namespace carom::format {

constexpr const char* name = "carom-scene";
constexpr int version = 1;
/// In the order of the Boundary enumeration.
inline constexpr std::array boundaries{"walls", "open", "wrap"};
/// In the order of the Method enumeration.
inline constexpr std::array methods{"exact", "run-on", "push-apart", "detect-only"};

} // namespace carom::format
