#include "core/scene/Validation.h"
#include "core/text/ProblemText.h"
#include "core/timeline/ContactTime.h"
#include "core/timeline/Run.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"
#include "tests/support/SoftScenes.h"

using namespace carom;
using namespace carom::test;

namespace {

double powerOfTenBetween(Random& random, double least, double most)
{
    return std::pow(10, random.between(least, most));
}

/// Equal carts that touch at t = 1.5 s, for 0.1 π s at the stiffness 50 N/m.
Scene equalCarts(double stiffness)
{
    return SceneBuilder::open().track().soft(stiffness).ball({1, 2}, {1, 0}).ball({3, 2});
}

} // namespace

class SoftContactTest : public QObject {
    Q_OBJECT

private slots:
    void headOnHitsFollowTheClosedForms()
    {
        for (std::uint32_t seed = 0; seed < 1200; ++seed) {
            Random random(seed);
            const double radius = powerOfTenBetween(random, -12, 12);
            const double speed = powerOfTenBetween(random, -4, 8);
            const double mass = powerOfTenBetween(random, -25, 25);
            const double otherMass = mass * powerOfTenBetween(random, -6, 6);
            const double e = std::array{0.0, 1.0, random.between(0, 1), powerOfTenBetween(random, -14, 0)}.at(seed % 4);
            const double depth = radius * powerOfTenBetween(random, -12, -0.1);
            const bool atWall = seed % 3 == 0;
            const bool isFree = seed % 3 == 1;
            const double reduced = isFree ? mass * otherMass / (mass + otherMass) : mass;
            const double k = reduced * speed * speed / (depth * depth);
            Scene scene =
                (atWall ? SceneBuilder::walled(8 * radius, 4 * radius) : SceneBuilder::open(8 * radius, 4 * radius))
                    .soft(k)
                    .restitution(e, e)
                    .ball({2 * radius, 2 * radius}, {speed, 0}, mass, radius);
            scene.track = seed >= 600;
            if (!atWall) {
                scene.balls.push_back({{8 * radius, 2 * radius}, {}, otherMass, radius, !isFree});
            }
            if (k < limits::minStiffness || k > limits::maxStiffness) {
                QVERIFY(findProblem(scene) == Problem{Problem::Kind::Stiffness});
                continue;
            }
            QVERIFY(!findProblem(scene));
            const double start = (atWall ? 5 : 4) * radius / speed;
            const Frame end = run(scene, start + 4 * radius / speed).frame;
            QCOMPARE(end.totals.ballCollisions + end.totals.wallCollisions, 1U);
            const ContactSummary contact = end.lastContact.value_or(ContactSummary());
            const double impulse = (1 + e) * reduced * speed;
            COMPARE_WITHIN(contact.start / start, 1, 1e-12);
            COMPARE_WITHIN(contact.duration / (std::numbers::pi / 2 * (1 + e) * std::sqrt(reduced / k)), 1, 1e-8);
            COMPARE_WITHIN(contact.peakForce / (speed * std::sqrt(k * reduced)), 1, 1e-11);
            COMPARE_WITHIN(contact.compression / depth, 1, 1e-11);
            COMPARE_WITHIN(contact.impulse / impulse, 1, 1e-11);
            COMPARE_WITHIN(end.balls[0].velocity, vec(speed - impulse / mass, 0), 1e-11 * speed);
            const double energy = reduced * speed * speed / 2;
            COMPARE_WITHIN(end.totals.energyConverted / energy, 1 - e * e, 1e-11);
            COMPARE_WITHIN(contact.peakEnergy / energy, e * e, 1e-11);
            VERIFY_SILENT(brokenSoftLaw(scene, end, 1e-11));
        }
    }

    void theForceIsASineInsideTheContact()
    {
        for (const double phase : {0.01, 0.77, std::numbers::pi / 2, 2.0, 3.1}) {
            const Frame frame = run(equalCarts(50), 1.5 + phase / 10).frame;
            QCOMPARE(frame.contacts.size(), 1U);
            COMPARE_WITHIN(forceOn(frame, 1), vec(5 * std::sin(phase), 0), 1e-8);
            QVERIFY(forceOn(frame, 0) == -forceOn(frame, 1));
            COMPARE_WITHIN(frame.contacts[0].compression, 0.1 * std::sin(phase), 1e-9);
            COMPARE_WITHIN(frame.contacts[0].elapsed, phase / 10, 1e-12);
            COMPARE_WITHIN(frame.balls[1].velocity.x, (1 - std::cos(phase)) / 2, 1e-9);
            COMPARE_WITHIN(frame.totals.elasticEnergy, 0.25 * std::pow(std::sin(phase), 2), 1e-9);
        }
        QVERIFY(run(equalCarts(50), 3).frame.balls[0].velocity == Vec2{});
    }

