#pragma once

#include "core/study/NamedValues.h"

namespace carom {

/// A start value, and what a question or the solver sets it to.
struct ValueSetting {
    ValueName name;
    double value = 0;

    friend bool operator==(const ValueSetting&, const ValueSetting&) = default;
};

/// Makes each value's edit when it is its turn.
Edit withValues(std::vector<ValueSetting> settings);
/// The number that a setting needs to leave the scene as it is, which may be `rigid`. Nothing if the scene has none.
std::optional<double> valueIn(const Scene& scene, const ValueName& name);

/// The key under which a question's file sets a start value. That of a ball stands beside the ball's number.
QString fileKeyOf(const ValueName& name);
/// Nothing if no start value has that key.
std::optional<ValueName> valueWithFileKey(const QString& key, std::optional<BallIndex> ball);

} // namespace carom
