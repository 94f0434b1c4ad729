#pragma once

#include "core/lesson/Lesson.h"
#include "core/study/Outcome.h"

namespace carom {

// A lesson's answers, and the numbers in its texts, all come from the outcome of the question's run.

/// In the present language, with a number for each `{formula}`.
QString textOf(const Wording& wording, const Outcome& outcome);
bool isRight(const Choice& choice, const Question& question, const Outcome& outcome);
/// The right answer, as a text; empty for an open question, or if no choice can be marked.
QString answerTo(const Question& question, const Outcome& outcome);
/// Whether the question speaks of a ball that the scene does not have.
bool lacksBall(const Question& question, const Scene& scene);

/// The formulas for answers that cannot be worked out in this scene, whatever its values.
QStringList faultyFormulas(const Scene& scene, const Lesson& lesson);
/// Names such as Q that the lesson uses without a prime, though they are 0 at the start of every run.
QStringList namesLackingPrimeIn(const Lesson& lesson);

} // namespace carom
