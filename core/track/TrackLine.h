#pragma once

#include "core/forces/SoftLaw.h"
#include "core/physics/TouchingPair.h"
#include "core/scene/Scales.h"

#include <optional>
#include <vector>

namespace carom {

/// A cart, or a wall at an end of the track.
struct Station {
    std::optional<BallIndex> ball;
    double mass = 0; ///< kg; 0 for a wall or a fixed cart.

    bool isFixed() const { return mass == 0; }
};

/// The space between a station and the next, with the rules of their contact.
struct Joint {
    bool canClose = false; ///< Not across open ends, nor between two things that are fixed.
    SoftContact place{};   ///< Its balls and its normal.
    double reach = 0;      ///< m between the centres, or to the wall, when they touch.
    double restitution = 1;
    double stiffness = rigid; ///< N/m.
    double impedance = 0;     ///< N of peak force for each m/s of closing speed; 0 if it is rigid.
    bool sticks = false;

    bool isSoft() const { return stiffness != rigid; }
    SoftLaw law() const { return {stiffness, restitution}; }
};

/// A section as a cart feels it.
struct Incline {
    double from = -never; ///< m.
    double until = never; ///< m.
    double pull = 0;      ///< m/s² along x, by the weight.
    double friction = 0;  ///< m/s².
    double sine = 0;      ///< Of its slope.
    double intercept = 0; ///< m: the elevation that it would have at x = 0.

    /// m above the place x = 0, to rounding. It is quick, and good for comparing two places.
    double elevationAt(double x) const { return intercept + sine * x; }
};

/// Neighbouring stations. The numbers go on beyond the last one, and then count from the first again.
struct StationRange {
    std::size_t first = 0;
    std::size_t end = 0;
};

/// All that stays the same during a run, in the order along the track, which carts never change. The stations always
/// form a ring, with each joint after the station of the same number; only a wrap-around track can close the last.
class TrackLine {
public:
    explicit TrackLine(const Scene& scene);

    const Scene& scene() const { return m_scene; }
    std::size_t size() const { return m_size; }
    /// The number below size() for the same station or joint.
    std::size_t reduced(std::size_t place) const
    {
        while (place >= size()) {
            place -= size();
        }
        return place;
    }
    const Station& station(std::size_t place) const { return m_stations[reduced(place)]; }
    const Joint& joint(std::size_t place) const { return m_joints[reduced(place)]; }
    std::size_t placeOf(BallIndex ball) const { return m_places[ball]; }
    std::size_t jointOf(const SoftContact& contact) const;

    bool hasThreads() const { return m_hasThreads; }
    bool hasOutsideForces() const { return m_hasOutsideForces; }
    const std::vector<Incline>& inclines() const { return m_inclines; }
    std::size_t inclineAt(double x) const;

    const Scales& scales() const { return m_scales; }
    /// m/s that all carts would have with all the scene's energy.
    double meanSpeed() const { return m_meanSpeed; }
    double smallestRadius() const { return m_smallestRadius; }

    /// m/s; 0 for a wall.
    double velocity(const SimulationState& state, std::size_t place) const
    {
        const std::optional<BallIndex>& ball = station(place).ball;
        return ball ? state.bodies[*ball].velocity.x : 0;
    }
    double closingSpeed(const SimulationState& state, std::size_t joint) const
    {
        return velocity(state, joint) - velocity(state, joint + 1);
    }
    /// Whether carts with this velocity are at rest but for rounding. One that turns in the moment of another event has
    /// gained only what the rounding of the time makes, and so have those that move with it.
    bool isGainOfRounding(const SimulationState& state, double velocity, double time) const
    {
        return velocity != 0 && withoutNoise(velocity, m_greatestPull * time) == 0 &&
               withoutNoise(velocity, pullAt(state, velocity) * time) == 0;
    }
    /// m: the gap at a joint by the positions. In a ring it is the value nearest to `estimate`.
    double gapByPositions(const SimulationState& state, std::size_t place, double estimate) const;
    /// The place among the state's contacts of the one that is under way there.
    std::optional<std::size_t> contactAt(const SimulationState& state, std::size_t joint) const
    {
        const auto found = std::ranges::find(state.contacts, reduced(joint), &ContactState::joint);
        return found != state.contacts.end() ? std::optional<std::size_t>(found - state.contacts.begin())
                                             : std::nullopt;
    }
    /// Whether a joint is closed, with no soft contact under way.
    bool touches(const SimulationState& state, std::size_t place) const
    {
        return state.gaps[reduced(place)] <= tolerance::touch * joint(place).reach && !contactAt(state, place);
    }
    /// Whether a joint touches, and neither closes nor opens.
    bool rests(const SimulationState& state, std::size_t joint) const
    {
        return touches(state, joint) && closingSpeed(state, joint) == 0;
    }
    /// Whether a ball that is aloft has parted its two sides, so that their places along the track no longer tell when
    /// they meet.
    bool isParted(const SimulationState& state, std::size_t place) const
    {
        return state.gaps[reduced(place)] == never && joint(place).canClose;
    }
    /// A coupler that rests holds, so a state needs no record of it.
    bool isCoupled(const SimulationState& state, std::size_t place) const
    {
        return joint(place).sticks && rests(state, place);
    }

    /// The stations that joints of which `joins` says so connect to this one.
    template <typename Joins>
    StationRange rangeAround(std::size_t place, Joins joins) const
    {
        StationRange range{reduced(place) + size(), reduced(place) + size() + 1};
        while (range.end - range.first < size() && joins(range.first - 1)) {
            --range.first;
        }
        while (range.end - range.first < size() && joins(range.end - 1)) {
            ++range.end;
        }
        return range;
    }
    /// A cart with all that is coupled to it.
    StationRange trainAt(const SimulationState& state, std::size_t place) const;
    /// The trains on both sides of a joint, in the order of its contact.
    TouchingPair pairAt(const SimulationState& state, std::size_t place) const
    {
        return pairOf(place, trainAt(state, place), trainAt(state, place + 1));
    }
    /// The pair that pairAt() gives, for trains that are known.
    TouchingPair pairOf(std::size_t place, StationRange left, StationRange right) const;
    /// A train as a side of a contact, which it touches with the station `front`.
    ContactSide sideOf(StationRange train, std::size_t front) const;
    /// The stations of two ranges, of which the second follows the first.
    StationRange joined(StationRange left, StationRange right) const;
    /// 1/kg; 0 if a station of it is fixed.
    double inverseMass(StationRange range) const;
    /// The first station of the range that is fixed; null if none is.
    const Station* anchorIn(StationRange range) const;

private:
    void sortCarts();
    void addJoint(std::size_t place);
    void addInclines();
    double pullAt(const SimulationState& state, double velocity) const;

    const Scene& m_scene;
    Scales m_scales;
    std::vector<Station> m_stations;
    std::size_t m_size = 0;
    std::vector<BallIndex> m_balls; ///< Of the stations, twice round the ring, so that any train is one span.
    std::vector<Joint> m_joints;
    std::vector<std::size_t> m_places; ///< Of each ball among the stations.
    std::vector<Incline> m_inclines;
    bool m_hasThreads;
    bool m_hasOutsideForces;
    double m_greatestPull = 0; ///< m/s²: a bound on pullAt() for the whole run.
    double m_meanSpeed = 1;
    double m_smallestRadius = limits::maxLength;
};

} // namespace carom
