#pragma once

#include "core/lesson/versions/GivenValues.h"

#include <span>

namespace carom {

inline constexpr int mostVariants = 35;

/// With the lesson's own values.
std::variant<Exercises, Problem> exercisesOf(const Scene& scene, std::span<const Question> questions);

/// A start value that a teacher can tick.
struct VersionValue {
    QStringList names; ///< As those of a GivenValue.
    Permit permit;     ///< The least that it has in any question.
    bool mayVary;      ///< In at least one question.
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
