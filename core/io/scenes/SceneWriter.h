#pragma once

#include "core/lesson/Lesson.h"
#include "core/lesson/StudentWork.h"
#include "core/physics/Frame.h"
#include "core/study/Trials.h"

#include <QByteArray>

namespace carom {

/// One ball to a line. Every number reads back bit for bit, whatever the locale.
QByteArray sceneToJson(const Scene& scene, const LessonPointer& lesson = {}, const Trials& trials = {},
                       const StudentWork& work = {});
/// The scene as it is in `frame`, with a report on the run so far.
QByteArray runToJson(const Scene& scene, const Frame& frame);

} // namespace carom
