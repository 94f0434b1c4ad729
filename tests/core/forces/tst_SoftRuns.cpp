#include "core/io/scenes/SceneReader.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/physics/BeforeAndAfter.h"
#include "core/scene/Validation.h"
#include "core/timeline/Trajectories.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"
#include "tests/support/SoftScenes.h"

using namespace carom;
using namespace carom::test;

namespace {

const std::uint32_t softSeeds =
    qEnvironmentVariableIsSet("CAROM_SEEDS") ? qEnvironmentVariableIntValue("CAROM_SEEDS") : 60;

/// They touch at t = 1 s; the force peaks at 30 N after π/60 s, and ends π/120 s later.
Scene halfElasticCarts()
{
    return SceneBuilder::open().track().soft(600).restitution(0.5).ball({1, 2}, {1.5, 0}, 2).ball({3, 2});
}

QString withSeed(std::uint32_t seed, const QString& complaint)
{
    return complaint.isEmpty() ? complaint : QString("seed %1: %2").arg(seed).arg(complaint);
}

} // namespace

/// Set CAROM_SEEDS to try more scenes.
class SoftRunsTest : public QObject {
    Q_OBJECT

private slots:
    void theBooksBalanceAtEveryMoment()
    {
        int insideContact = 0;
        for (std::uint32_t seed = 0; seed < softSeeds; ++seed) {
            const Scene scene = anySoftScene(seed);
            Timeline timeline(std::make_shared<const Scene>(scene));
            Random random(seed);
            for (int sample = 0; sample < 40 && timeline.timeReached() < 3; ++sample) {
                timeline.seekNextContactMoment(timeline.timeReached(), 3);
                timeline.seek(timeline.timeReached() + std::pow(10, random.between(-7, -0.5)));
                const Frame frame = timeline.frame();
                insideContact += frame.contacts.empty() ? 0 : 1;
                VERIFY_SILENT(withSeed(seed, brokenSoftLaw(scene, frame, 1e-9)));
                // No overlap is deeper than a radius, and every force sits where its balls are.
                VERIFY_SILENT(
                    withSeed(seed, findProblem(sceneFrom(scene, frame)) ? "the frame is no valid scene" : ""));
                VERIFY_SILENT(withSeed(
                    seed,
                    timeline.stopReason()
                        ? QString("stopped: %1").arg(static_cast<int>(timeline.stopReason().value_or(Problem()).kind))
                        : ""));
                if (!convertsEnergy(scene)) {
                    QVERIFY(std::ranges::all_of(sceneFrom(scene, frame).contacts,
                                                [](const SoftContact& contact) { return contact.force > 0; }));
                }
            }
        }
        QVERIFY(insideContact > 100);
    }

    void theProposedStiffnessWorks()
    {
        std::uint32_t tooSoft = 0;
        for (std::uint32_t seed = 0; seed < softSeeds; ++seed) {
            Scene scene = anySoftScene(seed);
            scene.stiffness = 1e-3;
            const std::optional<Problem> reason = run(scene, 2).stopReason;
            if (reason && reason->kind == Problem::Kind::TooSoft) {
                ++tooSoft;
                scene.stiffness = reason->stiffness.value_or(0);
                VERIFY_SILENT(withSeed(seed, run(scene, 2).stopReason ? "it stops again" : ""));
            }
        }
        QVERIFY(tooSoft > softSeeds / 2);
    }

    void aSoftGasKeepsItsEnergy()
    {
        Scene scene = gasScene(30, 0.4, 1);
        scene.stiffness = 5e4;
        const Frame frame = run(scene, 5).frame;
        QVERIFY(frame.totals.ballCollisions > 1000 && frame.totals.energyConverted == 0);
        VERIFY_SILENT(brokenSoftLaw(scene, frame, 1e-10));
    }

