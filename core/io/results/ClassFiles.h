#pragma once

#include "core/lesson/ClassResults.h"
#include "core/timeline/Timeline.h"

namespace carom {

struct ClassFiles {
    QStringList paths; ///< Each file once.
    std::vector<LeftOutFile> leftOut;
    QString folder; ///< The innermost one that has them all.
};

/// The files among the paths, and the scene files in their folders at any depth. Whatever else is in a folder is left
/// out with its cause, apart from hidden files.
ClassFiles classFilesAmong(const QStringList& paths, const KeepGoing& keepGoing);

} // namespace carom
