#include "core/scene/Edits.h"
#include "core/scene/track/TrackEdits.h"
#include "core/timeline/ContactTime.h"
#include "core/timeline/Timeline.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"
#include "tests/support/SoftScenes.h"

using namespace carom;
using namespace carom::test;

namespace {

using Stage = ContactMoment::Stage;

Scene edited(const Edit& edit, const Scene& scene)
{
    return std::get<Scene>(applied(edit, scene));
}

/// The frame at which Next stops for the nth time.
Frame atStop(const Scene& scene, int number)
{
    Timeline timeline(std::make_shared<const Scene>(scene));
    for (double after = beforeStart; number > 0; --number, after = timeline.timeReached()) {
        timeline.seekNextContactMoment(after, limits::maxTime);
    }
    return timeline.frame();
}

bool stopsFor(const Frame& frame, Stage stage, BallIndex ball)
{
    return frame.lastContactMoment == ContactMoment{frame.time, stage, ball};
}

/// s, of a pendulum of 1 m at any amplitude in radians, by Gauss's arithmetic-geometric mean.
double quarterPeriod(double amplitude)
{
    double arithmetic = 1;
    double geometric = std::cos(amplitude / 2);
    for (int round = 0; round < 8; ++round) {
        const double product = arithmetic * geometric;
        arithmetic = (arithmetic + geometric) / 2;
        geometric = std::sqrt(product);
    }
    return std::numbers::pi / (2 * arithmetic * std::sqrt(9.81));
}

/// Ten carts, 0.1 m apart on an upright track.
Scene fallingStack(double restitution, double stiffness)
{
    SceneBuilder builder =
        SceneBuilder::walled(8).sections({{8, 90}}).restitution(restitution, restitution).soft(stiffness);
    for (int cart = 0; cart < 10; ++cart) {
        builder.cart(0.35 + 0.6 * cart, 0, 1 + cart % 3);
    }
    return builder;
}

} // namespace

class TrackTheoryTest : public QObject {
    Q_OBJECT

private slots:
    void threeCartsCoupleInTurn()
    {
        const Scene scene = SceneBuilder::walled(10).stick().cart(1, 3).cart(3).cart(5);
        COMPARE_NEAR(atStop(scene, 1).balls[1].velocity.x, 1.5);
        const Frame coupled = atStop(scene, 2);
        COMPARE_NEAR(coupled.time, 1.5);
        COMPARE_NEAR(coupled.totals.energyConverted, 3.0);
        for (BallIndex cart = 0; cart < 3; ++cart) {
            COMPARE_NEAR(coupled.balls[cart].velocity.x, 1.0);
            COMPARE_NEAR(atStop(scene, 3).balls[cart].velocity.x, -1.0);
        }
    }

    void eachPairFollowsItsOwnBumper()
    {
        const Scene scene = SceneBuilder::open(10)
                                .cart(1, 4)
                                .cart(3)
                                .cart(5, 0, 3)
                                .bumper({0, 1, 0.5, {}, 2000})
                                .bumper({1, 2, {}, true});
        const Frame frame = run(scene, 1.2).frame;
        COMPARE_WITHIN(frame.balls[0].velocity.x, 1.0, 1e-11);
        COMPARE_WITHIN(frame.balls[2].velocity.x, 0.75, 1e-11);
        COMPARE_NEAR(frame.lastContact.value_or(ContactSummary()).duration,
                     0.75 * std::numbers::pi * std::sqrt(0.5 / 2000));
    }

    void anEggStopsInTwoMilliseconds()
    {
        const Scene fall = SceneBuilder::walled(80).sections({{80, 90}}).restitution(1, 0).cart(75.06, 0, 0.05, 0.06);
        const Frame end = run(edited(edits::setContactTime(0.002), fall), 10).frame;
        const ContactSummary contact = end.lastContact.value_or(ContactSummary());
        COMPARE_WITHIN(contact.duration, 0.002, 1e-10);
        // The floor takes the momentum of the fall, and bears the weight meanwhile.
        COMPARE_WITHIN(contact.meanForce(), 0.05 * std::sqrt(2 * 9.81 * 75) / 0.002 + 0.05 * 9.81, 1e-4);
        QCOMPARE(end.balls[0].velocity.x, 0.0);
        COMPARE_NEAR(end.balls[0].position.x, 0.06 - contact.compression);
    }

