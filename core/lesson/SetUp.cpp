#include "core/lesson/SetUp.h"

#include "core/scene/Placement.h"
#include "core/scene/Rounding.h"
#include "core/scene/Validation.h"

#include <ranges>

namespace carom {

namespace {

void noteIfPlaced(std::set<BallIndex>& placed, const ValueSetting& setting)
{
    if (setting.ball && (setting.key == "x" || setting.key == "y")) {
        placed.insert(*setting.ball);
    }
}

/// Moves those of the balls that overlap something until they rest against it.
void makeRoom(Scene& scene, std::set<BallIndex> movable)
{
    while (!movable.empty()) {
        const std::optional<Problem> problem = findProblem(scene);
        if (!problem || (problem->kind != Problem::Kind::Overlap && problem->kind != Problem::Kind::InWall)) {
            return;
        }
        const BallIndex index = movable.contains(problem->balls.back()) ? problem->balls.back() : problem->balls[0];
        if (movable.erase(index) == 0) {
            return;
        }
        Ball& ball = scene.balls[index];
        ball.position =
            dragTarget(scene, index, ball.position, powerOfTenAtMost(ball.radius / 10)).value_or(ball.position);
    }
}

void dropSettingsOf(const std::vector<BallIndex>& removed, std::vector<ValueSetting>& settings)
{
    std::erase_if(settings, [&](const ValueSetting& setting) {
        return setting.ball && std::ranges::binary_search(removed, *setting.ball);
    });
    for (ValueSetting& setting : settings) {
        if (setting.ball) {
            setting.ball = numberAfterRemoving(removed, *setting.ball);
        }
    }
}

} // namespace

bool setsValues(std::span<const Question> questions)
{
    return std::ranges::any_of(questions,
                               [](const Question& question) { return question.method || !question.settings.empty(); });
}

Edit setUpFor(std::span<const Question> questions)
{
    return [all = std::vector(questions.begin(), questions.end())](Scene& scene) -> std::optional<Problem> {
        std::set<BallIndex> placed;
        for (const Question& question : all) {
            for (const ValueSetting& setting : question.settings) {
                if (!assign(scene, setting)) {
                    return setting.ball ? Problem{Problem::Kind::NoSuchBall, {*setting.ball}}
                                        : Problem{Problem::Kind::NoSuchPart};
                }
                noteIfPlaced(placed, setting);
            }
            scene.method = question.method.value_or(scene.method);
        }
        makeRoom(scene, std::move(placed));
        return std::nullopt;
    };
}

Edit solutionFor(std::span<const Question> questions)
{
    std::vector<Question> all(questions.begin(), questions.end());
    Question solving;
    solving.settings = all.back().solution;
    all.push_back(std::move(solving));
    return setUpFor(all);
}

ScenePointer editedScene(const Edit& edit, const Scene& scene)
{
    auto result = applied(edit, scene);
    Scene* valid = std::get_if<Scene>(&result);
    return valid ? std::make_shared<const Scene>(std::move(*valid)) : nullptr;
}

std::variant<SceneAndQuestions, Problem> withEdit(SceneAndQuestions lesson, EditUnderQuestions edit)
{
    Scene shown = edit.shown;
    if (!edit.removed.empty()) {
        edits::removeBalls(edit.removed)(lesson.scene);
        edits::removeBalls(edit.removed)(shown);
        for (Question& question : lesson.questions) {
            dropSettingsOf(edit.removed, question.settings);
            dropSettingsOf(edit.removed, question.solution);
        }
    }
    // Backwards, because the last question that sets a value is the one that shows.
    std::set<std::pair<std::optional<BallIndex>, QString>> seen;
    std::set<BallIndex> putBack;
    for (std::size_t place = edit.asked; place-- > 0;) {
        Question& question = lesson.questions[place];
        for (ValueSetting& set : question.settings | std::views::reverse) {
            if (!seen.emplace(set.ball, set.key).second) {
                continue;
            }
            const std::optional<double> value = valueIn(edit.edited, set);
            if (value && value == valueIn(shown, set)) {
                assign(edit.edited, {set.ball, set.key, valueIn(lesson.scene, set).value_or(*value)});
                noteIfPlaced(putBack, set);
            } else if (!value || *value == rigid) {
                return Problem{Problem::Kind::BreaksLesson}; // A question can set only numbers.
            } else {
                set.value = *value;
            }
        }
        if (question.method && seen.emplace(std::nullopt, "method").second) {
            edit.edited.method == shown.method ? void(edit.edited.method = lesson.scene.method)
                                               : void(question.method = edit.edited.method);
        }
    }
    makeRoom(edit.edited, std::move(putBack));
    if (!seen.empty() && findProblem(edit.edited)) {
        return Problem{Problem::Kind::BreaksLesson};
    }
    lesson.scene = std::move(edit.edited);
    return lesson;
}

} // namespace carom
