#include "core/io/BuiltInLessons.h"
#include "core/scene/Gas.h"
#include "core/scene/Rounding.h"
#include "core/scene/Shuffle.h"
#include "core/study/Sweep.h"
#include "core/study/ValueSetting.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

#include <numbers>
#include <set>

using namespace carom;
using namespace carom::test;

namespace {

Scene editedBy(const Edit& edit, const Scene& scene)
{
    return std::get<Scene>(applied(edit, scene));
}

bool haveOneDensity(const Scene& scene)
{
    const auto densityOf = [](const Ball& ball) { return ball.mass / (ball.radius * ball.radius); };
    const Ball& model = *std::ranges::find(scene.balls, false, &Ball::fixed);
    return std::ranges::all_of(scene.balls, [&](const Ball& ball) {
        return ball.fixed || std::abs(densityOf(ball) / densityOf(model) - 1) < 1e-9;
    });
}

std::size_t differentMassesIn(std::span<const Ball> balls)
{
    std::set<double> masses;
    for (const Ball& ball : balls) {
        masses.insert(ball.mass);
    }
    return masses.size();
}

Scene boxWith(BallIndex count)
{
    return editedBy(fillWithGas({{{count, 1, 0.5 / std::sqrt(count)}}}), Scene());
}

} // namespace

class SizesAndShuffleTest : public QObject {
    Q_OBJECT

private slots:
    void theBoxBeginsWithAHitBetweenBalls()
    {
        const Scene box = allSetUps().front().scene;
        QVERIFY(box == boxOfBalls() && box.editing == Editing::Now && box.sizeFollowsMass && haveOneDensity(box));
        // Ball 5 comes from (1.8, 1.5) m off ball 1 at (-1.5, -2) m/s, and they touch at 0.677 m: after 0.749 s.
        QVERIFY(run(box, 0.74).frame.balls[0].velocity == vec(1, 0.5));
        QVERIFY(run(box, 0.76).frame.balls[0].velocity != vec(1, 0.5));
    }

    void oneFastBallDoesNotMakeAllFastAtShuffle()
    {
        const Scene thrown = editedBy(edits::setVelocity(4, {30, 0}), boxOfBalls());
        for (const Ball& ball : editedBy(edits::shuffle(1), thrown).balls) {
            QVERIFY(length(ball.velocity) < 1.4);
        }
    }

    void ballsThatCreepDoNotMakeAllCreepAtShuffle()
    {
        const Scene scene =
            SceneBuilder::walled().ball({1, 1}, {3, 0}).ball({3, 2}, {0.002, 0}).ball({5, 3}, {0, 0.001});
        for (const Ball& ball : editedBy(edits::shuffle(1), scene).balls) {
            QVERIFY(length(ball.velocity) > 0.3);
        }
    }

    void areaFollowsMassBothWaysOnlyWhenAsked()
    {
        Scene scene = SceneBuilder::walled().ball({1, 2}, {}, 2).ball({4, 2});
        QCOMPARE(editedBy(edits::setRadius(0, 0.5), scene).balls[0].mass, 2.0);
        QCOMPARE(editedBy(edits::setMass(0, 8), scene).balls[0].radius, 0.25);
        scene.sizeFollowsMass = true;
        QVERIFY(editedBy(ValueName::of(u"r", 0).setTo(0.5), scene).balls[0].mass == 8);
        QVERIFY(editedBy(ValueName::of(u"m", 0).setTo(8), scene).balls[0].radius == 0.5);
        QVERIFY(std::get<Problem>(applied(edits::setMass(0, -1), scene)).kind == Problem::Kind::Mass);
        QVERIFY(std::get<Problem>(applied(edits::setRadius(0, 0), scene)).kind == Problem::Kind::Radius);
    }

    void aThousandEditsLeadBackToTheSameBall()
    {
        Scene third = SceneBuilder::open().ball({1, 2}, {}, 3);
        third.sizeFollowsMass = true;
        for (const Scene& first : {third, boxOfBalls()}) {
            Scene scene = first;
            for (int edit = 1; edit <= 1000; ++edit) {
                QVERIFY(!(edit % 3 == 0 ? edits::setRadius(0, edit / 997.0) : edits::setMass(0, edit / 7.0))(scene));
            }
            QVERIFY(editedBy(edits::setMass(0, first.balls[0].mass), scene) == first);
            QVERIFY(editedBy(edits::setRadius(0, first.balls[0].radius), scene) == first);
        }
    }

    void switchingItOnSharesOutTheArea()
    {
        Scene scene = SceneBuilder::walled().ball({3, 0.25}).ball({0.25, 2}, {}, 4).ball({3, 2});
        scene.balls[0].fixed = true;
        const Scene sized = editedBy(edits::setSizeFollowsMass(true), scene);
        // The larger has 4/5 of 2 × (0.25 m)², so 0.316 m, and no longer fits where it was.
        QVERIFY(sized.balls[1].radius == 0.32 && sized.balls[2].radius == 0.16 && sized.balls[1].position.x >= 0.32);
        QVERIFY(sized.balls[0] == scene.balls[0] && sized.balls[2].position == scene.balls[2].position);
        const Scene off = editedBy(edits::setSizeFollowsMass(false), boxOfBalls());
        QVERIFY(off.balls == boxOfBalls().balls && editedBy(edits::setSizeFollowsMass(true), off) == boxOfBalls());
    }

