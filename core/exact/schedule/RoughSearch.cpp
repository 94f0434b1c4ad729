#include "core/exact/schedule/RoughSearch.h"

#include "core/physics/Flight.h"

#include <bit>

// GCC and Clang have vector types for every processor. Other compilers leave the search to the plain code.
#ifdef __has_builtin
#if __has_builtin(__builtin_shufflevector)
#define CAROM_HAS_LANES
#endif
#endif

namespace carom {

namespace {

// These speeds are in cell widths for each unit of time. A search is usable for one such unit.
constexpr double usualSpeed = 8;
constexpr double mostSpeed = 128;
constexpr double mostSpeedGained = 32; ///< By falling for one unit.
/// Units of time up to which a double alone places a ball well within the margin.
constexpr double latestStart = 1e8;

#ifdef CAROM_HAS_LANES
constexpr bool hasLanes = true;
#else
constexpr bool hasLanes = false;
#endif

} // namespace

void RoughSearch::rebuild(const CellGrid& grid, std::span<const Body> bodies, Instant now)
{
    double squares = 0;
    for (const Body& body : bodies) {
        squares += dot(body.velocity, body.velocity) / static_cast<double>(bodies.size());
    }
    const CellGrid::Axis& columns = grid.columns();
    const CellGrid::Axis& rows = grid.rows();
    m_origin = {columns.origin, rows.origin};
    m_perMetre = 1 / columns.cellSize;
    m_perSecond = std::max({std::sqrt(squares) * m_perMetre / usualSpeed,
                            std::sqrt(m_gravity * m_perMetre / mostSpeedGained), 1 / limits::maxTime});
    m_timeUnit = 1 / m_perSecond;
    m_fall = static_cast<float>(m_gravity * m_perMetre * m_timeUnit * m_timeUnit);
    m_eventsWhileUnusable = 0;
    m_extent = 2.0 * std::max(columns.count, rows.count) + mostSpeed;
    // An offset takes some ten roundings, each of at most half an epsilon of these sizes.
    m_margin = static_cast<float>(6 * std::numeric_limits<float>::epsilon() * (m_extent + mostSpeed));
    const bool fits = hasLanes && std::min(columns.count, rows.count) > 2 && m_margin < CellGrid::crossingError &&
                      now.seconds * m_perSecond < latestStart;
    m_start = fits ? now : Instant{-never};
    if (fits) {
        m_cellSize = {1, static_cast<float>(rows.cellSize * m_perMetre), 0, 0};
        m_lastCell = {columns.count - 1, rows.count - 1, 0, 0};
        m_overlap = static_cast<float>(grid.overlap() * m_perMetre);
    }
    m_bodies.resize(bodies.size() + 1);
    m_bodies.back() = {{1e9F, 1e9F, 0, 0}, 0, 0, 0};
    for (BallIndex ball = 0; ball < bodies.size(); ++ball) {
        note(ball, bodies[ball]);
    }
    setClock(now);
}

void RoughSearch::setClock(Instant now)
{
    m_now = now.seconds;
    m_elapsed = static_cast<float>(std::min((now - m_start) * m_perSecond, 1.0));
}

void RoughSearch::note(BallIndex ball, const Body& body)
{
    const Flight start = Flight{body.position, body.velocity, {0, -m_gravity}}.after(m_start - body.since);
    const Vec2 position = (start.position - m_origin) * m_perMetre;
    const Vec2 velocity = start.velocity * (m_perMetre * m_timeUnit);
    const double radius = body.radius * m_widening * m_perMetre;
    const double speed = maxNorm(velocity);
    RoughBody& rough = m_bodies[ball];
    rough.changes = body.changes;
    if (maxNorm(position) < m_extent && radius < m_extent && speed < mostSpeed &&
        (speed > tolerance::slowestEstimate || speed == 0)) {
        rough.motion = {static_cast<float>(position.x), static_cast<float>(position.y), static_cast<float>(velocity.x),
                        static_cast<float>(velocity.y)};
        rough.radius = static_cast<float>(radius);
    } else {
        forget(ball);
    }
}

#ifdef CAROM_HAS_LANES

namespace {

constexpr std::size_t lanes = 4;
using Lanes = float __attribute__((vector_size(lanes * sizeof(float))));
using LaneBits = decltype(Lanes{} < Lanes{});

constexpr float farOff = 1e30F;
/// The last bits of a delay name what it leads to: a place in the list of neighbours, or one of these two.
constexpr int newColumn = 63;
constexpr int newRow = 62;
constexpr int placeBits = 63;
static_assert(CellGrid::mostNeighbours + 2 * lanes <= newRow && CellGrid::Neighbours::room > placeBits);

Lanes all(float value)
{
    return Lanes{value, value, value, value};
}

/// The smaller in each lane; `b` where `a` is NaN.
Lanes smaller(Lanes a, Lanes b)
{
#ifdef __SSE__
    return __builtin_ia32_minps(a, b);
#else
    return a < b ? a : b;
#endif
}

Lanes larger(Lanes a, Lanes b)
{
    return a > b ? a : b;
}

Lanes rootOf(Lanes value)
{
#ifdef __SSE__
    return __builtin_ia32_sqrtps(value);
#else
    return Lanes{std::sqrt(value[0]), std::sqrt(value[1]), std::sqrt(value[2]), std::sqrt(value[3])};
#endif
}

template <int... Places>
Lanes pick(Lanes a, Lanes b)
{
    return __builtin_shufflevector(a, b, Places...);
}

/// The value in the lanes where the condition holds, and NaN in the others.
Lanes onlyWhere(LaneBits condition, Lanes value)
{
    return Lanes(LaneBits(value) | ~condition);
}

/// Writes the places into the last bits of the delays. NaN counts as far off.
Lanes marked(Lanes delays, LaneBits places)
{
    return Lanes((LaneBits(smaller(delays, all(farOff))) & ~placeBits) | places);
}

} // namespace

struct RoughSearch::Search {
    /// The two shortest delays in each lane.
    struct Earliest {
        Lanes first;
        Lanes second;

