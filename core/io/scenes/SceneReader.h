#pragma once

#include "core/io/LoadedScene.h"

namespace carom {

/// Gives a valid scene, or throws FileError.
LoadedScene parseScene(const QByteArray& json);
/// The name under which a scene file holds work; empty if it holds nobody's. Nothing if there is no such scene file.
std::optional<QString> studentIn(const QString& path);
/// False if the text of a scene file cannot hold a student's work. Parsing a crowd takes seconds, and few hold any.
bool mayHoldWork(const QByteArray& json);

} // namespace carom
