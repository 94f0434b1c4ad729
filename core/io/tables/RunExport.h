#pragma once

#include "core/io/tables/Csv.h"
#include "core/timeline/ChangingSimulation.h"

#include <QString>

#include <functional>

namespace carom {

struct ExportRequest {
    double until = 0;
    QString samplesPath{}; ///< Empty for none.
    double every = 1;
    QString collisionsPath{};
    CsvDialect dialect = CsvDialect::Plain;
};

/// Runs the simulation and streams the tables at full precision. `keepGoing` is told the share that is done. If it
/// says no, the files stay as they were. After a FileError, each is either whole or as it was. Returns whether they
/// were written.
bool exportRun(ChangingSimulation& simulation, const ExportRequest& request,
               const std::function<bool(double)>& keepGoing);

} // namespace carom
