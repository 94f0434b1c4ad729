#include "app/Commands.h"
#include "core/measure/MeasuredTable.h"
#include "core/measure/MeasuredText.h"
#include "core/measure/MeasurementEdits.h"
#include "core/text/numbers/ValueInput.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace carom {

namespace {

std::vector<double> massesIn(const CommandLine& call)
{
    std::vector<double> masses;
    for (const QString& text : call.has("mass") ? call.texts("mass") : QStringList()) {
        const auto read = readValue(text, Dimension::Mass);
        const auto* mass = std::get_if<EnteredValue>(&read);
        if (!mass || !(mass->value > 0) || masses.size() == 2) {
            throw UsageError(
                CommandLine::tr("--mass needs a mass above zero, such as 0.25 or 250g, once for each body."));
        }
        masses.push_back(mass->value);
    }
    return masses;
}

QString unitOption(const CommandLine& call, const QString& option, QStringList units)
{
    units.removeAll("px");
    if (call.has(option) && !units.contains(call.text(option))) {
        throw UsageError(CommandLine::tr("--%1 must be one of %2.").arg(option, units.join(", ")));
    }
    return call.has(option) ? call.text(option) : QString();
}

/// The options fill in only what the file leaves open.
void completeByOptions(Recording& recording, const CommandLine& call)
{
    const QString length = unitOption(call, "length-unit", recordedLengthUnits());
    const QString time = unitOption(call, "time-unit", recordedTimeUnits());
    for (std::size_t place = 0; RecordedColumn & column : recording.columns) {
        const bool isOpen =
            column.unit.isEmpty() || (column.unit == "px" && !recording.pixelsPerMetre && !length.isEmpty());
        column.unit = !isOpen ? column.unit : (place == recording.time ? time : length);
        ++place;
    }
    if (call.has("frame-rate")) {
        recording.frameRate = call.number("frame-rate", 1e-3, 1e7);
    }
    const std::vector<double> masses = massesIn(call);
    for (RecordedRun& run : recording.runs) {
        for (std::size_t body = 0; body < masses.size(); ++body) {
            if (const std::optional<double> own = run.masses.at(body); own && *own != masses[body]) {
                complain(CommandLine::tr("The file has its own mass for body %1, which is used.").arg(body + 1));
            }
            run.masses.at(body) = run.masses.at(body).value_or(masses[body]);
        }
    }
}

void putUncertain(QJsonObject& object, const QString& key, Uncertain number)
{
    object[key] = number.value + 0.0;
    object[key + "Error"] = number.error;
}

QJsonObject collisionToJson(const Evaluation& evaluation, MeasuredPlace place)
{
    const MeasuredCollision& collision = *evaluation.collisionAt(place);
    QJsonArray balls;
    for (const MeasuredBody& body : collision.bodies) {
        QJsonObject ball;
        for (const auto& [suffix, fitted] : {std::pair(QString(), body.before), {"After", body.after}}) {
            putUncertain(ball, "vx" + suffix, {fitted.flight.velocity.x, fitted.velocityError.x});
            putUncertain(ball, "vy" + suffix, {fitted.flight.velocity.y, fitted.velocityError.y});
        }
        balls << ball;
    }
    QJsonObject json{{"time", collision.time}, {"balls", balls}, {"restitution", {}}, {"restitutionError", {}}};
    if (collision.restitution) {
        putUncertain(json, "restitution", *collision.restitution);
    }
    if (const std::optional<MeasuredBalance> balance = evaluation.balanceAt(place)) {
        for (const auto& [suffix, side] : {std::pair(QString(), balance->before), {"After", balance->after}}) {
            putUncertain(json, "px" + suffix, side.momentum[0]);
            putUncertain(json, "py" + suffix, side.momentum[1]);
            putUncertain(json, "kineticEnergy" + suffix, side.energy);
        }
        putUncertain(json, "momentumChange", balance->momentumChange);
        json["likelyCauses"] = QJsonArray::fromStringList(findingsAt(evaluation, place).causes);
    }
    return json;
}

/// The titles of the columns that were taken, since a file may have several that would do.
QJsonObject columnsToJson(const Recording& recording)
{
    const auto& [first, second] = recording.bodies;
    QJsonObject json;
    for (const auto& [key, column] :
         {std::pair("time", recording.time), {"x1", first.x}, {"y1", first.y}, {"x2", second.x}, {"y2", second.y}}) {
        if (column) {
            json[key] = recording.columns[*column].title;
        }
    }
    return json;
}

QString hintFor(Lack lack)
{
    const QString option = lack == Lack::FrameRate ? "--frame-rate" : "--length-unit";
    const bool hasOption = lack == Lack::FrameRate || lack == Lack::LengthUnit || lack == Lack::Scale;
    return describe(lack) + ' ' +
           (hasOption ? CommandLine::tr("Give it with %1.").arg(option)
                      : CommandLine::tr("Columns can be chosen in the window."));
}

} // namespace

ExitStatus measureRecording(const CommandLine& call)
{
    const LoadedScene loaded = call.content();
    if (!loaded.measurement) {
        throw FileError(call.sceneName() + ": " + CommandLine::tr("This file holds no positions over time."));
    }
    Measurement measurement = *loaded.measurement;
    for (Recording& recording : measurement.recordings) {
        completeByOptions(recording, call);
    }
    const Evaluation evaluation(std::move(measurement));
    QJsonArray runs;
    for (MeasuredPlace place; const EvaluatedRun& run : evaluation.runs()) {
        if (run.lack) {
            throw FileError(call.sceneName() + ": " + hintFor(*run.lack));
        }
        QJsonArray collisions;
        for (place.collision = 0; evaluation.collisionAt(place); ++place.collision) {
            collisions << collisionToJson(evaluation, place);
        }
        const Recording* recording = run.recording ? &evaluation.measurement()->recordings[*run.recording] : nullptr;
        const QString name = recording ? recording->runs[run.run].name : QString();
        runs << QJsonObject{{"name", name.isEmpty() ? QString::number(place.run + 1) : name},
                            {"columns", recording ? columnsToJson(*recording) : QJsonObject()},
                            {"collisions", collisions},
                            {"remarks", QJsonArray::fromStringList(findingsAt(evaluation, {place.run}).corrections)}};
        ++place.run;
    }
    print(QJsonDocument(QJsonObject{{"runs", runs}}).toJson());
    return ExitStatus::Done;
}

} // namespace carom
