#pragma once

#include "core/measure/Evaluation.h"

namespace carom {

/// The most rows of the light gates' table.
inline constexpr std::size_t mostGateRows = 100;

/// Later runs of the same file follow, as far as they had the same mass: a class weighs once, and again after a change.
void setMass(Measurement& measurement, const EvaluatedRun& run, std::size_t body, double mass);
/// Gives a body's columns that unit, and every other position that has none.
void setLengthUnit(Recording& recording, std::size_t body, const QString& unit);
/// Replaces whatever was chosen for the collision at that time. With nothing, its stretches are found again.
void chooseStretches(RecordedRun& run, double time, std::optional<ChosenStretches> chosen);
/// They are nobody's result.
void dropSimulated(Measurement& measurement);
/// A simulated recording makes way for it.
void addRecording(Measurement& measurement, const Recording& recording);
/// How many numbers its recordings hold.
std::size_t valueCountOf(const Measurement& measurement);

} // namespace carom
