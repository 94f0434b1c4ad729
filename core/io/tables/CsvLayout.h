#pragma once

#include "core/io/tables/Csv.h"

namespace carom {

/// One way of reading a file, up to its headings.
struct CsvLayout {
    QString text;
    QChar separator;
    CsvRow headings;
    qsizetype known = 0;
    bool guessed = false;         ///< Nothing in the headings confirms the encoding.
    std::vector<CsvRow> titles{}; ///< The rows above the headings, in each encoding that the file may have.
};

/// The encoding, separator and row that give the most known headings; nothing if the file is no table of balls.
std::optional<CsvLayout> findCsvLayout(const QByteArray& bytes);

} // namespace carom
