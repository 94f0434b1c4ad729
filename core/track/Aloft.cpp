#include "core/track/Aloft.h"

#include "core/scene/track/Threads.h"

namespace carom {

namespace {

bool hangsAloft(const TrackLine& line, const SimulationState& state, BallIndex ball)
{
    const Ball& own = line.scene().balls[ball];
    return own.thread && !own.fixed &&
           std::abs(state.bodies[ball].position.x - own.thread->restX) / own.thread->length > horizontalSwing;
}

bool hasPartedJoint(const TrackLine& line, const SimulationState& state)
{
    for (std::size_t joint = 0; joint < line.size(); ++joint) {
        if (line.isParted(state, joint)) {
            return true;
        }
    }
    return false;
}

/// A station during one step, as a disc in the side view. A wall has no radius.
class SideBody {
public:
    SideBody(const TrackLine& line, const TrackStep& step, const SimulationState& state, std::size_t station)
        : m_scene(line.scene()), m_forces(step.grouping().forces(station)), m_shift(step.shift(station)),
          m_isAloft(isAloft(line, state, station))
    {
        const std::optional<BallIndex> ball = line.station(station).ball;
        m_x = ball ? state.bodies[*ball].position.x : (station == 0 ? 0 : m_scene.arena.width);
        m_radius = ball ? m_scene.balls[*ball].radius : 0;
    }

    /// The first share of the step at which it runs into one that is further right in the order of the stations.
    double firstTouch(const SideBody& right) const
    {
        if (m_isAloft || right.m_isAloft) {
            return firstTouchBySamples(right);
        }
        // Bodies that are not aloft meet by their places along the track.
        const double side = std::copysign(1.0, right.m_x - m_x);
        const double room = std::abs(right.m_x - m_x) - m_radius - right.m_radius;
        PowerSeries gap = right.m_shift.scaled(side, std::max(room, 0.0));
        gap.add(m_shift, -side);
        return gap.firstFall();
    }

private:
    /// m: the place along the track that it is on or over, and its height above that place.
    Vec2 placeAt(double share) const
    {
        const double x = m_x + m_shift.at(share);
        if (!m_forces.hangs()) {
            return {x, 0};
        }
        const double swing = (x - m_forces.restX) / m_forces.threadLength;
        return Vec2{m_forces.restX, 0} + Vec2{std::sin(swing), 1 - std::cos(swing)} * m_forces.threadLength;
    }

    Vec2 pointAt(double share) const
    {
        const Vec2 place = placeAt(share);
        return m_forces.hangs() ? pointOnTrack(m_scene, m_forces.restX) + place - Vec2{m_forces.restX, 0}
                                : pointOnTrack(m_scene, place.x);
    }

    double gapAt(const SideBody& right, double share) const
    {
        const bool isWall = m_radius == 0 || right.m_radius == 0;
        return (isWall ? right.placeAt(share).x - placeAt(share).x : length(right.pointAt(share) - pointAt(share))) -
               m_radius - right.m_radius;
    }

    /// Each sample lies as far on as the gap at the last one allows.
    double firstTouchBySamples(const SideBody& right) const
    {
        const double reach = m_radius + right.m_radius;
        const double depth = tolerance::aloftTouch * reach;
        const double leastWay = 0.02 * reach;
        // m for a whole share; a series can end up to twice as steep as it is on average.
        const double pace = 2 * (m_shift.greatestChange() + right.m_shift.greatestChange());
        double clear = 0;
        double share = 0;
        for (double gap = gapAt(right, 0); gap >= -depth; gap = gapAt(right, share)) {
            if (share == 1) {
                return never;
            }
            clear = share;
            share = std::min(share + std::max(gap, leastWay) / pace, 1.0);
        }
        for (int halving = 0; halving < 50; ++halving) {
            const double middle = (clear + share) / 2;
            (gapAt(right, middle) > 0 ? clear : share) = middle;
        }
        return clear;
    }

    const Scene& m_scene;
    const StationForces& m_forces;
    const PowerSeries& m_shift;
    bool m_isAloft;
    double m_x;
    double m_radius;
};

} // namespace

bool isAloft(const TrackLine& line, const SimulationState& state, std::size_t station)
{
    const StationRange train = line.trainAt(state, station);
    for (std::size_t place = train.first; place < train.end; ++place) {
        if (const std::optional<BallIndex> ball = line.station(place).ball; ball && hangsAloft(line, state, *ball)) {
            return line.scene().arena.boundary != Boundary::Wrap;
        }
    }
    return false;
}

std::optional<std::size_t> updatePartedJoints(const TrackLine& line, SimulationState& state)
{
    if (!line.hasThreads()) {
        return std::nullopt;
    }
    bool hasWork = hasPartedJoint(line, state);
    for (BallIndex ball = 0; ball < line.scene().ballCount() && !hasWork; ++ball) {
        hasWork = hangsAloft(line, state, ball);
    }
    for (std::size_t joint = 0; hasWork && joint < line.size(); ++joint) {
        const Joint& rules = line.joint(joint);
        if (!rules.canClose || line.isCoupled(state, joint)) {
            continue;
        }
        if (isAloft(line, state, joint) || isAloft(line, state, joint + 1)) {
            if (line.contactAt(state, joint)) {
                return joint;
            }
            state.gaps[joint] = never;
        } else if (line.isParted(state, joint)) {
            const double gap = line.gapByPositions(state, joint, 0);
            const bool isInOrder = gap >= -allowedOverlap(rules.reach, state.bodies[rules.place.ball].position);
            state.gaps[joint] = isInOrder ? std::max(gap, 0.0) : never;
        }
    }
    return std::nullopt;
}

TrackEvent firstClash(const TrackLine& line, const TrackStep& step, const SimulationState& state)
{
    TrackEvent first;
    if (!line.hasThreads() || !hasPartedJoint(line, state)) {
        return first;
    }
    for (std::size_t left = 0; left < line.size(); ++left) {
        const SideBody body(line, step, state, left);
        bool areParted = false;
        for (std::size_t right = left + 1; right < line.size(); ++right) {
            areParted = areParted || line.isParted(state, right - 1);
            if (const double share = areParted ? body.firstTouch({line, step, state, right}) : never;
                share < first.share) {
                first = {share, TrackEvent::Kind::Clash, left, right};
            }
        }
    }
    return first;
}

} // namespace carom
