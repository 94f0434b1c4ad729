#include "core/scene/Rounding.h"
#include "core/task/scenes/Staging.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace carom {

namespace {

/// Lays a task out along a track, at first with the point of contact at x = 0. Side 0 is the left, and 1 the right.
class TrackStager {
public:
    explicit TrackStager(const Staging& staging) : m_staging(staging), m_bodies(staging.bodies)
    {
        m_scene.track = true;
        m_scene.gravity = staging.valueOf("g") > 0 ? staging.valueOf("g") : usualGravity;
        m_scene.stick = staging.kind() == Task::Kind::Stick;
        m_scene.restitution = m_scene.stick ? 1 : staging.elasticity;
        chooseLength();
    }

    Scene build()
    {
        placeAtContact();
        for (std::size_t body = 0; body < m_bodies.size(); ++body) {
            prepareSides(body);
        }
        const double lead = leadTime();
        for (std::size_t body = 0; body < m_bodies.size(); ++body) {
            moveToStart(body, lead);
        }
        addCause(lead);
        if (m_staging.hasSecondHit && m_staging.answer->valueOf("m3")) {
            addThirdBody(lead);
        }
        layOutTrack();
        return std::move(m_scene);
    }

private:
    using Phase = Task::Phase;
    static constexpr double rampSlope = 30; ///< Degrees, at which a ramp is twice as long as it is high.

    /// What lies beyond the centre of the body on one side.
    struct Side {
        double from = 0;  ///< m along x.
        double level = 0; ///< m up to the ramp, the wall or the end.
        double ramp = 0;  ///< m along it.
        bool isRough = false;
        bool hasWall = false;
    };

    static std::size_t sideOf(double direction) { return direction > 0 ? 1 : 0; }
    static double outwards(std::size_t side) { return side == 0 ? -1 : 1; }
    double friction() const { return m_staging.valueOf("friction") * m_scene.gravity; }
    bool isDrop() const
    {
        return m_staging.kind() == Task::Kind::Wall &&
               (m_bodies[0].phaseBefore == Phase::Ramp || m_bodies[0].phaseAfter == Phase::Ramp);
    }

    void chooseLength()
    {
        double length = 0;
        for (std::size_t body = 0; body < m_bodies.size(); ++body) {
            for (const char* name : {"h%1", "hmax%1'", "thread%1", "approach%1", "slide%1'", "pushDistance%1"}) {
                length = std::max(length, m_staging.valueOf(name, body));
            }
        }
        // Soft bodies must be larger than their dents.
        const double dent = m_staging.contactTime * m_staging.speed();
        m_length = niceAtLeast(std::max(length > 0 ? length : std::max(2.0, m_staging.wayToWatch()),
                                        m_staging.kind() == Task::Kind::Force ? dent / 2 : 16 * dent));
        for (Side& side : m_sides) {
            side.level = 1.25 * m_length;
        }
    }

    void placeAtContact()
    {
        const bool isPair = m_bodies.size() == 2;
        const Staging::Mover& first = m_bodies.front();
        const double closing = m_staging.kind() == Task::Kind::Apart
                                   ? m_bodies.back().after.x - first.after.x
                                   : first.before.x - (isPair ? m_bodies.back().before.x : 0);
        for (std::size_t body = 0; body < m_bodies.size(); ++body) {
            const Staging::Mover& own = m_bodies[body];
            const Staging::Mover& other = m_bodies[m_bodies.size() - 1 - body];
            const auto isBullet = [](const Staging::Mover& a, const Staging::Mover& b) {
                return 20 * a.mass < b.mass && std::abs(a.before.x) >= 50;
            };
            const bool slides = own.phaseBefore == Phase::Slide || own.phaseAfter == Phase::Slide;
            const Look look = isBullet(own, other)
                                  ? Look::Bullet
                                  : (isBullet(other, own) || slides
                                         ? Look::Block
                                         : (isPair || m_staging.kind() == Task::Kind::Force ? Look::Cart : Look::Ball));
            const double radius = m_length / (look == Look::Bullet && m_staging.contactTime == 0 ? 25 : 8);
            const std::size_t side = m_sideOfBody.at(body) = sideOf(body == 0 ? -closing : closing);
            m_sides.at(side).from = outwards(side) * radius;
            m_scene.balls.push_back({{m_sides.at(side).from, 0},
                                     own.before,
                                     own.mass,
                                     radius,
                                     false,
                                     paletteColor(m_scene.ballCount()),
                                     {},
                                     {},
                                     look});
        }
    }

