#include "core/io/scenes/StudentFormat.h"

#include "core/io/Files.h"
#include "core/io/TextEncoding.h"
#include "core/io/scenes/SceneFormat.h"
#include "core/scene/Validation.h"
#include "core/text/ProblemText.h"

#include <QJsonDocument>

namespace carom {

namespace {

class StudentReader {
    Q_DECLARE_TR_FUNCTIONS(carom::StudentReader)

public:
    static Prediction valueOf(const JsonFields& fields, const Question& question);
    static Attempt attemptOf(const JsonFields& fields, const Question& question,
                             const std::vector<ScenePointer>& scenes);
};

Prediction StudentReader::valueOf(const JsonFields& fields, const Question& question)
{
    switch (question.kind) {
    case Question::Kind::Choice:
        if (!fields.has("choice")) {
            fields.refuse(tr("“choice” is missing."));
        }
        return static_cast<std::size_t>(fields.wholeNumber("choice", static_cast<int>(question.choices.size())) - 1);
    case Question::Kind::Number:
        return fields.number("number");
    case Question::Kind::Arrow:
        return Vec2{fields.number("vx"), fields.number("vy", 0)};
    case Question::Kind::Open:
        return fields.text("words");
    case Question::Kind::Challenge:
        break;
    }
    return {};
}

Attempt StudentReader::attemptOf(const JsonFields& fields, const Question& question,
                                 const std::vector<ScenePointer>& scenes)
{
    return {valueOf(fields, question),
            fields.has("scene") ? scenes.at(fields.wholeNumber("scene", static_cast<int>(scenes.size())) - 1) : nullptr,
            fields.flag("starOutdated")};
}

} // namespace

StudentWork readStudent(const JsonFields& fields, const Lesson& lesson,
                        const std::function<Scene(const JsonFields&)>& readScene, QStringList& unknownKeys)
{
    fields.noteUnknownKeys({"name", "finding", "answers", "scenes"}, unknownKeys);
    const QJsonArray answers = fields.list("answers");
    const QJsonArray rows = fields.has("scenes") ? fields.list("scenes") : QJsonArray();
    if (std::cmp_greater(answers.size(), lesson.questions.size())) {
        fields.refuse(StudentReader::tr("There are more answers than the lesson has questions."));
    }
    if (rows.size() > 2 * answers.size()) {
        fields.refuse(StudentReader::tr("There are more scenes than its answers can use."));
    }
    std::vector<ScenePointer> scenes;
    for (const auto& item : rows) {
        const JsonFields row(
            item, [number = scenes.size() + 1] { return StudentReader::tr("The student's scene %1").arg(number); });
        scenes.push_back(std::make_shared<const Scene>(readScene(row)));
        if (const auto problem = findProblem(*scenes.back())) {
            row.refuse(describe(*problem));
        }
    }
    StudentWork work{fields.text("name"), {}, fields.text("finding", QString())};
    for (const auto& item : answers) {
        const Question& question = lesson.questions[work.responses.size()];
        const Text place = [number = work.responses.size() + 1] { return StudentReader::tr("Answer %1").arg(number); };
        const JsonFields answer(item, place);
        answer.noteUnknownKeys({"first", "later", "observed"}, unknownKeys);
        const auto attempt = [&](const char* key) -> std::optional<Attempt> {
            if (!answer.has(key)) {
                return std::nullopt;
            }
            const JsonFields given(item.toObject().value(QLatin1String(key)), place);
            given.noteUnknownKeys({"choice", "number", "vx", "vy", "words", "scene", "starOutdated"}, unknownKeys);
            return StudentReader::attemptOf(given, question, scenes);
        };
        work.responses.push_back({attempt("first"), attempt("later"), answer.flag("observed")});
    }
    return work;
}

std::optional<QString> studentIn(const QString& path)
{
    try {
        const QByteArray json = jsonAsUtf8(readFile(path));
        if (!json.contains(format::name)) {
            return std::nullopt;
        }
        // Parsing a crowd takes seconds, and few have a student.
        return json.contains("\"student\"")
                   ? QJsonDocument::fromJson(json).object().value("student").toObject().value("name").toString()
                   : QString();
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace carom
