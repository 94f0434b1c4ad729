#pragma once

#include "core/lesson/versions/Exercise.h"
#include "core/text/HiddenValues.h"

namespace carom {

/// The most balls that a table on a sheet lists.
inline constexpr std::size_t mostRowsOnSheet = 6;

/// What a sheet gives with one question.
struct SheetGivens {
    /// Rich text: all start values for the first question, and for a later one those that differ from the one before.
    QString text;
    HiddenValues hidden;
};

/// Unless it `reveals`, a value that a question hides reads "?" in every question in which it is the same.
std::vector<SheetGivens> sheetGivensOf(const Lesson& lesson, const Exercises& exercises, bool reveals);

} // namespace carom
