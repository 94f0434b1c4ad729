#pragma once

#include "core/lesson/Lesson.h"
#include "core/lesson/StudentWork.h"
#include "core/study/Outcome.h"
#include "core/text/numbers/DisplayUnit.h"

namespace carom {

// A lesson's answers, and the numbers in its texts, all come from the outcome of the question's run.

/// In the present language, with a number for each `{formula}`, and "?" for a faulty one or a `hidden` value.
QString textOf(const Wording& wording, const Outcome& outcome, const QStringList& hidden = {});
/// The unit in which a number or an arrow is asked for: the question's own, but in place of an SI unit the scene's,
/// unless the question keeps its unit.
DisplayUnit unitOfAnswer(const Question& question, const Scene& scene);
/// A number or a velocity with its unit. Empty for any other prediction.
QString predictionText(const Prediction& prediction, const Question& question, const Scene& scene);
bool isRight(const Choice& choice, const Question& question, const Outcome& outcome);
/// Whether it is right, given the outcome of its own scene. A number may be 2 % off, or be the right one rounded to
/// two digits; a magnitude may have either sign, and a direction any whole turns. An arrow may be 10 % off. Nothing for
/// words, or if the question has no right answer there.
std::optional<bool> markOf(const Attempt& attempt, const Question& question, const Outcome& outcome);
/// Whether the goal of a challenge is reached.
bool isMet(const Question& challenge, const Outcome& outcome);
/// Whether what its wording takes for granted holds.
bool fits(const Question& question, const Outcome& outcome);
/// The right answer, as a text; for a challenge its solution. Empty for an open question, or if none can be given.
QString answerTo(const Question& question, const Outcome& outcome);
/// Whether the answer to `next` could be read off the run of `earlier`.
bool givesAway(const Question& earlier, const Question& next);
/// Whether the question speaks of a ball that the scene does not have.
bool lacksBall(const Question& question, const Scene& scene);

/// The formulas for answers that cannot be worked out in this scene, whatever its values.
QStringList faultyFormulas(const Scene& scene, const Lesson& lesson);
/// What stands in braces in its texts, but is no formula for this scene.
QStringList faultyPlaceholders(const Scene& scene, const Lesson& lesson);
/// Names such as Q that the lesson uses without a prime, though they are 0 at the start of every run.
QStringList namesLackingPrimeIn(const Lesson& lesson);

} // namespace carom
