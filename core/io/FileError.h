#pragma once

#include <QString>

#include <stdexcept>

namespace carom {

/// A file cannot be read, understood or written. The message is translated and names the cause.
class FileError : public std::runtime_error {
public:
    explicit FileError(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace carom
