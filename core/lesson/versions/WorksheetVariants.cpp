#include "core/lesson/versions/WorksheetVariants.h"

#include "core/lesson/SetUp.h"
#include "core/lesson/versions/OutcomePattern.h"
#include "core/lesson/versions/VersionSearch.h"
#include "core/scene/Random.h"
#include "core/study/ValueChoices.h"
#include "core/text/numbers/Formatting.h"

#include <QCoreApplication>

namespace carom {

namespace {

/// Null unless it is a challenge with a solution.
ScenePointer solvedSceneOf(const Exercise& exercise)
{
    const Question solving{.text = {}, .settings = exercise.question.solution};
    return exercise.question.kind == Question::Kind::Challenge && !solving.settings.empty()
               ? editedScene(setUpFor({&solving, 1}), *exercise.scene)
               : nullptr;
}

/// These questions have no texts: the sheet words them in the language in which it is printed.
std::vector<Question> questionsOnFirstCollision(const Scene& scene)
{
    std::vector<Question> questions;
    const Outcome outcome(std::make_shared<const Scene>(scene), {});
    if (!outcome.impacts().empty() && !isChaotic(outcome)) {
        for (const Impact::Participant& participant : outcome.impacts().front().participants) {
            if (!scene.balls[participant.ball].fixed) {
                questions.push_back({.text = {}, .kind = Question::Kind::Arrow, .ball = participant.ball});
            }
        }
    }
    questions.emplace_back();
    return questions;
}

void shuffleChoices(Exercises& exercises, int version)
{
    Random random(static_cast<std::uint64_t>(version));
    for (Exercise& exercise : exercises) {
        std::vector<Choice*> movable;
        for (Choice& choice : exercise.question.choices) {
            if (!choice.keepsPlace) {
                movable.push_back(&choice);
            }
        }
        for (auto left = static_cast<std::uint32_t>(movable.size()); left > 1; --left) {
            std::swap(*movable[left - 1], *movable[random.below(left)]);
        }
    }
}

/// Whether a value varies is read off the sheets, so that it is true whatever the search has done.
std::vector<VersionValue> valuesIn(const Versions& versions)
{
    std::vector<VersionValue> values;
    const auto own = givenValuesOf(versions.lesson, versions.sheets.front());
    const auto entryFor = [&](const GivenValue& given) -> VersionValue& {
        const auto known = std::ranges::find(values, given.names.front(),
                                             [](const VersionValue& value) { return value.names.front(); });
        return known != values.end() ? *known : values.emplace_back(VersionValue{{}, given.permit, false});
    };
    for (std::size_t place = 0; place < own.size(); ++place) {
        for (const GivenValue& given : own[place]) {
            VersionValue& value = entryFor(given);
            value.names += given.names;
            value.names.removeDuplicates();
            value.permit = std::min(value.permit, given.permit);
            value.mayVary = value.mayVary || given.permit != Permit::None;
        }
        for (const Exercises& sheet : versions.sheets) {
            const std::vector<GivenValue> others = givenValuesOf(*sheet[place].scene, sheet[place].question.end);
            for (const GivenValue& given : own[place]) {
                VersionValue& value = entryFor(given);
                value.varies = value.varies || std::ranges::none_of(others, [&](const GivenValue& other) {
                                   return other.names == given.names && other.value == given.value;
                               });
            }
        }
    }
    return values;
}

QString symbolsOf(const Versions& versions, const std::function<bool(const VersionValue&)>& isMeant)
{
    QStringList symbols;
    for (const VersionValue& value : versions.values) {
        if (isMeant(value)) {
            const std::optional<ValueName> name = ValueName::parse(value.names.front());
            symbols << (name ? symbolOf(*name, versions.sheets.front().front().scene->track) : value.names.front());
        }
    }
    return listInWords(symbols);
}

struct VersionWords {
    Q_DECLARE_TR_FUNCTIONS(WorksheetVariants)
};

} // namespace

std::variant<Exercises, Problem> exercisesOf(const Scene& scene, std::span<const Question> questions)
{
    Exercises exercises;
    for (const Question& question : questions) {
        auto result = applied(setUpFor(questions.first(exercises.size() + 1)), scene);
        if (auto* problem = std::get_if<Problem>(&result)) {
            return std::move(*problem);
        }
        exercises.push_back({std::make_shared<const Scene>(std::get<Scene>(std::move(result))), question});
    }
    return exercises;
}

Lesson lessonToPrint(const LessonPointer& lesson)
{
    Lesson printed = lesson ? *lesson : Lesson();
    if (allTextsOf(printed).isEmpty() && printed.ticked.isEmpty()) {
        printed.ticked << ticks::all;
    }
    return printed;
}

std::variant<Versions, Problem> versionsOf(const Scene& scene, const Lesson& lesson, int count,
                                           const std::function<bool(double)>& keepGoing)
{
    Versions versions{lesson};
    if (lesson.questions.empty()) {
        versions.lesson.questions = questionsOnFirstCollision(scene);
    }
    auto setUp = exercisesOf(scene, versions.lesson.questions);
    if (auto* problem = std::get_if<Problem>(&setUp)) {
        return std::move(*problem);
    }
    Exercises own = std::get<Exercises>(std::move(setUp));
    const KeepGoing goOn = [&] { return !keepGoing || keepGoing(static_cast<double>(versions.sheets.size()) / count); };

    bool isComplete = true;
    std::int64_t steps = 0;
    for (Exercise& exercise : own) {
        const auto run = [&](const ScenePointer& start) {
            const KeepGoing patient = withinSteps(longestRunForAnswer);
            return std::make_shared<const Outcome>(start, exercise.question.end, lesson.centreOfMassFrame, [&] {
                steps += stepsBetweenQuestions;
                return patient() && goOn();
            });
        };
        const ScenePointer solved = solvedSceneOf(exercise);
        exercise.outcome = run(exercise.scene);
        exercise.solved = solved ? run(solved) : nullptr;
        isComplete = isComplete && exercise.outcome->isComplete();
    }
    std::optional<VersionSearch> search;
    if (count > 1 && isComplete) {
        search.emplace(own, versions.lesson, 10'000 + 10 * steps, goOn);
    }
    versions.sheets.push_back(own);
    for (int version = 1; version < count && goOn(); ++version) {
        versions.sheets.push_back(search ? search->next() : own);
        if (lesson.shuffles) {
            shuffleChoices(versions.sheets.back(), version);
        }
    }
    if (search) {
        versions.repeating = search->repeating();
    }
    versions.values = valuesIn(versions);
    versions.typedAtRisk = typedNumbersAtRisk(versions.lesson, own);
    if (!goOn()) {
        versions.sheets.clear();
    }
    return versions;
}

QString describeVariation(const Versions& versions)
{
    const QString varying = symbolsOf(versions, &VersionValue::varies);
    const QString staying = symbolsOf(versions, std::not_fn(&VersionValue::varies));
    const QString held = symbolsOf(versions, [](const VersionValue& value) {
        return value.mayVary && !value.varies && value.permit != Permit::AllTicked && value.names.front() != "t";
    });
    QStringList sentences;
    if (!varying.isEmpty()) {
        sentences << VersionWords::tr("The versions differ in %1.").arg(varying)
                  << (staying.isEmpty() ? VersionWords::tr("All other values stay.")
                                        : VersionWords::tr("The same in all: %1, and every other value.").arg(staying));
    }
    if (versions.sheets.size() > 1 && !held.isEmpty()) {
        sentences << VersionWords::tr("Not changed, since the outcome or a ratio to another value rests on it: %1.")
                         .arg(held);
    }
    return sentences.join(' ');
}

QString describeShortfall(const Versions& versions)
{
    QStringList sentences;
    if (versions.sheets.size() > 1 && std::ranges::none_of(versions.values, &VersionValue::varies)) {
        sentences << VersionWords::tr("All versions have the same values.");
        if (std::ranges::none_of(versions.values, &VersionValue::mayVary) &&
            (hasStar(versions.lesson) || versions.typedAtRisk.isEmpty())) {
            sentences
                << (hasStar(versions.lesson)
                        ? VersionWords::tr("A choice is right on your word, so only values that you tick can change.")
                        : VersionWords::tr(
                              "Only values that a question inserts as quantities, or that you tick, can change."));
        }
    }
    if (versions.sheets.size() > 1 && !versions.typedAtRisk.isEmpty()) {
        constexpr qsizetype mostNamed = 8;
        sentences << VersionWords::tr("Only ticked values change, since these typed numbers would not follow: %1. "
                                      "Make them quantities in the lesson editor.")
                         .arg(versions.typedAtRisk.mid(0, mostNamed).join("; "));
    }
    QStringList numbers;
    for (const std::size_t place : versions.repeating) {
        numbers << QString::number(place + 1);
    }
    if (!numbers.isEmpty()) {
        sentences << VersionWords::tr("Too few round values lead to the same kind of outcome, so some versions share "
                                      "an answer. Questions concerned: %1.")
                         .arg(listInWords(numbers));
    }
    return sentences.join(' ');
}

} // namespace carom
