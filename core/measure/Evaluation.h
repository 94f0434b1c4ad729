#pragma once

#include "core/measure/MeasuredBalance.h"
#include "core/physics/Frame.h"

#include <QCoreApplication>

namespace carom {

/// An analysis with what views read from it in every frame.
struct AnalysedRun : RunAnalysis {
    explicit AnalysedRun(RunAnalysis analysis = {});

    /// The body's measured state; nothing before its first point, after its last, or in a gap.
    std::optional<BallState> stateAt(std::size_t body, double time) const;
    /// The places of at most about `most` of the body's points, evenly spread over that stretch.
    std::vector<std::size_t> pointsIn(std::size_t body, FitStretch times, std::size_t most) const;
    /// From the first point of any body to the last.
    FitStretch whole() const;

    std::vector<std::vector<Vec2>> velocities; ///< Of each body at each of its points.
    double step = 0;                           ///< The usual s between two points.
};

struct EvaluatedRun {
    std::optional<std::size_t> recording; ///< Nothing for a row of the light gates' table.
    std::size_t run = 0;                  ///< Its place in that recording or table.
    Masses masses;
    std::shared_ptr<const AnalysedRun> analysis; ///< It is empty while anything is lacking.
    std::optional<Lack> lack{};
};

/// One collision of one of an Evaluation's runs, or a run that has none.
struct MeasuredPlace {
    std::size_t run = 0;
    std::size_t collision = 0;

    friend bool operator==(const MeasuredPlace&, const MeasuredPlace&) = default;
};

/// A measurement with all its runs analysed. Making one can take a while, so that is done away from the window.
class Evaluation {
    Q_DECLARE_TR_FUNCTIONS(carom::Evaluation)

public:
    /// Runs that `earlier` has too are not analysed again.
    explicit Evaluation(Measurement measurement, const Evaluation* earlier = nullptr);

    const MeasurementPointer& measurement() const { return m_measurement; }
    /// The recordings' in their order, and then the light gates'. There is at least one.
    const std::vector<EvaluatedRun>& runs() const { return m_runs; }
    std::vector<MeasuredPlace> places() const;
    /// Null if the run has none.
    const MeasuredCollision* collisionAt(MeasuredPlace place) const;
    std::optional<MeasuredBalance> balanceAt(MeasuredPlace place) const;
    /// Plain text, such as "Run 2 · pucks.txt".
    QString nameOf(MeasuredPlace place) const;

private:
    std::shared_ptr<const AnalysedRun> known(const Recording& recording, const RecordedRun& run) const;

    MeasurementPointer m_measurement;
    std::vector<EvaluatedRun> m_runs;
};

using EvaluationPointer = std::shared_ptr<const Evaluation>;

/// Null for null.
EvaluationPointer evaluated(const MeasurementPointer& measurement);

} // namespace carom
