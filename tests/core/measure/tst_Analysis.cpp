#include "core/measure/Analysis.h"
#include "core/measure/MeasuredText.h"
#include "core/measure/SimulatedRecording.h"
#include "core/scene/Validation.h"
#include "tests/core/measure/MadeRecordings.h"
#include "tests/support/Checks.h"

using namespace carom;
using namespace carom::test;

namespace {

Uncertain restitutionAt(const RunAnalysis& analysis, std::size_t collision = 0)
{
    return analysis.collisions.at(collision).restitution.value_or(Uncertain{-9});
}

double correctedAmount(const RunAnalysis& analysis, Correction::Kind kind)
{
    const auto found = std::ranges::find(analysis.corrections, kind, &Correction::kind);
    return found == analysis.corrections.end() ? -1 : found->amount;
}

/// Sensors from coarse to exact, each with several seeds.
QString wrongCountOf(const std::vector<TruePath>& paths, std::size_t expected, double duration,
                     bool areSeparate = false)
{
    QString complaints;
    for (MadeSensor sensor : {MadeSensor{.rate = 25, .noise = 0.001}, MadeSensor{}, MadeSensor{.noise = 0},
                              MadeSensor{.rate = 75, .noise = 0, .rounding = 0.001},
                              MadeSensor{.rate = 100, .memory = 0.8}, MadeSensor{.rate = 1000}}) {
        sensor.duration = duration;
        for (int seed = 0; seed < (sensor.noise > 0 ? 8 : 1); ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            MeasuredMotion motion = sensor.record(paths, random);
            motion.hasSeparateSensors = areSeparate;
            if (const std::size_t found = analyse(motion).collisions.size(); found != expected) {
                complaints +=
                    QString("%1 at %2 Hz, noise %3, seed %4; ").arg(found).arg(sensor.rate).arg(sensor.noise).arg(seed);
            }
        }
    }
    return complaints;
}

MeasuredMotion garbageFrom(Random& random)
{
    const std::array odd{0.0, 1e-320, 1e-14, -1e14, 1e300, never, std::nan("")};
    MeasuredMotion motion = MadeSensor{.rate = random.between(0.5, 60), .isInPlane = random.below(2) == 0}.record(
        randomHit(random, false).paths(), random);
    motion.hasSeparateSensors = random.below(2) == 0;
    motion.bodies.resize(1 + random.below(2));
    const double timeScale = std::pow(10.0, random.below(2) * random.between(-16, 16));
    const double scale = std::pow(10.0, random.below(2) * random.between(-200, 20));
    const std::uint32_t rarity = 1 + random.below(100);
    for (auto& [times, positions] : motion.bodies) {
        for (std::size_t row = 0; row < times.size(); ++row) {
            times[row] = random.below(rarity) == 0 ? odd.at(random.below(odd.size())) : times[row] * timeScale;
            positions[row].x = random.below(rarity) == 0 ? odd.at(random.below(odd.size())) : positions[row].x * scale;
        }
    }
    return motion;
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void readsATypedTableExactly()
    {
        // 2 m/s on a body of equal mass at rest, and both go on at 1 m/s.
        const RunAnalysis stuck =
            analyse(typedTable({{0, 2, 4, 6, 8, 9, 10, 11, 12}, {9, 9, 9, 9, 9, 10, 11, 12, 13}}));
        QCOMPARE(stuck.collisions.size(), 1U);
        QVERIFY(stuck.corrections.empty());
        COMPARE_NEAR(stuck.collisions[0].time, 4);
        COMPARE_NEAR(stuck.collisions[0].bodies[0].before.flight.velocity, vec(2, 0));
        COMPARE_NEAR(stuck.collisions[0].bodies[1].after.flight.velocity, vec(1, 0));
        QCOMPARE(formatUncertain(restitutionAt(stuck)), "0");

        // Points without a size meet between two rows.
        const RunAnalysis points = analyse(typedTable({{0, 0.4, 0.8, 1.2, 1.6, 1.85, 1.95, 2.05, 2.15, 2.25},
                                                       {1.8, 1.8, 1.8, 1.8, 1.8, 1.95, 2.25, 2.55, 2.85, 3.15}}));
        QCOMPARE(points.collisions.size(), 1U);
        COMPARE_NEAR(points.collisions[0].time, 4.5);
        QCOMPARE(formatUncertain(restitutionAt(points)), "0.5");

        const RunAnalysis shortest = analyse(typedTable({{0, 1, 2, 3, 2, 1, 0}}));
        QCOMPARE(shortest.collisions.size(), 1U);
        COMPARE_NEAR(restitutionAt(shortest).value, 1);
    }

    void threePointsOffALineAreNotTakenForExact()
    {
        const RunAnalysis analysis =
            analyse(typedTable({{15, 20.1, 25, 30, 30.2, 30.4, 30.6, 30.8}, {50, 50, 50, 50, 54.8, 59.5, 64.4, 69.2}}));
        const FittedFlight& before = analysis.collisions.at(0).bodies[0].before;
        COMPARE_WITHIN(before.flight.velocity.x, 5, 0.02);
        COMPARE_WITHIN(restitutionAt(analysis).value, 0.92, 0.01);
        QVERIFY(before.velocityError.x > 0);
    }

    void aKinkIsNotTakenForTheNoiseOfAShortTable()
    {
        const RunAnalysis analysis = analyse(
            typedTable({{0, 5.1, 9.9, 15.1, 20, 21.1, 21.9, 23, 24.1}, {30, 30, 30, 30, 30, 33.9, 38.1, 42, 45.9}}));
        QCOMPARE(analysis.collisions.size(), 1U);
        COMPARE_WITHIN(restitutionAt(analysis).value, 0.6, 0.02);
        // A parabola through four points gives the velocity one step away with 2.5 times their noise, here 0.13 to 0.2.
        QVERIFY(restitutionAt(analysis).error < 2.5 * 0.2 * std::sqrt(2) / 5);
    }

    void readsAnyTableOfRoundNumbers()
    {
        for (int seed = 0; seed < 1000; ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            const auto whole = [&](int least, std::uint32_t count) {
                return least + static_cast<double>(random.below(count));
            };
            const double time = whole(8, 8) / 2;
            const MadeHit hit{
                {whole(1, 3), whole(1, 3)}, {{{whole(2, 5), 0}, {whole(-3, 5), 0}}}, whole(0, 3) / 2, time};
            const MadeSensor sensor{.rate = 1, .duration = std::ceil(time) + whole(4, 4), .noise = 0};
            const RunAnalysis analysis = analyse(sensor.record(hit.paths(), random));
            QVERIFY2(analysis.collisions.size() == 1 && analysis.corrections.empty(),
                     qPrintable(QString::number(seed)));
            COMPARE_WITHIN(restitutionAt(analysis).value, hit.restitution, 1e-9);
            QVERIFY2(restitutionAt(analysis).error == 0, qPrintable(QString::number(seed)));
        }
    }

    void findsEveryCollisionOfALongFastRun()
    {
        // A cart at 0.5 m/s between walls 1 m apart.
        const TruePath cart = [](double time) { return vec(std::abs(std::remainder(0.5 * time + 0.5, 2)), 0); };
        Random random(1);
        const RunAnalysis analysis = analyse(
            MadeSensor{.rate = 10'000, .duration = 10, .noise = 0.0002, .rounding = 0.001}.record({cart}, random));
        QCOMPARE(analysis.collisions.size(), 5U);
        for (std::size_t index = 0; index < 5; ++index) {
            COMPARE_WITHIN(analysis.collisions[index].time, 1 + 2 * static_cast<double>(index), 0.001);
            COMPARE_WITHIN(restitutionAt(analysis, index).value, 1, 0.003);
        }
    }

    void aStrayPointIsNoCollision()
    {
        for (int seed = 0; seed < 100; ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            MeasuredMotion motion = MadeSensor().record(MadeHit().paths(), random);
            motion.bodies[0].positions.at(static_cast<std::size_t>(seed)).x += 0.02;
            const RunAnalysis analysis = analyse(motion);
            QVERIFY2(analysis.collisions.size() == 1, qPrintable(QString::number(seed)));
            QVERIFY2(std::abs(restitutionAt(analysis).value - 0.8) < std::max(0.02, 3 * restitutionAt(analysis).error),
                     qPrintable(QString::number(seed)));
        }
    }

    void isExactWithoutNoise()
    {
        for (const double rate : {5.0, 10.0, 30.0, 1000.0, 10'000.0}) {
            for (int seed = 0; seed < (rate > 100 ? 4 : 40); ++seed) {
                Random random(static_cast<std::uint64_t>(seed));
                MadeHit hit = randomHit(random, seed % 2 == 1);
                // A flight is a parabola only until friction stops it.
                hit.slowing = std::min({hit.slowing, length(hit.after(0)) / 2, length(hit.after(1)) / 2});
                const RunAnalysis analysis = analyse(
                    MadeSensor{.rate = rate, .noise = 0, .isInPlane = seed % 2 == 1}.record(hit.paths(), random));
                QVERIFY2(analysis.collisions.size() == 1, qPrintable(QString("%1 Hz, seed %2").arg(rate).arg(seed)));
                COMPARE_WITHIN(analysis.collisions[0].time, hit.time, 1e-8);
                COMPARE_WITHIN(restitutionAt(analysis).value, hit.restitution, 1e-8);
            }
        }
    }

    void skipsASoftContactWithoutNoise()
    {
        for (const bool isMagnetic : {false, true}) {
            for (const double rate : {25.0, 100.0, 10'000.0}) {
                Random random(1);
                const MadeHit hit{.slowing = 0.03, .contact = 0.2, .isMagnetic = isMagnetic};
                const RunAnalysis analysis = analyse(MadeSensor{.rate = rate, .noise = 0}.record(hit.paths(), random));
                QCOMPARE(analysis.collisions.size(), 1U);
                COMPARE_WITHIN(restitutionAt(analysis).value, 0.8, 0.005);
                QVERIFY(analysis.collisions[0].before.to <= hit.time - 0.1);
            }
        }
    }

    void seesNoCollisionInOtherMotions()
    {
        const TruePath rest = pathWithChanges(3, {});
        const TruePath swing = [](double time) { return vec(0.2 * std::sin(4 * time), 0); };
        const TruePath counterSwing = [](double time) { return vec(1 - 0.1 * std::sin(4 * time), 0); };
        VERIFY_SILENT(wrongCountOf({rest, rest}, 0, 3, true));
        VERIFY_SILENT(wrongCountOf({[](double time) { return vec(4 * time - 4.9 * time * time, 0); }}, 0, 1));
        VERIFY_SILENT(wrongCountOf({swing}, 0, 4));
        VERIFY_SILENT(wrongCountOf({swing, counterSwing}, 0, 4));
        // Pushed, and caught.
        VERIFY_SILENT(wrongCountOf({pathWithChanges(0, {{0.7, 0.5, 0.2}, {2, -0.5, 0.1}})}, 0, 3));
        // One hits an end stop.
        VERIFY_SILENT(wrongCountOf(
            {pathWithChanges(0, {{-1, 0.5, 0}, {1.01, -0.9, 0.02}}), pathWithChanges(2, {{-1, 0.2, 0}})}, 0, 2, true));
        // Coupled carts hit it.
        VERIFY_SILENT(wrongCountOf({pathWithChanges(0, {{-1, 0.5, 0}, {1.01, -0.7, 0.02}}),
                                    pathWithChanges(0.2, {{-1, 0.5, 0}, {1.01, -0.7, 0.02}})},
                                   0, 2, true));
        // Two hands push at once.
        VERIFY_SILENT(
            wrongCountOf({pathWithChanges(0, {{1, 0.4, 0.4}}), pathWithChanges(2, {{1, -0.3, 0.4}})}, 0, 2, true));
        VERIFY_SILENT(
            wrongCountOf({pathWithChanges(0, {{1, 0.4, 0.05}}), pathWithChanges(2, {{1, -0.3, 0.05}})}, 0, 2));
    }

    void findsTheCollisionBetweenPushAndCatch()
    {
        const TruePath first = pathWithChanges(0, {{0.6, 0.5, 0.15}, {1.8, -0.8, 0.03}, {3, 0.3, 0.1}});
        const TruePath second = pathWithChanges(1.2, {{0.6, -0.4, 0.15}, {1.8, 0.8, 0.03}, {3, -0.4, 0.1}});
        VERIFY_SILENT(wrongCountOf({first, second}, 1, 4));
        VERIFY_SILENT(wrongCountOf({first, second}, 1, 4, true));
        VERIFY_SILENT(wrongCountOf({first, [&](double time) { return -second(time); }}, 1, 4, true));
    }

    void findsEachOfSeveralCollisions()
    {
        // Equal carts swap their velocities, and swap them back after the second has met the end stop.
        const TruePath first = pathWithChanges(0, {{-1, 0.5, 0}, {0.81, -0.5, 0}, {2.41, -0.5, 0}});
        const TruePath second = pathWithChanges(1, {{0.81, 0.5, 0}, {1.61, -1, 0}, {2.41, 0.5, 0}});
        VERIFY_SILENT(wrongCountOf({first, second}, 2, 3.2, true));
        // A ball falls 0.8 m at 10 m/s², and keeps 0.8 of its speed.
        const TruePath ball = [](double time) {
            double since = time + 0.4;
            double speed = 4;
            for (; since > speed / 5; speed *= 0.8) {
                since -= speed / 5;
            }
            return vec(speed * since - 5 * since * since, 0);
        };
        VERIFY_SILENT(wrongCountOf({ball}, 3, 1.85));
    }

    void findsAHeavyBodysSmallChange() { VERIFY_SILENT(wrongCountOf(MadeHit{.masses = {0.1, 2}}.paths(), 1, 2)); }

    void aReleaseHasNoRestitution()
    {
        const std::vector paths{pathWithChanges(1, {{1.01, -0.4, 0.03}}), pathWithChanges(1.2, {{1.01, 0.2, 0.03}})};
        VERIFY_SILENT(wrongCountOf(paths, 1, 2));
        VERIFY_SILENT(wrongCountOf(paths, 1, 2, true));
        Random random(1);
        QVERIFY(!analyse(MadeSensor().record(paths, random)).collisions.at(0).restitution);
    }

    void turnsOnlyASeparateSensorRound()
    {
        Random random(1);
        MeasuredMotion motion = MadeSensor().record(MadeHit().paths(), random);
        const std::vector<Vec2> positions = motion.bodies[1].positions;
        std::ranges::transform(positions, motion.bodies[1].positions.begin(), std::negate{});
        QVERIFY(analyse(motion).collisions.empty());
        QVERIFY(analyse(motion).corrections.empty());
        motion.hasSeparateSensors = true;
        const RunAnalysis analysis = analyse(motion);
        QCOMPARE(analysis.corrections.size(), 1U);
        QCOMPARE(analysis.corrections[0].kind, Correction::Kind::ReversedSensor);
        QVERIFY(analysis.motion.bodies[1].positions == positions);
        // Chosen stretches see the sensor as it was turned.
        const std::array chosen{ChosenStretches{{0.2, 0.9}, {1.1, 1.8}}};
        COMPARE_WITHIN(restitutionAt(analyse(motion, chosen)).value, 0.8, 0.02);
    }

    void tellsRoundedTimesFromGaps()
    {
        Random random(1);
        for (const double rate : {30.0, 75.0, 250.0}) {
            const RunAnalysis rounded =
                analyse(MadeSensor{.rate = rate, .timeDecimal = 0.01}.record(MadeHit().paths(), random));
            QCOMPARE(rounded.corrections.size(), 1U);
            COMPARE_WITHIN(correctedAmount(rounded, Correction::Kind::RoundedTimes) * rate, 1, 1e-3);
        }
        MeasuredMotion motion = MadeSensor{.rate = 100, .timeDecimal = 0.01}.record(MadeHit().paths(), random);
        QVERIFY(analyse(motion).corrections.empty());
        for (auto& [times, positions] : motion.bodies) {
            times.erase(times.begin() + 110);
            positions.erase(positions.begin() + 110);
        }
        QCOMPARE(correctedAmount(analyse(motion), Correction::Kind::RoundedTimes), -1);
        QCOMPARE(correctedAmount(analyse(motion), Correction::Kind::Gaps), 1);
    }

    void copesWithBodiesSeenAtOtherTimes()
    {
        Random random(1);
        const std::vector<TruePath> paths = MadeHit().paths();
        MeasuredMotion motion = MadeSensor().record(paths, random);
        motion.bodies[1] = MadeSensor{.rate = 23, .duration = 1.6}.record(paths, random).bodies[1];
        // The first is hidden during the collision.
        auto& [times, positions] = motion.bodies[0];
        times.erase(times.begin() + 45, times.begin() + 56);
        positions.erase(positions.begin() + 45, positions.begin() + 56);
        const RunAnalysis analysis = analyse(motion);
        QCOMPARE(analysis.collisions.size(), 1U);
        COMPARE_WITHIN(restitutionAt(analysis).value, 0.8, 0.02);
        QCOMPARE(correctedAmount(analysis, Correction::Kind::Gaps), 11);
    }

    void usesChosenStretches()
    {
        Random random(1);
        const MeasuredMotion motion = MadeSensor{.noise = 0}.record(MadeHit().paths(), random);
        const auto with = [&](FitStretch before, FitStretch after) {
            return analyse(motion, std::array{ChosenStretches{before, after}}).collisions;
        };
        const auto two = with({0.49, 0.53}, {1.3, 1.7});
        QCOMPARE(two.size(), 1U);
        QVERIFY(two[0].isChosen && two[0].before == FitStretch(0.49, 0.53));
        COMPARE_WITHIN(two[0].time, 1.007, 1e-9);
        COMPARE_WITHIN(two[0].bodies[0].before.flight.velocity, vec(0.6, 0), 1e-9);
        for (const FitStretch useless : {FitStretch{0.49, 0.51}, FitStretch{0.9, 0.2}, FitStretch{1.8, 1.9}}) {
            QVERIFY(!with(useless, {1.3, 1.7}).at(0).isChosen);
        }
        const auto added = with({0.1, 0.3}, {0.4, 0.6});
        QCOMPARE(added.size(), 2U);
        QVERIFY(added[0].isChosen && !added[1].isChosen);
    }

    void foundStretchesGiveTheSameWhenChosen()
    {
        Random random(1);
        const MeasuredMotion motion = MadeSensor().record(MadeHit().paths(), random);
        const RunAnalysis found = analyse(motion);
        const RunAnalysis again =
            analyse(motion, std::array{ChosenStretches{found.collisions.at(0).before, found.collisions.at(0).after}});
        QCOMPARE(restitutionAt(again).value, restitutionAt(found).value);
        QCOMPARE(restitutionAt(again).error, restitutionAt(found).error);
    }

    void velocitiesNeverReachAcrossACollision()
    {
        Random random(1);
        const MadeHit hit{.slowing = 0.05};
        const RunAnalysis analysis = analyse(MadeSensor{.noise = 0}.record(hit.paths(), random));
        const std::vector<Vec2> velocities = measuredVelocities(analysis, 0);
        QCOMPARE(velocities.size(), 101U);
        for (std::size_t row = 0; row < velocities.size(); ++row) {
            // The cart comes back at 0.12 m/s.
            const double delay = analysis.motion.bodies[0].times[row] - hit.time;
            COMPARE_WITHIN(velocities[row].x, delay < 0 ? 0.6 - 0.05 * delay : -0.12 + 0.05 * delay, 1e-9);
        }
    }

    void garbageGivesOnlyNumbers()
    {
        QVERIFY(analyse({}).collisions.empty());
        for (int seed = 0; seed < 1500; ++seed) {
            Random random(static_cast<std::uint64_t>(seed));
            const std::array chosen{ChosenStretches{{random.between(-1, 1), 1}, {random.between(0, 2), 1e14}}};
            const RunAnalysis analysis = analyse(garbageFrom(random), std::span(chosen).first(random.below(2)));
            QString texts;
            for (const MeasuredCollision& collision : analysis.collisions) {
                const MeasuredBalance balance = balanceOf(collision, {1, 2}).value_or(MeasuredBalance());
                texts += QString::number(collision.time) + momentumSentence(balance) + energySentence(balance);
            }
            if (const std::optional<MeasuredModel> model = modelOf(analysis, 0, {})) {
                QVERIFY(!findProblem(model->scene));
                texts += describe(partingOf(analysis, 0, *model));
            }
            QVERIFY2(!texts.contains("nan") && !texts.contains("inf"), qPrintable(texts));
            QVERIFY(std::ranges::all_of(measuredVelocities(analysis, 0),
                                        [](Vec2 velocity) { return std::isfinite(length(velocity)); }));
        }
    }

    void theSimulatedRecordingHasItsFourCollisions()
    {
        const Recording recording = simulatedRecording();
        QVERIFY(recording.isSimulated);
        QCOMPARE(recording.runs.size(), 4U);
        const std::array restitutions{0.95, 0.6, 0.0, 0.85};
        for (std::size_t index = 0; const RecordedRun& run : recording.runs) {
            QVERIFY(*run.values == *simulatedRecording().runs[index].values);
            const RunAnalysis analysis = analyse(std::get<MeasuredMotion>(motionOf(recording, run)));
            QCOMPARE(analysis.collisions.size(), 1U);
            QVERIFY(analysis.corrections.empty());
            COMPARE_WITHIN(restitutionAt(analysis).value, restitutions.at(index++), 0.015);
            const MeasuredBalance balance = balanceOf(analysis.collisions[0], run.masses).value_or(MeasuredBalance());
            QVERIFY(balance.before.energy.value > 0 && balance.momentumChange.value < 0.02 && balance.causes.empty());
        }
    }
};

CAROM_SUITE(AnalysisTest)
#include "tst_Analysis.moc"
