#include "core/study/Assignment.h"

#include "core/study/NamedValues.h"

namespace carom {

namespace {

const NamedValue* valueWithKey(const QString& key, bool ofBall)
{
    const auto found = std::ranges::find_if(namedValues(), [&](const NamedValue& value) {
        return !key.isEmpty() && value.fileKey == key && ofBall == (value.owner == NamedValue::Owner::Ball);
    });
    return found == namedValues().end() ? nullptr : &*found;
}

} // namespace

bool isSettable(const QString& key, bool ofBall)
{
    return valueWithKey(key, ofBall) != nullptr;
}

double& fieldOf(Scene& scene, const Assignment& assignment)
{
    return *valueWithKey(assignment.key, assignment.ball.has_value())->field(scene, assignment.ball.value_or(0));
}

} // namespace carom
