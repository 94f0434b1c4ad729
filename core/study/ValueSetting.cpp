#include "core/study/ValueSetting.h"

namespace carom {

namespace {

/// Those without a key in a scene file go by their names, if storing them is all that it takes.
bool isSetByName(const NamedValue& value)
{
    return value.name == u"stick" || value.name == u"length" ||
           (value.fileKey.isEmpty() && value.field && !value.change);
}

} // namespace

std::optional<ValueName> nameOf(const ValueSetting& setting)
{
    for (const NamedValue& value : namedValues()) {
        if (!value.fileKey.isEmpty() && value.fileKey == setting.key &&
            setting.ball.has_value() == (value.owner == NamedValue::Owner::Ball)) {
            return ValueName{&value, setting.ball.value_or(0)};
        }
    }
    const std::optional<ValueName> name = ValueName::parse(setting.key);
    return name && !setting.ball && !name->atEnd && isSetByName(*name->value) ? name : std::nullopt;
}

std::optional<ValueSetting> settingOf(const ValueName& name, double value)
{
    if (name.atEnd || (name.value->fileKey.isEmpty() && !isSetByName(*name.value))) {
        return std::nullopt;
    }
    return ValueSetting{name.value->owner == NamedValue::Owner::Ball ? std::optional(static_cast<BallIndex>(name.index))
                                                                     : std::nullopt,
                        name.value->fileKey.isEmpty() ? name.text() : name.value->fileKey.toString(), value};
}

std::optional<double> valueIn(const Scene& scene, const ValueSetting& setting)
{
    const std::optional<ValueName> name = nameOf(setting);
    if (!name || !name->existsIn(scene)) {
        return std::nullopt;
    }
    if (name->value->fileKey.isEmpty()) {
        return name->atStartOf(scene);
    }
    // As it is stored: a reading drops noise, and has no value for rigid balls.
    Scene holder;
    if (setting.ball) {
        holder.balls = {scene.balls[*setting.ball]};
    } else {
        static_cast<Rules&>(holder) = scene.rules();
    }
    return *name->value->field(holder, 0);
}

bool assign(Scene& scene, const ValueSetting& setting)
{
    const std::optional<ValueName> name = nameOf(setting);
    if (!name || !name->existsIn(scene)) {
        return false;
    }
    if (name->value->field) {
        *name->value->field(scene, name->index) = setting.value;
    } else {
        scene.stick = setting.value != 0;
    }
    return true;
}

} // namespace carom
