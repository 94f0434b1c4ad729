#pragma once

// The keys of a scene file. They are listed in SceneFormat.cpp, TaskFormat.cpp, LessonFormat.cpp, StudentFormat.cpp and
// MeasurementFormat.cpp.

#include "core/io/LoadedScene.h"

namespace carom {

class JsonFields;

namespace format {

constexpr const char* name = "carom-scene";
/// In the order of the Method enumeration.
inline const QStringList methods{"exact", "run-on", "push-apart", "detect-only"};

} // namespace format

inline constexpr const char* studentKey = "student";
inline constexpr const char* studentNameKey = "name";

/// All of a scene file. Gives the format version, which is the newest while writing.
int fileKeys(JsonFields& json, LoadedScene& file);
/// A scene inside a file's trials or answers. One that is read must be valid.
void innerSceneKeys(JsonFields& json, ScenePointer& scene);
/// Without any of its keys, the moment is the first collision.
void momentKeys(JsonFields& json, Moment& moment);

/// The "task" of a scene file or of a question.
void taskKeys(JsonFields& json, Task& task);

/// The "measurement" of a scene file, if it has one.
void measurementKey(JsonFields& json, MeasurementPointer& pointer);

/// The "lesson" of a scene file.
void lessonKeys(JsonFields& json, Lesson& lesson);
/// Slips that do not keep the lesson from running. The scene must be valid.
QStringList warningsAbout(const Lesson& lesson, const Scene& scene);

/// One student's work in a scene file with this lesson.
void studentKeys(JsonFields& json, StudentWork& work, const Lesson& lesson);

} // namespace carom
