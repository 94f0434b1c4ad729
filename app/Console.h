#pragma once

#include "core/model/BackgroundJob.h"

#include <QString>

#include <functional>

namespace carom {

/// One line on standard error, after the program's name.
void complain(const QString& message);
/// Writes to standard output. Throws FileError.
void print(const QByteArray& text);
/// Runs `work`, and puts the path before the message of a FileError.
void concerning(const QString& path, const std::function<void()>& work);

/// Runs `work` with a line on standard error that tells how far it has got. The line shows only on a terminal, and
/// reporting is cheap enough for every step.
void withProgressLine(const BackgroundJob::Work& work);

} // namespace carom
