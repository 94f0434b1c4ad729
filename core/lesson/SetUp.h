#pragma once

#include "core/lesson/Lesson.h"

#include <span>

// A question's values lie over the lesson's own scene on the way to playback, and are never stored in it.
namespace carom {

bool setsValues(std::span<const Question> questions);
/// A lesson that sets values has several starts, of which changes by hand would fit only one. Null is no lesson.
bool hasOneStart(const LessonPointer& lesson);
/// Sets what these questions set, in turn. A ball that they place gives way to one that an edit has put there.
Edit setUpFor(std::span<const Question> questions);
/// Sets what these questions set, and then the solution of the last one.
Edit solutionFor(std::span<const Question> questions);

/// Null if the result is not valid.
ScenePointer editedScene(const Edit& edit, const Scene& scene);

struct SceneAndQuestions {
    Scene scene;
    std::vector<Question> questions;
};

/// An edit to the scene as the first `asked` questions have set it up.
struct EditUnderQuestions {
    std::size_t asked = 0;
    const Scene& shown;
    Scene edited;
    std::vector<BallIndex> removed;
};

/// What the edit changed goes into the lesson's scene, and replaces the value of the question that set it.
std::variant<SceneAndQuestions, Problem> withEdit(SceneAndQuestions lesson, const EditUnderQuestions& edit);

} // namespace carom
