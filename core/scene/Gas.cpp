#include "core/scene/Gas.h"

#include "core/scene/Limits.h"
#include "core/scene/OverlapIndex.h"
#include "core/scene/Random.h"
#include "core/scene/track/TrackEdits.h"

#include <algorithm>

namespace carom {

namespace {

/// The points of a honeycomb lattice across part of the arena that are clear of the balls placed so far.
std::vector<Vec2> freeSites(const OverlapIndex& placed, Vec2 corner, Vec2 size, double radius, double spacing)
{
    const Vec2 room = size - Vec2{2 * radius, 2 * radius};
    std::vector<Vec2> sites;
    if (room.x < 0 || room.y < 0) {
        return sites;
    }
    // Spread to the edges, so that no strip is left empty; but never closer than asked.
    const int rows = 1 + static_cast<int>(room.y / (spacing * std::numbers::sqrt3 / 2));
    const int halfSteps = static_cast<int>(2 * room.x / spacing);
    const double inset = std::min(1.0, (spacing - 2 * radius) / spacing);
    const int usedRows = halfSteps == 0 ? 1 + static_cast<int>(room.y / spacing) : rows;
    for (int row = 0; row < usedRows; ++row) {
        for (int step = halfSteps == 0 ? 0 : row % 2; step <= halfSteps; step += 2) {
            const auto spread = [inset](int place, int gaps) {
                return gaps == 0 ? 0.5 : (place + inset / 2) / (gaps + inset);
            };
            const Vec2 site =
                corner + Vec2{radius + room.x * spread(step, halfSteps), radius + room.y * spread(row, usedRows - 1)};
            if (placed.hasRoom(site, radius)) {
                sites.push_back(site);
            }
        }
    }
    return sites;
}

/// A random choice from the widest lattice that has enough sites, in the lattice's order: neighbours in the arena
/// are then neighbours in memory.
std::optional<std::vector<Vec2>> spotsFor(const GasKind& kind, const OverlapIndex& placed, Vec2 corner, Vec2 size,
                                          Random& random)
{
    const double tightest = 2.002 * kind.radius;
    const double count = kind.count;
    double spacing = std::max({tightest, 1.1 * std::sqrt(size.x * size.y / count), std::max(size.x, size.y) / count});
    for (; spacing >= tightest; spacing = spacing == tightest ? 0 : std::max(tightest, 0.97 * spacing)) {
        const std::vector<Vec2> sites = freeSites(placed, corner, size, kind.radius, spacing);
        if (sites.size() < kind.count) {
            continue;
        }
        std::vector<Vec2> spots;
        for (std::size_t site = 0; site < sites.size(); ++site) {
            if (random.below(static_cast<std::uint32_t>(sites.size() - site)) < kind.count - spots.size()) {
                spots.push_back(sites[site]);
            }
        }
        return spots;
    }
    return std::nullopt;
}

Vec2 velocityFor(const GasRecipe& recipe, const GasKind& kind, Random& random)
{
    const double maxwell = std::sqrt(-std::log(1 - random.between(0, 1)) * recipe.kinds.front().mass / kind.mass);
    return fromPolar(recipe.speed * (recipe.speeds == GasRecipe::Speeds::Maxwell ? maxwell : 1),
                     random.between(0, 360));
}

std::optional<Problem> fill(const GasRecipe& recipe, Scene& scene)
{
    double covered = 0;
    std::size_t count = 0;
    for (const GasKind& kind : recipe.kinds) {
        if (!limits::isLength(kind.radius)) {
            return Problem{Problem::Kind::Radius, {static_cast<BallIndex>(count)}};
        }
        covered += kind.count * std::numbers::pi * kind.radius * kind.radius;
        count += kind.count;
    }
    const Arena& arena = scene.arena;
    if (count > limits::maxBalls || covered > 1.001 * densestGas * arena.width * arena.height) {
        return Problem{count > limits::maxBalls ? Problem::Kind::TooManyBalls : Problem::Kind::NoRoom};
    }
    scene.balls.assign(count, {});
    scene.springs.clear();
    scene.stick = scene.track = false;
    dropTrackParts(scene);

    Random random(recipe.seed);
    OverlapIndex placed(scene.rules());
    // The larger kind goes first: the smaller fits into the gaps, but not the other way round.
    const bool backwards = recipe.kinds.back().radius > recipe.kinds.front().radius;
    for (std::size_t turn = 0; turn < recipe.kinds.size(); ++turn) {
        const auto which = static_cast<BallIndex>(backwards ? recipe.kinds.size() - 1 - turn : turn);
        const GasKind& kind = recipe.kinds[which];
        const double width = recipe.sideBySide ? arena.width / static_cast<double>(recipe.kinds.size()) : arena.width;
        const auto spots = kind.count == 0 ? std::vector<Vec2>()
                                           : spotsFor(kind, placed, {recipe.sideBySide ? which * width : 0, 0},
                                                      {width, arena.height}, random);
        if (!spots) {
            return Problem{Problem::Kind::NoRoom};
        }
        BallIndex ball = which == 0 ? 0 : recipe.kinds.front().count;
        for (const Vec2 spot : *spots) {
            scene.balls[ball] = {
                spot, velocityFor(recipe, kind, random), kind.mass, kind.radius, false, paletteColor(which)};
            if (turn + 1 < recipe.kinds.size()) {
                placed.insert(ball, spot, kind.radius);
            }
            ++ball;
        }
    }
    return std::nullopt;
}

} // namespace

Edit fillWithGas(const GasRecipe& recipe)
{
    return [recipe](Scene& scene) { return fill(recipe, scene); };
}

std::variant<Scene, Problem> standardGas(BallIndex count, double packing, std::uint64_t seed)
{
    const GasKind kind{count};
    Scene scene;
    scene.arena.width = scene.arena.height = kind.radius * std::sqrt(count * std::numbers::pi / packing);
    return applied(fillWithGas({{kind}, GasRecipe::Speeds::Maxwell, 0.2 * std::numbers::sqrt2, false, seed}), scene);
}

} // namespace carom
