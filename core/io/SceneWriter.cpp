#include "core/io/SceneWriter.h"

#include "core/io/LessonFormat.h"
#include "core/io/SceneFormat.h"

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
    if (contact.peakForce > 0) {
        fields << field("force", contact.force) << field("peakForce", contact.peakForce)
               << field("elapsed", contact.elapsed) << field("impulse", contact.impulse);
    }
    return line(fields);
}

bool usesForces(const Scene& scene, const LessonPointer& lesson, const Trials& trials)
{
    const auto setsStiffness = [](const Question& question) {
        return std::ranges::count(question.assignments, "stiffness", &Assignment::key) > 0;
    };
    return scene.isSoft() || (lesson && std::ranges::any_of(lesson->questions, setsStiffness)) ||
           std::ranges::any_of(trials.rows, [](const Trial& trial) { return trial.scene->isSoft(); });
}

QByteArrayList formatFields(bool withForces)
{
    return {field("format", QString(format::name)),
            field("version", QByteArray::number(withForces ? format::versionWithForces : format::firstVersion))};
}

QByteArrayList sceneFields(const Scene& scene)
{
    const QString& boundary = format::boundaries.at(static_cast<qsizetype>(scene.arena.boundary));
    QByteArrayList fields{field("arena", line({field("width", scene.arena.width), field("height", scene.arena.height),
                                               field("boundary", boundary)})),
                          field("restitution", scene.restitution), field("wallRestitution", scene.wallRestitution)};
    if (scene.isSoft()) {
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
    for (const Spring& spring : scene.springs) {
        const QByteArray balls =
            '[' + QByteArray::number(spring.first + 1) + ", " + QByteArray::number(spring.second + 1) + ']';
        springs << line({field("balls", balls), field("energy", spring.energy), field("time", spring.time)});
    }
    if (!springs.isEmpty()) {
        fields << field("springs", block('[', springs, ']'));
    }
    QByteArrayList contacts;
    for (const SoftContact& contact : scene.contacts) {
        contacts << contactLine(contact);
    }
    if (!contacts.isEmpty()) {
        fields << field("contacts", block('[', contacts, ']'));
    }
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
        const QByteArrayList fields = sceneFields(*trial.scene);
        rows << block('{', QByteArrayList{field("number", QByteArray::number(trial.number))} + fields, '}')
                    .replace('\n', "\n  ");
    }
    QByteArrayList columns;
    for (const QString& column : trials.addedColumns) {
        columns << json(column);
    }
    const std::optional<double> seconds = trials.end.time();
    return block('{',
                 {seconds ? field("seconds", *seconds)
                          : field("collisions", QByteArray::number(trials.end.collision().value_or(1))),
                  field("columns", QByteArray('[' + columns.join(", ") + ']')),
                  field("rows", block('[', rows, ']').replace('\n', "\n  "))},
                 '}');
}

} // namespace

QByteArray sceneToJson(const Scene& scene, const LessonPointer& lesson, const Trials& trials)
{
    QByteArrayList fields = formatFields(usesForces(scene, lesson, trials)) + sceneFields(scene);
    if (lesson) {
        fields << field("lesson", QJsonDocument(lessonToJson(*lesson)).toJson().trimmed().replace('\n', "\n  "));
    }
    if (!trials.rows.empty()) {
        fields << field("trials", trialsBlock(trials));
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
    if (const auto& last = frame.lastContact) {
        report << field("lastContact",
                        line({field("start", last->start), field("duration", last->duration),
                              field("peakForce", last->peakForce), field("meanForce", last->meanForce()),
                              field("impulse", last->impulse), field("compression", last->compression)}));
    }
    return file(formatFields(scene.isSoft())
                << sceneFields(sceneFrom(scene, frame)) << field("report", block('{', report, '}')));
}

} // namespace carom