        void add(Lanes delays)
        {
            second = smaller(second, larger(first, delays));
            first = smaller(first, delays);
        }
        template <int... Places>
        void mergeLanes()
        {
            second = smaller(second, pick<Places...>(second, second));
            add(pick<Places...>(first, first));
        }
    };

    /// The terms of the equation for the delay until contact.
    struct Terms {
        Lanes excess;
        Lanes discriminant;
        Lanes parting;
    };

    CellGrid::Neighbours neighbours;
    std::array<Terms, CellGrid::Neighbours::room / lanes> terms;
    Earliest earliest;
    LaneBits touching;
    bool isComplete;
};

inline void RoughSearch::compareMotions(BallIndex ball, Search& search) const
{
    const RoughBody* const bodies = m_bodies.data();
    const auto motion = std::bit_cast<Lanes>(bodies[ball].motion);
    const Lanes radius = all(bodies[ball].radius + m_margin);
    const Lanes elapsed = all(m_elapsed);
    const auto compare = [&](std::size_t first) {
        const RoughBody& a = bodies[search.neighbours.balls[first]];
        const RoughBody& b = bodies[search.neighbours.balls[first + 1]];
        const RoughBody& c = bodies[search.neighbours.balls[first + 2]];
        const RoughBody& d = bodies[search.neighbours.balls[first + 3]];
        const auto seen = [&](const RoughBody& other) { return std::bit_cast<Lanes>(other.motion) - motion; };
        const std::array positions{pick<0, 4, 1, 5>(seen(a), seen(b)), pick<0, 4, 1, 5>(seen(c), seen(d))};
        const std::array velocities{pick<2, 6, 3, 7>(seen(a), seen(b)), pick<2, 6, 3, 7>(seen(c), seen(d))};
        const Lanes ux = pick<0, 1, 4, 5>(velocities[0], velocities[1]);
        const Lanes uy = pick<2, 3, 6, 7>(velocities[0], velocities[1]);
        const Lanes dx = pick<0, 1, 4, 5>(positions[0], positions[1]) + ux * elapsed;
        const Lanes dy = pick<2, 3, 6, 7>(positions[0], positions[1]) + uy * elapsed;
        const Lanes reach = Lanes{a.radius, b.radius, c.radius, d.radius} + radius;
        const Lanes aside = dx * uy - dy * ux;
        search.terms[first / lanes] = {dx * dx + dy * dy - reach * reach,
                                       (ux * ux + uy * uy) * (reach * reach) - aside * aside, dx * ux + dy * uy};
    };
    for (std::size_t first = 0; first == 0 || first < search.neighbours.count; first += 2 * lanes) {
        compare(first);
        compare(first + lanes);
    }
}

inline void RoughSearch::findCrossings(BallIndex ball, const CellGrid& grid, Search& search) const
{
    const auto motion = std::bit_cast<Lanes>(m_bodies[ball].motion);
    const Lanes velocity = pick<2, 3, 2, 3>(motion, motion);
    const auto [column, row] = grid.cellOf(ball);
    const LaneBits cell{column, row, 0, 0};
    const auto cellSize = std::bit_cast<Lanes>(m_cellSize);
    const Lanes border =
        __builtin_convertvector(cell, Lanes) * cellSize + (velocity > 0 ? cellSize + m_overlap : all(-m_overlap));
    const LaneBits crosses =
        ((velocity > 0) & (cell < std::bit_cast<LaneBits>(m_lastCell))) | ((velocity < 0) & (cell > 0));
    const Lanes toBorder = larger((border - (motion + velocity * m_elapsed)) / velocity, Lanes{});
    search.earliest = {marked(onlyWhere(crosses, toBorder), LaneBits{newColumn, newRow, newRow, newRow}), all(farOff)};
}

/// A parabola may leave by any border. The lanes are the right, upper, left and lower one, each seen outwards.
inline void RoughSearch::findFallingCrossings(BallIndex ball, const CellGrid& grid, Search& search) const
{
    const Lanes outwards{1, 1, -1, -1};
    const auto motion = std::bit_cast<Lanes>(m_bodies[ball].motion);
    const Lanes start = pick<2, 3, 2, 3>(motion, motion) * outwards;
    const Lanes acceleration{0, -m_fall, 0, m_fall};
    const Lanes speed = start + acceleration * m_elapsed;
    const Lanes position = pick<0, 1, 0, 1>(motion, motion) * outwards + (start + speed) * (m_elapsed / 2);

    const auto [column, row] = grid.cellOf(ball);
    const LaneBits cell{column, row, column, row};
    const auto cellSize = std::bit_cast<Lanes>(m_cellSize);
    const Lanes border =
        __builtin_convertvector(cell + LaneBits{1, 1, 0, 0}, Lanes) * pick<0, 1, 0, 1>(cellSize, cellSize) * outwards +
        m_overlap;
    const Lanes way = larger(border - position, Lanes{});
    const Lanes root = rootOf(speed * speed + 2 * acceleration * way);
    // Each form is free of cancellation where it is used.
    const Lanes delay = (speed > 0 ? 2 * way : root - speed) / (speed > 0 ? root + speed : acceleration);
    const LaneBits crosses = (cell != std::bit_cast<LaneBits>(m_lastCell)) & (LaneBits(delay) >= 0);
    search.earliest = {marked(onlyWhere(crosses, delay), LaneBits{newColumn, newRow, newColumn, newRow}), all(farOff)};
}

inline void RoughSearch::findDelays(Search& search)
{
    Search::Earliest earliest = search.earliest;
    LaneBits touching{};
    LaneBits places{0, 1, 2, 3};
    const auto add = [&](const Search::Terms& terms) {
        // This is negative for balls that part, and NaN for those that miss.
        const Lanes delay = terms.excess / (rootOf(terms.discriminant) - terms.parting);
        earliest.add(marked(onlyWhere(LaneBits(delay) >= 0, delay), places));
        touching -= ~(terms.excess > 0);
        places += static_cast<int>(lanes);
    };
    for (std::size_t first = 0; first == 0 || first < search.neighbours.count; first += 2 * lanes) {
        add(search.terms[first / lanes]);
        add(search.terms[first / lanes + 1]);
    }
    search.earliest = earliest;
    search.touching = touching;
}

inline void RoughSearch::conclude(BallIndex ball, Search& search, Finding& finding)
{
    Search::Earliest earliest = search.earliest;
    earliest.mergeLanes<2, 3, 0, 1>();
    earliest.mergeLanes<1, 0, 3, 2>();
    const auto placeOf = [](Lanes delays) { return LaneBits(delays)[0] & placeBits; };
    const auto timeOf = [&](Lanes delays) {
        const float delay = Lanes(LaneBits(delays) & ~placeBits)[0];
        return delay < farOff / 2 ? m_now + delay * m_timeUnit : never;
    };
    // The kinds are numbered so that this takes no branch. A contact is an estimate if first, and a review if second.
    static_assert(Event::Kind{0} == Event::Kind::NewColumn && Event::Kind{1} == Event::Kind::NewRow &&
                  Event::Kind{2} == Event::Kind::Review && Event::Kind{3} == Event::Kind::Estimate);
    const int first = std::min(newColumn - placeOf(earliest.first), 2);
    const int second = std::min(newColumn - placeOf(earliest.second), 2);
    search.neighbours.balls[newColumn] = search.neighbours.balls[newRow] = ball;
    const BallIndex partner = search.neighbours.balls[placeOf(earliest.first)];
    finding.event = {{timeOf(earliest.first)},
                     static_cast<Event::Kind>(first + first / 2),
                     ball,
                     partner,
                     m_bodies[partner].changes,
                     static_cast<Event::Kind>(second)};
    m_bodies[ball].secondTime = timeOf(earliest.second);
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(search.touching);
    const std::uint64_t sums = halves[0] + halves[1];
    finding.touching = search.isComplete ? static_cast<std::uint32_t>(sums + (sums >> 32U)) : ~0U;
}

/// It goes stage by stage, since the processor can then work on one ball while it waits for a result of another.
std::span<RoughSearch::Finding> RoughSearch::findNext(std::span<const BallIndex> balls, const CellGrid& grid)
{
    constexpr std::size_t usualNeighbours = 7;
    std::array<Search, group> searches;
    for (std::size_t k = 0; k < balls.size(); ++k) {
        CellGrid::Neighbours& neighbours = searches[k].neighbours;
        searches[k].isComplete = grid.gather(balls[k], neighbours);
        std::fill_n(&neighbours.balls[neighbours.count], 2 * lanes, static_cast<BallIndex>(m_bodies.size() - 1));
        for (const BallIndex other : std::span(neighbours.balls).first<usualNeighbours>()) {
            prefetchFor(other);
        }
    }
    for (std::size_t k = 0; k < balls.size(); ++k) {
        compareMotions(balls[k], searches[k]);
    }
    for (std::size_t k = 0; k < balls.size(); ++k) {
        if (m_gravity == 0) {
            findCrossings(balls[k], grid, searches[k]);
        } else {
            findFallingCrossings(balls[k], grid, searches[k]);
        }
        findDelays(searches[k]);
    }
    for (std::size_t k = 0; k < balls.size(); ++k) {
        conclude(balls[k], searches[k], m_findings[k]);
    }
    return std::span(m_findings).first(balls.size());
}

#else

std::span<RoughSearch::Finding> RoughSearch::findNext(std::span<const BallIndex> /*balls*/, const CellGrid& /*grid*/)
{
    return {};
}

#endif

} // namespace carom
