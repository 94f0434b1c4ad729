#pragma once

#include "core/io/LoadedScene.h"
#include "core/lesson/StandardSetUps.h"

namespace carom {

/// The ids of the lessons that are built in, in the order in which they are best taught.
QStringList lessonIds();
/// Throws FileError if there is no such lesson.
LoadedScene builtInLesson(const QString& id);
/// What Carom opens on: an oblique collision of a heavier ball with a lighter one.
Scene openingScene();
/// The standard set-ups and those taken from lessons, in the order in which the gallery shows them.
std::vector<StandardSetUp> allSetUps();

} // namespace carom
