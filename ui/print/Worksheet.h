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
QByteArray worksheetPdf(const Scene& scene, const LessonPointer& lesson, const WorksheetOptions& options);

} // namespace carom