    void aPushChangesTheMomentumByItsImpulse()
    {
        const Scene scene = SceneBuilder::open().cart(1, 2.8, 200).push({0, -4000, 0.5, 0.7});
        const Frame frame = run(scene, 1).frame;
        COMPARE_NEAR(frame.balls[0].velocity.x, -1.2);
        COMPARE_WITHIN(frame.totals.momentumFromOutside.x, -800.0, 1e-9);
        COMPARE_WITHIN(frame.totals.workDone, -640.0, 1e-9);
        QVERIFY(stopsFor(atStop(scene, 1), Stage::Turning, 0));
        COMPARE_NEAR(atStop(scene, 1).time, 0.64);
    }

    void aCartComesDownARampAndHits()
    {
        const Scene scene =
            SceneBuilder::open().sections({{1, -30}, {5}}).cart(0.4, 0, 0.15, 0.05).cart(3, 0, 0.3, 0.05);
        const double speed = std::sqrt(2 * 9.81 * 0.3);
        COMPARE_NEAR(atStop(scene, 1).balls[0].velocity.x, -speed / 3);
        COMPARE_NEAR(atStop(scene, 1).balls[1].velocity.x, 2 * speed / 3);
        QVERIFY(stopsFor(atStop(scene, 2), Stage::Turning, 0));
        COMPARE_NEAR(heightOf(scene, 0, atStop(scene, 2).balls[0].position.x), 0.3 / 9);
    }

    void aBulletSwingsAPendulum()
    {
        const Scene scene = SceneBuilder::open().stick().cart(1, 200, 0.01, 0.01).cart(3, 0, 1.99, 0.1).thread(2, 3);
        const Frame top = atStop(scene, 2);
        QVERIFY(stopsFor(top, Stage::Turning, 1));
        COMPARE_NEAR(heightOf(scene, 1, top.balls[1].position.x), 1 / (2 * 9.81));
        COMPARE_NEAR(top.totals.potentialEnergy, 1.0);
    }

    void aCradleAtRestHasTakenNoMomentumFromOutside()
    {
        const Scene scene = SceneBuilder::open().cart(1.5, 0, 1, 0.1).thread(1, 2).cart(2.2, 0, 1, 0.1).thread(1, 2.2);
        const Frame top = run(scene, 2 * quarterPeriod(0.5)).frame;
        COMPARE_WITHIN(top.balls[1].position.x, 2.7, 1e-10);
        QVERIFY(top.totals.momentumFromOutside.x == 0);
    }

    void aPendulumHasItsExactPeriodAtNinetyDegrees()
    {
        const Scene scene = edited(edits::setSwing(0, 90), SceneBuilder::open().cart(3).thread(1, 3));
        const Frame frame = atStop(scene, 20);
        COMPARE_WITHIN(frame.time, 40 * quarterPeriod(std::numbers::pi / 2), 1e-9);
        COMPARE_WITHIN(frame.balls[0].position.x, scene.balls[0].position.x, 1e-10);
    }

    void aPendulumKnocksABlockThatSlidesToRest()
    {
        const Scene hanging =
            SceneBuilder::open().sections({{6, 0, 0.4}}).cart(2, 0, 0.8, 0.1).thread(1, 2).cart(2.2, 0, 2.4, 0.1);
        const Frame frame = run(edited(edits::setHeight(0, 0.2), hanging), 1).frame;
        COMPARE_NEAR(frame.balls[1].position.x, 2.2 + 0.125);
        QCOMPARE(frame.balls[1].velocity.x, 0.0);
        COMPARE_NEAR(frame.totals.frictionHeat, 0.75 * 0.8 * 9.81 * 0.2);
    }

    void frictionOnASlopeFollowsTheNormalForce()
    {
        const Frame frame = run(SceneBuilder::open().sections({{6, -60, 0.5}}, 10).cart(1), 1).frame;
        COMPARE_NEAR(frame.balls[0].velocity.x, 5 * std::numbers::sqrt3 - 2.5);
    }

    void frictionHoldsUpToItsLimit()
    {
        const auto row = [](double force) {
            return run(SceneBuilder::open().sections({{6, 0, 0.1}}, 10).cart(1).cart(1.5, 0, 2).push({0, force, 0, 1}),
                       9)
                .frame;
        };
        QCOMPARE(row(3).balls[1].position.x, 1.5);
        COMPARE_NEAR(row(6).balls[0].position.x, 2.0);
        COMPARE_NEAR(row(6).balls[1].position.x, 2.5);
        QCOMPARE(row(6).totals.ballCollisions, 0U);
    }

    void cartsPartWhereOneWouldHaveToPull()
    {
        // The second is slowed by 1 m/s², the first by 4 m/s² as long as the push lasts.
        const Frame frame =
            run(SceneBuilder::open().sections({{6, 0, 0.1}}, 10).cart(1, 4).cart(1.5, 4).push({0, -3, 1, 2}), 1.5)
                .frame;
        COMPARE_NEAR(frame.balls[0].velocity.x, 1.0);
        COMPARE_NEAR(frame.balls[1].velocity.x, 2.5);
    }

