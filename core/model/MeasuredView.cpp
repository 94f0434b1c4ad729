#include "core/model/MeasuredView.h"

#include "core/measure/MeasuredTable.h"
#include "core/measure/MeasuredText.h"
#include "core/scene/Rounding.h"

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
        const bool isSamePlace = m_evaluation && place == m_place;
        m_evaluation = evaluation;
        m_place = place;
        m_model.reset();
        m_parting.reset();
        m_frames.clear();
        evaluation ? makeModel() : m_scene.reset();
        evaluation ? chooseTimes(isSamePlace) : void();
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
    Scene scene;
    scene.track = !recording() || !recording()->bodies[0].y;
    scene.arena.boundary = Boundary::Open;
    if (m_model) {
        scene.arena = {m_model->scene.arena.width, m_model->scene.arena.height, Boundary::Open};
        m_parting = recording() ? std::optional(partingOf(analysis, m_place.collision, *m_model)) : std::nullopt;
    }
    constexpr double mostParting = 0.05; // Of the arena's size.
    const bool fits = m_model && (collision() || m_parting.value_or(Parting()).distance <
                                                     mostParting * std::max(scene.arena.width, scene.arena.height));
    if (fits) {
        scene = m_model->scene;
        const double heaviest = knowsMasses() ? std::ranges::max(scene.balls, {}, &Ball::mass).mass : 0;
        scene.units[Dimension::Mass] = measuredUnit(Dimension::Mass, heaviest).symbol().toStdString();
    }
    m_scene = m_scene && *m_scene == scene ? m_scene : std::make_shared<const Scene>(std::move(scene));
    if (fits) {
        m_frames = framesOf(m_scene, m_model->duration,
                            collision() ? std::optional(collision()->time - m_model->start) : std::nullopt);
    }
}

/// There is room on both sides, into which a stretch can be dragged. The axis holds still while there is some left.
void MeasuredView::chooseTimes(bool mayStay)
{
    const FitStretch whole = run().analysis->whole();
    const MeasuredCollision* hit = recording() ? collision() : nullptr;
    if (!hit) {
        m_times = !recording() && m_model ? FitStretch{m_model->start, m_model->start + m_model->duration} : whole;
    } else if (!mayStay || !hit->isChosen || m_times.from < whole.from || m_times.to > whole.to ||
               (hit->before.from <= m_times.from && m_times.from > whole.from) ||
               (hit->after.to >= m_times.to && m_times.to < whole.to)) {
        const double margin = (hit->after.to - hit->before.from) / 4;
        m_times = {std::max(whole.from, hit->before.from - margin), std::min(whole.to, hit->after.to + margin)};
    }
    m_times.to = m_times.to > m_times.from ? m_times.to : m_times.from + 1;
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

QStringList MeasuredView::remarksOnModel() const
{
    if (!m_model || m_frames.empty()) {
        return hasContent() ? QStringList{tr("No simple model fits this run.")} : QStringList();
    }
    QStringList remarks;
    if (m_scene->ballCount() > 1 && recording() && collision() && m_model->shifts[0] != m_model->shifts[1]) {
        remarks << tr("In the picture, body 2 is moved so that the two touch as they collide.");
    }
    if (m_parting && !measurement().hidesResults && (knowsMasses() || !collision())) {
        remarks << describe(*m_parting);
    }
    return remarks;
}

std::optional<RecordedClock> MeasuredView::clock() const
{
    if (!m_model) {
        return std::nullopt;
    }
    // A fast sensor has far more points than anybody would step through.
    const double step = run().analysis->step > 0 ? run().analysis->step : m_model->duration / 100;
    return RecordedClock{roundedToStep(m_model->start, niceAtLeast(step / 20)) + 0.0, m_model->duration,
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
