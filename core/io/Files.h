#pragma once

#include "core/io/FileError.h"

#include <QByteArray>

namespace carom {

/// Throws FileError, without reading, for what is not a plain file of a sensible size.
QByteArray readFile(const QString& path);

/// Replaces the file in one step, so that a failure, which throws FileError, leaves the old one whole.
void writeFile(const QString& path, const QByteArray& content);

} // namespace carom
