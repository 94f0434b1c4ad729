#pragma once

#include "core/lesson/Lesson.h"
#include "core/lesson/StudentWork.h"
#include "core/measure/Measurement.h"
#include "core/physics/Frame.h"
#include "core/study/Trials.h"
#include "core/timeline/ChangingSimulation.h"

#include <QByteArray>

namespace carom {

/// One ball to a line. Every number reads back bit for bit, whatever the locale.
QByteArray sceneToJson(const Scene& scene, const LessonPointer& lesson = {}, const Trials& trials = {},
                       const StudentWork& work = {}, const Changes& changes = {}, const TaskPointer& task = {},
                       const MeasurementPointer& measurement = {});
/// The scene as it is in `frame`, with a report on the run so far.
QByteArray runToJson(const Scene& scene, const Frame& frame);
/// The same for the frame that a simulation has come to, with the changes that are still to come.
QByteArray runToJson(const ChangingSimulation& simulation, const Frame& frame);

} // namespace carom
