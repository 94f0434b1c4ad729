#pragma once

#include <QStringList>

namespace carom {

/// The bytes as Unicode if they are that; otherwise in both encodings that Windows may have used, the likelier first.
QStringList decodings(const QByteArray& bytes);
/// The text of a JSON file as UTF-8. Notepad offers UTF-16, which the parser does not take.
QByteArray jsonAsUtf8(const QByteArray& bytes);

} // namespace carom
