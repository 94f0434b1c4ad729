#include "core/timeline/PhaseLog.h"

#include "core/physics/Heights.h"
#include "core/scene/Geometry.h"
#include "core/scene/track/Threads.h"

#include <algorithm>
#include <utility>

namespace carom {

namespace {

bool followsSameLaw(const MotionPhase& a, const MotionPhase& b)
{
    return a.kind == b.kind && a.balls == b.balls && a.direction == b.direction && a.weight == b.weight &&
           a.friction == b.friction && a.push == b.push;
}

MotionPhase::Kind kindOfMotion(const MotionPhase& phase)
{
    using enum MotionPhase::Kind;
    if (phase.push != 0 || phase.friction != 0) {
        return phase.push != 0 ? Push : Sliding;
    }
    if (phase.hasThreads || phase.weight == 0) {
        return phase.hasThreads ? Swing : Coasting;
    }
    return phase.weight * phase.direction > 0 ? Descent : Ascent;
}

} // namespace

PhaseLog::PhaseLog(ScenePointer scene, const Simulation& simulation)
    : m_scene(std::move(scene)), m_simulation(simulation), m_line(*m_scene), m_grouping(m_line)
{
    add(Simulation::Step::Working);
}

void PhaseLog::add(Simulation::Step step)
{
    const SimulationState& state = m_simulation.state();
    Frame frame = m_simulation.frameAt(state, state.now.seconds);
    // An event has a step of its own that takes no time, so a phase keeps the values from just before it.
    for (auto& [phase, topSpeed, top] : m_open) {
        if (const BallIndex ball = phase.balls.front(); frame.time > m_last.time) {
            phase.way += separation(m_scene->arena, m_last.balls[ball].position, frame.balls[ball].position).x;
            phase.end = endOf(phase, frame, true);
            topSpeed = std::max(topSpeed, std::abs(phase.end.velocity));
        }
    }
    m_last = std::move(frame);
    if (step == Simulation::Step::Impact) {
        addCollision(m_simulation.lastImpact());
    }

    std::vector<Open> going;
    m_grouping.divide(state);
    for (const Convoy& convoy : m_grouping.convoys()) {
        if (convoy.isHeld() || step == Simulation::Step::Stopped) {
            continue;
        }
        MotionPhase phase = phaseOf(convoy, m_last);
        // Each loop is a phase of its own, so that the working tells the speed at the top.
        const double top = phase.threadLength ? nextTop(m_grouping.forces(convoy.first).swing, phase.direction) : 0;
        const auto known = std::ranges::find_if(
            m_open, [&](const Open& open) { return followsSameLaw(open.phase, phase) && open.nextTop == top; });
        if (known == m_open.end()) {
            phase.start = phase.end = endOf(phase, m_last, false);
            going.push_back({std::move(phase), std::abs(convoy.velocity), top});
        } else {
            going.push_back(std::move(*known));
            m_open.erase(known);
        }
    }
    for (Open& open : std::exchange(m_open, std::move(going))) {
        close(std::move(open));
    }
}

MotionPhase PhaseLog::phaseOf(const Convoy& convoy, const Frame& frame) const
{
    MotionPhase phase{.from = frame.time, .mass = convoy.load.mass, .direction = convoy.direction};
    const StationForces& first = m_grouping.forces(convoy.first);
    bool areAlike = true;
    for (std::size_t place = convoy.first; place < convoy.end; ++place) {
        const StationForces& forces = m_grouping.forces(place);
        phase.balls.push_back(m_line.station(place).ball.value_or(0));
        phase.weight += forces.weight;
        phase.friction += forces.friction;
        phase.push += forces.push;
        phase.hasThreads = phase.hasThreads || forces.hangs();
        areAlike = areAlike && forces.incline == first.incline && forces.threadLength == first.threadLength &&
                   forces.swing == first.swing;
    }
    std::ranges::sort(phase.balls);
    const SimulationState& state = m_simulation.state();
    if (m_line.contactAt(state, convoy.first + m_line.size() - 1) || m_line.contactAt(state, convoy.end - 1)) {
        return {.kind = MotionPhase::Kind::Collision, .from = frame.time, .balls = phase.balls};
    }
    if (areAlike && first.hangs()) {
        phase.threadLength = first.threadLength;
    } else if (areAlike && !m_scene->sections.empty()) {
        phase.section = m_scene->sections[first.incline];
    }
    phase.kind = kindOfMotion(phase);
    phase.direction = phase.kind == MotionPhase::Kind::Push && phase.friction == 0 ? 0 : phase.direction;
    return phase;
}

MotionPhase::End PhaseLog::endOf(const MotionPhase& phase, const Frame& frame, bool arrives) const
{
    const BallIndex first = phase.balls.front();
    MotionPhase::End end{frame.balls[first].velocity.x, 0, swingIn(*m_scene, frame, first).value_or(0)};
    if (180 - std::abs(end.swing) < tolerance::slack) { // The top is on the side on which the phase lies.
        end.swing = std::copysign(180, arrives ? end.velocity : -end.velocity);
    }
    for (const BallIndex ball : phase.balls) {
        end.height += phase.mass > 0 ? heightIn(*m_scene, frame, ball) * (m_scene->balls[ball].mass / phase.mass) : 0;
    }
    return end;
}

void PhaseLog::addCollision(const Impact& impact)
{
    MotionPhase collision{MotionPhase::Kind::Collision, impact.soft ? std::max(impact.soft->start, 0.0) : impact.time,
                          impact.time};
    for (const Impact::Participant& participant : impact.participants) {
        collision.balls.push_back(participant.ball);
    }
    collision.impact = std::make_shared<const Impact>(impact);
    const auto takesPart = [&](const MotionPhase& phase) {
        return std::ranges::find_first_of(phase.balls, collision.balls) != phase.balls.end();
    };
    for (Open& open : std::exchange(m_open, {})) {
        if (takesPart(open.phase)) {
            close(std::move(open));
        } else {
            m_open.push_back(std::move(open));
        }
    }
    // The phases that stood in for the collision while it was under way are dropped.
    std::erase_if(m_closed, [&](const MotionPhase& phase) {
        return phase.kind == MotionPhase::Kind::Collision && !phase.impact && phase.from >= collision.from &&
               takesPart(phase);
    });
    m_closed.push_back(std::move(collision));
}

void PhaseLog::close(Open open)
{
    MotionPhase& phase = open.phase;
    phase.until = m_last.time;
    phase.end.velocity = std::abs(phase.end.velocity) > tolerance::leftOver * open.topSpeed ? phase.end.velocity : 0;
    if (phase.until - phase.from > tolerance::leftOver * phase.until &&
        std::abs(phase.way) + open.topSpeed * (phase.until - phase.from) >
            tolerance::lastBounce * m_line.smallestRadius()) {
        m_closed.push_back(std::move(phase));
    }
}

std::vector<MotionPhase> PhaseLog::phases() const
{
    std::vector<MotionPhase> all = m_closed;
    for (const Open& open : m_open) {
        all.push_back(open.phase);
    }
    std::ranges::stable_sort(all, {}, &MotionPhase::from);
    return all;
}

} // namespace carom