    void prepareSides(std::size_t body)
    {
        const Staging::Mover& own = m_bodies[body];
        Side& origin = m_sides.at(m_sideOfBody.at(body));
        Side& goal = m_sides.at(sideOf(own.after.x));
        origin.isRough = origin.isRough || own.phaseBefore == Phase::Slide;
        goal.isRough = goal.isRough || own.phaseAfter == Phase::Slide;
        const auto addRamp = [&](Side& side, double height) {
            side.level = isDrop() ? 0 : m_length / 2;
            side.ramp = std::max(side.ramp, (isDrop() ? 1 : 2) * height + m_length / 4);
        };
        own.phaseBefore == Phase::Ramp ? addRamp(origin, m_staging.valueOf("h%1", body)) : void();
        own.phaseAfter == Phase::Ramp ? addRamp(goal, m_staging.valueOf("hmax%1'", body)) : void();
        if (own.phaseAfter == Phase::Wall) {
            goal.hasWall = true;
            m_scene.wallRestitution = m_staging.valueOf("eWall");
        }
        if (own.phaseBefore == Phase::Swing || own.phaseAfter == Phase::Swing) {
            const double thread = m_staging.valueOf("thread%1", body);
            const double highest = std::max(m_staging.valueOf("h%1", body), m_staging.valueOf("hmax%1'", body));
            m_scene.balls[body].thread = Pendulum{thread > 0 ? thread : niceAtLeast(std::max(3 * highest, m_length)),
                                                  m_scene.balls[body].position.x};
        }
    }

    double swingOf(std::size_t body) const
    {
        return std::acos(1 - m_staging.valueOf("h%1", body) / m_scene.balls[body].thread.value_or(Pendulum()).length);
    }

    /// s that a body takes from its start to the contact; 0 if it is free to take any.
    double timeOfPhase(std::size_t body) const
    {
        const double speed = std::abs(m_bodies[body].before.x);
        const Side& side = m_sides.at(m_sideOfBody.at(body));
        switch (speed > 0 ? m_bodies[body].phaseBefore : Phase::None) {
        case Phase::Ramp:
            return (isDrop() ? 1 : 2) * speed / m_scene.gravity + side.level / speed;
        case Phase::Slide:
            return (m_staging.valueOf("start%1", body) - speed) / friction();
        case Phase::Push:
            return m_staging.valueOf("pushTime%1", body) + m_length / 2 / speed;
        case Phase::Swing: {
            // A quarter of the period, by the mean of Gauss.
            std::array means{1.0, std::cos(swingOf(body) / 2)};
            for (int round = 0; round < 8; ++round) {
                means = {(means[0] + means[1]) / 2, std::sqrt(means[0] * means[1])};
            }
            return std::numbers::pi / 2 *
                   std::sqrt(m_scene.balls[body].thread.value_or(Pendulum()).length / m_scene.gravity) / means[0];
        }
        default:
            return 0;
        }
    }

    /// s until the contact. A body that would be slowed on its way starts there.
    double leadTime() const
    {
        double lead = 0;
        bool isHindered = m_staging.kind() == Task::Kind::Force || isDrop();
        for (std::size_t body = 0; body < m_bodies.size(); ++body) {
            const Side& side = m_sides.at(m_sideOfBody.at(body));
            lead = std::max(lead, timeOfPhase(body));
            isHindered = isHindered || (m_bodies[body].before.x != 0 && (side.isRough || m_scene.balls[body].thread));
        }
        const bool hasRamp = m_sides[0].ramp + m_sides[1].ramp > 0;
        return lead > 0 || isHindered ? lead
                                      : numberAtStop(nearestStop((hasRamp ? 0.4 : 0.9) * m_length / m_staging.speed()));
    }

    void moveToStart(std::size_t body, double lead)
    {
        Ball& ball = m_scene.balls[body];
        Side& side = m_sides.at(m_sideOfBody.at(body));
        const double speed = std::abs(ball.velocity.x);
        const double direction = ball.velocity.x < 0 ? -1 : 1;
        const double spare = lead - timeOfPhase(body);
        double way = speed * lead;
        switch (speed > 0 ? m_bodies[body].phaseBefore : Phase::None) {
        case Phase::Ramp:
            side.level += speed * spare;
            way = side.level + (isDrop() ? 1 : 2) * m_staging.valueOf("h%1", body);
            ball.velocity = {};
            break;
        case Phase::Slide:
            way = m_staging.valueOf("approach%1", body);
            ball.velocity.x = direction * m_staging.valueOf("start%1", body);
            break;
        case Phase::Push:
            way = m_staging.valueOf("pushDistance%1", body) + m_length / 2;
            m_scene.pushes.push_back({static_cast<BallIndex>(body), direction * m_staging.valueOf("push%1", body),
                                      spare, spare + m_staging.valueOf("pushTime%1", body)});
            ball.velocity = {};
            break;
        case Phase::Swing:
            way = swingOf(body) * ball.thread.value_or(Pendulum()).length;
            ball.velocity = {};
            break;
        default:
            break;
        }
        ball.position.x -= direction * way;
        if (Side& start = m_sides.at(sideOf(-direction)); start.ramp == 0) {
            start.level = std::max(start.level, way + m_length / 4);
        }
    }

