#pragma once

#include "core/io/scenes/JsonFields.h"
#include "core/lesson/Lesson.h"

namespace carom {

/// Reads the "lesson" of a scene file, adding to `unknownKeys`. Throws FileError.
Lesson readLesson(const JsonFields& fields, QStringList& unknownKeys);
/// Slips that do not keep the lesson from running. The scene must be valid.
QStringList warningsAbout(const Lesson& lesson, const Scene& scene);
QJsonObject lessonToJson(const Lesson& lesson);

} // namespace carom
