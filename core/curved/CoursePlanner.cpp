#include "core/curved/CoursePlanner.h"

#include "core/physics/Flight.h"
#include "core/scene/Geometry.h"

namespace carom {
namespace {

/// Radians by which a contact turns in one step. Outside a heap, the error in energy goes with the third power.
constexpr double turnPerStep = 0.002;
constexpr double turnPerStepInHeap = 0.05;
/// Acceleration over that of a free ball below which a heap is at rest.
constexpr double restingPullInHeap = 1e-4;
/// Lossy balls that bear on each other are a heap if they are more than these.
constexpr std::ptrdiff_t mostBallsOutsideHeap = 3;
constexpr std::size_t mostLinksForSmallSolver = 10;

bool isFlat(const ContactGroup::Touch& touch)
{
    return touch.reach == never;
}

/// m by which a contact may yet close. A gap that is only rounding is kept, since closing it would do work.
double roomOf(const ContactGroup::Touch& touch)
{
    return touch.gap > tolerance::overlap * (isFlat(touch) ? touch.radius : touch.reach) ? touch.gap : 0;
}

} // namespace

bool CoursePlanner::plan(const ContactGroup& group, std::span<const Body> bodies)
{
    m_group = &group;
    m_velocities = group.velocities;
    m_courses.resize(m_velocities.size());
    m_usesHeapSolver = m_isTooLarge = false;
    chooseRestingLinks();
    if (m_links.empty()) {
        std::ranges::transform(m_velocities, m_courses.begin(), [this](Vec2 velocity) { return freeCourse(velocity); });
        return true;
    }
    chooseStep(false);
    stopClosing();
    std::ranges::transform(m_velocities, m_courses.begin(),
                           [this](Vec2 velocity) { return Course{pullWithinStep(velocity)}; });
    findAccelerations();
    if (countLoads() && !group.isHeap) {
        // The first result tells how the contacts will turn.
        chooseStep(true);
        findAccelerations();
        countLoads();
    }
    setCourses(bodies);
    return !m_isTooLarge;
}

void CoursePlanner::chooseRestingLinks()
{
    m_links.clear();
    m_touches.clear();
    m_normals.clear();
    for (std::size_t k = 0; k < m_group->links.size(); ++k) {
        const Link& link = m_group->links[k];
        if (-link.closingSpeed(m_velocities) <= restingSpeed(m_pull, m_group->touches[k].radius, m_group->isHeap)) {
            m_links.push_back(link);
            m_touches.push_back(m_group->touches[k]);
            m_normals.push_back(link.normal);
        }
    }
    m_drops.resize(m_links.size());
    m_isLoaded.resize(m_links.size());
}

void CoursePlanner::chooseStep(bool heedsAccelerations)
{
    double fastest = 0; // (rad/s)².
    for (std::size_t k = 0; k < m_links.size(); ++k) {
        const Link& link = m_links[k];
        const double reach = m_touches[k].reach;
        const double turning = cross(m_normals[k], m_velocities[link.from] - m_velocities[link.to]) / reach;
        const double driving = heedsAccelerations
                                   ? length(m_courses[link.from].acceleration - m_courses[link.to].acceleration) / reach
                                   : 0;
        fastest = std::max(
            {fastest, m_pull / (2 * m_touches[k].radius), driving, turning * turning * (m_group->isHeap ? 0.1 : 1)});
    }
    m_step = (m_group->isHeap ? turnPerStepInHeap : turnPerStep) / std::sqrt(fastest);
}

/// Finds the impulses for the drops, and the changes of velocity.
void CoursePlanner::solve()
{
    const std::vector<double>& inverseMasses = m_group->inverseMasses;
    const auto take = [this](const auto& solver) {
        m_impulses.assign(solver.impulses().begin(), solver.impulses().end());
        m_changes.assign(solver.velocityChanges().begin(), solver.velocityChanges().end());
    };
    const double precision = tolerance::heapPrecision * m_pull * m_step;
    const double least = m_links.size() > mostLinksForSmallSolver ? precision : 0;
    const bool closes = std::ranges::any_of(m_drops, [=](double drop) { return drop > least; });
    m_isTooLarge = m_isTooLarge || (closes && m_links.size() > 4 * limits::maxBallsInHeap);
    if (!closes || m_isTooLarge) {
        m_impulses.assign(m_links.size(), 0);
        m_changes.assign(inverseMasses.size(), {});
        return;
    }
    if (m_links.size() <= mostLinksForSmallSolver) {
        for (m_smallSolver.start(m_links, inverseMasses, std::span<const double>(m_drops)); m_smallSolver.step();) {
        }
        take(m_smallSolver);
        return;
    }
    if (!std::exchange(m_usesHeapSolver, true)) {
        m_heapSolver.start(m_links, inverseMasses);
    }
    for (std::size_t k = 0; k < m_links.size(); ++k) {
        m_isLoaded[k] = m_drops[k] > -0.1 * m_pull * m_step;
    }
    m_heapSolver.solve(m_drops, m_isLoaded, precision);
    take(m_heapSolver);
}

/// A parabola whose tangent at the start keeps a gap open for half a step, and which ends with it open, never closes
/// it.
void CoursePlanner::stopClosing()
{
    for (std::size_t k = 0; k < m_links.size(); ++k) {
        m_drops[k] = m_links[k].closingSpeed(m_velocities) - 2 * roomOf(m_touches[k]) / m_step;
    }
    solve();
    std::ranges::transform(m_velocities, m_changes, m_velocities.begin(),
                           [](Vec2 velocity, Vec2 change) { return withoutNoise(velocity + change, change); });
    m_isStopped.resize(m_links.size());
    std::ranges::transform(m_impulses, m_isStopped.begin(), [](double impulse) { return impulse > 0; });
}

/// A force along the normal at the middle of a step that keeps the distance does no work. In a heap the normal at the
/// start is taken, with which balls can only drift apart.
void CoursePlanner::aimAtMiddleOfStep()
{
    for (std::size_t k = 0; k < m_links.size() && !m_group->isHeap; ++k) {
        Link& link = m_links[k];
        const Flight relative{{},
                              m_velocities[link.to] - m_velocities[link.from],
                              m_courses[link.to].acceleration - m_courses[link.from].acceleration};
        const Vec2 way = relative.after(m_step).position;
        link.normal = isFlat(m_touches[k]) ? m_normals[k] : unit(m_normals[k] * m_touches[k].reach + way / 2);
    }
}

void CoursePlanner::findAccelerations()
{
    aimAtMiddleOfStep();
    m_changes.resize(m_velocities.size()); // For now, the mean velocities without contacts.
    for (std::size_t member = 0; member < m_velocities.size(); ++member) {
        m_courses[member].pull = m_group->inverseMasses[member] > 0 ? pullWithinStep(m_velocities[member]) : Vec2{};
        m_changes[member] = m_velocities[member] + m_courses[member].pull * (m_step / 2);
    }
    for (std::size_t k = 0; k < m_links.size(); ++k) {
        const Link& link = m_links[k];
        // An overlap is mended only while its ends slide, since a wedged row could never open.
        const double sliding = std::abs(cross(link.normal, m_velocities[link.from] - m_velocities[link.to]));
        const double mending = std::clamp(-m_touches[k].gap / m_step, 0.0, isFlat(m_touches[k]) ? 0 : 1e-6 * sliding);
        m_drops[k] = link.closingSpeed(m_changes) - roomOf(m_touches[k]) / m_step + mending;
    }
    solve();
    for (std::size_t member = 0; member < m_velocities.size(); ++member) {
        Course& course = m_courses[member];
        course.acceleration = withoutNoise(course.pull + m_changes[member] * (2 / m_step), {m_pull, m_pull});
    }
}

/// Friction must not turn a ball round.
Vec2 CoursePlanner::pullWithinStep(Vec2 velocity) const
{
    return m_scene.isFromSide || length(velocity) >= m_pull * m_step ? pullOn(m_scene, velocity) : -velocity / m_step;
}

/// Returns whether any ball is bound.
bool CoursePlanner::countLoads()
{
    const std::vector<double>& inverseMasses = m_group->inverseMasses;
    m_loads.assign(m_velocities.size(), {});
    for (std::size_t k = 0; k < m_links.size(); ++k) {
        const Link& link = m_links[k];
        const double noise =
            tolerance::velocityNoise * m_pull * m_step +
            tolerance::coordinate * (maxNorm(m_velocities[link.from]) + maxNorm(m_velocities[link.to]));
        m_isLoaded[k] = m_impulses[k] * (inverseMasses[link.from] + inverseMasses[link.to]) > noise;
        const bool slides = isFlat(m_touches[k]) && roomOf(m_touches[k]) == 0 &&
                            -link.closingSpeed(m_velocities) <= restingSpeed(m_pull, m_touches[k].radius, false);
        for (const std::uint32_t member : {link.from, link.to}) {
            Loads& loads = m_loads[member];
            loads.count += m_isLoaded[k];
            loads.touchesBall =
                loads.touchesBall || (!isFlat(m_touches[k]) && (roomOf(m_touches[k]) == 0 || m_isStopped[k]));
            loads.last = m_isLoaded[k] ? k : loads.last;
            const bool stopsWithinStep = m_courses[member].pull != pullOn(m_scene, m_velocities[member]);
            loads.isBound = inverseMasses[member] > 0 &&
                            (loads.isBound || stopsWithinStep || loads.count > 1 || (m_isLoaded[k] && !slides));
        }
    }
    return std::ranges::any_of(m_loads, &Loads::isBound);
}

/// m/s below which a ball that no force drives has come to rest.
double CoursePlanner::creepingSpeed() const
{
    return m_pull * m_step *
           (m_group->isHeap ? tolerance::creepInHeap / turnPerStepInHeap : tolerance::restingPull / turnPerStep);
}

/// The velocity of the bound balls, if they all rest, or glide along level ground as one.
std::optional<Vec2> CoursePlanner::commonRestingVelocity() const
{
    const double slowest = creepingSpeed();
    const double weakest = m_pull * (m_group->isHeap ? restingPullInHeap : tolerance::restingPull);
    std::optional<Vec2> common;
    for (std::size_t member = 0; member < m_loads.size(); ++member) {
        if (!m_loads[member].isBound) {
            continue;
        }
        const Vec2 velocity = m_velocities[member];
        common = common.value_or(Vec2{std::abs(velocity.x) > slowest && m_scene.isFromSide ? velocity.x : 0, 0});
        // A step that only turns a creeping ball round leaves it in its place, and so would all further ones.
        const Vec2 acceleration = m_courses[member].acceleration;
        const Vec2 turned = acceleration + (velocity - *common) * (m_group->isHeap ? 2 / m_step : 0);
        if (maxNorm(velocity - *common) > slowest || std::min(maxNorm(acceleration), maxNorm(turned)) > weakest) {
            return std::nullopt;
        }
    }
    for (std::size_t k = 0; k < m_links.size() && common != Vec2{}; ++k) {
        const bool isLevel = isFlat(m_touches[k]) && m_normals[k].x == 0;
        if (m_isLoaded[k] && m_loads[m_links[k].from].isBound && !m_loads[m_links[k].to].isBound && !isLevel) {
            return std::nullopt;
        }
    }
    return common;
}

Course CoursePlanner::freeCourse(Vec2 velocity) const
{
    const Vec2 pull = pullOn(m_scene, velocity);
    return {pull, pull, m_scene.isFromSide || pull == Vec2{} ? never : length(velocity) / m_pull};
}

/// A loose ball under a heap would creep for ever. One that touches another is looked at again, since stopping it could
/// close their contact.
void CoursePlanner::stopCreeping(std::size_t member)
{
    Course& course = m_courses[member];
    const double speed = maxNorm(m_velocities[member]);
    if (!m_group->isHeap || course.acceleration != Vec2{} || speed == 0 || speed > 10 * creepingSpeed()) {
        return;
    }
    if (m_loads[member].touchesBall && speed > tolerance::restingPull * m_pull * m_step) {
        course.duration = 4 * m_step;
        course.isInHeap = true;
    } else {
        m_velocities[member] = {};
    }
}

void CoursePlanner::setCourses(std::span<const Body> bodies)
{
    const std::optional<Vec2> resting = commonRestingVelocity();
    const auto isLoadedAndBound = [](const Loads& loads) { return loads.isBound && loads.count > 0; };
    const bool isHeap =
        m_group->isHeap || (m_group->lossy && std::ranges::count_if(m_loads, isLoadedAndBound) > mostBallsOutsideHeap);
    // Each stepped ball leads to the one before it, and the first to the last.
    BallIndex previous = 0;
    for (std::size_t member = 0; member < m_group->balls.size(); ++member) {
        previous = m_loads[member].isBound ? m_group->balls[member] : previous;
    }
    for (std::size_t member = 0; member < m_group->balls.size(); ++member) {
        Course& course = m_courses[member];
        Vec2& velocity = m_velocities[member];
        if (const Loads& loads = m_loads[member]; !loads.isBound) {
            const Vec2 along = perpendicular(m_normals[loads.last]);
            velocity = loads.count == 0 ? velocity : along * dot(along, velocity) + Vec2{};
            course = freeCourse(velocity);
            course.acceleration = loads.count == 0 ? course.pull : along * dot(along, course.pull) + Vec2{};
            stopCreeping(member);
        } else if (resting) {
            velocity = *resting;
            course = {.pull = pullOn(m_scene, velocity), .duration = never, .isInHeap = isHeap};
        } else {
            course = {
                course.acceleration, course.pull, m_step, 0, std::exchange(previous, m_group->balls[member]), isHeap};
        }
    }
    for (std::size_t k = 0; k < m_links.size(); ++k) {
        const std::uint32_t member = m_links[k].from;
        Course& course = m_courses[member];
        const Body& body = bodies[m_group->balls[member]];
        if (m_isLoaded[k] && isFlat(m_touches[k]) && !m_touches[k].face) {
            course.sideLoad += 2 * m_impulses[k] / m_step;
        } else if (m_isLoaded[k] && isFlat(m_touches[k]) && !(course.isInHeap && course.steppedWith)) {
            const Flight flight{body.position, m_velocities[member], course.acceleration};
            course.duration = std::min(course.duration, delayToEnd(*m_touches[k].face, flight, body.radius));
        }
    }
}

} // namespace carom
