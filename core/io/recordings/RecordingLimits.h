#pragma once

#include <cstddef>

// What one recording may hold, both in its own file and in a scene file.
namespace carom::limits {

constexpr std::size_t maxRecordedRows = 2'000'000;
constexpr std::size_t maxRecordedValues = 12'000'000;
constexpr std::size_t maxRecordedRuns = 500;
constexpr std::size_t maxRecordedColumns = 200;
constexpr std::size_t maxRecordingMegabytes = 200;
/// In one measurement.
constexpr std::size_t maxRecordings = 1000;

} // namespace carom::limits
