#include "core/measure/Evaluation.h"

#include "core/measure/Scatter.h"
#include "core/text/numbers/Formatting.h"

namespace carom {

AnalysedRun::AnalysedRun(RunAnalysis analysis) : RunAnalysis(std::move(analysis))
{
    for (std::size_t body = 0; body < motion.bodies.size(); ++body) {
        velocities.push_back(measuredVelocities(*this, body));
        step = std::max(step, usualStepOf(motion.bodies[body]));
    }
}

std::optional<BallState> AnalysedRun::stateAt(std::size_t body, double time) const
{
    constexpr double widestStep = 2.5; // Usual steps. One missing point is bridged.
    const auto& [times, positions] = motion.bodies[body];
    const auto next = static_cast<std::size_t>(std::ranges::lower_bound(times, time - 1e-3 * step) - times.begin());
    if (next < times.size() && times[next] <= time + 1e-3 * step) {
        return BallState{positions[next], velocities[body][next]};
    }
    if (next == 0 || next == times.size() || times[next] - times[next - 1] > widestStep * step) {
        return std::nullopt;
    }
    const double share = (time - times[next - 1]) / (times[next] - times[next - 1]);
    const auto between = [&](const std::vector<Vec2>& list) {
        return list[next - 1] * (1 - share) + list[next] * share;
    };
    return BallState{between(positions), between(velocities[body])};
}

std::vector<std::size_t> AnalysedRun::pointsIn(std::size_t body, FitStretch times, std::size_t most) const
{
    const std::vector<double>& all = motion.bodies[body].times;
    const auto first = static_cast<std::size_t>(std::ranges::lower_bound(all, times.from - 1e-3 * step) - all.begin());
    const auto end = static_cast<std::size_t>(std::ranges::upper_bound(all, times.to + 1e-3 * step) - all.begin());
    std::vector<std::size_t> points;
    for (std::size_t point = first; point < end; point += (end - first + most - 1) / most) {
        points.push_back(point);
    }
    return points;
}

FitStretch AnalysedRun::whole() const
{
    std::optional<FitStretch> all;
    for (const MeasuredPath& body : motion.bodies) {
        if (!body.times.empty()) {
            const FitStretch sofar = all.value_or(FitStretch{body.times.front(), body.times.back()});
            all = {std::min(sofar.from, body.times.front()), std::max(sofar.to, body.times.back())};
        }
    }
    return all.value_or(FitStretch());
}

Evaluation::Evaluation(Measurement measurement, const Evaluation* earlier)
{
    std::erase_if(measurement.recordings, [](const Recording& recording) { return recording.runs.empty(); });
    if (measurement.recordings.empty() && measurement.gates.runs.empty()) {
        measurement.gates.runs.emplace_back();
    }
    m_measurement = std::make_shared<const Measurement>(std::move(measurement));
    for (std::size_t place = 0; const Recording& recording : m_measurement->recordings) {
        for (std::size_t number = 0; const RecordedRun& run : recording.runs) {
            EvaluatedRun result{place, number++, run.masses, earlier ? earlier->known(recording, run) : nullptr};
            if (!result.analysis) {
                std::variant<MeasuredMotion, Lack> read = motionOf(recording, run);
                MeasuredMotion* motion = std::get_if<MeasuredMotion>(&read);
                result.lack = motion ? std::nullopt : std::optional(std::get<Lack>(read));
                result.analysis = std::make_shared<const AnalysedRun>(
                    motion ? analyse(std::move(*motion), run.stretches) : RunAnalysis());
            }
            m_runs.push_back(std::move(result));
        }
        ++place;
    }
    for (std::size_t number = 0; const GateRun& run : m_measurement->gates.runs) {
        RunAnalysis analysis;
        if (std::optional<MeasuredCollision> collision = collisionAtGates(m_measurement->gates, run)) {
            analysis.collisions.push_back(std::move(*collision));
        }
        m_runs.push_back({std::nullopt, number++, run.masses, std::make_shared<const AnalysedRun>(analysis)});
    }
}

std::shared_ptr<const AnalysedRun> Evaluation::known(const Recording& recording, const RecordedRun& run) const
{
    const auto reading = [](const Recording& of) {
        return std::tie(of.columns, of.time, of.bodies, of.frameRate, of.pixelsPerMetre, of.hasSeparateSensors);
    };
    for (const EvaluatedRun& own : m_runs) {
        if (own.recording && !own.lack) {
            const Recording& source = m_measurement->recordings[*own.recording];
            if (source.runs[own.run].values == run.values && source.runs[own.run].stretches == run.stretches &&
                reading(source) == reading(recording)) {
                return own.analysis;
            }
        }
    }
    return nullptr;
}

std::vector<MeasuredPlace> Evaluation::places() const
{
    std::vector<MeasuredPlace> all;
    for (std::size_t run = 0; run < m_runs.size(); ++run) {
        for (std::size_t place = 0; place == 0 || place < m_runs[run].analysis->collisions.size(); ++place) {
            all.push_back({run, place});
        }
    }
    return all;
}

const MeasuredCollision* Evaluation::collisionAt(MeasuredPlace place) const
{
    const std::vector<MeasuredCollision>& collisions = m_runs[place.run].analysis->collisions;
    return place.collision < collisions.size() ? &collisions[place.collision] : nullptr;
}

std::optional<MeasuredBalance> Evaluation::balanceAt(MeasuredPlace place) const
{
    const MeasuredCollision* collision = collisionAt(place);
    return collision ? balanceOf(*collision, m_runs[place.run].masses) : std::nullopt;
}

QString Evaluation::nameOf(MeasuredPlace place) const
{
    const EvaluatedRun& run = m_runs[place.run];
    const QString number = tr("Run %1").arg(run.run + 1);
    // The run comes first, since a narrow list cuts the end off.
    QStringList parts{number, tr("Light gates")};
    if (run.recording) {
        const Recording& recording = m_measurement->recordings[*run.recording];
        const QString& own = recording.runs[run.run].name;
        parts = QStringList{recording.runs.size() == 1 ? QString() : (own.isEmpty() ? number : own), recording.name};
        parts.removeAll(QString());
    }
    if (run.analysis->collisions.size() > 1) {
        parts << tr("collision at %1").arg(withUnit(formatNumber(collisionAt(place)->time), u"s"));
    }
    return parts.isEmpty() ? tr("Run %1").arg(place.run + 1) : parts.join(" · ").simplified();
}

EvaluationPointer evaluated(const MeasurementPointer& measurement)
{
    return measurement ? std::make_shared<const Evaluation>(*measurement) : nullptr;
}

} // namespace carom
