#include "core/scene/SoftContacts.h"

#include "core/scene/Geometry.h"
#include "core/scene/track/Threads.h"

#include <algorithm>
#include <functional>

namespace carom {

namespace {

/// A run that is too soft stops within this factor of the deepest compression.
constexpr double depthSlack = 1.001;

/// The bumper of the contact's pair, or one that sets nothing.
Bumper bumperAt(const Rules& rules, const SoftContact& contact)
{
    const Bumper* bumper = contact.other ? bumperBetween(rules, contact.ball, *contact.other) : nullptr;
    return bumper ? *bumper : Bumper{};
}

bool namesItsBalls(const Scene& scene, const SoftContact& contact)
{
    return std::max(contact.ball, contact.other.value_or(0)) < scene.ballCount() && contact.other != contact.ball;
}

bool fitsWall(const Scene& scene, const SoftContact& contact, const WallFace& face)
{
    const Ball& ball = scene.balls[contact.ball];
    const WallTouch touch = touchWith(face, ball.position, ball.radius);
    const double allowed = 4 * allowedOverlap(ball.radius, {maxNorm(ball.position), face.length});
    return length(touch.normal - contact.normal) <= tolerance::lossyWedge &&
           std::abs(touch.gap + contact.compression) <= allowed;
}

const WallFace* faceAt(const Scene& scene, const std::vector<WallFace>& faces, const SoftContact& contact)
{
    const Ball& ball = scene.balls[contact.ball];
    const WallFace* best = nullptr;
    const auto rankOf = [&](const WallFace& face) {
        return std::pair(touchWith(face, ball.position, ball.radius).isFlat, face.wall == contact.wall);
    };
    for (const WallFace& face : faces) {
        best = fitsWall(scene, contact, face) && (!best || rankOf(face) > rankOf(*best)) ? &face : best;
    }
    return best;
}

/// Whether the balls are where the contact's normal and compression put them.
bool isInPlace(const Scene& scene, const SoftContact& contact)
{
    const Arena& arena = scene.arena;
    const Ball& ball = scene.balls[contact.ball];
    if (contact.wall) {
        return !contact.other && std::ranges::any_of(facesOf(scene), [&](const WallFace& face) {
            return face.wall == contact.wall && fitsWall(scene, contact, face);
        });
    }
    if (!contact.other) {
        const double allowed = 4 * allowedOverlap(ball.radius, {arena.width, arena.height});
        return arena.hasWalls() &&
               std::ranges::any_of(wallGaps(arena, ball.position, ball.radius), [&](const WallGap& wall) {
                   return wall.normal == contact.normal && std::abs(wall.gap + contact.compression) <= allowed;
               });
    }
    const Ball& other = scene.balls[*contact.other];
    const double reach = ball.radius + other.radius;
    const Vec2 expected = ball.position + contact.normal * (reach - contact.compression);
    return std::abs(length(contact.normal) - 1) <= tolerance::overlap &&
           length(separation(arena, expected, other.position)) <= 4 * allowedOverlap(reach, ball.position);
}

bool hasPossibleValues(const Scene& scene, const SoftContact& contact)
{
    const double deepest = deepestCompression(scene, contact) * depthSlack;
    const double stiffness = stiffnessAt(scene, contact);
    return contact.compression >= 0 && contact.compression <= deepest && contact.force >= 0 &&
           contact.force <= stiffness * contact.compression * (1 + tolerance::overlap) &&
           contact.force <= contact.peakForce && contact.peakForce <= stiffness * deepest && contact.elapsed >= 0 &&
           contact.elapsed <= limits::maxTime && maxNorm(contact.impulse) <= limits::maxMass * limits::maxSpeed &&
           (!scene.track || contact.normal.y == 0);
}

/// The same contact as the other ball sees it.
SoftContact turnedRound(SoftContact contact)
{
    if (contact.other) {
        std::swap(contact.ball, *contact.other);
        contact.normal = -contact.normal;
        contact.impulse = -contact.impulse;
    }
    return contact;
}

void addDentsBetween(const Scene& scene, BallIndex first, BallIndex second, std::vector<SoftContact>& dents)
{
    const Ball& a = scene.balls[first];
    const Ball& b = scene.balls[second];
    const double reach = a.radius + b.radius;
    const Vec2 from = wrapped(scene.arena, a.position);
    for (const Vec2 image : images(scene.arena, b.position, reach)) {
        const double overlap = reach - length(image - from);
        if (overlap > allowedOverlap(reach, a.position)) {
            const SoftContact dent{first, second, unit(image - from), overlap};
            dents.push_back(a.fixed ? turnedRound(dent) : dent);
        }
    }
}

} // namespace

bool sticksAt(const Rules& rules, const SoftContact& contact)
{
    return contact.other && bumperAt(rules, contact).stick.value_or(rules.stick);
}

double stiffnessAt(const Rules& rules, const SoftContact& contact)
{
    return bumperAt(rules, contact).stiffness.value_or(rules.stiffness);
}

double restitutionAt(const Rules& rules, const SoftContact& contact)
{
    if (!contact.other) {
        return contact.wall ? rules.walls[*contact.wall].restitution.value_or(rules.wallRestitution)
                            : rules.wallRestitution;
    }
    return sticksAt(rules, contact) ? 0 : bumperAt(rules, contact).restitution.value_or(rules.restitution);
}

double elasticEnergyOf(const Rules& rules, const SoftContact& contact)
{
    const double force = (contact.isBearing ? 1 : restitutionAt(rules, contact)) * contact.force;
    return force * force / (2 * stiffnessAt(rules, contact));
}

double deepestCompression(const Scene& scene, const SoftContact& contact)
{
    return std::min(scene.balls[contact.ball].radius, scene.balls[contact.other.value_or(contact.ball)].radius);
}

double reducedMassAt(const Scene& scene, const SoftContact& contact)
{
    return 1 / (inverseMassOf(scene.balls[contact.ball]) +
                (contact.other ? inverseMassOf(scene.balls[*contact.other]) : 0));
}

std::vector<BallIndex> ballsOf(const SoftContact& contact)
{
    if (!contact.other) {
        return {contact.ball};
    }
    return {std::min(contact.ball, *contact.other), std::max(contact.ball, *contact.other)};
}

bool isSamePlace(const SoftContact& a, const SoftContact& b)
{
    constexpr double sameDirection = 0.9; // The cosine; two images of a ball lie further apart.
    if (a.ball == b.ball && a.other == b.other) {
        return dot(a.normal, b.normal) > (a.wall == b.wall ? sameDirection : 1 - tolerance::touch);
    }
    return a.other == b.ball && b.other == a.ball && -dot(a.normal, b.normal) > sameDirection;
}

std::vector<SoftContact> unlistedDents(const Scene& scene)
{
    const Arena& arena = scene.arena;
    const BallsAloft aloft(scene);
    const std::vector<WallFace> faces = facesOf(scene);
    std::vector<SoftContact> dents;
    for (BallIndex index = 0; index < scene.ballCount(); ++index) {
        const Ball& ball = scene.balls[index];
        for (const WallGap& wall : wallGaps(arena, ball.position, ball.radius)) {
            if (arena.hasWalls() && !aloft.includes(index) &&
                -wall.gap > allowedOverlap(ball.radius, {arena.width, arena.height})) {
                dents.push_back({index, std::nullopt, wall.normal, -wall.gap});
            }
        }
        const double allowed = allowedOverlap(ball.radius, {arena.width, arena.height});
        for (const WallTouch& touch : faces.empty()
                                          ? std::vector<WallTouch>()
                                          : touchesInRange(scene, faces, ball.position, ball.radius, -allowed)) {
            const SoftContact dent{.ball = index,
                                   .normal = touch.normal,
                                   .compression = -touch.gap,
                                   .wall = touch.face ? std::optional(touch.face->wall) : std::nullopt};
            if (std::ranges::none_of(dents, std::bind_front(isSamePlace, dent))) { // A wall may lie on a side.
                dents.push_back(dent);
            }
        }
        for (BallIndex other = index + 1; other < scene.ballCount(); ++other) {
            if (aloft.carrierOf(index) == aloft.carrierOf(other)) {
                addDentsBetween(scene, index, other, dents);
            }
        }
    }
    std::erase_if(dents, [&](const SoftContact& dent) {
        return std::ranges::any_of(scene.contacts, [&](const SoftContact& known) { return isSamePlace(dent, known); });
    });
    return dents;
}

void fitContactsToScene(Scene& scene)
{
    for (SoftContact& contact : scene.contacts) { // An earlier wall may have been removed.
        const std::vector<WallFace> faces =
            contact.wall && namesItsBalls(scene, contact) ? facesOf(scene) : std::vector<WallFace>();
        const WallFace* face = faces.empty() ? nullptr : faceAt(scene, faces, contact);
        contact.wall = face ? face->wall : contact.wall;
    }

    std::erase_if(scene.contacts, [&](const SoftContact& contact) {
        return stiffnessAt(scene, contact) == rigid || !namesItsBalls(scene, contact) || !isInPlace(scene, contact) ||
               (scene.balls[contact.ball].fixed && scene.balls[contact.other.value_or(contact.ball)].fixed);
    });
    for (SoftContact& contact : scene.contacts) {
        contact = scene.balls[contact.ball].fixed ? turnedRound(contact) : contact;
        if (!hasPossibleValues(scene, contact)) {
            contact.force = std::min(contact.force, stiffnessAt(scene, contact) * contact.compression);
            contact.peakForce = contact.force;
        }
    }
}

std::optional<Problem> findContactProblem(const Scene& scene)
{
    for (auto contact = scene.contacts.begin(); contact != scene.contacts.end(); ++contact) {
        const auto isRepeated = [&](const SoftContact& earlier) { return isSamePlace(earlier, *contact); };
        if (stiffnessAt(scene, *contact) == rigid || !namesItsBalls(scene, *contact) ||
            scene.balls[contact->ball].fixed || !isInPlace(scene, *contact) || !hasPossibleValues(scene, *contact) ||
            std::any_of(scene.contacts.begin(), contact, isRepeated)) {
            return Problem{Problem::Kind::ContactValues, {contact->ball}};
        }
    }
    const std::vector<SoftContact> dents = unlistedDents(scene);
    if (dents.empty()) {
        return std::nullopt;
    }
    const SoftContact& dent = dents.front();
    const Problem::Kind atWall = dent.wall ? Problem::Kind::WallThroughBall : Problem::Kind::InWall;
    return Problem{.kind = dent.other ? Problem::Kind::Overlap : atWall, .balls = ballsOf(dent), .wall = dent.wall};
}

} // namespace carom
