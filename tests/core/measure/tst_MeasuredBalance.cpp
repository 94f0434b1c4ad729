#include "core/measure/MeasuredText.h"
#include "core/text/Language.h"
#include "core/text/numbers/Formatting.h"
#include "tests/support/Checks.h"

using namespace carom;
using namespace carom::test;

namespace {

/// The velocities are in the order of a GateRun's readings.
MeasuredCollision collisionOnLine(std::array<double, 4> velocities, double error = 0)
{
    const auto [first, second, firstAfter, secondAfter] = velocities;
    MeasuredCollision collision =
        collisionAtGates({}, {{}, {first, second, firstAfter, secondAfter}}).value_or(MeasuredCollision());
    for (auto& [before, after] : collision.bodies) {
        before.velocityError.x = after.velocityError.x = error;
    }
    return collision;
}

MeasuredBalance balanceOnLine(std::array<double, 4> velocities, const Masses& masses, double error = 0)
{
    return balanceOf(collisionOnLine(velocities, error), masses).value_or(MeasuredBalance());
}

} // namespace

class MeasuredBalanceTest : public QObject {
    Q_OBJECT

private slots:
    void propagatesErrors()
    {
        const MeasuredBalance balance = balanceOnLine({2, -1, -1, 1.2}, {3, 4}, 0.01);
        COMPARE_NEAR(balance.before.momentum[0].value, 2);
        COMPARE_NEAR(balance.before.momentum[0].error, 0.05);
        COMPARE_NEAR(balance.before.energy.value, 8);
        COMPARE_WITHIN(balance.before.energy.error, std::hypot(0.06, 0.04), 1e-5);
        COMPARE_NEAR(balance.momentumChange.value, 0.2 / 10);
        COMPARE_NEAR(balance.momentumChange.error, 0.05 * std::sqrt(2) / 10);
        COMPARE_NEAR(balance.energyConverted.value_or(Uncertain()).value, 1 - 4.38 / 8);
        QVERIFY(balance.causes.empty());
        QVERIFY(!balanceOf(collisionOnLine({2, -1, -1, 1.2}), {3, std::nullopt}));
    }

    void namesLikelyCauses()
    {
        using enum LikelyCause::Kind;
        const MeasuredBalance wrongMass = balanceOnLine({1, 0, 0.3, 1}, {1, 1}, 0.001);
        QCOMPARE(wrongMass.causes.at(0).kind, MassRatio);
        COMPARE_NEAR(wrongMass.causes[0].massRatio.value, 0.7);
        QVERIFY(balanceOnLine({1, 0, 0.3, 1}, {1, 1}, 0.1).causes.empty());
        QCOMPARE(balanceOnLine({0.6, 0, 0.2, 0.4}, {1, 2}).causes.at(0).kind, Direction);
        QCOMPARE(balanceOnLine({0, 0, -0.4, 0.2}, {1, 2}).causes.at(0).kind, PushedApart);
    }

    void readsLightGates()
    {
        const GateRun run{{}, {0.1, 0, -0.5, 0.25}};
        QVERIFY(!collisionAtGates({{}, true}, run));
        QVERIFY(!collisionAtGates({}, {{}, {1, 0, 0, std::nullopt}}));
        const MeasuredCollision collision = collisionAtGates({{}, true, 0.05}, run).value_or(MeasuredCollision());
        COMPARE_NEAR(collision.bodies.at(0).before.flight.velocity.x, 0.5);
        COMPARE_NEAR(collision.bodies[1].before.flight.velocity.x, 0);
        COMPARE_NEAR(collision.bodies[0].after.flight.velocity.x, -0.1);
        COMPARE_NEAR(collision.restitution.value_or(Uncertain()).value, 0.6);
        QVERIFY(!collisionOnLine({0, 0, -1, 1}).restitution);
    }

    void showsNoMoreDigitsThanTheErrorAllows()
    {
        QCOMPARE(formatUncertain({1.2234, 0.031}), "1.22 ± 0.03");
        QCOMPARE(formatUncertain({1.2234, 0.0123}), "1.223 ± 0.012");
        QCOMPARE(formatUncertain({1.2234, 0.0198}), "1.22 ± 0.02");
        QCOMPARE(formatUncertain({1.2234, 0.097}), "1.22 ± 0.10");
        QCOMPARE(formatUncertain({-0.001, 0.04}), "0.00 ± 0.04");
        QCOMPARE(formatUncertain({-1234, 56}), "−1230 ± 60");
        QCOMPARE(formatUncertain({2.345e-6, 4e-8}), "(2.35 ± 0.04)×10⁻⁶");
        QCOMPARE(formatUncertain({1.2234, 0}), "1.22");
        QCOMPARE(formatUncertain({-0.0, 0}), "0");
    }

    void wordsTheBalance()
    {
        const MeasuredBalance lossy = balanceOnLine({2, -1, -1, 1.2}, {3, 4}, 0.01);
        QCOMPARE(momentumSentence(lossy), "The momentum changed by (2.0 ± 0.7) %.");
        QCOMPARE(energySentence(balanceOnLine({1, 0, 0.5, 0.5}, {1, 1})),
                 "50 % of the kinetic energy was converted: e = 0.");
        QCOMPARE(energySentence(balanceOnLine({1, 0, -0.5, 1.5}, {1, 1})), "The kinetic energy grew by 150 %: e = 2.");
        QCOMPARE(energySentence(balanceOnLine({0, 0, -0.4, 0.2}, {1, 2})),
                 "There was next to no kinetic energy before, and " + withUnit("0.12", u"J") + " afterwards.");
        QCOMPARE(describe(Parting{1, 0.0123}),
                 "At the end, body 2 is " + withUnit("12", u"mm") + " away from its model.");
    }

    void usesTheLanguagesDecimalMark()
    {
        Translation translation(Language::German);
        const QString text = formatUncertain({1.2234, 0.031});
        translation.switchTo(Language::English);
        QCOMPARE(text, "1,22 ± 0,03");
    }
};

CAROM_SUITE(MeasuredBalanceTest)
#include "tst_MeasuredBalance.moc"