    void aPendulumLetsGoOfACartAtItsLowestPoint()
    {
        const Scene scene = SceneBuilder::open().cart(2).thread(1, 2.5).cart(2.5, 0, 3);
        COMPARE_WITHIN(run(scene, 1.5).frame.balls[1].velocity.x, std::sqrt(2 * 9.81 * (1 - std::cos(0.5)) / 4), 1e-10);
    }

    void aBlockBreaksAwayWhenTheSpringBeatsItsFriction()
    {
        // The force is 20 N sin(10 t/s) until it reaches the 10 N of friction.
        const Scene scene = SceneBuilder::open().sections({{2.9}, {3, 0, 1}}, 10).soft(100).cart(2.5, 2).cart(3);
        const double breakaway = std::numbers::pi / 60;
        QCOMPARE(run(scene, breakaway - 1e-5).frame.balls[1].velocity.x, 0.0);
        COMPARE_WITHIN(run(scene, breakaway + 1e-4).frame.balls[1].velocity.x, 50 * std::numbers::sqrt3 * 1e-8, 1e-9);
    }

    void aRoughSectionHoldsACartOnItsEdge()
    {
        for (const Scene& scene : std::initializer_list<Scene>{
                 SceneBuilder::open().sections({{3, 0, 0.5}, {3}}).cart(3).push({0, -1, 0, 9}),
                 SceneBuilder::open().sections({{3}, {3, 0, 0.5}}).cart(std::nextafter(3, 0)).push({0, 1, 0, 9})}) {
            Timeline timeline(std::make_shared<const Scene>(scene));
            QVERIFY(timeline.seek(5, withinSteps(100)) && timeline.frame().balls == startFrame(scene).balls);
        }
    }

    void aWallBearsWhatFrictionCannot()
    {
        const Scene scene = SceneBuilder::walled().sections({{6, 0, 0.2}}, 10).cart(5.75).push({0, 5, 0, 2});
        const Totals totals = run(scene, 3).frame.totals;
        COMPARE_NEAR(totals.momentumToWalls.x, 6.0);
        COMPARE_NEAR(totals.wallImpulse, 6.0);
    }

    void aSpringPartsCartsThatThenSlideToRest()
    {
        // 6 J give each 3 kg m/s.
        const Frame frame =
            run(SceneBuilder::open().sections({{6, 0, 0.5}}, 10).cart(3).cart(3.5, 0, 3).spring({0, 1, 6, 0}), 1).frame;
        COMPARE_NEAR(frame.balls[0].position.x, 2.1);
        COMPARE_NEAR(frame.balls[1].position.x, 3.6);
        QCOMPARE(frame.totals.ballCollisions, 0U);
    }

    void aSpringCannotPartCartsThatAreBothHeld()
    {
        const Scene scene = SceneBuilder::open()
                                .fixedBall({1, 2})
                                .cart(1.5)
                                .fixedBall({2, 2})
                                .bumper({0, 1, {}, true})
                                .spring({1, 2, 1, 0});
        QVERIFY(run(scene, 1).stopReason == (Problem{Problem::Kind::SpringApart, {1, 2}}));
    }

    void aCouplerActsBeforeABounceOfTheSameMoment()
    {
        for (const BallIndex first : {0U, 1U}) {
            const Scene scene =
                SceneBuilder::open().cart(2, 1).cart(2.5).cart(3, -1).bumper({first, first + 1, {}, true});
            // 2 kg at 0.5 m/s and 1 kg at 1 m/s meet without momentum, so both turn round.
            COMPARE_NEAR(run(scene, 1).frame.balls[1].velocity.x, first == 0 ? -0.5 : 0.5);
        }
    }

    void theImpulsesOnEachCartAddUpToItsChange()
    {
        const Scene coupling = SceneBuilder::walled().stick().cart(1, 3).cart(2, 0, 2);
        const Scene throughTrain =
            SceneBuilder::open().cart(1, 3).cart(2).cart(2.5, 0, 2).cart(3).bumper({1, 2, {}, true});
        for (const Scene& scene : {coupling, throughTrain}) {
            Timeline timeline(std::make_shared<const Scene>(scene));
            timeline.seekNextImpact(beforeStart, 1);
            std::vector<double> momenta(scene.balls.size());
            momenta[0] = 3;
            const Impact impact = timeline.impactsAt(timeline.timeReached()).at(0);
            for (const Impact::Contact& contact : impact.contacts) {
                momenta[contact.ball] -= contact.normal.x * contact.impulse;
                momenta[contact.other.value_or(0)] += contact.normal.x * contact.impulse;
            }
            for (BallIndex cart = 0; cart < scene.ballCount(); ++cart) {
                COMPARE_NEAR(momenta[cart], scene.balls[cart].mass * timeline.frame().balls[cart].velocity.x);
            }
        }
    }

