#include "core/io/scenes/LessonFormat.h"

#include "core/io/scenes/SceneFormat.h"
#include "core/lesson/Answers.h"
#include "core/lesson/SetUp.h"
#include "core/lesson/ViewOptions.h"
#include "core/scene/Limits.h"

namespace carom {

namespace {

/// In the order of their enumerations.
const QStringList editableNames{"mass", "velocity", "position", "radius", "balls", "arena"};
const QStringList kindNames{"open", "choice", "number", "arrow", "challenge"};
const QStringList sketchNames{"none", "position", "velocity", "momentum", "energy", "force"};
const QStringList stageNames{"parting", "deepest"};
constexpr int mostMinutes = 600;

class LessonReader {
    Q_DECLARE_TR_FUNCTIONS(carom::LessonReader)

public:
    explicit LessonReader(QStringList& unknownKeys) : m_unknownKeys(unknownKeys) {}
    Lesson read(const JsonFields& fields);

private:
    static Wording wording(const JsonFields& fields, const char* key);
    static QJsonArray items(const JsonFields& fields, const char* key);
    static std::vector<ValueSetting> settings(const QJsonArray& list, const Text& place);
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

std::vector<ValueSetting> LessonReader::settings(const QJsonArray& list, const Text& place)
{
    std::vector<ValueSetting> all;
    for (const auto& item : list) {
        const JsonFields set(item, place);
        const auto ball =
            set.has("ball") ? std::optional<BallIndex>(set.wholeNumber("ball", limits::maxBalls) - 1) : std::nullopt;
        for (const QString& key : set.keys()) {
            if (nameOf({ball, key})) {
                all.push_back(
                    {ball, key,
                     key == "stick" ? static_cast<double>(set.flag("stick")) : set.number(key.toLatin1().constData())});
            } else if (key != "ball") {
                set.refuse(tr("“%1” cannot be set.").arg(key));
            }
        }
    }
    return all;
}

Question LessonReader::question(const QJsonValue& value, std::size_t number)
{
    const Text place = [number] { return tr("Question %1").arg(number); };
    const JsonFields fields(value, place);
    fields.noteUnknownKeys({"text", "kind", "choices", "formula", "unit", "ball", "explanation", "set", "method",
                            "collisions", "seconds", "starOutdated", "working", "solution", "hide", "assumes", "sketch",
                            "page", "stage"},
                           m_unknownKeys);
    Question result{wording(fields, "text"), fields.choice<Question::Kind>("kind", kindNames)};
    for (const auto& item : items(fields, "choices")) {
        const JsonFields choice(item, place);
        choice.noteUnknownKeys({"text", "when", "reply", "keepsPlace"}, m_unknownKeys);
        result.choices.push_back(
            {wording(choice, "text"), choice.text("when", "0"), wording(choice, "reply"), choice.flag("keepsPlace")});
    }
    result.starOutdated = fields.flag("starOutdated") && result.hasStar();
    result.formula = fields.text("formula", QString());
    result.unit = fields.text("unit", QString());
    result.ball = fields.wholeNumber("ball", limits::maxBalls) - 1;
    result.explanation = wording(fields, "explanation");
    result.working = wording(fields, "working");
    result.settings = settings(items(fields, "set"), place);
    result.solution = settings(items(fields, "solution"), place);
    for (const auto& item : items(fields, "hide")) {
        const std::optional<ValueName> name = ValueName::parse(item.toString());
        if (!name || !name->isStartValue()) {
            fields.refuse(tr("“hide” takes the names of start values, such as “m2”."));
        }
        result.hidden << name->text();
    }
    result.assumes = fields.text("assumes", QString());
    result.sketch = fields.choice<Question::Sketch>("sketch", sketchNames);
    result.page = fields.text("page", QString());
    if (fields.has("method")) {
        result.method = fields.choice<Method>("method", format::methods);
    }
    result.end = fields.moment();
    if (const auto collision = result.end.collision(); collision && fields.choice<int>("stage", stageNames) == 1) {
        result.end = Moment::atCollision(*collision, ContactMoment::Stage::DeepestPoint);
    }
    return result;
}

Lesson LessonReader::read(const JsonFields& fields)
{
    fields.noteUnknownKeys({"title", "topic", "notes", "questions", "tryThis", "editable", "overlays", "page", "speed",
                            "centreOfMassFrame", "id", "goal", "minutes", "law", "keyStatement", "vary", "shuffle",
                            "keepTypedNumbers"},
                           m_unknownKeys);
    Lesson lesson;
    lesson.title = wording(fields, "title");
    lesson.topic = fields.text("topic", QString());
    lesson.notes = wording(fields, "notes");
    lesson.id = fields.text("id", QString());
    lesson.goal = wording(fields, "goal");
    lesson.minutes = fields.has("minutes") ? fields.wholeNumber("minutes", mostMinutes) : 0;
    lesson.law = wording(fields, "law");
    lesson.keyStatement = wording(fields, "keyStatement");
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
    for (const auto& item : items(fields, "vary")) {
        lesson.ticked << item.toVariant().toString();
    }
    lesson.shuffles = fields.flag("shuffle");
    lesson.keepsTypedNumbers = fields.flag("keepTypedNumbers");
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

QJsonArray toJson(const std::vector<ValueSetting>& settings)
{
    QJsonArray list;
    for (const ValueSetting& setting : settings) {
        QJsonObject object{
            {setting.key, setting.key == "stick" ? QJsonValue(setting.value != 0) : QJsonValue(setting.value)}};
        if (setting.ball) {
            object["ball"] = static_cast<qint64>(*setting.ball) + 1;
        }
        list << object;
    }
    return list;
}

QJsonObject toJson(const Question& question)
{
    QJsonArray choices;
    for (const Choice& choice : question.choices) {
        QJsonObject object = withoutEmptyValues(
            {{"text", toJson(choice.text)}, {"reply", toJson(choice.reply)}, {"keepsPlace", choice.keepsPlace}});
        object["when"] = choice.when;
        choices << object;
    }
    QJsonObject object{{"text", toJson(question.text)},
                       {"kind", kindNames.at(static_cast<qsizetype>(question.kind))},
                       {"choices", choices},
                       {"starOutdated", question.starOutdated},
                       {"formula", question.formula},
                       {"unit", question.unit},
                       {"ball", static_cast<qint64>(question.ball) + 1},
                       {"explanation", toJson(question.explanation)},
                       {"working", toJson(question.working)},
                       {"set", toJson(question.settings)},
                       {"solution", toJson(question.solution)},
                       {"hide", QJsonArray::fromStringList(question.hidden)},
                       {"assumes", question.assumes},
                       {"page", question.page},
                       {"collisions", question.end.collision().value_or(1)}};
    if (question.sketch != Question::Sketch::None) {
        object["sketch"] = sketchNames.at(static_cast<qsizetype>(question.sketch));
    }
    if (question.end.stage() == ContactMoment::Stage::DeepestPoint) {
        object["stage"] = stageNames.back();
    }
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
    QStringList pages{lesson.page};
    std::ranges::transform(lesson.questions, std::back_inserter(pages), &Question::page);
    pages.removeIf([](const QString& name) { return name.isEmpty() || pagesByName().contains(name); });
    unknown += pages;
    QStringList warnings;
    if (!unknown.isEmpty()) {
        warnings << LessonReader::tr("Unknown overlays or pages were ignored: %1").arg(unknown.join(", ").left(200));
    }
    for (const QString& formula : faultyFormulas(scene, lesson).mid(0, 5)) {
        warnings << LessonReader::tr("The formula “%1” is faulty or has an unknown name, so it gives no answer.")
                        .arg(formula.left(60));
    }
    for (const QString& placeholder : faultyPlaceholders(scene, lesson).mid(0, 5)) {
        warnings << LessonReader::tr("“%1” in a text is faulty or has an unknown name, so the class sees “?” there.")
                        .arg(placeholder.left(60));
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
                                             {"id", lesson.id},
                                             {"goal", toJson(lesson.goal)},
                                             {"law", toJson(lesson.law)},
                                             {"keyStatement", toJson(lesson.keyStatement)},
                                             {"notes", toJson(lesson.notes)},
                                             {"questions", questions},
                                             {"tryThis", toJson(lesson.tryThis)},
                                             {"overlays", QJsonArray::fromStringList(lesson.overlays)},
                                             {"vary", QJsonArray::fromStringList(lesson.ticked)},
                                             {"shuffle", lesson.shuffles},
                                             {"keepTypedNumbers", lesson.keepsTypedNumbers},
                                             {"page", lesson.page},
                                             {"speed", lesson.speed},
                                             {"centreOfMassFrame", lesson.centreOfMassFrame}});
    object["editable"] = editable;
    if (lesson.minutes > 0) {
        object["minutes"] = lesson.minutes;
    }
    return object;
}

} // namespace carom
