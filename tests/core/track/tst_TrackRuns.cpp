#include "core/io/scenes/SceneReader.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/scene/Geometry.h"
#include "core/scene/Scales.h"
#include "core/scene/Validation.h"
#include "core/timeline/Trajectories.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"
#include "tests/support/TrackScenes.h"

using namespace carom;
using namespace carom::test;

namespace {

const std::uint32_t trackSeeds =
    qEnvironmentVariableIsSet("CAROM_SEEDS") ? qEnvironmentVariableIntValue("CAROM_SEEDS") : 200;

QString onTrack(std::uint32_t seed, const QString& complaint)
{
    return complaint.isEmpty() ? complaint : QString("seed %1: %2").arg(seed).arg(complaint);
}

/// A thread may slacken or take its ball aloft, an elastic row may be wedged, and a spring's carts may be knocked apart
/// before its release.
bool mayStop(const Scene& scene, const Problem& reason)
{
    return reason.kind == Problem::Kind::SlackThread || reason.kind == Problem::Kind::AloftInRing ||
           reason.kind == Problem::Kind::AloftCollision || reason.kind == Problem::Kind::SpringApart ||
           (reason.kind == Problem::Kind::Jam && std::ranges::any_of(scene.balls, &Ball::fixed));
}

} // namespace

/// Set CAROM_SEEDS to try more scenes.
class TrackRunsTest : public QObject {
    Q_OBJECT

private slots:
    /// With a mass ratio of 100ⁿ, the collisions count out n + 1 digits of π.
    void oneWallCountsPiAndLetsTheCartsLeave()
    {
        for (const auto& [mass, collisions] : {std::pair(1.0, 3U), {100, 31}, {10'000, 314}}) {
            Scene scene = SceneBuilder::open().cart(1, 1, mass).cart(4);
            scene.arena.boundary = Boundary::OneWall;
            const auto [frame, stopReason] = run(scene, 1000);
            QVERIFY(!stopReason && frame.balls[0].position.x < -100);
            QCOMPARE(frame.totals.ballCollisions + frame.totals.wallCollisions, collisions);
            COMPARE_NEAR(frame.totals.kineticEnergy / mass, 0.5);

            const QByteArray file = sceneToJson(scene);
            QVERIFY(file.contains(R"("boundary": "wall")"));
            scene.balls[0].position.x = -3;
            QVERIFY(!findProblem(scene));
            scene.balls[1].position.x = scene.arena.width;
            QCOMPARE(findProblem(scene).value_or(Problem{}).kind, Problem::Kind::InWall);
            scene.track = false;
            scene.balls.pop_back();
            QCOMPARE(findProblem(scene).value_or(Problem{}).kind, Problem::Kind::PartsNeedTrack);
        }
    }

    void theBooksBalanceAndNoRunStalls()
    {
        std::vector<std::uint32_t> chosen(trackSeeds);
        std::iota(chosen.begin(), chosen.end(), 0);
        chosen.insert(chosen.end(), {12'872, 25'971}); // A pressed row turns round at a speed that underflows.
        chosen.push_back(6629);   // A rattling cart hammers a dent that falls freely between the hits.
        chosen.push_back(24'116); // A cart passes under a ball that is aloft, and gets to one that hangs.
        for (const std::uint32_t seed : chosen) {
            const Scene scene = anyTrack(seed);
            Timeline timeline(std::make_shared<const Scene>(scene));
            const KeepGoing patient = withinSteps(scene.isSoft() ? 3'000'000 : 500'000);
            Random random(seed);
            while (timeline.timeReached() < 5 && !timeline.stopReason()) {
                const double from = timeline.timeReached();
                const bool arrives =
                    timeline.seekNextContactMoment(from, from + 0.5, patient) &&
                    timeline.seek(timeline.timeReached() + std::pow(10, random.between(-4, 0)), patient);
                VERIFY_SILENT(onTrack(seed, arrives ? "" : "it stalls"));
                VERIFY_SILENT(onTrack(seed, brokenTrackLaw(scene, timeline.frame())));
                VERIFY_SILENT(onTrack(
                    seed, findProblem(sceneFrom(scene, timeline.frame())) ? "the frame is no valid scene" : ""));
            }
            const std::optional<Problem>& reason = timeline.stopReason();
            VERIFY_SILENT(onTrack(seed, reason && !mayStop(scene, *reason) ? "it stops" : ""));
        }
    }

    void seeksInAnyOrderAgreeToTheBit()
    {
        for (std::uint32_t seed = 0; seed < trackSeeds / 5; ++seed) {
            const Scene scene = anyTrack(seed);
            Timeline timeline(std::make_shared<const Scene>(scene), {60'000, 60, 5, 500});
            Random random(seed);
            for (int seek = 0; seek < 6; ++seek) {
                const double time = seek % 2 == 0 ? random.between(0, 2) : random.below(8) / 4.0;
                timeline.seek(random.between(0, 2), [] { return false; });
                while (!timeline.seek(time, [&] { return random.below(3) != 0; })) {
                }
                VERIFY_SILENT(onTrack(seed, timeline.frame() == run(scene, time).frame ? "" : "the frames differ"));
            }
        }
    }

    void aSavedMomentCarriesOn()
    {
        for (std::uint32_t seed = 0; seed < trackSeeds / 2; ++seed) {
            const Scene scene = anyTrack(seed);
            Timeline timeline(std::make_shared<const Scene>(scene));
            timeline.seekNextContactMoment(Random(seed).between(0, 1), 1.5);
            timeline.seek(timeline.timeReached() + 1e-4); // Inside a soft contact, if one has just begun.
            if (timeline.stopReason()) {
                continue;
            }
            const Scene saved = parseScene(runToJson(scene, timeline.frame())).scene;
            timeline.seek(timeline.timeReached() + 0.2);
            VERIFY_SILENT(onTrack(seed, mismatch(run(saved, 0.2).frame.balls, timeline.frame().balls, 1e-6)));
        }
    }

    void pathsAndChartsFollowTheRun()
    {
        for (std::uint32_t seed = 0; seed < trackSeeds / 5; ++seed) {
            const Scene scene = anyTrack(seed);
            Timeline timeline(std::make_shared<const Scene>(scene));
            const double time = Random(seed).between(0, 1);
            timeline.seek(time);
            const Frame frame = timeline.frame();
            timeline.seek(1.5);
            if (timeline.stopReason() || timeline.motionLog()->from() > 0) {
                continue;
            }
            const Vec2 onPath = positionOnPath(ballPath(timeline, 0, 0, 1.5), time).value_or(Vec2{});
            VERIFY_SILENT(
                onTrack(seed, mismatch(separation(scene.arena, onPath, frame.balls[0].position), Vec2{}, 1e-5)));
            const Totals drawn = totalsHistory(timeline, time, time).front().totals;
            const double slack = 0.005 * (scalesOf(scene).energy + frame.totals.kineticEnergy);
            for (const auto part :
                 {&Totals::kineticEnergy, &Totals::potentialEnergy, &Totals::frictionHeat, &Totals::workDone}) {
                VERIFY_SILENT(onTrack(seed, mismatch(drawn.*part, frame.totals.*part, slack)));
            }
        }
    }
};

CAROM_SUITE(TrackRunsTest)
#include "tst_TrackRuns.moc"
