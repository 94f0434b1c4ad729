#include "core/model/MeasuredView.h"

#include "core/measure/MeasuredTable.h"

namespace carom {

namespace {

constexpr int stepsOfModel = 200;

/// Its collision has a frame on either side, so that a chart shows a jump.
std::vector<Frame> framesOf(const ScenePointer& scene, double duration, std::optional<double> collision)
{
    std::vector<double> times;
    for (int step = 0; step <= stepsOfModel; ++step) {
        times.push_back(duration * step / stepsOfModel);
    }
    for (const double side : {-1e-4, 1e-4}) {
        times.push_back(std::clamp(collision.value_or(0) + side * duration, 0.0, duration));
    }
    std::ranges::sort(times);
    // A model that rattles without end is drawn as far as it gets.
    Timeline timeline(scene);
    const KeepGoing keepGoing = withinSteps(200'000);
    std::vector<Frame> frames;
    for (std::size_t place = 0; place < times.size() && timeline.seek(times[place], keepGoing); ++place) {
        frames.push_back(timeline.frame());
    }
    return frames;
}

} // namespace

void MeasuredView::follow(const EvaluationPointer& evaluation)
{
    MeasuredPlace place = m_wanted;
    if (evaluation) {
        place.run = std::min(place.run, evaluation->runs().size() - 1);
        const std::size_t collisions = evaluation->runs()[place.run].analysis->collisions.size();
        place.collision = std::min(place.collision, std::max<std::size_t>(collisions, 1) - 1);
    }
    if (evaluation != m_evaluation || place != m_place) {
        m_evaluation = evaluation;
        m_place = place;
        m_model.reset();
        m_parting.reset();
        m_frames.clear();
        evaluation ? makeModel() : m_scene.reset();
    }
}

void MeasuredView::makeModel()
{
    const AnalysedRun& analysis = *run().analysis;
    if (recording() && !run().lack) {
        m_model = modelOf(analysis, m_place.collision, run().masses);
    } else if (collision()) {
        m_model = modelAtGates(*collision(), run().masses);
    }
    Scene scene = m_model ? m_model->scene : Scene();
    if (!m_model) {
        scene.track = !recording() || !recording()->bodies[0].y;
        scene.arena.boundary = Boundary::Open;
    } else {
        const double heaviest = knowsMasses() ? std::ranges::max(scene.balls, {}, &Ball::mass).mass : 0;
        scene.units[Dimension::Mass] = measuredUnit(Dimension::Mass, heaviest).symbol().toStdString();
    }
    m_scene = m_scene && *m_scene == scene ? m_scene : std::make_shared<const Scene>(std::move(scene));
    if (m_model) {
        m_frames = framesOf(m_scene, m_model->duration,
                            collision() ? std::optional(collision()->time - m_model->start) : std::nullopt);
        m_parting = recording() ? std::optional(partingOf(analysis, m_place.collision, *m_model)) : std::nullopt;
    }
}

const Recording* MeasuredView::recording() const
{
    const std::optional<std::size_t> place = run().recording;
    return place ? &measurement().recordings[*place] : nullptr;
}

bool MeasuredView::knowsMasses() const
{
    return run().masses[0] && (run().masses[1] || (recording() && !recording()->bodies[1].x));
}

std::optional<RecordedClock> MeasuredView::clock() const
{
    if (!m_model || !recording() || !(run().analysis->step > 0)) {
        return std::nullopt;
    }
    // A fast sensor has far more points than anybody would step through.
    const double step = run().analysis->step;
    return RecordedClock{m_model->start, m_model->duration,
                         step * std::max(1.0, std::floor(m_model->duration / step / 100))};
}

HiddenValues MeasuredView::hidden() const
{
    if (!isShown()) {
        return {};
    }
    const bool hidesResults = measurement().hidesResults;
    return HiddenValues((knowsMasses() ? QStringList() : QStringList{"m1", "m2"}) +
                            (hidesResults ? QStringList{"v1", "v2", "e"} : QStringList()),
                        hidesResults);
}

} // namespace carom
