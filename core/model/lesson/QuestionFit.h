#pragma once

#include "core/lesson/Lesson.h"
#include "core/study/Outcome.h"

// Whether an edit has made a question's wording untrue. `written` is the scene for which it was written.
namespace carom {

/// `outcome` is that of `scene`, which has the question's values.
bool isTrueOf(const Question& question, const Outcome& outcome, const ScenePointer& scene, const ScenePointer& written);
/// For the lesson's question at `index`, once the values of the questions so far are set in the scene.
bool isTrueIn(const Lesson& lesson, std::size_t index, const Scene& scene, const ScenePointer& written);
/// Solves each equation of the condition, such as e=1 or x2-x1=r1+r2, for its first name, and sets that start value.
Edit meeting(const QString& condition);

} // namespace carom