    void aStudyVariesTheMassAlone()
    {
        const ValueName mass = ValueName::of(u"m", 0);
        const Scene solved = editedBy(withValues({{mass, 100}}), boxOfBalls());
        QVERIFY(solved.balls[0].mass == 100 && solved.balls[0].radius == 0.5 && !solved.sizeFollowsMass);
        QVERIFY(editedBy(withValues({{ValueName::of(u"vx", 0), 2}}), boxOfBalls()).sizeFollowsMass);
        const std::vector<SweepRow> rows =
            runSweep(boxOfBalls(), {mass, 1, 100, 2, {"r1"}, Moment::atTime(0)}, [](double) {
                return true;
            }).value_or(std::vector<SweepRow>(2));
        QVERIFY(rows[0].results.at(0) == 0.5 && rows[1].results.at(0) == 0.5);
    }

    void aLessonThatAllowsMassesAllowsTheirSizes()
    {
        Lesson lesson;
        lesson.editable = {Editable::Mass};
        QVERIFY(allows(lesson, boxOfBalls(), editedBy(edits::givingWay(edits::setMass(0, 16)), boxOfBalls())));
        QVERIFY(!allows(lesson, boxOfBalls(), editedBy(ValueName::of(u"r", 0).setAloneTo(0.4), boxOfBalls())));
    }

    void everyStopIsItsOwnNearest()
    {
        for (int stop = -350; stop <= 400; ++stop) {
            QCOMPARE(nearestStop(numberAtStop(stop)), stop);
        }
        QVERIFY(numberAtStop(-3) == 0.5 && numberAtStop(16) == 40 && numberAtStop(nearestStop(9.5)) == 10);
    }

    void anyNumberOfBallsIsShuffled()
    {
        for (const BallIndex count : {2U, 5U, 30U, 300U, 20'000U}) {
            const Scene shuffled = editedBy(edits::shuffle(count), boxWith(count));
            QVERIFY(shuffled.ballCount() == count && shuffled.sizeFollowsMass && haveOneDensity(shuffled));
            QCOMPARE(differentMassesIn(shuffled.balls), count < 20 ? count : 4);
            for (const Ball& ball : shuffled.balls) {
                QVERIFY(ball.mass == roundedToDigits(ball.mass, 2) &&
                        ball.velocity == roundedToStep(ball.velocity, 0.01));
            }
        }
    }

    void shufflingForEverKeepsTheScalesAndTheObstacles()
    {
        Scene scene = editedBy(edits::setFixed(0, true), boxOfBalls());
        const Ball obstacle = scene.balls[0];
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            scene = editedBy(edits::shuffle(seed), scene);
            QVERIFY(scene.balls[0] == obstacle);
            for (const Ball& ball : std::span(scene.balls).subspan(1)) {
                QVERIFY(ball.mass >= 0.5 && ball.mass <= 4 && length(ball.velocity) > 0.7 &&
                        length(ball.velocity) < 1.4);
                COMPARE_NEAR(ball.radius, 0.25 * std::sqrt(ball.mass));
            }
        }
    }

    void shuffledCartsStandInOrderAndMeet()
    {
        for (const BallIndex count : {2U, 5U, 300U}) {
            SceneBuilder track = SceneBuilder::open();
            for (BallIndex cart = 0; cart < count; ++cart) {
                track.cart(count - cart, 1);
            }
            const Scene shuffled = editedBy(edits::shuffle(count), track);
            QVERIFY(canShuffle(shuffled) && haveOneDensity(shuffled) && ballsFromLeft(shuffled) == firstBalls(count));
            QVERIFY(shuffled.balls.front().velocity.x > 0 && shuffled.balls.back().velocity.x < 0);
            QVERIFY(shuffled.balls.front().position.x > 0 && shuffled.balls.back().position.x < shuffled.arena.width);
        }
    }

    void onlyLooseBallsAreOfferedToBeShuffled()
    {
        QStringList offered;
        for (const StandardSetUp& setUp : allSetUps()) {
            if (canShuffle(setUp.scene)) {
                QVERIFY(haveOneDensity(editedBy(edits::shuffle(1), setUp.scene)));
                offered << setUp.id;
            }
        }
        QCOMPARE(offered, QStringList({"box", "billiards", "curling", "five-balls", "gas", "partition", "bouncing",
                                       "ledge", "galton", "two-carts"}));
    }

    void randomBallsFitIntoTheBoxAndLeaveTheOthersAlone()
    {
        const Scene box = boxOfBalls();
        for (const BallIndex count : {3U, 10U, 25U, 295U}) {
            for (std::uint64_t seed = 0; seed < 20; ++seed) {
                const Scene fuller = editedBy(edits::addRandomBalls(suitableRandomBalls(box, count), seed), box);
                QVERIFY(std::ranges::equal(box.balls, std::span(fuller.balls).first(5)) && haveOneDensity(fuller));
                QCOMPARE(differentMassesIn(std::span(fuller.balls).subspan(5)), std::min<std::size_t>(count, 10));
                // 1 kg has a radius of 0.25 m, and the box 24 m².
                QVERIFY(movingMass(fuller) * std::numbers::pi * 0.0625 / 24 < 0.35);
            }
        }
        QVERIFY(std::get<Problem>(applied(edits::addRandomBalls({300, 0.5, 4}, 1), box)).kind == Problem::Kind::NoRoom);
    }
};

CAROM_SUITE(SizesAndShuffleTest)
#include "tst_SizesAndShuffle.moc"
