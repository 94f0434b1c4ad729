#include "core/io/scenes/SceneWriter.h"

#include "core/io/scenes/LessonFormat.h"
#include "core/io/scenes/SceneFormat.h"

#include <QByteArrayList>
#include <QJsonArray>
#include <QJsonDocument>

#include <charconv>

// QJsonDocument would sort the keys and spread each ball over nine lines, which makes files hard to edit by hand.
namespace carom {

namespace {

QByteArray json(double value)
{
    std::array<char, 32> text{};
    const char* end = std::to_chars(text.data(), text.data() + text.size(), value + 0.0).ptr;
    return {text.data(), end - text.data()};
}

QByteArray json(std::uint64_t count)
{
    return QByteArray::number(static_cast<qulonglong>(count));
}

QByteArray json(Vec2 vector)
{
    return '[' + json(vector.x) + ", " + json(vector.y) + ']';
}

QByteArray json(const QString& text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

template <typename Value>
QByteArray field(const char* key, const Value& value)
{
    if constexpr (std::is_same_v<Value, QByteArray>) {
        return '"' + QByteArray(key) + "\": " + value;
    } else {
        return field(key, json(value));
    }
}

QByteArray flag(const char* key)
{
    return field(key, QByteArray("true"));
}

QByteArray line(const QByteArrayList& fields)
{
    return "{ " + fields.join(", ") + " }";
}

QByteArray block(char open, const QByteArrayList& lines, char close)
{
    return open + (lines.isEmpty() ? QByteArray() : "\n    " + lines.join(",\n    ") + "\n  ") + close;
}

QByteArray ballLine(const Ball& ball)
{
    QByteArrayList fields{field("x", ball.position.x),  field("y", ball.position.y), field("vx", ball.velocity.x),
                          field("vy", ball.velocity.y), field("mass", ball.mass),    field("radius", ball.radius)};
    if (ball.fixed) {
        fields << flag("fixed");
    }
    if (ball.thread) {
        fields << field("thread", line({field("length", ball.thread->length), field("restX", ball.thread->restX)}));
    }
    if (!ball.name.empty()) {
        fields << field("name", QString::fromStdString(ball.name));
    }
    return line(fields << field("color", "\"#" + QByteArray::number(ball.color, 16).rightJustified(6, '0') + '"'));
}

QByteArray contactLine(const SoftContact& contact)
{
    const QByteArray other = contact.other ? ", " + QByteArray::number(*contact.other + 1) : QByteArray();
    QByteArrayList fields{field("balls", QByteArray('[' + QByteArray::number(contact.ball + 1) + other + ']')),
                          field("normal", contact.normal), field("compression", contact.compression)};
    if (contact.peakForce > 0 || contact.elapsed != 0 || contact.impulse != Vec2{}) {
        fields << field("force", contact.force) << field("peakForce", contact.peakForce)
               << field("elapsed", contact.elapsed) << field("impulse", contact.impulse);
    }
    return line(fields);
}

QByteArray bumperLine(const Bumper& bumper)
{
    QByteArrayList fields{field("balls", QByteArray('[' + QByteArray::number(bumper.first + 1) + ", " +
                                                    QByteArray::number(bumper.second + 1) + ']'))};
    if (bumper.restitution) {
        fields << field("restitution", *bumper.restitution);
    }
    if (bumper.stick) {
        fields << field("stick", QByteArray(*bumper.stick ? "true" : "false"));
    }
    if (bumper.stiffness) {
        fields << field("stiffness", *bumper.stiffness);
    }
    return line(fields);
}

QByteArray sectionLine(const Section& section)
{
    return line({field("length", section.length), field("slope", section.slope), field("friction", section.friction)});
}

QByteArray pushLine(const Push& push)
{
    return line({field("ball", QByteArray::number(push.ball + 1)), field("force", push.force), field("from", push.from),
                 field("until", push.until)});
}

/// An empty list is left out.
template <typename Item>
void addList(QByteArrayList& fields, const char* key, const std::vector<Item>& items, QByteArray (*lineOf)(const Item&))
{
    QByteArrayList lines;
    for (const Item& item : items) {
        lines << lineOf(item);
    }
    if (!lines.isEmpty()) {
        fields << field(key, block('[', lines, ']'));
    }
}

QByteArrayList formatFields()
{
    return {field("format", QString(format::name)), field("version", QByteArray::number(format::newestVersion))};
}

QByteArrayList sceneFields(const Scene& scene)
{
    const QString& boundary = format::boundaries.at(static_cast<qsizetype>(scene.arena.boundary));
    QByteArrayList fields{field("arena", line({field("width", scene.arena.width), field("height", scene.arena.height),
                                               field("boundary", boundary)})),
                          field("restitution", scene.restitution), field("wallRestitution", scene.wallRestitution)};
    if (scene.stiffness != rigid) {
        fields << field("stiffness", scene.stiffness);
    }
    if (scene.stick) {
        fields << flag("stick");
    }
    if (scene.track) {
        fields << flag("track");
    }
    if (scene.method != Method::Exact || scene.frameRate != Scene().frameRate) {
        fields << field("method", format::methods.at(static_cast<qsizetype>(scene.method)))
               << field("frameRate", scene.frameRate);
    }
    QByteArrayList springs;
    for (const SpringRelease& spring : scene.springs) {
        const QByteArray balls =
            '[' + QByteArray::number(spring.first + 1) + ", " + QByteArray::number(spring.second + 1) + ']';
        springs << line({field("balls", balls), field("energy", spring.energy), field("time", spring.time)});
    }
    if (!springs.isEmpty()) {
        fields << field("springs", block('[', springs, ']'));
    }
    if (scene.gravity != usualGravity) {
        fields << field("gravity", scene.gravity);
    }
    addList(fields, "sections", scene.sections, sectionLine);
    addList(fields, "bumpers", scene.bumpers, bumperLine);
    addList(fields, "pushes", scene.pushes, pushLine);
    addList(fields, "contacts", scene.contacts, contactLine);
    QByteArrayList balls;
    for (const Ball& ball : scene.balls) {
        balls << ballLine(ball);
    }
    return fields << field("balls", block('[', balls, ']'));
}

QByteArray file(const QByteArrayList& fields)
{
    return "{\n  " + fields.join(",\n  ") + "\n}\n";
}

QByteArray trialsBlock(const Trials& trials)
{
    QByteArrayList rows;
    for (const Trial& trial : trials.rows) {

        rows << block('{',
                      QByteArrayList{field("number", QByteArray::number(trial.number))} + sceneFields(*trial.scene),
                      '}')
                    .replace('\n', "\n  ");
    }
    const auto listOf = [](const QStringList& names) {
        QByteArrayList texts;
        for (const QString& name : names) {
            texts << json(name);
        }
        return QByteArray('[' + texts.join(", ") + ']');
    };
    const std::optional<double> seconds = trials.end.time();
    QByteArrayList fields{seconds ? field("seconds", *seconds)
                                  : field("collisions", QByteArray::number(trials.end.collision().value_or(1))),
                          field("columns", listOf(trials.addedColumns)), field("plot", listOf(trials.plot))};
    if (trials.curve) {
        fields << field("curve", line({field("from", trials.curve->first), field("to", trials.curve->second)}));
    }
    return block('{', fields << field("rows", block('[', rows, ']').replace('\n', "\n  ")), '}');
}

/// Its scene is added to `scenes`, unless it is among them.
QByteArray attemptLine(const Attempt& attempt, std::vector<ScenePointer>& scenes)
{
    QByteArrayList fields;
    if (const auto* place = std::get_if<std::size_t>(&attempt.value)) {
        fields << field("choice", QByteArray::number(static_cast<qulonglong>(*place) + 1));
    } else if (const auto* number = std::get_if<double>(&attempt.value)) {
        fields << field("number", *number);
    } else if (const auto* velocity = std::get_if<Vec2>(&attempt.value)) {
        fields << field("vx", velocity->x) << field("vy", velocity->y);
    } else if (const auto* words = std::get_if<QString>(&attempt.value)) {
        fields << field("words", *words);
    }
    if (attempt.scene) {
        const auto place =
            std::ranges::find_if(scenes, [&](const ScenePointer& known) { return *known == *attempt.scene; }) -
            scenes.begin();
        if (place == std::ssize(scenes)) {
            scenes.push_back(attempt.scene);
        }
        fields << field("scene", QByteArray::number(place + 1));
    }
    return line(attempt.starOutdated ? fields << flag("starOutdated") : fields);
}

QByteArray studentBlock(const StudentWork& work)
{
    std::vector<ScenePointer> scenes;
    QByteArrayList answers;
    for (const Response& response : work.responses) {
        QByteArrayList fields;
        if (response.first) {
            fields << field("first", attemptLine(*response.first, scenes));
        }
        if (response.later) {
            fields << field("later", attemptLine(*response.later, scenes));
        }
        answers << line(response.observed ? fields << flag("observed") : fields);
    }
    QByteArrayList rows;
    for (const ScenePointer& scene : scenes) {
        rows << block('{', sceneFields(*scene), '}').replace('\n', "\n  ");
    }
    return block('{',
                 {field("name", work.name), field("finding", work.finding),
                  field("answers", block('[', answers, ']').replace('\n', "\n  ")),
                  field("scenes", block('[', rows, ']').replace('\n', "\n  "))},
                 '}');
}

} // namespace

QByteArray sceneToJson(const Scene& scene, const LessonPointer& lesson, const Trials& trials, const StudentWork& work)
{
    QByteArrayList fields = formatFields() + sceneFields(scene);
    if (lesson) {
        fields << field("lesson", QJsonDocument(lessonToJson(*lesson)).toJson().trimmed().replace('\n', "\n  "));
    }
    if (!trials.rows.empty() || trials.curve) {
        fields << field("trials", trialsBlock(trials));
    }
    if (work != StudentWork()) {
        fields << field("student", studentBlock(work));
    }
    return file(fields);
}

QByteArray runToJson(const Scene& scene, const Frame& frame)
{
    const Totals& totals = frame.totals;
    QByteArrayList report{field("time", frame.time),
                          field("ballCollisions", totals.ballCollisions),
                          field("wallCollisions", totals.wallCollisions),
                          field("guardedCollisions", totals.guardedCollisions),
                          field("kineticEnergy", totals.kineticEnergy),
                          field("energyConverted", totals.energyConverted),
                          field("momentum", totals.momentum),
                          field("momentumToWalls", totals.momentumToWalls),
                          field("wallPressure", wallPressure(scene.arena, frame))};
    if (scene.isSoft()) {
        report << field("elasticEnergy", totals.elasticEnergy);
    }
    if (hasTrackParts(scene)) {
        report << field("potentialEnergy", totals.potentialEnergy) << field("workDone", totals.workDone)
               << field("frictionHeat", totals.frictionHeat)
               << field("momentumFromOutside", totals.momentumFromOutside);
    }
    if (const auto& last = frame.lastContact) {
        report << field("lastContact",
                        line({field("start", last->start), field("duration", last->duration),
                              field("peakForce", last->peakForce), field("meanForce", last->meanForce()),
                              field("impulse", last->impulse), field("compression", last->compression)}));
    }
    return file(formatFields() << sceneFields(sceneFrom(scene, frame)) << field("report", block('{', report, '}')));
}

} // namespace carom
