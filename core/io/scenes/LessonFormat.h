#pragma once

#include "core/lesson/Lesson.h"

namespace carom {

class JsonFields;

/// The "lesson" of a scene file.
void lessonKeys(JsonFields& json, Lesson& lesson);
/// Slips that do not keep the lesson from running. The scene must be valid.
QStringList warningsAbout(const Lesson& lesson, const Scene& scene);

} // namespace carom