    /// What changes the velocities, where that is no collision of two bodies.
    void addCause(double lead)
    {
        const Staging::Mover& first = m_bodies.front();
        if (m_staging.kind() == Task::Kind::Apart) {
            const double energy =
                kineticEnergy(first.mass, first.after - first.before) * (1 + first.mass / m_bodies.back().mass);
            m_scene.springs.push_back({0, 1, energy, first.before.x == 0 ? lead / 2 : lead});
        } else if (m_staging.kind() == Task::Kind::Force) {
            const double time = m_staging.contactTime;
            m_scene.pushes.push_back({0, first.mass * (first.after.x - first.before.x) / time, lead, lead + time});
            for (const double velocity : {first.before.x, first.after.x}) {
                m_sides.at(sideOf(velocity)).level += std::abs(velocity) * time / 2;
            }
        } else if (m_staging.kind() == Task::Kind::Wall) {
            m_sides.at(sideOf(first.before.x)) = {.hasWall = true};
            m_scene.wallRestitution = m_staging.elasticity;
        }
    }

    void addThirdBody(double lead)
    {
        const double velocity = m_staging.valueOf("vx3");
        const double chasing = m_bodies.back().after.x;
        const double between = m_length / 2 / std::max(std::abs(chasing), std::abs(velocity));
        const std::size_t side = m_sideOfBody[1];
        Ball third = m_scene.balls.back();
        third.position.x =
            m_sides.at(side).from + outwards(side) * 2 * third.radius + chasing * between - velocity * (lead + between);
        third.velocity.x = velocity;
        third.mass = m_staging.valueOf("m3");
        third.color = paletteColor(2);
        m_scene.balls.push_back(third);
        m_scene.bumpers.push_back({1, 2, m_staging.valueOf("eSecond"), false});
        m_sides.at(side).level = std::max(m_sides.at(side).level, std::abs(third.position.x) + m_length);
    }

    void layOutTrack()
    {
        const double mu = m_staging.valueOf("friction");
        const double slope = isDrop() ? 90 : rampSlope;
        const auto& [left, right] = m_sides;
        const double middleSlope = isDrop() ? (left.ramp > 0 ? -slope : slope) : 0;
        double width = 0;
        for (const Section& section : {Section{left.ramp, -slope},
                                       {left.level, 0, left.isRough ? mu : 0},
                                       {right.from - left.from, middleSlope, left.isRough || right.isRough ? mu : 0},
                                       {right.level, 0, right.isRough ? mu : 0},
                                       {right.ramp, slope}}) {
            width += section.length;
            if (Section* last = m_scene.sections.empty() ? nullptr : &m_scene.sections.back();
                last && last->slope == section.slope && last->friction == section.friction) {
                last->length += section.length;
            } else if (section.length > 0) {
                m_scene.sections.push_back(section);
            }
        }
        if (!hasSlopes(m_scene) && !hasFriction(m_scene)) {
            m_scene.sections.clear();
        }
        m_scene.arena = {width, m_length,
                         left.hasWall ? Boundary::Walls : (right.hasWall ? Boundary::OneWall : Boundary::Open)};
        const double shift = left.ramp + left.level - left.from;
        for (Ball& ball : m_scene.balls) {
            ball.position = {ball.position.x + shift, m_scene.arena.centre().y};
            if (ball.thread) {
                ball.thread->restX += shift;
            }
        }
    }

    const Staging& m_staging;
    const std::vector<Staging::Mover>& m_bodies;
    Scene m_scene;
    double m_length = 2; ///< m, of the task's own distances.
    std::array<Side, 2> m_sides;
    std::array<std::size_t, 2> m_sideOfBody{};
};

} // namespace

Scene trackSceneOf(const Staging& staging)
{
    return TrackStager(staging).build();
}

} // namespace carom
