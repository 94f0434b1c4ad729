#pragma once

// The versions of a worksheet are searched for. GivenValues tells which start values may change, and ScalingDraw draws
// round factors for them. VersionSearch takes such a Scaling if every question keeps its OutcomePattern and every
// calculation gets an answer that no earlier version has. ExerciseSolution works an Exercise out. WrittenNumbers and
// TypedValues read the numbers in a lesson's prose.

#include "core/lesson/versions/GivenValues.h"

#include <span>

namespace carom {

inline constexpr int mostVariants = 35;

/// The exercises with the lesson's own values.
std::variant<Exercises, Problem> exercisesOf(const Scene& scene, std::span<const Question> questions);

/// A start value that a teacher can tick.
struct VersionValue {
    QStringList names; ///< Its names in formulas; the first is the usual one.
    Permit permit;     ///< The least that it has in any question.
    bool mayVary;      ///< It has a permit in at least one question.
    bool varies = false;
};

struct Versions {
    Lesson lesson;
    /// By version and question. The first has the lesson's own values and order of choices. None if it was broken off.
    std::vector<Exercises> sheets{};
    /// The questions whose answers depend on the givens, but are the same in some versions.
    std::vector<std::size_t> repeating{};
    std::vector<VersionValue> values{};
    QStringList typedAtRisk{}; ///< See typedNumbersAtRisk().
};

/// The lesson to print for a scene. If it has none, no text can contradict another value, so all are ticked.
Lesson lessonToPrint(const LessonPointer& lesson);

/// A version is the same whatever `count` is. A lesson without questions gets some about the first collision.
/// `keepGoing` is told the share that is done.
std::variant<Versions, Problem> versionsOf(const Scene& scene, const Lesson& lesson, int count,
                                           const std::function<bool(double)>& keepGoing = {});

/// Which values differ between the versions, and which do not.
QString describeVariation(const Versions& versions);
/// Why the versions differ less than they should; empty if they do not.
QString describeShortfall(const Versions& versions);

} // namespace carom
