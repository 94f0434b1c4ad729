#include "tests/bench/Chipmunk.h"

#include <algorithm>
#include <array>
#include <chipmunk/chipmunk.h>
#include <ctime>

namespace carom {

namespace {

constexpr double zoom = 50; // Chipmunk's tolerances suit lengths 50 times ours.
constexpr double rate = 60;

/// A scene in Chipmunk. The arena's sides are segments of the radius `sideRadius`, in Chipmunk's lengths.
class Space {
public:
    Space(const Scene& scene, double sideRadius)
        : m_box(cpBBNew(-sideRadius, -sideRadius, zoom * scene.arena.width + sideRadius,
                        zoom * scene.arena.height + sideRadius))
    {
        cpSpaceSetCollisionSlop(m_space, 0.005);
        cpSpaceUseSpatialHash(m_space, 3 * zoom * scene.balls.front().radius, 10 * static_cast<int>(scene.ballCount()));
        cpSpaceSetGravity(m_space, cpv(0, scene.isFromSide ? -zoom * scene.gravity : 0));
        const auto zoomed = [](Vec2 vector) { return cpv(zoom * vector.x, zoom * vector.y); };
        const auto [left, bottom, right, top] = m_box;
        const std::array<cpVect, 5> corners{
            {{left, bottom}, {right, bottom}, {right, top}, {left, top}, {left, bottom}}};
        cpBody* ground = cpSpaceGetStaticBody(m_space);
        for (std::size_t side = 0; side < 4; ++side) {
            m_shapes.push_back(cpSegmentShapeNew(ground, corners.at(side), corners.at(side + 1), sideRadius));
        }
        for (const Wall& wall : scene.walls) {
            m_shapes.push_back(cpSegmentShapeNew(ground, zoomed(wall.from), zoomed(wall.to), 0));
        }
        for (const Ball& ball : scene.balls) {
            cpBody* body = m_bodies.emplace_back(cpSpaceAddBody(m_space, cpBodyNew(ball.mass, INFINITY)));
            cpBodySetPosition(body, zoomed(ball.position));
            cpBodySetVelocity(body, zoomed(ball.velocity));
            m_shapes.push_back(cpCircleShapeNew(body, zoom * ball.radius, cpvzero));
        }
        for (cpShape* shape : m_shapes) {
            // A contact takes the product of its two shapes' values.
            cpShapeSetElasticity(cpSpaceAddShape(m_space, shape), std::sqrt(scene.restitution));
        }
    }
    ~Space()
    {
        cpSpaceFree(m_space);
        std::ranges::for_each(m_shapes, cpShapeFree);
        std::ranges::for_each(m_bodies, cpBodyFree);
    }
    Space(const Space&) = delete;
    Space& operator=(const Space&) = delete;

    void run(double seconds)
    {
        for (int step = 0; step < seconds * rate; ++step) {
            cpSpaceStep(m_space, 1 / rate);
        }
    }

    /// A ball beyond the middle of a side is pushed outwards, and never returns.
    bool holdsAllBalls() const
    {
        return std::ranges::all_of(
            m_bodies, [this](const cpBody* body) { return cpBBContainsVect(m_box, cpBodyGetPosition(body)); });
    }

    /// In Chipmunk's units, with heights above the floor.
    double energy() const
    {
        double sum = 0;
        for (const cpBody* body : m_bodies) {
            sum += cpBodyGetMass(body) * (cpvlengthsq(cpBodyGetVelocity(body)) / 2 -
                                          cpvdot(cpSpaceGetGravity(m_space), cpBodyGetPosition(body)));
        }
        return sum;
    }

private:
    cpSpace* m_space = cpSpaceNew();
    cpBB m_box; ///< The sides' middle lines.
    std::vector<cpShape*> m_shapes;
    std::vector<cpBody*> m_bodies;
};

} // namespace

double cpuSeconds(const std::function<void()>& work)
{
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void compareWithChipmunk(benchmark::State& state, const Scene& scene, double warmUp, double seconds,
                         double ownCpuPerSecond)
{
    // Fast balls pass through thin sides, and thick ones crowd the spatial hash. So the thinnest that hold are timed.
    for (const double sideRadius : {1, 2, 4, 8, 16, 32, 64}) {
        Space space(scene, sideRadius);
        const double energy = space.energy();
        space.run(warmUp);
        if (!space.holdsAllBalls()) {
            continue;
        }
        const double cpu = cpuSeconds([&] { space.run(seconds); });
        if (space.holdsAllBalls()) {
            state.counters["times_chipmunk"] = cpu / seconds / ownCpuPerSecond;
            state.counters["chipmunk_energy_kept"] = space.energy() / energy;
            state.counters["chipmunk_side_m"] = 2 * sideRadius / zoom;
            return;
        }
    }
    state.SkipWithError("Balls escape from Chipmunk's arena.");
}

} // namespace carom