    void obliqueAndTripleHitsAgreeWithSmallSteps()
    {
        int withCompany = 0;
        for (std::uint32_t seed = 0; seed < 24; ++seed) {
            Random random(seed);
            const double e = std::array{1.0, 0.8, 0.4}.at(seed % 3);
            SceneBuilder builder = SceneBuilder::open().soft(random.between(200, 600)).restitution(e);
            seed % 8 == 0 ? builder.fixedBall({3, 2}) : builder.ball({3, 2}, {}, random.between(0.5, 2));
            for (int side = 0; side <= static_cast<int>(seed % 2); ++side) {
                const double degrees = 170 * side + random.between(-30, 30);
                builder.ball(vec(3, 2) + fromPolar(random.between(0.51, 0.55), degrees),
                             fromPolar(-random.between(0.8, 1.5), degrees + random.between(-45, 45)),
                             random.between(0.5, 2));
            }
            const Frame end = run(builder, 0.5).frame;
            QVERIFY(end.lastContact);
            withCompany += end.lastContact.value_or(ContactSummary()).isAlone ? 0 : 1;
            COMPARE_WITHIN(end.balls, bySmallSteps(builder, 0.5, 100'000), 1e-6);
        }
        QVERIFY(withCompany >= 10);
    }

    void aVeryStiffHitIsTheRigidOneAndCostsTheSame()
    {
        std::vector<std::uint64_t> steps;
        for (const double stiffness : {1e4, 1e13, 1e30, 1e60}) {
            Scene scene = obliqueScene();
            scene.stiffness = stiffness;
            Timeline timeline(std::make_shared<const Scene>(scene));
            timeline.seek(2);
            steps.push_back(timeline.simulation().state().events);
            // During the contact the balls slip by up to u τ, which turns the line of centres by that over its length.
            // So the change of velocity, at most 2 u m₁/(m₁ + m₂), is turned too, and acts for the second that is left.
            const double slip = 1.5 * std::numbers::pi * std::sqrt(2.0 / 3 / stiffness);
            COMPARE_WITHIN(timeline.frame().balls, run(obliqueScene(), 2).frame.balls, slip + 2 * slip / 0.5 + 1e-11);
        }
        QVERIFY(std::ranges::max(steps) <= std::ranges::min(steps) + 2 && std::ranges::max(steps) < 50);
    }

    void aFastBallCannotSlipPastASlowContact()
    {
        // It crosses the arena within one of the carts' steps.
        const Scene scene = SceneBuilder::open()
                                .soft(1e4)
                                .ball({2.5, 2}, {1, 0}, 100)
                                .ball({3, 2}, {}, 100)
                                .ball({3.2, -100}, {0, 1e4}, 1e-8);
        const Frame frame = run(scene, 0.02).frame;
        QCOMPARE(frame.totals.ballCollisions, 1U);
        QVERIFY(frame.balls[2].velocity.y < 0);
    }

    void aSymmetricHitEndsInOneMoment()
    {
        const Scene scene = SceneBuilder::open().soft(500).ball({1, 2}, {1, 0}).ball({3, 2.25}).ball({3, 1.75});
        carom::Run soft(std::make_shared<const Scene>(scene));
        QVERIFY(soft.seek(Moment(), withinSteps(10'000)) == carom::Run::Arrival::Reached);
        const Frame frame = soft.timeline().frame();
        QCOMPARE(soft.timeline().impactsAt(frame.time).size(), 2U);
        COMPARE_WITHIN(frame.balls[1].velocity, vec(frame.balls[2].velocity.x, -frame.balls[2].velocity.y), 1e-11);
    }

    void ballsInARingTouchOnBothSides()
    {
        // Each side is a spring of its own, so the period is that of one contact twice.
        const Scene scene = SceneBuilder::wrapping(1, 1).track().soft(50).ball({0.25, 0.5}, {1, 0}).ball({0.75, 0.5});
        const Frame frame = run(scene, 1.01 * std::numbers::pi).frame;
        QCOMPARE(frame.totals.ballCollisions, 10U);
        COMPARE_WITHIN(frame.balls[1].velocity.x, (1 - std::cos(10.1 * std::numbers::pi)) / 2, 1e-8);
    }

    void cartsStickAtTheDeepestPoint()
    {
        Scene scene = equalCarts(50);
        scene.stick = true;
        const Frame frame = run(scene, 100).frame;
        COMPARE_NEAR(frame.balls[0].velocity, vec(0.5, 0));
        COMPARE_WITHIN(frame.balls[1].position.x - frame.balls[0].position.x, 0.4, 1e-10);
        COMPARE_NEAR(frame.totals.energyConverted, 0.25);
        QCOMPARE(frame.totals.ballCollisions, 1U);
    }

    void ballsThatStickKeepTheirAngularMomentum()
    {
        Scene scene = obliqueScene();
        scene.stick = true;
        scene.stiffness = 200;
        const Frame frame = run(scene, 7).frame;
        const Vec2 offset = frame.balls[1].position - frame.balls[0].position;
        COMPARE_WITHIN(cross(offset, frame.balls[1].velocity - frame.balls[0].velocity), 0.3 * 1.5, 1e-10);
        QVERIFY(length(offset) < 0.5);
        VERIFY_SILENT(brokenSoftLaw(scene, frame, 1e-10));
    }

    /// Rigid balls, soft balls and soft carts each have a simulation of their own.
    void aSpringIsReleasedAtOnce()
    {
        for (const auto& [stiffness, track] : {std::pair(rigid, false), {100.0, false}, {100.0, true}}) {
            Scene scene = SceneBuilder::open().soft(stiffness).ball({2.5, 2}, {}, 3).ball({3, 2}).spring({0, 1, 6, 1});
            scene.track = track;
            const Frame frame = run(scene, 2).frame;
            COMPARE_WITHIN(frame.balls, (std::vector<BallState>{{{1.5, 2}, {-1, 0}}, {{6, 2}, {3, 0}}}), 1e-12);
            QVERIFY(frame.totals.energyConverted == -6);

            scene.balls[0].fixed = true;
            Timeline timeline(std::make_shared<const Scene>(scene));
            timeline.seek(1);
            const Impact impact = timeline.impactsAt(1).at(0);
            QVERIFY(impact.contacts.at(0).ball == 1 && impact.contacts.at(0).other == 0U);
            COMPARE_NEAR(impact.participants.at(1).after, vec(std::sqrt(12), 0));
            COMPARE_NEAR(impact.totalsAfter.momentumToWalls, vec(-std::sqrt(12), 0));
            COMPARE_NEAR(impact.totalsAfter.kineticEnergy, 6.0);
        }
    }

    /// The second contact is under way when the first ends, but a fixed ball passes nothing on.
    void contactsOnBothSidesOfAFixedBallAreEachAlone()
    {
        Scene scene = SceneBuilder::open().soft(100).ball({2.5, 2}, {1, 0}).fixedBall({3, 2}).ball({3.6, 2}, {-1, 0});
        for (const bool track : {false, true}) {
            scene.track = track;
            const ContactSummary second = run(scene, 1).frame.lastContact.value_or(ContactSummary());
            COMPARE_NEAR(second.start, 0.1);
            QVERIFY(second.isAlone);
        }
    }

    void aWallFeelsNothingOfAHitOnAFixedBall()
    {
        Scene scene = SceneBuilder::walled().soft(100).ball({0.25, 2}).fixedBall({0.75, 2}).ball({2, 2}, {-1, 0});
        for (const bool track : {false, true}) {
            scene.track = track;
            const Totals totals = run(scene, 2).frame.totals;
            COMPARE_WITHIN(totals.momentumToWalls, vec(-2, 0), 1e-11);
            QCOMPARE(totals.wallImpulse, 0.0);
        }
    }

    /// The light ball sinks into the wall dent by dent, until the heavy one has no energy left.
    void anElasticContactOnADeadWallEnds()
    {
        Scene scene = SceneBuilder::walled()
                          .soft(17'000)
                          .restitution(1, 0)
                          .ball({0.25, 2}, {}, 0.93)
                          .ball({0.75, 2}, {-1, 0}, 3.79);
        for (const bool track : {false, true}) {
            scene.track = track;
            const Frame frame = run(scene, 1).frame;
            QVERIFY(frame.contacts.empty() && frame.totals.ballCollisions == 1);
            COMPARE_WITHIN(frame.totals.energyConverted, 3.79 / 2, 1e-9);
        }
    }

    void aSpringBetweenBallsThatHavePartedStopsTheRun()
    {
        const Scene scene = SceneBuilder::open().soft(600).ball({2, 2}).ball({2.5, 2}, {1, 0}).spring({0, 1, 2, 0.5});
        QVERIFY(run(scene, 1).stopReason == (Problem{Problem::Kind::SpringApart, {0, 1}}));
    }

    void nearlyDeadContactsInARowKeepTheBooks()
    {
        const Scene row =
            SceneBuilder::open().soft(600).restitution(0.005).ball({1, 2}, {1, 0}).ball({2, 2}).ball({2.5, 2});
        const Frame frame = run(row, 1).frame;
        VERIFY_SILENT(brokenSoftLaw(row, frame, 1e-9));
        QVERIFY(!frame.lastContact.value_or(ContactSummary()).isAlone);
    }

    void tooSoftStopsAndProposesAStiffness()
    {
        const auto [frame, reason] = run(equalCarts(1), 3);
        QVERIFY(reason && reason->kind == Problem::Kind::TooSoft && reason->balls == std::vector<BallIndex>({0, 1}));
        COMPARE_WITHIN(frame.time, 1.5 + std::asin(0.25 * std::sqrt(2)) / std::sqrt(2), 1e-9);
        const Problem problem = reason.value_or(Problem());
        QVERIFY(describe(problem).contains("balls 1 and 2") && describe(problem).contains("50 N/m"));
        QVERIFY(!run(equalCarts(problem.stiffness.value_or(1)), 3).stopReason);
    }

    void theProposalAllowsForDentsThatAddUp()
    {
        Scene scene =
            SceneBuilder::walled().track().soft(1).restitution(0, 0).ball({4, 2}, {1, 0}, 1e4).ball({5.75, 2});
        scene.stiffness = run(scene, 5).stopReason.value_or(Problem()).stiffness.value_or(1);
        const auto [frame, reason] = run(scene, 5);
        QVERIFY(!reason);
        COMPARE_WITHIN(frame.balls[0].velocity.x, 0, 1e-9);
    }

    void aStiffWedgeStopsInsteadOfHanging()
    {
        const auto [frame, reason] = run(SceneBuilder::walled(0.5, 4).soft(1e20).ball({0.25, 2}, {1, 0}), 1);
        QVERIFY(reason == (Problem{Problem::Kind::Vibration, {0}}));
        COMPARE_WITHIN(frame.totals.kineticEnergy + frame.totals.elasticEnergy, 0.5, 1e-8);
    }

    void aLossyWedgeComesToRestAndStaysInside()
    {
        const Scene scene =
            SceneBuilder::walled(1, 4).soft(1000).restitution(0.5, 0.5).ball({0.25, 2}, {1, 0}).ball({0.75, 2});
        const auto [frame, reason] = run(scene, limits::maxTime);
        QVERIFY(!reason && frame.totals.ballCollisions + frame.totals.wallCollisions < 100);
        COMPARE_WITHIN(frame.balls, (std::vector<BallState>{{{0.25, 2}, {}}, {{0.75, 2}, {}}}), 0.05);
        COMPARE_WITHIN(frame.totals.energyConverted, 0.5, 1e-10);
    }

    void whatCannotBeRunIsRefused()
    {
        for (const double stiffness : {0.0, -1.0, 1e61, std::nan("")}) {
            QVERIFY(findProblem(equalCarts(stiffness)) == Problem{Problem::Kind::Stiffness});
        }
        Scene stepped = equalCarts(50);
        stepped.method = Method::PushApart;
        QVERIFY(findProblem(stepped) == Problem{Problem::Kind::FramesLackSoftContact});
        Scene gas = gasScene(101, 0.1, 1);
        gas.stiffness = 1e4;
        QVERIFY(findProblem(gas) == Problem{Problem::Kind::TooManySoftBalls});
        gas.balls.pop_back();
        QVERIFY(!findProblem(gas));
    }

    void theContactTimeIsThatOfTheFirstHit()
    {
        Scene scene =
            SceneBuilder::walled().restitution(0.5, 0.8).ball({1, 1}).ball({1, 2}, {1, 0}, 2).ball({3, 2}, {}, 6);
        scene.stiffness = firstHitOf(scene).stiffnessFor(0.002);
        COMPARE_WITHIN(run(scene, 2).frame.lastContact.value_or(ContactSummary()).duration, 0.002, 1e-10);
        scene.balls.pop_back();
        COMPARE_NEAR(firstHitOf(scene).contactTime(200), 0.09 * std::numbers::pi);
    }

    void theDefaultCanBeWatched()
    {
        const Scene bullet = SceneBuilder::open().ball({1, 2}, {300, 0}, 0.01).ball({3, 2}, {}, 2);
        for (Scene scene : {obliqueScene(), equalCarts(rigid), bullet}) {
            scene.stiffness = watchableStiffness(scene, firstHitOf(scene));
            const double unit = scalesOf(scene).timeUnit;
            const ContactSummary contact = run(scene, 5 * unit).frame.lastContact.value_or(ContactSummary());
            QVERIFY(contact.duration > 0.1 * unit && contact.duration <= 0.5 * unit && contact.compression > 0.05);
        }
    }
};

CAROM_SUITE(SoftContactTest)
#include "tst_SoftContact.moc"
