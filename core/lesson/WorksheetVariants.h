#pragma once

#include "core/lesson/Lesson.h"

#include <span>

namespace carom {

inline constexpr int mostVariants = 35;

/// A question with the scene in which it is asked.
struct Exercise {
    ScenePointer scene;
    Question question;
};

/// The lesson's questions for one version of a worksheet, counted from 0. Later versions scale all masses and all
/// speeds by round factors: that changes every number, but nothing that the lesson is about.
std::variant<std::vector<Exercise>, Problem> exercisesOf(const Scene& scene, std::span<const Question> questions,
                                                         int version);

/// Says where the lesson's texts have a value typed in, which other versions would contradict. Empty if none has.
QString whyVariantsCannotDiffer(const Lesson& lesson);

} // namespace carom
