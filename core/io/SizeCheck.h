#pragma once

class QIODevice;

namespace carom {

/// Throws FileError if the file plainly has too many balls or nests too deeply. It reads a piece at a time, so such a
/// file takes neither the memory nor the time that parsing it would.
void checkSize(QIODevice& file, bool isJson);

} // namespace carom
