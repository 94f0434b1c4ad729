#include "core/io/scenes/JsonFields.h"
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

struct LessonFormat {
    Q_DECLARE_TR_FUNCTIONS(carom::LessonFormat)
};

/// A text for all languages, or an object with one for each.
void wordingKey(JsonFields& json, const char* key, Wording& wording)
{
    const JsonValue value = json.optional(key, wording != Wording());
    if (value.given().isObject() || wording.versions.size() > wording.versions.count(QString())) {
        value.transfer(wording.versions);
    } else {
        QString text = wording.text();
        value.transfer(text);
        wording = Wording::inAnyLanguage(text);
    }
}

JsonValue shortList(JsonFields& json, const char* key, bool isWritten)
{
    JsonValue list = json.optional(key, isWritten);
    if (list.givenLength() > mostLessonItems) {
        json.refuse(LessonFormat::tr("“%1” can have at most %2 entries.").arg(key).arg(mostLessonItems));
    }
    return list;
}

void settingKey(JsonFields& json, ValueSetting& setting)
{
    const QByteArray key = fileKeyOf(setting.name).toLatin1();
    if (setting.name.value->isSwitch) {
        bool isOn = setting.value != 0;
        json.required(key.constData(), isOn);
        setting.value = isOn ? 1 : 0;
    } else {
        json.required(key.constData(), setting.value);
    }
}

/// An object that is read can set several values of one ball, or of the scene. One that is written sets one.
void settingsKey(JsonFields& question, const char* key, std::vector<ValueSetting>& settings)
{
    std::vector<ValueSetting> objects = settings;
    shortList(question, key, !objects.empty()).objects(objects, {}, [&](JsonFields& json, ValueSetting& object) {
        std::optional<BallIndex> owner =
            !json.isReading() && object.name.isOfBall() ? std::optional(object.name.index) : std::nullopt;
        if (const JsonValue ball = json.optional("ball", owner.has_value())) {
            ball.index(engaged(owner), limits::maxBalls);
        }
        if (!json.isReading()) {
            settingKey(json, object);
            return;
        }
        for (const QString& unread : json.unreadKeys()) {
            if (const std::optional<ValueName> name = valueWithFileKey(unread, owner)) {
                settingKey(json, settings.emplace_back(ValueSetting{*name}));
            } else {
                json.refuse(LessonFormat::tr("“%1” cannot be set.").arg(unread));
            }
        }
    });
}

void choiceKeys(JsonFields& json, Choice& choice)
{
    wordingKey(json, "text", choice.text);
    choice.when = json.isReading() ? "0" : choice.when;
    json.defaulted("when", choice.when);
    wordingKey(json, "reply", choice.reply);
    json.rare("keepsPlace", choice.keepsPlace);
}

void hiddenKey(JsonFields& json, QStringList& hidden)
{
    shortList(json, "hide", !hidden.isEmpty()).transfer(hidden);
    for (QString& text : hidden) {
        if (const std::optional<ValueName> name = ValueName::parse(text); name && name->isStartValue()) {
            text = name->text();
        } else if (json.isReading()) {
            json.refuse(LessonFormat::tr("“hide” takes the names of start values, such as “m2”."));
        }
    }
}

void questionKeys(JsonFields& json, Question& question)
{
    wordingKey(json, "text", question.text);
    json.optional("kind").choice(question.kind, kindNames);
    shortList(json, "choices", !question.choices.empty()).objects(question.choices, {}, choiceKeys, JsonLayout::Block);
    json.rare("starOutdated", question.starOutdated);
    question.starOutdated = question.starOutdated && question.hasStar();
    json.rare("formula", question.formula);
    json.rare("unit", question.unit);
    json.rare("keepsUnit", question.keepsUnit);
    json.optional("ball", question.ball != 0).index(question.ball, limits::maxBalls);
    wordingKey(json, "explanation", question.explanation);
    wordingKey(json, "working", question.working);
    settingsKey(json, "set", question.settings);
    settingsKey(json, "solution", question.solution);
    hiddenKey(json, question.hidden);
    json.rare("assumes", question.assumes);
    json.optional("sketch", question.sketch != Question::Sketch::None).choice(question.sketch, sketchNames);
    json.rare("page", question.page);
    json.optional("task", question.task.has_value())
        .object([&](JsonFields& inner) { taskKeys(inner, engaged(question.task)); }, JsonLayout::Block);
    if (const JsonValue method = json.optional("method", question.method.has_value())) {
        method.choice(engaged(question.method), format::methods);
    }
    bool isDeepest = question.end.stage() == ContactMoment::Stage::DeepestPoint;
    momentKeys(json, question.end);
    const JsonValue stage = json.optional("stage", isDeepest);
    if (const std::optional<int> collision = question.end.collision()) {
        stage.choice(isDeepest, stageNames);
        question.end = isDeepest ? Moment::atCollision(*collision, ContactMoment::Stage::DeepestPoint) : question.end;
    }
}

void editableKey(JsonFields& json, std::set<Editable>& editable)
{
    if (const JsonValue list = shortList(json, "editable", true)) {
        std::vector<Editable> all(editable.begin(), editable.end());
        all.resize(json.isReading() ? list.givenLength() : all.size());
        const auto one = [&](const JsonValue& item, std::size_t index) { item.choice(all[index], editableNames); };
        list.list(all.size(), one, JsonLayout::Line);
        editable = {all.begin(), all.end()};
    }
}

} // namespace

void lessonKeys(JsonFields& json, Lesson& lesson)
{
    wordingKey(json, "title", lesson.title);
    json.rare("topic", lesson.topic);
    json.rare("id", lesson.id);
    wordingKey(json, "goal", lesson.goal);
    json.optional("minutes", lesson.minutes > 0).wholeNumber(lesson.minutes, mostMinutes);
    wordingKey(json, "law", lesson.law);
    wordingKey(json, "notes", lesson.notes);
    shortList(json, "questions", !lesson.questions.empty())
        .objects(lesson.questions, [] { return LessonFormat::tr("Question %1"); }, questionKeys, JsonLayout::Block);
    wordingKey(json, "keyStatement", lesson.keyStatement);
    wordingKey(json, "tryThis", lesson.tryThis);
    editableKey(json, lesson.editable);
    shortList(json, "overlays", !lesson.overlays.isEmpty()).transfer(lesson.overlays);
    shortList(json, "vary", !lesson.ticked.isEmpty()).transfer(lesson.ticked);
    json.rare("shuffle", lesson.shuffles);
    json.rare("keepTypedNumbers", lesson.keepsTypedNumbers);
    json.rare("page", lesson.page);
    json.defaulted("speed", lesson.speed);
    json.rare("centreOfMassFrame", lesson.centreOfMassFrame);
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
        warnings << LessonFormat::tr("Unknown overlays or pages were ignored: %1").arg(unknown.join(", ").left(200));
    }
    for (const QString& formula : faultyFormulas(scene, lesson).mid(0, 5)) {
        warnings << LessonFormat::tr("The formula “%1” is faulty or has an unknown name, so it gives no answer.")
                        .arg(formula.left(60));
    }
    for (const QString& placeholder : faultyPlaceholders(scene, lesson).mid(0, 5)) {
        warnings << LessonFormat::tr("“%1” in a text is faulty or has an unknown name, so the class sees “?” there.")
                        .arg(placeholder.left(60));
    }
    for (const QString& name : namesLackingPrimeIn(lesson).mid(0, 5)) {
        warnings << describeMissingPrime(name);
    }
    return warnings;
}

} // namespace carom
