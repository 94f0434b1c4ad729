#include "core/io/scenes/JsonFields.h"
#include "core/io/scenes/SceneFormat.h"

namespace carom {

namespace {

struct StudentFormat {
    Q_DECLARE_TR_FUNCTIONS(carom::StudentFormat)
};

/// The kind of the question says which keys are read. Those of other kinds are passed over.
void predictionKeys(JsonFields& json, Prediction& value, const Question& question)
{
    if (json.isReading()) {
        // In the order of the kinds.
        const std::array<Prediction, 5> blanks{QString(), std::size_t{0}, 0.0, Vec2(), std::monostate()};
        value = blanks.at(static_cast<std::size_t>(question.kind));
    }
    const auto key = [&](const char* name, auto* variable, const auto& transfer) {
        variable ? transfer(json.required(name), *variable) : json.passOver(name);
    };
    const auto plain = [](const JsonValue& field, auto& variable) { field.transfer(variable); };
    key("choice", std::get_if<std::size_t>(&value),
        [&](const JsonValue& field, std::size_t& place) { field.index(place, question.choices.size()); });
    key("number", std::get_if<double>(&value), plain);
    key("words", std::get_if<QString>(&value), plain);
    key("vx", std::get_if<Vec2>(&value), [vy = json.optional("vy")](const JsonValue& vx, Vec2& velocity) {
        vx.transfer(velocity.x);
        vy.transfer(velocity.y);
    });
}

std::size_t placeAmong(const std::vector<ScenePointer>& scenes, const Scene& scene)
{
    const auto found = std::ranges::find_if(scenes, [&](const ScenePointer& known) { return *known == scene; });
    return static_cast<std::size_t>(found - scenes.begin());
}

/// The scenes of the attempts, each once.
std::vector<ScenePointer> scenesIn(const StudentWork& work)
{
    std::vector<ScenePointer> scenes;
    for (const Response& response : work.responses) {
        for (const std::optional<Attempt>& attempt : {response.first, response.later}) {
            if (attempt && attempt->scene && placeAmong(scenes, *attempt->scene) == scenes.size()) {
                scenes.push_back(attempt->scene);
            }
        }
    }
    return scenes;
}

void attemptKeys(JsonFields& json, Attempt& attempt, const Question& question, const std::vector<ScenePointer>& scenes)
{
    predictionKeys(json, attempt.value, question);
    if (const JsonValue value = json.optional("scene", attempt.scene != nullptr)) {
        std::size_t place = attempt.scene ? placeAmong(scenes, *attempt.scene) : 0;
        value.index(place, scenes.size());
        attempt.scene = scenes.at(place);
    }
    json.rare("starOutdated", attempt.starOutdated);
}

} // namespace

void studentKeys(JsonFields& json, StudentWork& work, const Lesson& lesson)
{
    json.required(studentNameKey, work.name);
    json.defaulted("finding", work.finding);
    const JsonValue answers = json.required("answers");
    const JsonValue rows = json.optional("scenes");
    if (answers.givenLength() > lesson.questions.size()) {
        json.refuse(StudentFormat::tr("There are more answers than the lesson has questions."));
    }
    if (rows.givenLength() > 2 * answers.givenLength()) {
        json.refuse(StudentFormat::tr("There are more scenes than its answers can use."));
    }
    std::vector<ScenePointer> scenes = scenesIn(work);
    rows.objects(scenes, [] { return StudentFormat::tr("The student's scene %1"); }, innerSceneKeys, JsonLayout::Block);

    std::size_t place = 0;
    const Text numbered = [] { return StudentFormat::tr("Answer %1"); };
    answers.objects(work.responses, numbered, [&](JsonFields& answer, Response& response) {
        const Question question = place < lesson.questions.size() ? lesson.questions[place] : Question();
        ++place;
        const auto attemptKey = [&](const char* key, std::optional<Attempt>& attempt) {
            answer.optional(key, attempt.has_value())
                .object([&](JsonFields& inner) { attemptKeys(inner, engaged(attempt), question, scenes); },
                        JsonLayout::Line, [&] { return numbered().arg(place); });
        };
        attemptKey("first", response.first);
        attemptKey("later", response.later);
        answer.rare("observed", response.observed);
    });
}

} // namespace carom