    void aBumperThatIsTooSoftStopsTheRun()
    {
        // Of the 1 J that can compress it, a quarter of a metre takes 0.5 J.
        const auto [frame, reason] = run(SceneBuilder::open().cart(1, 2).cart(2).bumper({0, 1, {}, {}, 16}), 2);
        QVERIFY(reason && reason->kind == Problem::Kind::TooSoft);
        COMPARE_WITHIN(frame.totals.elasticEnergy, 0.5, 1e-10);
    }

    void aLossyContactThatIsPressedAgainGoesBackToItsGentleLine()
    {
        // The heavy cart arrives while the first contact is letting go.
        const Scene scene = SceneBuilder::open()
                                .sections({{6}})
                                .soft(4000)
                                .restitution(0.5)
                                .cart(1.42, 4, 5)
                                .cart(2, 1)
                                .cart(2.5, 0, 9);
        COMPARE_WITHIN(run(scene, 0.2).frame.balls, bySmallSteps(scene, 0.2, 50'000), 1e-3);
    }

    void endlessBouncesEndOnTime()
    {
        const Scene scene = SceneBuilder::walled().sections({{6, 90}}, 10).restitution(1, 0.5).cart(1.5);
        const Frame frame = run(scene, 3600).frame;
        QVERIFY(frame.totals.wallCollisions < 20 && frame.balls[0].velocity.x == 0);
        const ContactMoment last = frame.lastContactMoment.value_or(ContactMoment());
        QCOMPARE(last.stage, Stage::Rest);
        COMPARE_WITHIN(last.time, 1.5, 1e-4);
        COMPARE_WITHIN(frame.totals.momentumToWalls.x, -36'000.0, 1e-7);
    }

    void aRoughValleyEndsAtItsBottom()
    {
        const Frame frame = run(SceneBuilder::open().sections({{3, -30, 0.1}, {3, 30, 0.1}}).cart(1), 3600).frame;
        COMPARE_NEAR(frame.balls[0].position.x, 3.0);
        QCOMPARE(frame.balls[0].velocity.x, 0.0);
        COMPARE_WITHIN(frame.totals.frictionHeat, 9.81, 1e-7);
    }

    void aHeapComesToRestAndThenCostsNothing()
    {
        for (const double stiffness : {rigid, 1e6, 1e12}) {
            for (const double restitution : {0.0, 0.3, 0.6, 0.9}) {
                Timeline timeline(std::make_shared<const Scene>(fallingStack(restitution, stiffness)));
                QVERIFY(timeline.seek(60, withinSteps(5'000'000)) && !timeline.stopReason());
                const Frame rest = timeline.frame();
                const std::uint64_t events = timeline.simulation().state().events;
                timeline.seek(3600);
                QVERIFY(timeline.frame().balls == rest.balls && rest.totals.kineticEnergy == 0);
                QCOMPARE(timeline.simulation().state().events, events);
                COMPARE_WITHIN(rest.balls[9].position.x, 4.75, stiffness == rigid ? 1e-9 : 200 / std::sqrt(stiffness));
            }
        }
    }

    void hammeringDoesNotSinkACartIntoTheFloor()
    {
        // The upper cart keeps bouncing on the lower one, which lies on a soft floor.
        const Scene scene = SceneBuilder::walled()
                                .sections({{6, 90}})
                                .restitution(1, 0.9)
                                .soft(1e5)
                                .cart(0.25)
                                .cart(1.25, 0, 0.01)
                                .bumper({0, 1, {}, {}, 1e12});
        const double early = run(scene, 5).frame.balls[0].position.x;
        COMPARE_WITHIN(run(scene, 60).frame.balls[0].position.x, early, 1e-3);
    }

    void cartsThatFallSideBySideNeverMeet()
    {
        const Scene scene = SceneBuilder::open().sections({{6, -20}}).cart(1, 0, 0.3).cart(2, 0, 0.7).cart(3, 0, 1.1);
        QCOMPARE(run(scene, limits::maxTime).frame.totals.ballCollisions, 0U);
    }
};

CAROM_SUITE(TrackTheoryTest)
#include "tst_TrackTheory.moc"
