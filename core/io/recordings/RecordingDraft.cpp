#include "core/io/recordings/RecordingDraft.h"

#include "core/io/FileError.h"
#include "core/io/recordings/RecordingLimits.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace carom {

namespace {

bool hasNumbers(const std::vector<double>& values)
{
    return std::ranges::any_of(values, [](double value) { return !std::isnan(value); });
}

/// Each time of either, and as often as the one has it that has it more often.
std::vector<double> unitedTimes(const std::vector<double>& some, const std::vector<double>& others)
{
    std::vector<double> all;
    std::ranges::set_union(some, others, std::back_inserter(all));
    return all;
}

} // namespace

void RecordingDraft::refuseSize()
{
    const auto written = [](std::size_t count) { return QLocale().toString(static_cast<qulonglong>(count)); };
    throw FileError(tr("The recording is too large. It may have at most %1 rows, %2 runs, %3 columns of times and "
                       "positions, %4 values and %5 MB.")
                        .arg(written(limits::maxRecordedRows), written(limits::maxRecordedRuns),
                             written(limits::maxRecordedColumns), written(limits::maxRecordedValues),
                             written(limits::maxRecordingMegabytes)));
}

std::size_t RecordingDraft::column(const RecordedHeading& heading, const QString& label)
{
    const auto found = std::ranges::find_if(
        m_columns, [&](const DraftColumn& column) { return column.heading.title == heading.title; });
    const auto place = static_cast<std::size_t>(found - m_columns.begin());
    if (place >= limits::maxRecordedColumns) {
        refuseSize();
    }
    if (found == m_columns.end()) {
        m_columns.push_back({heading, label});
    }
    return place;
}

std::size_t RecordingDraft::addRun(const QString& name)
{
    if (m_runs.size() >= limits::maxRecordedRuns) {
        refuseSize();
    }
    m_runs.push_back({name});
    return m_runs.size() - 1;
}

RecordedSeries& RecordingDraft::series(std::size_t run, const QString& key)
{
    return m_runs[run].series[key];
}

void RecordingDraft::countValues(std::size_t count)
{
    m_values += count;
    if (m_values > limits::maxRecordedValues) {
        refuseSize();
    }
}

RecordedValues RecordingDraft::joined(DraftRun& run)
{
    RecordedValues all(m_columns.size());
    std::vector<double> times;
    for (auto& [key, series] : run.series) {
        std::erase_if(series.values, [](const auto& entry) { return !hasNumbers(entry.second); });
        if (!series.values.empty()) {
            times = unitedTimes(times, series.times);
        }
    }
    if (times.size() > limits::maxRecordedRows) {
        refuseSize();
    }
    for (const auto& [key, series] : run.series) {
        for (const auto& [column, values] : series.values) {
            if (all[column].empty()) {
                countValues(times.size());
                all[column].assign(times.size(), std::nan(""));
            }
            for (std::size_t own = 0, row = 0; own < values.size(); ++own, ++row) {
                while (times[row] < series.times[own]) {
                    ++row;
                }
                all[column][row] = std::isnan(values[own]) ? all[column][row] : values[own];
            }
        }
    }
    countValues(times.size());
    all.front() = std::move(times);
    run.series.clear();
    return all;
}

std::vector<BodyColumns> RecordingDraft::bodiesAmong(const std::vector<DraftColumn>& columns)
{
    const auto isNamed = [](const DraftColumn& column) { return column.heading.role == ColumnRole::Position; };
    const ColumnRole wanted = std::ranges::any_of(columns, isNamed) ? ColumnRole::Position : ColumnRole::LikelyPosition;
    struct Found {
        const DraftColumn* first;
        BodyColumns places{};
    };
    std::vector<Found> found;
    for (std::size_t place = 0; place < columns.size(); ++place) {
        const DraftColumn& column = columns[place];
        const RecordedHeading& heading = column.heading;
        const auto slot = heading.axis == 'y' ? &BodyColumns::y : &BodyColumns::x;
        const auto partner = std::ranges::find_if(found, [&](const Found& body) {
            return body.first->label == column.label && body.first->heading.body == heading.body &&
                   !(body.places.*slot);
        });
        // Where the rows name the bodies, further columns are other points of the same body.
        const bool isFurther = !column.label.isEmpty() && std::ranges::any_of(found, [&](const Found& body) {
            return body.first->label == column.label;
        });
        if (heading.role == wanted && partner != found.end()) {
            partner->places.*slot = place;
        } else if (heading.role == wanted && !isFurther) {
            found.push_back({&column});
            found.back().places.*slot = place;
        }
    }
    // Beside x and y, a "distance" is no body.
    if (std::ranges::any_of(found, [](const Found& body) { return body.places.x && body.places.y; })) {
        std::erase_if(found, [](const Found& body) { return body.first->heading.axis.isNull(); });
    }
    const auto number = [](const Found& body) {
        return numberInTitle(body.first->label.isEmpty() ? body.first->heading.body : body.first->label);
    };
    if (std::ranges::all_of(found, [&](const Found& body) { return number(body).has_value(); })) {
        std::ranges::sort(found, {}, [&](const Found& body) { return std::pair(number(body), body.first); });
    }
    std::vector<BodyColumns> bodies;
    bodies.reserve(found.size());
    for (const Found& body : found) {
        bodies.push_back(body.places.x ? body.places : BodyColumns{body.places.y});
    }
    return bodies;
}

ImportedRecording RecordingDraft::finish()
{
    m_values = 0;
    std::vector<std::pair<QString, RecordedValues>> runs;
    for (DraftRun& run : m_runs) {
        if (RecordedValues values = joined(run); !values.front().empty()) {
            runs.emplace_back(run.name, std::move(values));
        }
    }
    for (std::size_t column = m_columns.size(); column-- > 0;) {
        if (std::ranges::all_of(runs, [column](const auto& run) { return run.second[column].empty(); })) {
            m_columns.erase(m_columns.begin() + static_cast<std::ptrdiff_t>(column));
            for (auto& [name, values] : runs) {
                values.erase(values.begin() + static_cast<std::ptrdiff_t>(column));
            }
        }
    }
    if (std::ranges::none_of(m_columns, [](const DraftColumn& column) {
            return column.heading.isPosition() || column.heading.role == ColumnRole::Unknown;
        })) {
        throw FileError(tr("The recording has times, but no positions. Carom finds the velocities itself, from "
                           "columns such as “x1 (m)” and “x2 (m)”."));
    }
    if (std::ranges::all_of(runs, [](const auto& run) { return run.second[0].front() == run.second[0].back(); })) {
        throw FileError(tr("A recording needs positions at more than one time."));
    }

    ImportedRecording result;
    Recording& recording = result.recording;
    for (const DraftColumn& column : m_columns) {
        recording.columns.push_back({column.heading.title, column.heading.unit.symbol});
    }
    for (auto& [name, values] : runs) {
        recording.runs.push_back({name, std::make_shared<const RecordedValues>(std::move(values))});
    }
    recording.time = 0;
    std::vector<BodyColumns> bodies = bodiesAmong(m_columns);
    if (bodies.size() > 2) {
        result.warnings << tr("The recording seems to have more than two bodies. The first two were chosen.");
    }
    bodies.resize(2);
    recording.bodies = {bodies[0], bodies[1]};
    recording.hasSeparateSensors = !bodies[0].y;
    return result;
}

} // namespace carom
