#include "core/io/LessonFormat.h"

#include "core/io/SceneFormat.h"
#include "core/lesson/Answers.h"
#include "core/lesson/SetUp.h"
#include "core/lesson/ViewOptions.h"
#include "core/scene/Limits.h"

namespace carom {

namespace {

/// In the order of their enumerations.
const QStringList editableNames{"mass", "velocity", "position", "radius", "balls", "arena"};
const QStringList kindNames{"open", "choice", "number", "arrow"};

class LessonReader {
    Q_DECLARE_TR_FUNCTIONS(carom::LessonReader)

public:
    explicit LessonReader(QStringList& unknownKeys) : m_unknownKeys(unknownKeys) {}
    Lesson read(const JsonFields& fields);

private:
    static Wording wording(const JsonFields& fields, const char* key);
    static QJsonArray items(const JsonFields& fields, const char* key);
    Question question(const QJsonValue& value, std::size_t number);

    QStringList& m_unknownKeys;
};

Wording LessonReader::wording(const JsonFields& fields, const char* key)
{
    if (!fields.isObject(key)) {
        return Wording::inAnyLanguage(fields.text(key, QString()));
    }
    return {fields.object(key).texts()};
}

QJsonArray LessonReader::items(const JsonFields& fields, const char* key)
{
    QJsonArray list = fields.has(key) ? fields.list(key) : QJsonArray();
    if (list.size() > mostLessonItems) {
        fields.refuse(tr("“%1” can have at most %2 entries.").arg(key).arg(mostLessonItems));
    }
    return list;
}

Question LessonReader::question(const QJsonValue& value, std::size_t number)
{
    const Text place = [number] { return tr("Question %1").arg(number); };
    const JsonFields fields(value, place);
    fields.noteUnknownKeys({"text", "kind", "choices", "formula", "unit", "ball", "explanation", "set", "method",
                            "collisions", "seconds", "starOutdated"},
                           m_unknownKeys);
    Question result{wording(fields, "text"), fields.choice<Question::Kind>("kind", kindNames)};
    for (const auto& item : items(fields, "choices")) {
        const JsonFields choice(item, place);
        choice.noteUnknownKeys({"text", "when"}, m_unknownKeys);
        result.choices.push_back({wording(choice, "text"), choice.text("when", "0")});
    }
    result.starOutdated = fields.flag("starOutdated") && result.hasStar();
    result.formula = fields.text("formula", QString());
    result.unit = fields.text("unit", QString());
    result.ball = fields.wholeNumber("ball", limits::maxBalls) - 1;
    result.explanation = wording(fields, "explanation");
    for (const auto& item : items(fields, "set")) {
        const JsonFields set(item, place);
        const auto ball =
            set.has("ball") ? std::optional<BallIndex>(set.wholeNumber("ball", limits::maxBalls) - 1) : std::nullopt;
        for (const QString& key : set.keys()) {
            if (isSettable(key, ball.has_value())) {
                result.assignments.push_back({ball, key, set.number(key.toLatin1().constData())});
            } else if (key != "ball") {
                set.refuse(tr("“%1” cannot be set.").arg(key));
            }
        }
    }
    if (fields.has("method")) {
        result.method = fields.choice<Method>("method", format::methods);
    }
    result.end = fields.moment();
    return result;
}

Lesson LessonReader::read(const JsonFields& fields)
{
    fields.noteUnknownKeys({"title", "topic", "notes", "questions", "tryThis", "editable", "overlays", "page", "speed",
                            "centreOfMassFrame"},
                           m_unknownKeys);
    Lesson lesson;
    lesson.title = wording(fields, "title");
    lesson.topic = fields.text("topic", QString());
    lesson.notes = wording(fields, "notes");
    for (const auto& item : items(fields, "questions")) {
        lesson.questions.push_back(question(item, lesson.questions.size() + 1));
    }
    lesson.tryThis = wording(fields, "tryThis");
    if (fields.has("editable")) {
        lesson.editable.clear();
        for (const auto& item : items(fields, "editable")) {
            lesson.editable.insert(fields.choice<Editable>("editable", editableNames, item.toString()));
        }
    }
    for (const auto& item : items(fields, "overlays")) {
        lesson.overlays << item.toVariant().toString();
    }
    lesson.page = fields.text("page", QString());
    lesson.speed = fields.number("speed", 1);
    lesson.centreOfMassFrame = fields.flag("centreOfMassFrame");
    return lesson;
}

QJsonValue toJson(const Wording& wording)
{
    if (wording.versions.isEmpty() || wording.versions.keys() == QStringList{QString()}) {
        return wording.text();
    }
    QJsonObject object;
    for (const QString& code : wording.versions.keys()) {
        object[code] = wording.versions[code];
    }
    return object;
}

QJsonObject withoutEmptyValues(QJsonObject object)
{
    for (const QString& key : object.keys()) {
        const QJsonValue value = object.value(key);
        if ((value.isString() && value.toString().isEmpty()) || (value.isArray() && value.toArray().isEmpty()) ||
            !value.toBool(true)) {
            object.remove(key);
        }
    }
    return object;
}

QJsonObject toJson(const Question& question)
{
    QJsonArray choices;
    for (const Choice& choice : question.choices) {
        choices << QJsonObject{{"text", toJson(choice.text)}, {"when", choice.when}};
    }
    QJsonArray assignments;
    for (const Assignment& assignment : question.assignments) {
        QJsonObject object{{assignment.key, assignment.value}};
        if (assignment.ball) {
            object["ball"] = static_cast<qint64>(*assignment.ball) + 1;
        }
        assignments << object;
    }
    QJsonObject object{{"text", toJson(question.text)},
                       {"kind", kindNames.at(static_cast<qsizetype>(question.kind))},
                       {"choices", choices},
                       {"starOutdated", question.starOutdated},
                       {"formula", question.formula},
                       {"unit", question.unit},
                       {"ball", static_cast<qint64>(question.ball) + 1},
                       {"explanation", toJson(question.explanation)},
                       {"set", assignments},
                       {"collisions", question.end.collision().value_or(1)}};
    if (question.method) {
        object["method"] = format::methods.at(static_cast<qsizetype>(*question.method));
    }
    if (const auto seconds = question.end.time()) {
        object["seconds"] = *seconds;
    }
    return withoutEmptyValues(object);
}

} // namespace

Lesson readLesson(const JsonFields& fields, QStringList& unknownKeys)
{
    return LessonReader(unknownKeys).read(fields);
}

QStringList warningsAbout(const Lesson& lesson, const Scene& scene)
{
    QStringList unknown = lesson.overlays;
    unknown.removeIf([](const QString& name) { return overlaysByName().contains(name); });
    if (!lesson.page.isEmpty() && !pagesByName().contains(lesson.page)) {
        unknown << lesson.page;
    }
    QStringList warnings;
    if (!unknown.isEmpty()) {
        warnings << LessonReader::tr("Unknown overlays or pages were ignored: %1").arg(unknown.join(", ").left(200));
    }
    for (const QString& formula : faultyFormulas(scene, lesson).mid(0, 5)) {
        warnings << LessonReader::tr("The formula “%1” is faulty or has an unknown name, so it gives no answer.")
                        .arg(formula.left(60));
    }
    for (const QString& name : namesLackingPrimeIn(lesson).mid(0, 5)) {
        warnings << describeMissingPrime(name);
    }
    return warnings;
}

QJsonObject lessonToJson(const Lesson& lesson)
{
    QJsonArray questions;
    for (const Question& question : lesson.questions) {
        questions << toJson(question);
    }
    QJsonArray editable;
    for (const Editable what : lesson.editable) {
        editable << editableNames.at(static_cast<qsizetype>(what));
    }
    QJsonObject object = withoutEmptyValues({{"title", toJson(lesson.title)},
                                             {"topic", lesson.topic},
                                             {"notes", toJson(lesson.notes)},
                                             {"questions", questions},
                                             {"tryThis", toJson(lesson.tryThis)},
                                             {"overlays", QJsonArray::fromStringList(lesson.overlays)},
                                             {"page", lesson.page},
                                             {"speed", lesson.speed},
                                             {"centreOfMassFrame", lesson.centreOfMassFrame}});
    object["editable"] = editable;
    return object;
}

} // namespace carom
