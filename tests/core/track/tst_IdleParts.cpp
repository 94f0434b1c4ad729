#include "core/io/scenes/SceneWriter.h"
#include "core/scene/Geometry.h"
#include "core/scene/Validation.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"
#include "tests/support/TrackScenes.h"

using namespace carom;
using namespace carom::test;

namespace {

const std::uint32_t idleSeeds =
    qEnvironmentVariableIsSet("CAROM_SEEDS") ? qEnvironmentVariableIntValue("CAROM_SEEDS") : 150;
constexpr double comparedAt = 1.2345; ///< s. Not round, so that it is no time of a hit.
constexpr double farAway = 500;       ///< m that no cart covers by then.

/// Two to five carts without any part. Even seeds give round values.
Scene anyPlainTrack(Random& random, bool isRound)
{
    const auto oneIn = [&](std::uint32_t count) { return random.below(count) == 0; };
    const auto value = [&](double least, double most, double step) {
        const double any = random.between(least, most);
        return isRound ? std::round(any / step) * step : any;
    };
    const auto restitution = [&] {
        return std::array{0.0, 0.005, 0.5, 1.0, 1.0, value(0.1, 0.9, 0.1), value(0.1, 0.9, 0.1)}.at(random.below(7));
    };
    Scene scene;
    scene.track = true;
    scene.restitution = restitution();
    scene.wallRestitution = restitution();
    scene.stick = oneIn(6);
    scene.stiffness = oneIn(3) ? rigid : std::pow(10, value(4, 6, 1));
    double x = -0.25;
    for (std::uint32_t count = 2 + random.below(4); count > 0; --count) {
        const bool touches = oneIn(2);
        x += 0.5 + (touches ? 0 : value(0.25, 1, 0.25));
        const bool isFixed = oneIn(20);
        scene.balls.push_back(
            {{x, 1}, {isFixed || oneIn(2) ? 0 : value(-3, 3, 1), 0}, value(0.5, 4, 0.5), 0.25, isFixed});
        if (const BallIndex last = scene.ballCount() - 1; last > 0 && touches && oneIn(5)) {
            scene.springs.push_back({last - 1, last, 2, 0});
        }
    }
    scene.arena = {x + 0.25 + (oneIn(4) ? 0 : 1), 2,
                   std::array{Boundary::Walls, Boundary::Open, Boundary::Open, Boundary::Wrap}.at(random.below(4))};
    return scene;
}

struct IdlePart {
    const char* name;
    void (*addTo)(Scene&); ///< It leaves a scene alone in which it would not be idle.
};

void addCartFarAway(Scene& scene)
{
    scene.balls.push_back({{farAway * 1e3, scene.arena.centre().y}, {}, 1000});
}

constexpr auto idleParts = std::to_array<IdlePart>({
    {"the plane around a soft row, which another simulation runs",
     [](Scene& scene) { scene.track = !scene.isSoft() || usesWholeTrack(scene); }},
    {"a level, smooth section",
     [](Scene& scene) { scene.sections.resize(std::max<std::size_t>(scene.sections.size(), 1)); }},
    {"an edge between like sections",
     [](Scene& scene) {
         Section half = scene.sections.empty() ? Section{2} : scene.sections.front();
         half.length /= 2;
         scene.sections.erase(scene.sections.begin(), scene.sections.begin() + (scene.sections.empty() ? 0 : 1));
         scene.sections.insert(scene.sections.begin(), 2, half);
     }},
    {"a bumper with the scene's rules",
     [](Scene& scene) {
         if (scene.ballCount() > 1 && !bumperBetween(scene, 0, 1)) {
             scene.bumpers.push_back({0, 1, scene.restitution, scene.stick,
                                      scene.stiffness != rigid ? std::optional(scene.stiffness) : std::nullopt});
         }
     }},
    {"a bumper between carts that cannot meet",
     [](Scene& scene) {
         if (scene.ballCount() > 3) {
             scene.bumpers.push_back({0, 2, 0.3, false, 1e5});
         }
     }},
    {"a wall that is never reached",
     [](Scene& scene) {
         if (scene.arena.boundary == Boundary::Open) {
             scene.arena = {farAway, scene.arena.height, Boundary::OneWall};
         }
     }},
    {"a push of 0 N", [](Scene& scene) { scene.pushes.push_back({0, 0, 0, 1}); }},
    {"a push that comes later", [](Scene& scene) { scene.pushes.push_back({0, 5, 2, 3}); }},
    {"two pushes that cancel",
     [](Scene& scene) { scene.pushes.insert(scene.pushes.end(), {{0, 4, 0, 2}, {0, -4, 0, 2}}); }},
    {"a rough slope that is never reached",
     [](Scene& scene) {
         if (scene.sections.empty() && scene.arena.boundary != Boundary::Wrap) {
             scene.sections = {{farAway}, {1, 30, 0.5}};
         }
     }},
    {"a rough slope without gravity",
     [](Scene& scene) {
         if (scene.sections.empty() && scene.arena.boundary != Boundary::Wrap) {
             scene.sections = {{1, 30, 0.5}};
             scene.gravity = 0;
         }
     }},
    {"a push on a cart that meets no other",
     [](Scene& scene) {
         if (scene.arena.boundary == Boundary::Open) {
             addCartFarAway(scene);
             scene.pushes.push_back({scene.ballCount() - 1, 500, 0, 2});
         }
     }},
});

/// Empty if the carts of `plain` are at the same places in the other run and move alike, or both runs have stopped.
QString changeFrom(const Scene& scene, const test::Run& plain, test::Run other, double tolerance)
{
    if (plain.stopReason || other.stopReason) {
        return plain.stopReason && other.stopReason ? "" : "only one run stops";
    }
    other.frame.balls.resize(scene.balls.size());
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        // At the edge of a ring, x may be 0 or the width.
        const Vec2 position = plain.frame.balls[ball].position;
        Vec2& otherPosition = other.frame.balls[ball].position;
        otherPosition = position + separation(scene.arena, position, otherPosition);
    }
    return mismatch(other.frame.balls, plain.frame.balls, tolerance) + mismatch(other.frame.totals.momentumToWalls,
                                                                                plain.frame.totals.momentumToWalls,
                                                                                tolerance * movingMass(scene));
}

