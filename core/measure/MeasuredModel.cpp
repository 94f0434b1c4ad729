#include "core/measure/MeasuredModel.h"

#include "core/measure/CollisionFit.h"
#include "core/measure/MeasuredPull.h"
#include "core/measure/VelocityChange.h"
#include "core/scene/Rounding.h"
#include "core/scene/Validation.h"
#include "core/timeline/Timeline.h"

#include <algorithm>

namespace carom {
namespace {

/// A body whose size was not measured gets this share of the way that is seen as its radius.
constexpr double radiusShare = 0.08;

struct PointBounds {
    Vec2 least{never, never};
    Vec2 most{-never, -never};

    void include(Vec2 point)
    {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    double size() const { return std::max({most.x - least.x, most.y - least.y, 0.0}); }
};

/// A model in the measurement's own coordinates, with its bodies as they are at `time`.
struct ModelDraft {
    Scene scene;
    double time = 0;
    FitStretch span;
    std::array<Vec2, 2> shifts{};
    std::optional<Vec2> towardsWall{};
};

double sensibleRadius(const MeasuredMotion& motion, FitStretch span)
{
    double way = 0;
    for (const MeasuredPath& path : motion.bodies) {
        PointBounds bounds;
        for (const Vec2 position : partOf(path, span).positions) {
            bounds.include(position);
        }
        way = std::max(way, bounds.size());
    }
    return way > 0 ? roundedToDigits(radiusShare * way, 1) : 0.05;
}

ModelDraft draftOf(const MeasuredMotion& motion, std::span<const FittedFlight> flights, const Masses& masses,
                   double ratio, FitStretch span)
{
    const auto& [first, second] = masses;
    const double firstMass = first.value_or(second && flights.size() > 1 ? *second / ratio : 1);
    const double radius = sensibleRadius(motion, span);
    ModelDraft draft{{}, span.from, span};
    draft.scene.track = !motion.isInPlane;
    for (const FittedFlight& fitted : flights) {
        const BallIndex ball = draft.scene.ballCount();
        draft.scene.balls.push_back({fitted.flight.position, seemsAtRest(fitted) ? Vec2{} : fitted.flight.velocity,
                                     ball == 0 ? firstMass : second.value_or(firstMass * ratio), radius, false,
                                     paletteColor(ball)});
    }
    return draft;
}

/// Makes the two bodies touch, and gives the direction from the first to the second.
Vec2 bringIntoContact(ModelDraft& draft, const MeasuredCollision& collision, const MeasuredMotion& motion)
{
    Ball& first = draft.scene.balls[0];
    Ball& second = draft.scene.balls[1];
    const Vec2 separation = separationAt(collision);
    // Where a distance at contact is no likely size of a cart, the two sensors have different zeros.
    const std::optional<Vec2> centres =
        motion.hasSeparateSensors && !motion.isInPlane && length(separation) > 6 * first.radius
            ? std::nullopt
            : lineOfCentresOf(collision);
    const Vec2 impulse = impulseDirectionOf(collision);
    const Vec2 normal = centres.value_or(impulse == Vec2{} ? Vec2{separation.x < 0 ? -1.0 : 1.0, 0} : impulse);
    const Vec2 middle = (first.position + second.position) / 2;
    const double radius = centres ? length(separation) / 2 : first.radius;
    for (const std::size_t body : {0U, 1U}) {
        Ball& ball = draft.scene.balls[body];
        const Vec2 place = middle + normal * (body == 0 ? -radius : radius);
        draft.shifts.at(body) = centres ? Vec2{} : place - ball.position;
        ball.position = place;
        ball.radius = radius;
    }
    return normal;
}

void setLawOfTwo(ModelDraft& draft, const MeasuredCollision& collision, Vec2 normal)
{
    Scene& scene = draft.scene;
    Ball& first = scene.balls[0];
    Ball& second = scene.balls[1];
    const auto& [one, other] = std::array{collision.bodies[0].after, collision.bodies[1].after};
    const Vec2 parting = other.flight.velocity - one.flight.velocity;
    if (collision.restitution) {
        const auto [value, error] = *collision.restitution;
        // Pucks that stick circle each other, more slowly than they would slide past.
        const double sliding = std::abs(cross(normal, first.velocity - second.velocity));
        const double slack =
            3 * length(one.velocityError + other.velocityError) + 0.02 * length(first.velocity - second.velocity);
        const double turning = cross(normal, parting) * cross(normal, parting) / (2 * first.radius);
        const double inward = dot(one.flight.acceleration - other.flight.acceleration, normal);
        scene.stick = value <= std::max(0.02, std::min(2 * error, 0.1)) &&
                      (scene.track || sliding <= slack || length(parting) <= slack || inward > turning / 2);
        scene.restitution = scene.stick ? 0 : std::clamp(value, 0.0, 1.0);
        return;
    }
    const double mass = first.mass + second.mass;
    const double speed = dot(parting, normal);
    const double approach = dot(first.velocity - second.velocity, normal);
    if (approach > 0 && approach >= speed / 2) { // It is only too uncertain for an e.
        scene.restitution = std::clamp(speed / approach, 0.0, 1.0);
    } else if (speed > 0 && -approach < speed / 2) {
        first.velocity = second.velocity = (first.velocity * first.mass + second.velocity * second.mass) / mass;
        scene.springs = {{0, 1, first.mass * second.mass / mass * speed * speed / 2, draft.time - draft.span.from}};
    }
}

/// Gives the scene the pull, and takes its bodies back to the start under it.
void rewindUnder(ModelDraft& draft, MeasuredPull pull)
{
    Scene& scene = draft.scene;
    if (scene.stick && !scene.track) {
        pull = {}; // The plane has no pull on balls that stick.
    }
    const double fall = length(pull.fall);
    if (!scene.track) {
        scene.isFromSide = fall > 0;
        scene.gravity = fall > 0 ? fall : scene.gravity;
        scene.friction = pull.slowing / scene.gravity;
    } else if (fall > 0 || pull.slowing > 0) {
        // Near g, it is a free fall with a scale that is a little off, and not a steep ramp.
        scene.gravity = fall > 0.9 * scene.gravity ? fall : scene.gravity;
        const double slope = std::asin(std::clamp(-pull.fall.x / scene.gravity, -1.0, 1.0)) * 180 / std::numbers::pi;
        scene.sections = {{1, std::clamp(slope, -90.0, 90.0) + 0.0, pull.slowing / scene.gravity}};
    }
    for (Ball& ball : scene.balls) {
        const Flight flight{ball.position, ball.velocity, pull.fall - unit(ball.velocity) * pull.slowing};
        const Flight start = flight.after(draft.span.from - draft.time);
        ball.position = start.position;
        ball.velocity = start.velocity;
    }
}

/// Lays an arena round the measured points, the bodies' start and their collision, and moves all into it.
std::optional<MeasuredModel> placedInArena(ModelDraft draft, const MeasuredMotion& motion, MeasuredPull pull)
{
    Scene& scene = draft.scene;
    const Ball atContact = scene.balls.front();
    PointBounds bounds;
    bounds.include(atContact.position);
    bounds.include(scene.balls.back().position);
    rewindUnder(draft, pull);
    for (std::size_t body = 0; body < scene.balls.size(); ++body) {
        bounds.include(scene.balls[body].position);
        for (const Vec2 position : partOf(motion.bodies[body], draft.span).positions) {
            bounds.include(position + draft.shifts.at(body));
        }
    }
    const double margin = 1.5 * atContact.radius + 0.15 * bounds.size();
    Vec2 least = bounds.least - Vec2{margin, margin};
    Vec2 most = bounds.most + Vec2{margin, margin};
    Boundary boundary = Boundary::Open;
    const Vec2 touch = atContact.position + draft.towardsWall.value_or(Vec2{}) * atContact.radius;
    if (draft.towardsWall && scene.track) {
        const bool isRight = draft.towardsWall->x > 0;
        (isRight ? most : least).x = touch.x;
        boundary = isRight ? Boundary::OneWall : Boundary::Walls;
    } else if (draft.towardsWall) {
        const Vec2 along = perpendicular(*draft.towardsWall) * margin;
        scene.walls = {{touch - along - least, touch + along - least}};
    }
    scene.arena = {most.x - least.x, most.y - least.y, boundary};
    for (Section& section : scene.sections) {
        section.length = scene.arena.width;
    }
    if (scene.track) {
        scene.arena.height = std::max(scene.arena.width / 3, 4 * atContact.radius);
        least.y = -scene.arena.centre().y;
    }
    for (std::size_t body = 0; body < scene.balls.size(); ++body) {
        scene.balls[body].position -= least;
        draft.shifts.at(body) -= least;
    }
    if (findProblem(scene)) {
        return std::nullopt;
    }
    return MeasuredModel{std::move(scene), draft.span.from, draft.span.to - draft.span.from, draft.shifts};
}

std::optional<MeasuredModel> finished(const ModelDraft& draft, const MeasuredMotion& motion,
                                      std::span<const FittedFlight> flights)
{
    std::optional<MeasuredModel> model = placedInArena(draft, motion, pullOn(flights, motion.isInPlane));
    return model ? model : placedInArena(draft, motion, {});
}

std::optional<MeasuredModel> modelOfCollision(const MeasuredMotion& motion, const MeasuredCollision& collision,
                                              const Masses& masses, FitStretch span)
{
    std::vector<FittedFlight> flights;
    flights.reserve(2 * collision.bodies.size());
    for (const MeasuredBody& body : collision.bodies) {
        flights.push_back(body.before);
    }
    ModelDraft draft = draftOf(motion, flights, masses, massRatioOf(collision).value_or(Uncertain{1}).value, span);
    draft.time = collision.time;
    if (collision.bodies.size() == 2) {
        setLawOfTwo(draft, collision, bringIntoContact(draft, collision, motion));
    } else if (collision.restitution) {
        draft.towardsWall = impulseDirectionOf(collision);
        draft.scene.wallRestitution = std::clamp(collision.restitution->value, 0.0, 1.0);
    }
    for (const MeasuredBody& body : collision.bodies) {
        flights.push_back(body.after);
    }
    return finished(draft, motion, flights);
}

/// It starts where all bodies are seen, and goes on to the last point, wherever that leads.
std::optional<MeasuredModel> modelOfFreeMotion(const MeasuredMotion& motion, const Masses& masses)
{
    FitStretch span{-never, -never};
    for (const MeasuredPath& path : motion.bodies) {
        if (path.times.empty()) {
            return std::nullopt;
        }
        span = {std::max(span.from, path.times.front()), std::max(span.to, path.times.back())};
    }
    const CollisionFitter fitter(motion);
    const std::optional<FitStretch> stretch = fitter.bestStretch(span.from, span.from, span.to);
    if (!stretch) {
        return std::nullopt;
    }
    std::vector<FittedFlight> flights;
    flights.reserve(motion.bodies.size());
    for (std::size_t body = 0; body < motion.bodies.size(); ++body) {
        flights.push_back(
            PathFit(partOf(motion.bodies[body], *stretch)).withErrorsAt(span.from, fitter.scatters()[body]));
    }
    ModelDraft draft = draftOf(motion, flights, masses, 1, span);
    if (std::vector<Ball>& balls = draft.scene.balls; balls.size() == 2) {
        // No collision was seen, so they must be small enough to have none where that can be.
        const Vec2 apart = balls[1].position - balls[0].position;
        const Vec2 relative = balls[1].velocity - balls[0].velocity;
        const double delay =
            relative == Vec2{} ? 0
                               : std::clamp(-dot(apart, relative) / dot(relative, relative), 0.0, span.to - span.from);
        const Vec2 nearest = apart + relative * delay;
        if (length(nearest) > balls[0].radius / 2) {
            balls[0].radius = balls[1].radius = std::min(balls[0].radius, 0.4 * length(nearest));
        } else {
            const double side = std::copysign(1.0, apart.x);
            draft.shifts[1].x =
                side * (3 * balls[0].radius + std::max(0.0, -side * relative.x) * (span.to - span.from));
            balls[1].position += draft.shifts[1];
        }
    }
    return finished(draft, motion, flights);
}

} // namespace

std::optional<MeasuredModel> modelOf(const RunAnalysis& analysis, std::size_t collision, const Masses& masses)
{
    if (analysis.motion.bodies.empty() || analysis.motion.bodies.size() > masses.size()) {
        return std::nullopt;
    }
    if (analysis.collisions.empty()) {
        return modelOfFreeMotion(analysis.motion, masses);
    }
    if (collision >= analysis.collisions.size()) {
        return std::nullopt;
    }
    const MeasuredCollision& own = analysis.collisions[collision];
    // A chosen stretch may reach beyond the points.
    FitStretch span{own.time, own.time};
    for (const MeasuredPath& path : analysis.motion.bodies) {
        if (const auto times = partOf(path, {own.before.from, own.after.to}).times; !times.empty()) {
            span = {std::min(span.from, times.front()), std::max(span.to, times.back())};
        }
    }
    return modelOfCollision(analysis.motion, own, masses, span);
}

std::optional<MeasuredModel> modelAtGates(const MeasuredCollision& collision, const Masses& masses)
{
    if (collision.bodies.size() != 2) {
        return std::nullopt;
    }
    // The gates tell no places, so the carts are given a second to each side of the collision.
    const FitStretch span{collision.time - 1, collision.time + 1};
    MeasuredMotion motion{{}, false, true};
    for (const auto& [before, after] : collision.bodies) {
        motion.bodies.push_back(
            {{span.from, collision.time, span.to},
             {before.flight.after(-1).position, before.flight.position, after.flight.after(1).position}});
    }
    return modelOfCollision(motion, collision, masses, span);
}

Parting partingOf(const RunAnalysis& analysis, std::size_t collision, const MeasuredModel& model)
{
    const MeasuredCollision* own = collision < analysis.collisions.size() ? &analysis.collisions[collision] : nullptr;
    const std::vector<PathScatter> scatters = scatterOf(analysis.motion);
    // The model's velocities are no better known than the measured ones.
    double drift = 0;
    for (const auto& [before, after] : own != nullptr ? std::span(own->bodies) : std::span<const MeasuredBody>()) {
        drift = std::max(drift, std::hypot(maxNorm(before.velocityError), maxNorm(after.velocityError)));
    }
    Timeline timeline(std::make_shared<const Scene>(model.scene));
    const double size = std::max(model.scene.arena.width, model.scene.arena.height);
    Parting parting{0, 0, std::nullopt, true};
    for (std::size_t body = 0; body < std::min(scatters.size(), model.scene.balls.size()); ++body) {
        const auto [times, positions] =
            partOf(analysis.motion.bodies[body], {model.start, model.start + model.duration * (1 + 1e-9)});
        if (times.empty()) {
            continue;
        }
        timeline.seek(times.back() - model.start, withinSteps(1'000'000));
        const double distance =
            length(timeline.frame().balls[body].position - positions.back() - model.shifts.at(body));
        const double error =
            std::hypot(length(scatters[body].noise),
                       own != nullptr ? drift * (times.back() - own->time) : length(scatters[body].noise));
        parting.isWithinNoise = parting.isWithinNoise && distance <= std::min(2.5 * error, 0.01 * size) + 1e-6 * size;
        if (distance > parting.distance) {
            parting.body = body;
            parting.distance = distance;
        }
    }
    if (own != nullptr && analysis.motion.isInPlane && lineOfCentresOf(*own)) {
        parting.impulseAngle = degreesBetween(separationAt(*own), impulseDirectionOf(*own));
    }
    return parting;
}

} // namespace carom
