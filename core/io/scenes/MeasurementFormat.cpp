#include "core/io/recordings/RecordingLimits.h"
#include "core/io/scenes/JsonFields.h"
#include "core/io/scenes/SceneFormat.h"
#include "core/measure/Motion.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace carom {

namespace {

struct MeasurementFormat {
    Q_DECLARE_TR_FUNCTIONS(carom::MeasurementFormat)
};

void positiveKey(JsonFields& json, const char* key, std::optional<double>& value)
{
    json.rare(key, value);
    if (json.isReading() && value && *value <= 0) {
        json.refuse(MeasurementFormat::tr("“%1” must be greater than 0.").arg(key));
    }
}

void massKeys(JsonFields& json, Masses& masses)
{
    positiveKey(json, "mass1", masses[0]);
    positiveKey(json, "mass2", masses[1]);
}

/// A list whose length is checked before anything is made for its items.
JsonValue listKey(JsonFields& json, const char* key, bool isWritten, std::size_t most)
{
    JsonValue value = json.optional(key, isWritten);
    if (value.givenLength() > most) {
        json.refuse(MeasurementFormat::tr("“%1” may have at most %2 entries.").arg(key).arg(most));
    }
    return value;
}

void columnKey(JsonFields& json, const char* key, std::optional<std::size_t>& column, const Recording& recording)
{
    if (const JsonValue value = json.optional(key, column.has_value())) {
        value.index(engaged(column), recording.columns.size());
    }
}

void stretchKeys(JsonFields& json, ChosenStretches& stretches)
{
    for (const auto& [key, stretch] : {std::pair("before", &stretches.before), std::pair("after", &stretches.after)}) {
        Vec2 ends{stretch->from, stretch->to};
        json.required(key, ends);
        if (json.isReading() && ends.x > ends.y) {
            json.refuse(MeasurementFormat::tr("“%1” must not end before it begins.").arg(key));
        }
        *stretch = {ends.x, ends.y};
    }
}

void valuesKey(JsonFields& json, RecordedRun& run, std::size_t columns)
{
    const JsonValue list = json.required("values");
    if (!json.isReading()) {
        list.list(run.values->size(),
                  [&](const JsonValue& item, std::size_t column) { item.writeNumbers((*run.values)[column]); });
        return;
    }
    RecordedValues values;
    std::size_t rows = 0;
    if (list.givenLength() == columns) {
        list.list(0, [&](const JsonValue& item, std::size_t) {
            values.push_back(item.readNumbers());
            rows = std::max(rows, values.back().size());
        });
    }
    const auto isRagged = [rows](const std::vector<double>& column) {
        return !column.empty() && column.size() != rows;
    };
    if (list.givenLength() != columns || std::ranges::any_of(values, isRagged)) {
        json.refuse(MeasurementFormat::tr("“values” needs a list for each column. All that are not empty must be "
                                          "equally long."));
    }
    if (rows > limits::maxRecordedRows) {
        json.refuse(
            MeasurementFormat::tr("“%1” may have at most %2 entries.").arg("values").arg(limits::maxRecordedRows));
    }
    run.values = std::make_shared<const RecordedValues>(std::move(values));
}

void recordedColumnKeys(JsonFields& json, RecordedColumn& column)
{
    json.required("title", column.title);
    if (const JsonValue unit = json.optional("unit", !column.unit.isEmpty())) {
        const QStringList units = recordedLengthUnits() + recordedTimeUnits();
        qsizetype place = std::max<qsizetype>(units.indexOf(column.unit), 0);
        unit.choice(place, units);
        column.unit = units[place];
    }
}

void recordingKeys(JsonFields& json, Recording& recording)
{
    constexpr std::size_t mostStretches = 10'000;
    json.rare("name", recording.name);
    listKey(json, "columns", true, limits::maxRecordedColumns).objects(recording.columns, {}, recordedColumnKeys);
    QSet<QString> titles;
    for (const RecordedColumn& column : recording.columns) {
        if (json.isReading() && titles.contains(column.title)) {
            json.refuse(MeasurementFormat::tr("The column “%1” is there twice.").arg(column.title.left(80)));
        }
        titles << column.title;
    }
    columnKey(json, "time", recording.time, recording);
    columnKey(json, "x1", recording.bodies[0].x, recording);
    columnKey(json, "y1", recording.bodies[0].y, recording);
    columnKey(json, "x2", recording.bodies[1].x, recording);
    columnKey(json, "y2", recording.bodies[1].y, recording);
    positiveKey(json, "frameRate", recording.frameRate);
    positiveKey(json, "pixelsPerMetre", recording.pixelsPerMetre);
    json.rare("separateSensors", recording.hasSeparateSensors);
    json.rare("simulated", recording.isSimulated);
    const auto runKeys = [&](JsonFields& inner, RecordedRun& run) {
        inner.rare("name", run.name);
        massKeys(inner, run.masses);
        listKey(inner, "stretches", !run.stretches.empty(), mostStretches).objects(run.stretches, {}, stretchKeys);
        valuesKey(inner, run, recording.columns.size());
    };
    listKey(json, "runs", true, limits::maxRecordedRuns)
        .objects(recording.runs, [] { return MeasurementFormat::tr("Run %1"); }, runKeys, JsonLayout::Block);
    if (json.isReading() && (recording.runs.empty() || recording.columns.empty())) {
        json.refuse(MeasurementFormat::tr("A recording needs “columns” and “runs”."));
    }
}

void gateKeys(JsonFields& json, GateTable& gates)
{
    json.rare("readsTimes", gates.readsTimes);
    positiveKey(json, "flagLength", gates.flagLength);
    listKey(json, "runs", true, limits::maxRecordedRuns)
        .objects(
            gates.runs, [] { return MeasurementFormat::tr("Run %1"); },
            [](JsonFields& inner, GateRun& run) {
                massKeys(inner, run.masses);
                for (std::size_t place = 0; const char* key : {"before1", "before2", "after1", "after2"}) {
                    inner.rare(key, run.readings.at(place++));
                }
            });
}

} // namespace

void measurementKey(JsonFields& json, MeasurementPointer& pointer)
{
    const auto keys = [&](JsonFields& inner) {
        Measurement measurement = pointer ? *pointer : Measurement();
        inner.rare("hideResults", measurement.hidesResults);
        inner.rare("setAside", measurement.isSetAside);
        inner.optional("gates", measurement.gates != GateTable())
            .object([&](JsonFields& gates) { gateKeys(gates, measurement.gates); }, JsonLayout::Block);
        listKey(inner, "recordings", !measurement.recordings.empty(), limits::maxRecordings)
            .objects(
                measurement.recordings, [] { return MeasurementFormat::tr("Recording %1"); }, recordingKeys,
                JsonLayout::Block);
        pointer = std::make_shared<const Measurement>(std::move(measurement));
    };
    json.optional("measurement", pointer != nullptr).object(keys, JsonLayout::Block);
}

} // namespace carom
