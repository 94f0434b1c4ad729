#pragma once

// Finds the numbers and units in a lesson's prose. It does not tell what they stand for.

#include "core/lesson/Lesson.h"
#include "core/text/numbers/Units.h"

namespace carom {

struct WrittenUnit {
    QString symbol;
    Unit unit;
};

/// A typed number that is not zero, and not that of a ball.
struct WrittenNumber {
    qsizetype start;
    QString number;
    double value; ///< Without its sign.
    std::optional<WrittenUnit> unit;
    bool hasMinus;
};

std::vector<WrittenNumber> numbersWrittenIn(const QString& text);

/// The texts that are filled in from the outcome of one question.
std::vector<Wording*> wordingsAt(Lesson& lesson, std::size_t question);

/// The unit in which the questions give such quantities, such as "g" for "kg"; otherwise `siUnit` itself.
QString unitUsedIn(const Lesson& lesson, QStringView siUnit);

} // namespace carom
