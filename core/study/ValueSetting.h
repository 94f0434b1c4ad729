#pragma once

#include "core/study/NamedValues.h"

#include <optional>

namespace carom {

/// A start value, and what it is set to.
struct ValueSetting {
    std::optional<BallIndex> ball; ///< Nothing for the scene itself and its other parts.
    QString key;                   ///< As in a scene file, or the name of a part's value, such as friction2.
    double value = 0;              ///< For `stick`, 1 or 0.

    friend bool operator==(const ValueSetting&, const ValueSetting&) = default;
};

/// Nothing if its key cannot be set.
std::optional<ValueName> nameOf(const ValueSetting& setting);
/// The other way round.
std::optional<ValueSetting> settingOf(const ValueName& name, double value);
/// What the scene has in its place; nothing if it lacks that ball or part.
std::optional<double> valueIn(const Scene& scene, const ValueSetting& setting);
/// Stores the value and changes nothing else. False if the scene lacks that ball or part.
bool assign(Scene& scene, const ValueSetting& setting);

} // namespace carom