    void seeksInAnyOrderAgreeToTheBit()
    {
        for (std::uint32_t seed = 0; seed < softSeeds / 3; ++seed) {
            const Scene scene = anySoftScene(seed);
            Timeline timeline(std::make_shared<const Scene>(scene), {60'000, 60, 5, 500});
            Random random(seed);
            for (int seek = 0; seek < 6; ++seek) {
                const double time = seek % 2 == 0 ? random.between(0, 1) : random.below(10) / 10.0;
                timeline.seek(random.between(0, 1), [] { return false; });
                while (!timeline.seek(time, [&] { return random.below(3) != 0; })) {
                }
                const Frame frame = timeline.frame();
                QVERIFY2(frame == run(scene, time).frame, qPrintable(QString("seed %1").arg(seed)));
                const Path path = ballPath(timeline, 0, 0, time);
                QVERIFY(!path.empty() && std::ranges::is_sorted(path, {}, &PathPoint::time));
                COMPARE_WITHIN(path.back().state.velocity, frame.balls[0].velocity, 1e-3);
            }
        }
    }

    void aSavedMomentCarriesOn()
    {
        Scene stuck = obliqueScene();
        stuck.stick = true;
        stuck.stiffness = 200;
        const Scene crumpling = SceneBuilder::walled().soft(400).restitution(0, 0).ball({4.75, 2}, {1, 0.2});
        const Scene overTheEdge =
            SceneBuilder::wrapping().soft(300).restitution(0.7).ball({4.8, 2}, {1, 0}).fixedBall({0.25, 2.1});
        const Scene row =
            SceneBuilder::open().soft(400).restitution(0.6).ball({0.5, 2}, {1, 0}).ball({2, 2}).ball({2.5, 2});
        for (const Scene& scene : {halfElasticCarts(), stuck, crumpling, overTheEdge, row}) {
            const Frame whole = run(scene, 2).frame;
            for (const double time : {1.0, 1.01, 1.03, 1.06, 1.07, 1.1, 1.15, 1.5}) {
                const Frame half = run(scene, time).frame;
                const LoadedScene saved = parseScene(runToJson(scene, half));
                QVERIFY(saved.warnings.isEmpty() && saved.scene == sceneFrom(scene, half));
                const Frame rest = run(saved.scene, 2 - time).frame;
                COMPARE_WITHIN(rest.balls, whole.balls, 1e-8);
                COMPARE_WITHIN(half.totals.energyConverted + rest.totals.energyConverted, whole.totals.energyConverted,
                               1e-9);
                QCOMPARE(half.totals.ballCollisions + rest.totals.ballCollisions, whole.totals.ballCollisions);
                if (rest.lastContact && whole.lastContact) {
                    COMPARE_WITHIN(rest.lastContact->duration, whole.lastContact->duration, 1e-7);
                    COMPARE_WITHIN(rest.lastContact->impulse, whole.lastContact->impulse, 1e-8);
                    COMPARE_WITHIN(rest.lastContact->compression, whole.lastContact->compression, 1e-8);
                }
            }
        }
    }

    void editsKeepOrDropAContactWithItsBalls()
    {
        Scene three = halfElasticCarts();
        three.balls.insert(three.balls.begin(), Ball{{-5, 2}, {}});
        const Scene inside = sceneFrom(three, run(three, 1.04).frame);
        const auto after = [&](const Edit& edit) { return std::get<Scene>(applied(edit, inside)); };
        QVERIFY(after(edits::moveBall(2, {5, 2})).contacts.empty());
        QVERIFY(after(edits::removeBalls({1})).contacts.empty());
        QVERIFY(after(edits::removeBalls({0})).contacts.at(0).other == 1U);
        QCOMPARE(after(edits::setFixed(1, true)).contacts.at(0).ball, 2U);
        const Scene softer = after(edits::changeScene([](Scene& scene) { scene.stiffness = 60; }));
        COMPARE_NEAR(softer.contacts.at(0).force, inside.contacts.at(0).force / 10);
        for (const Edit& edit : {edits::moveBall(2, inside.balls[2].position - vec(0.01, 0)),
                                 edits::changeScene([](Scene& scene) { scene.stiffness = rigid; })}) {
            QVERIFY(std::get<Problem>(applied(edit, inside)) == (Problem{Problem::Kind::Overlap, {1, 2}}));
        }
        Scene forged = inside;
        forged.contacts[0].force = forged.contacts[0].peakForce = 100;
        QVERIFY(findProblem(forged) == (Problem{Problem::Kind::ContactValues, {1}}));
    }

    void softScenesAreReadBack()
    {
        const QByteArray soft = sceneToJson(halfElasticCarts());
        QVERIFY(parseScene(soft).scene == halfElasticCarts());
        const QByteArray withTrial =
            sceneToJson(obliqueScene(), {}, Trials().with(std::make_shared<const Scene>(halfElasticCarts())));
        QVERIFY(*parseScene(withTrial).trials.rows.at(0).scene == halfElasticCarts());
    }

    void theImpactSpansTheWholeContact()
    {
        const Scene scene = halfElasticCarts();
        Timeline timeline(std::make_shared<const Scene>(scene));
        timeline.seekNextImpact(beforeStart, 10);
        COMPARE_WITHIN(timeline.timeReached(), 1 + std::numbers::pi / 40, 1e-9);
        const std::vector<Impact> impacts = timeline.impactsAt(timeline.timeReached());
        const BeforeAndAfter table = beforeAndAfterOf(scene, impacts);
        COMPARE_NEAR(table.rows.at(0).change().velocity, vec(-0.75, 0));
        COMPARE_NEAR(table.total.change().momentum, Vec2{});
        COMPARE_NEAR(table.energyConverted, 0.5625);
        const ContactSummary contact = impacts.at(0).soft.value_or(ContactSummary());
        COMPARE_WITHIN(contact.deepestTime, 1 + std::numbers::pi / 60, 1e-9);
        COMPARE_WITHIN(contact.meanForce(), 60 / std::numbers::pi, 1e-6);
    }

    void chartsFollowTheContact()
    {
        const Scene scene = halfElasticCarts();
        Timeline timeline(std::make_shared<const Scene>(scene));
        timeline.seek(2);
        timeline.seek(0.5);
        const std::vector<ForceSample> forces = forceHistory(timeline, 1, 0, 2);
        double area = 0;
        for (std::size_t k = 1; k < forces.size(); ++k) {
            area += (forces[k].time - forces[k - 1].time) * (forces[k].force.x + forces[k - 1].force.x) / 2;
        }
        QVERIFY(forces.front().time == 0 && forces.back().time == 2);
        COMPARE_WITHIN(area, 1.5, 0.002);

        const Path path = ballPath(timeline, 0, 0, 2);
        for (const double time : {0.3, 1.001, 1.03, 1.06, 1.9}) {
            const Frame frame = run(scene, time).frame;
            COMPARE_WITHIN(positionOnPath(path, time).value_or(Vec2{}), frame.balls[0].position, 1e-7);
            COMPARE_WITHIN(ballPath(timeline, 0, time, time).back().state.velocity, frame.balls[0].velocity, 1e-4);
            COMPARE_WITHIN(forceHistory(timeline, 0, 0, time).back().force, forceOn(frame, 0), 0.05);
            COMPARE_WITHIN(totalsHistory(timeline, time, 2).front().totals.elasticEnergy, frame.totals.elasticEnergy,
                           0.001);
        }
        const std::vector<TotalsSample> samples = totalsHistory(timeline, 0, 2);
        QVERIFY(samples.size() > 30 && samples.front().time == 0 && samples.back().time == 2);
        for (const auto& [time, totals] : samples) {
            COMPARE_NEAR(totals.kineticEnergy + totals.elasticEnergy + totals.energyConverted, 2.25);
        }
    }
};

CAROM_SUITE(SoftRunsTest)
#include "tst_SoftRuns.moc"
