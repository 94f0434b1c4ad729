#include "core/measure/MeasurementEdits.h"

namespace carom {

void setMass(Measurement& measurement, const EvaluatedRun& run, std::size_t body, double mass)
{
    if (!run.recording) {
        measurement.gates.runs[run.run].masses.at(body) = mass;
        return;
    }
    std::vector<RecordedRun>& runs = measurement.recordings[*run.recording].runs;
    bool follows = true;
    for (std::size_t place = 0; place < runs.size(); ++place) {
        std::optional<double>& own = runs[place].masses.at(body);
        follows = place <= run.run || (follows && own == run.masses.at(body));
        own = !own || (place >= run.run && follows) ? mass : own;
    }
}

void setLengthUnit(Recording& recording, std::size_t body, const QString& unit)
{
    for (std::size_t place = 0; const BodyColumns& columns : recording.bodies) {
        for (const std::optional<std::size_t> column : {columns.x, columns.y}) {
            if (column && (place == body || !recordedLengthUnits().contains(recording.columns[*column].unit))) {
                recording.columns[*column].unit = unit;
            }
        }
        ++place;
    }
}

void chooseStretches(RecordedRun& run, double time, std::optional<ChosenStretches> chosen)
{
    const auto distance = [time](const ChosenStretches& own) {
        return std::max({own.before.to - time, time - own.after.from, 0.0});
    };
    const auto nearest = std::ranges::min_element(run.stretches, {}, distance);
    if (nearest != run.stretches.end() && nearest->before.from <= time && time <= nearest->after.to) {
        run.stretches.erase(nearest);
    }
    if (chosen) {
        run.stretches.push_back(*chosen);
    }
}

void dropSimulated(Measurement& measurement)
{
    std::erase_if(measurement.recordings, [](const Recording& recording) { return recording.isSimulated; });
}

void addRecording(Measurement& measurement, const Recording& recording)
{
    dropSimulated(measurement);
    measurement.recordings.push_back(recording);
}

std::size_t valueCountOf(const Measurement& measurement)
{
    std::size_t count = 0;
    for (const Recording& recording : measurement.recordings) {
        for (const RecordedRun& run : recording.runs) {
            for (const std::vector<double>& column : *run.values) {
                count += column.size();
            }
        }
    }
    return count;
}

} // namespace carom
