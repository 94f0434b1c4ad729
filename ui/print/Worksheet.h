#pragma once

#include "core/lesson/Lesson.h"

#include <QByteArray>

namespace carom {

struct WorksheetOptions {
    bool answers = false;
    int versions = 1;
};

/// An A4 PDF in the present language: each version's sheet, then the answer sheets. Without a lesson, it asks for the
/// outcome of the first collision. Throws FileError if a version's scene would be impossible.
/// `keepGoing` is told the share that is done; if it says no, there is no result.
std::optional<QByteArray> worksheetPdf(const Scene& scene, const LessonPointer& lesson, const WorksheetOptions& options,
                                       const std::function<bool(double)>& keepGoing);

} // namespace carom
