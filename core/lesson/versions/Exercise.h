#pragma once

#include "core/lesson/Lesson.h"
#include "core/study/Outcome.h"

namespace carom {

/// A question with the scene in which it is asked.
struct Exercise {
    ScenePointer scene;
    Question question;

    // The outcomes are null unless the exercise is part of Versions.
    std::shared_ptr<const Outcome> outcome{};
    std::shared_ptr<const Outcome> solved{}; ///< Of a challenge with a solution: with its values set.

    /// The outcome that the explanation speaks of.
    const Outcome& explained() const { return solved ? *solved : *outcome; }
};

/// The exercises of one version of a worksheet.
using Exercises = std::vector<Exercise>;

} // namespace carom
