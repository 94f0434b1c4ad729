#pragma once

#include "core/io/JsonFields.h"
#include "core/lesson/Lesson.h"

namespace carom {

/// Reads the "lesson" of a scene file, adding to `unknownKeys`. Throws FileError.
Lesson readLesson(const JsonFields& fields, QStringList& unknownKeys);
QJsonObject lessonToJson(const Lesson& lesson);

} // namespace carom
