#include "core/lesson/SetUp.h"

#include "core/scene/Placement.h"
#include "core/scene/Rounding.h"
#include "core/scene/Validation.h"

#include <ranges>

namespace carom {

namespace {

void notePlaced(std::set<BallIndex>& placed, const std::vector<ValueSetting>& settings)
{
    for (const ValueSetting& setting : settings) {
        if (setting.name.is(u"x") || setting.name.is(u"y")) {
            placed.insert(setting.name.index);
        }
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
        return setting.name.isOfBall() && std::ranges::binary_search(removed, setting.name.index);
    });
    for (ValueSetting& setting : settings) {
        if (setting.name.isOfBall()) {
            setting.name.index = numberAfterRemoving(removed, setting.name.index);
        }
    }
}

/// A question's edit can change a rule on the side, as an elasticity ends sticking. Where that would undo what the user
/// has just done, the last question sets that rule too.
void keepRulesOf(const Scene& wanted, Scene scene, std::span<Question> asked)
{
    if (setUpFor(asked)(scene)) {
        return;
    }
    for (const NamedValue& row : namedValues()) {
        const ValueName name{&row};
        if (row.owner == NamedValue::Owner::Scene && row.change && !std::isnan(row.given(wanted, 0)) &&
            row.given(scene, 0) != row.given(wanted, 0)) {
            std::erase_if(asked.back().settings, [&](const ValueSetting& setting) { return setting.name == name; });
            asked.back().settings.push_back({name, row.given(wanted, 0)});
        }
    }
}

} // namespace

bool setsValues(std::span<const Question> questions)
{
    return std::ranges::any_of(questions,
                               [](const Question& question) { return question.method || !question.settings.empty(); });
}

bool hasOneStart(const LessonPointer& lesson)
{
    return !lesson || !setsValues(lesson->questions);
}

Edit setUpFor(std::span<const Question> questions)
{
    return [all = std::vector(questions.begin(), questions.end())](Scene& scene) -> std::optional<Problem> {
        std::set<BallIndex> placed;
        for (const Question& question : all) {
            if (auto problem = withValues(question.settings)(scene)) {
                return problem;
            }
            notePlaced(placed, question.settings);
            scene.method = question.method.value_or(scene.method);
        }
        makeRoom(scene, std::move(placed));
        return std::nullopt;
    };
}

Edit solutionFor(std::span<const Question> questions)
{
    std::vector<Question> all(questions.begin(), questions.end());
    all.push_back({.text = {}, .settings = all.back().solution});
    return setUpFor(all);
}

ScenePointer editedScene(const Edit& edit, const Scene& scene)
{
    auto result = applied(edit, scene);
    Scene* valid = std::get_if<Scene>(&result);
    return valid ? std::make_shared<const Scene>(std::move(*valid)) : nullptr;
}

std::variant<SceneAndQuestions, Problem> withEdit(SceneAndQuestions lesson, const EditUnderQuestions& edit)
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
    std::set<QString> seen;
    std::vector<ValueSetting> putBack;
    Scene own = edit.edited;
    for (std::size_t place = edit.asked; place-- > 0;) {
        Question& question = lesson.questions[place];
        for (ValueSetting& set : question.settings | std::views::reverse) {
            if (!seen.insert(set.name.text()).second) {
                continue;
            }
            const std::optional<double> value = valueIn(edit.edited, set.name);
            if (value && value == valueIn(shown, set.name)) {
                putBack.push_back({set.name, valueIn(lesson.scene, set.name).value_or(*value)});
            } else if (!value || *value == rigid) {
                return Problem{Problem::Kind::BreaksLesson}; // A question can set only numbers.
            } else {
                set.value = *value;
            }
        }
        if (question.method && seen.insert("method").second) {
            own.method == shown.method ? void(own.method = lesson.scene.method) : void(question.method = own.method);
        }
    }
    if (!seen.empty()) {
        std::set<BallIndex> placed;
        notePlaced(placed, putBack);
        const bool isPutBack = !withValues(putBack)(own);
        makeRoom(own, std::move(placed));
        if (!isPutBack || findProblem(own)) {
            return Problem{Problem::Kind::BreaksLesson};
        }
        keepRulesOf(edit.edited, own, std::span(lesson.questions).first(edit.asked));
    }
    lesson.scene = std::move(own);
    return lesson;
}

} // namespace carom
