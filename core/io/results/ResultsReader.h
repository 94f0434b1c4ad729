#pragma once

#include "core/lesson/ClassResults.h"

namespace carom {

/// Reads students' files, also from the folders among the paths. The class's lesson is the one that most of them
/// have, and every answer is marked against it anew. A file that is damaged, holds no answers or has another lesson is
/// left out. `keepGoing` is told the share that is done; if it says no, there is no result.
std::optional<ClassResults> readResults(const QStringList& paths, const std::function<bool(double)>& keepGoing = {});

} // namespace carom
