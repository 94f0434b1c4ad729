#pragma once

#include "core/io/scenes/JsonFields.h"
#include "core/scene/Scene.h"

namespace carom {

/// Reads gravity, sections, bumpers and pushes into the scene. Whether they fit it is left to validation.
void readTrackParts(const JsonFields& file, Scene& scene, QStringList& unknownKeys);
Pendulum readThread(const JsonFields& fields, QStringList& unknownKeys);

} // namespace carom
