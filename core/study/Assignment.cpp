#include "core/study/Assignment.h"

namespace carom {

namespace {

/// Those without a key in a scene file go by their names, if storing them is all that it takes.
bool isSetByName(const NamedValue& value)
{
    return value.name == u"stick" || value.name == u"length" ||
           (value.fileKey.isEmpty() && value.field && !value.change);
}

} // namespace

std::optional<ValueName> nameOf(const Assignment& assignment)
{
    for (const NamedValue& value : namedValues()) {
        if (!value.fileKey.isEmpty() && value.fileKey == assignment.key &&
            assignment.ball.has_value() == (value.owner == NamedValue::Owner::Ball)) {
            return ValueName{&value, assignment.ball.value_or(0)};
        }
    }
    const std::optional<ValueName> name = ValueName::parse(assignment.key);
    return name && !assignment.ball && !name->atEnd && isSetByName(*name->value) ? name : std::nullopt;
}

std::optional<Assignment> assignmentTo(const ValueName& name, double value)
{
    if (name.atEnd || (name.value->fileKey.isEmpty() && !isSetByName(*name.value))) {
        return std::nullopt;
    }
    return Assignment{name.value->owner == NamedValue::Owner::Ball ? std::optional(static_cast<BallIndex>(name.index))
                                                                   : std::nullopt,
                      name.value->fileKey.isEmpty() ? name.text() : name.value->fileKey.toString(), value};
}

std::optional<double> valueIn(const Scene& scene, const Assignment& assignment)
{
    const std::optional<ValueName> name = nameOf(assignment);
    if (!name || !name->existsIn(scene)) {
        return std::nullopt;
    }
    if (name->value->fileKey.isEmpty()) {
        return name->atStartOf(scene);
    }
    // As it is stored: a reading drops noise, and has no value for rigid balls.
    Scene holder;
    if (assignment.ball) {
        holder.balls = {scene.balls[*assignment.ball]};
    } else {
        static_cast<Rules&>(holder) = scene.rules();
    }
    return *name->value->field(holder, 0);
}

bool assign(Scene& scene, const Assignment& assignment)
{
    const std::optional<ValueName> name = nameOf(assignment);
    if (!name || !name->existsIn(scene)) {
        return false;
    }
    if (name->value->field) {
        *name->value->field(scene, name->index) = assignment.value;
    } else {
        scene.stick = assignment.value != 0;
    }
    return true;
}

} // namespace carom
