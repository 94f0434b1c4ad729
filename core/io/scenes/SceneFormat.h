#pragma once

#include "core/io/LoadedScene.h"

namespace carom {

class JsonFields;

namespace format {

constexpr const char* name = "carom-scene";
/// In the order of the Method enumeration.
inline const QStringList methods{"exact", "run-on", "push-apart", "detect-only"};

} // namespace format

/// All of a scene file. Gives the format version, which is the newest while writing.
int fileKeys(JsonFields& json, LoadedScene& file);
/// A scene inside a file's trials or answers. One that is read must be valid.
void innerSceneKeys(JsonFields& json, ScenePointer& scene);
/// Without any of its keys, the moment is the first collision.
void momentKeys(JsonFields& json, Moment& moment);

} // namespace carom