/// A full row of soft, elastic carts rattles so often that rounding alone decides where it ends up.
bool isChaotic(Scene scene, const test::Run& plain, double tolerance)
{
    for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
        scene.balls[ball].mass *= 1 + 1e-12 * (ball + 1);
    }
    return !changeFrom(scene, plain, run(scene, comparedAt), tolerance / 100).isEmpty();
}

QString changeByIdlePart(const Scene& scene, double tolerance)
{
    const test::Run plain = run(scene, comparedAt);
    for (const IdlePart& part : idleParts) {
        Scene changed = scene;
        part.addTo(changed);
        if (findProblem(changed)) {
            return QString("%1 is refused").arg(part.name);
        }
        const QString change = changeFrom(scene, plain, run(changed, comparedAt), tolerance);
        if (!change.isEmpty() && !isChaotic(scene, plain, tolerance)) {
            return QString("With %1: %2 in %3").arg(part.name, change, sceneToJson(scene).simplified());
        }
    }
    return {};
}

Scene softLossyRow()
{
    return SceneBuilder::open().soft(500).restitution(0.5).cart(1, 1).cart(2).cart(2.5, 0, 3);
}

} // namespace

/// A part of the track that does nothing changes nothing. Set CAROM_SEEDS to try more scenes.
class IdlePartsTest : public QObject {
    Q_OBJECT

private slots:
    /// The middle cart is thrown back into the dent that the first has left, and that contact begins afresh.
    void aDentWithoutALoadIsSoft()
    {
        Scene scene = softLossyRow();
        scene.sections = {{6}};
        const Frame frame = run(scene, 3).frame;
        COMPARE_WITHIN(frame.balls[0].velocity.x, -0.009425554686, 1e-8);
        COMPARE_WITHIN(frame.balls[1].velocity.x, 0.113779643528, 1e-8);
        COMPARE_WITHIN(frame.balls[2].velocity.x, 0.298548637053, 1e-8);
    }

    /// Their weights do not press carts together that all fall alike.
    void aHitOnASlopeIsTheLevelOneFalling()
    {
        Scene scene = softLossyRow();
        scene.sections = {{6, -30}};
        const Frame level = run(softLossyRow(), 1).frame;
        const Frame falling = run(scene, 1).frame;
        for (BallIndex ball = 0; ball < 3; ++ball) {
            COMPARE_WITHIN(falling.balls[ball].velocity.x, level.balls[ball].velocity.x + 9.81 / 2, 1e-8);
        }
    }

    void slightFrictionMakesASlightChange()
    {
        const Frame plain = run(softLossyRow(), 1).frame;
        for (const double friction : {1e-8, 1e-6, 1e-4}) {
            Scene scene = softLossyRow();
            scene.sections = {{6, 0, friction}};
            VERIFY_SILENT(mismatch(run(scene, 1).frame.balls, plain.balls, 30 * friction));
        }
    }

    void noneChangesAPlainTrack()
    {
        for (std::uint32_t seed = 0; seed < idleSeeds; ++seed) {
            Random random(seed);
            Scene scene = anyPlainTrack(random, seed % 2 == 0);
            while (findProblem(scene)) {
                scene = anyPlainTrack(random, seed % 2 == 0);
            }
            VERIFY_SILENT(changeByIdlePart(scene, 1e-6));
        }
    }

    /// Under a load, the last bounce is told only to some tenths of a millimetre a second.
    void noneChangesATrackWithOtherParts()
    {
        for (std::uint32_t seed = 0; seed < idleSeeds / 3; ++seed) {
            VERIFY_SILENT(changeByIdlePart(anyTrack(seed), 5e-4));
        }
    }
};

CAROM_SUITE(IdlePartsTest)
#include "tst_IdleParts.moc"
