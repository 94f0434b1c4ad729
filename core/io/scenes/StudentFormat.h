#pragma once

#include "core/io/scenes/JsonFields.h"
#include "core/lesson/Lesson.h"
#include "core/lesson/StudentWork.h"

namespace carom {

/// Reads the "student" of a file with this lesson, adding to `unknownKeys`. Throws FileError.
StudentWork readStudent(const JsonFields& fields, const Lesson& lesson,
                        const std::function<Scene(const JsonFields&)>& readScene, QStringList& unknownKeys);

/// The name under which a scene file holds work; empty if it holds nobody's. Nothing if there is no such scene file.
std::optional<QString> studentIn(const QString& path);

} // namespace carom
