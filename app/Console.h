#pragma once

#include <QString>

#include <functional>

namespace carom {

/// One line on standard error, after the program's name.
void complain(const QString& message);
/// Writes to standard output. Throws FileError.
void print(const QByteArray& text);
/// Runs `work`, and puts the path before the message of a FileError.
void concerning(const QString& path, const std::function<void()>& work);

} // namespace carom
