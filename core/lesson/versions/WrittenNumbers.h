#pragma once

// Finds the numbers and units in a lesson's prose. It does not tell what they stand for.

#include "core/lesson/Lesson.h"
#include "core/text/numbers/DisplayUnit.h"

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

/// The unit `shown` of a scene, unless that is the SI unit and the questions give such quantities in another.
DisplayUnit unitUsedIn(const Lesson& lesson, const DisplayUnit& shown);

} // namespace carom
