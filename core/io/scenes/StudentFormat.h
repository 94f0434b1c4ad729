#pragma once

#include "core/lesson/Lesson.h"
#include "core/lesson/StudentWork.h"

namespace carom {

class JsonFields;

inline constexpr const char* studentKey = "student";
inline constexpr const char* studentNameKey = "name";

/// One student's work in a scene file with this lesson.
void studentKeys(JsonFields& json, StudentWork& work, const Lesson& lesson);

} // namespace carom
