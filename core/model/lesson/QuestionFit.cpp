#include "core/model/lesson/QuestionFit.h"

#include "core/lesson/Answers.h"
#include "core/lesson/SetUp.h"
#include "core/lesson/versions/TypedValues.h"
#include "core/study/ValueChoices.h"
#include "core/text/expression/Expression.h"
#include "core/text/expression/Rearranging.h"

namespace carom {

namespace {

/// With a formula in place of each start value that is typed into it, such as "200 g".
QString withStartValuesNamed(const Wording& wording, const ScenePointer& scene)
{
    return withQuantities(wording.text(), Outcome(scene, Moment::atTime(0)));
}

/// Whether the numbers that are typed into the question are still those of the scene.
bool keepsTypedValues(const Question& question, const ScenePointer& scene, const ScenePointer& written)
{
    // A challenge asks for other values, and an author who has said what is assumed has said it more exactly.
    return question.kind == Question::Kind::Challenge || !question.assumes.isEmpty() ||
           scene->balls.size() > mostBallsToChooseFrom || moveAlike(*scene, *written) ||
           withStartValuesNamed(question.text, scene) == withStartValuesNamed(question.text, written);
}

/// The equations that must all hold for the condition to hold.
std::vector<Expression> equationsIn(const Expression& condition)
{
    if (condition.operation != Operation::And) {
        return condition.operation == Operation::Equal ? std::vector{condition} : std::vector<Expression>();
    }
    std::vector<Expression> all = equationsIn(condition.left());
    std::ranges::move(equationsIn(condition.right()), std::back_inserter(all));
    return all;
}

} // namespace

bool isTrueOf(const Question& question, const Outcome& outcome, const ScenePointer& scene, const ScenePointer& written)
{
    return !lacksBall(question, outcome.scene()) && fits(question, outcome) &&
           keepsTypedValues(question, scene, written);
}

bool isTrueIn(const Lesson& lesson, std::size_t index, const Scene& scene, const ScenePointer& written)
{
    const Question& question = lesson.questions.at(index);
    const ScenePointer start = editedScene(setUpFor(std::span(lesson.questions).first(index + 1)), scene);
    return start && !question.starOutdated &&
           isTrueOf(question, Outcome(start, question.end, lesson.centreOfMassFrame, withinSteps(100'000)), start,
                    written);
}

Edit meeting(const QString& condition)
{
    const std::shared_ptr<const Expression> tree = treeOf(condition);
    return [equations = tree ? equationsIn(*tree) : std::vector<Expression>()](Scene& scene) -> std::optional<Problem> {
        const Variables atStart = [&](const QString& text) {
            const std::optional<ValueName> name = ValueName::parse(text);
            return name && !name->atEnd ? std::optional(name->atStartOf(scene)) : std::nullopt;
        };
        for (const Expression& equation : equations) {
            const QString first = namesIn(equation).value(0);
            const std::optional<ValueName> name = ValueName::parse(first);
            const std::optional<Expression> formula = solvedFor(first, equation.left(), equation.right());
            const std::optional<Estimate> solved = formula ? estimate(*formula, atStart) : std::nullopt;
            if (name && name->isStartValue() && solved) {
                name->setAloneTo(solved->value + 0.0)(scene);
            }
        }
        return std::nullopt;
    };
}

} // namespace carom
