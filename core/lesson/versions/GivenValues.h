#pragma once

// Which start values the versions of a worksheet may change. Prose may state any value in any form, so no number in it
// is made to follow: a value changes only if a question inserts it as a quantity, or the teacher has ticked it.

#include "core/lesson/versions/Exercise.h"
#include "core/lesson/versions/Scaling.h"

namespace carom {

/// What can be ticked beside the names of values.
namespace ticks {
inline const QString all = QStringLiteral("all");
inline const QString ratios = QStringLiteral("ratios"); ///< Simple ones, such as 2:1, need not stay.
} // namespace ticks

/// Why a value may change.
enum class Permit : std::uint8_t { None, Inserted, AllTicked, Ticked };

/// A start value of one question, of a kind that versions can change. A zero stays zero, and so is none.
struct GivenValue {
    Given kind;
    double value; ///< In the scene's unit.
    /// Its names in formulas; the first is the usual one. In a crowd, m and v stand for all masses and all speeds.
    QStringList names;
    bool isAimed = false;      ///< A speed on whose ratio to others a direction in the plane rests.
    bool canBeInserted = true; ///< False if it only goes by the name of a related value.
    Permit permit = Permit::None;
};

std::vector<GivenValue> givenValuesOf(const Scene& scene, Moment end);
/// Each question's values, with their permits. The exercises have their outcomes.
std::vector<std::vector<GivenValue>> givenValuesOf(const Lesson& lesson, const Exercises& exercises);
/// The typed numbers with a unit that a change of the inserted values could make untrue: all but the start values that
/// stay. If there is one, only ticks count.
QStringList typedNumbersAtRisk(const Lesson& lesson, const Exercises& exercises);

bool isTicked(const Lesson& lesson, const QString& name);
/// Whether a choice is right on its author's word. Nothing tells what that rests on, so only ticks count then.
bool hasStar(const Lesson& lesson);

/// The words for the first name of a value, or for ticks::ratios: "Mass of cart 2".
QString wordsForTick(const QString& name, const Scene& scene);

} // namespace carom
