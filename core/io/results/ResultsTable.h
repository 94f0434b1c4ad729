#pragma once

#include "core/io/tables/Csv.h"
#include "core/lesson/ClassResults.h"

namespace carom {

/// A heading, and one row for each student. Whatever a student has typed stays text in a spreadsheet.
QByteArray resultsToCsv(const ClassResults& results, CsvDialect dialect);

/// One row for each measured collision, in SI units, for a spreadsheet.
QByteArray runsToCsv(const std::vector<RunPoint>& points, CsvDialect dialect);

} // namespace carom
