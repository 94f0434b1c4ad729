#pragma once

// The tables that make up namedValues(), and what their rows share. Lists offer the values in this order.

#include "core/study/NamedValues.h"

#include <initializer_list>

namespace carom::valueTables {

using enum Dimension;
using enum Sense;
using enum NamedValue::Course;
using enum NamedValue::Offered;
using enum NamedValue::Span;
using enum NamedValue::Turn;
using Seen = const Observation&;
using Rows = std::initializer_list<NamedValue>;

extern const Rows ballValues, springValues, sectionValues, bumperValues, pushValues, wallValues, sceneValues,
    kindValues;

inline constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

inline bool isInPlane(const Scene& scene, OwnerIndex /*index*/)
{
    return !scene.track;
}

/// Reads a member of a ball or part, such as `&Scene::pushes, &Push::force`.
template <auto List, auto Member>
double memberOf(const Scene& scene, OwnerIndex index)
{
    return (scene.*List)[index].*Member;
}

/// The edit of a member on which nothing else depends.
template <auto List, auto Member>
Edit storingIn(OwnerIndex index, double value)
{
    return edits::changeScene([=](Scene& scene) { (scene.*List)[index].*Member = value; });
}

} // namespace carom::valueTables
