#pragma once

#include "core/io/LoadedScene.h"

namespace carom {

/// Reads a table of balls, as a spreadsheet saves or copies it, into an open arena that fits them. The scene is not
/// yet validated. Nothing if no row looks like its headings; throws FileError for any other fault.
std::optional<LoadedScene> readTable(const QByteArray& bytes);

} // namespace carom
