#include "core/study/ValueSetting.h"

namespace carom {

Edit withValues(std::vector<ValueSetting> settings)
{
    std::ranges::stable_sort(settings, {}, [](const ValueSetting& setting) { return setting.name.value->turn; });
    std::vector<Edit> all;
    all.reserve(settings.size());
    for (const auto& [name, value] : settings) {
        all.push_back(name.setAloneTo(value));
    }
    return edits::inTurn(std::move(all));
}

std::optional<double> valueIn(const Scene& scene, const ValueName& name)
{
    double value = name.value->given && name.existsIn(scene) ? name.value->given(scene, name.index) : std::nan("");
    value = std::isnan(value) ? name.atStartOf(scene) : value;
    return std::isnan(value) ? std::nullopt : std::optional(value);
}

QString fileKeyOf(const ValueName& name)
{
    if (!name.value->fileKey.isEmpty()) {
        return name.value->fileKey.toString();
    }
    return name.isOfBall() ? name.value->name.toString() : name.text();
}

std::optional<ValueName> valueWithFileKey(const QString& key, std::optional<BallIndex> ball)
{
    const OwnerIndex index = ball ? *ball : ValueName::parse(key).value_or(ValueName()).index;
    for (const NamedValue& row : namedValues()) {
        if (const ValueName name{&row, index};
            name.isStartValue() && name.isOfBall() == ball.has_value() && fileKeyOf(name) == key) {
            return name;
        }
    }
    return std::nullopt;
}

} // namespace carom
