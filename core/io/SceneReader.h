#pragma once

#include "core/io/FileError.h"
#include "core/lesson/Lesson.h"

#include <QStringList>

namespace carom {

struct LoadedScene {
    Scene scene; ///< Always valid.
    LessonPointer lesson{};
    QStringList unknownKeys{};
};

/// Both throw FileError.
LoadedScene parseScene(const QByteArray& json);
LoadedScene loadScene(const QString& path);

std::optional<Method> methodNamed(const QString& name);
QString unknownKeysWarning(const QStringList& keys);

} // namespace carom
