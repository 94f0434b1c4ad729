#pragma once

// Guesses which quantities the numbers are that an author has typed into a text. A guess is only ever shown to the
// author, or ends in a warning. Worksheets do not use it.

#include "core/lesson/Lesson.h"
#include "core/study/Outcome.h"

namespace carom {

struct TypedValue {
    qsizetype start = 0; ///< Of the number, with its minus sign if the quantity has one.
    qsizetype length = 0;
    QString typed{};                  ///< With its unit, if it has one.
    std::optional<ValueName> meant{}; ///< Nothing if the scene has no such value.
    QString placeholder{};            ///< To stand in the number's place.
};

/// Counts, factors, per cents and the numbers of balls are left out.
std::vector<TypedValue> typedValuesIn(const QString& text, const Outcome& outcome);
/// With a placeholder for each typed value whose quantity is known.
QString withQuantities(QString text, const Outcome& outcome);

struct LessonWithQuantities {
    Lesson lesson;
    QStringList changes; ///< In the present language: "200 g → Mass of cart 1".
};
/// With placeholders for the typed values in all its texts. A question whose run is long gets only its start values.
LessonWithQuantities withQuantities(const Lesson& lesson, const Scene& scene);

} // namespace carom
