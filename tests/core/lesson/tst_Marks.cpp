#include "core/io/BuiltInLessons.h"
#include "core/lesson/Answers.h"
#include "core/physics/BeforeAndAfter.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

using namespace carom;
using namespace carom::test;

class MarksTest : public QObject {
    Q_OBJECT

    static Outcome outcomeOf(const Scene& scene, Moment end = {}, bool centreOfMassFrame = false)
    {
        return {std::make_shared<const Scene>(scene), end, centreOfMassFrame};
    }

    static bool isMarkedRight(const Scene& scene, const QString& formula, double given, const QString& unit = {})
    {
        const Question question{.text = {}, .kind = Question::Kind::Number, .formula = formula, .unit = unit};
        return markOf({given}, question, outcomeOf(scene)) == true;
    }

    /// Ball 2 leaves at √3 m/s and −30°, and ball 1 at 1 m/s and 60°.
    static Scene glancingHit() { return SceneBuilder::open().ball({1, 2}, {2, 0}).ball({3, 1.75}); }

    /// Those of the formulas that are not exactly zero.
    static QString notZero(const Outcome& outcome, const QStringList& formulas)
    {
        QStringList found;
        for (const QString& formula : formulas) {
            if (const std::optional<double> value = outcome.evaluate(formula); value != 0.0) {
                found << QStringLiteral("%1 is %2").arg(formula).arg(value.value_or(std::nan("")));
            }
        }
        return found.join(", ");
    }

    /// The pair as each of the simulations runs it.
    static std::vector<Scene> inEveryWay(const Scene& pair)
    {
        std::vector<Scene> scenes(5, pair);
        scenes[1].track = false;
        scenes[2].stiffness = scenes[3].stiffness = 1e5;
        scenes[3].sections = scenes[4].sections = {{5.9}, {1, 0, 0.5}};
        return scenes;
    }

private slots:
    void aNumberIsRightWithinTwoPerCentOrAsARounding_data()
    {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<double>("given");
        QTest::addColumn<bool>("isRight");
        const auto add = [](const char* formula, std::initializer_list<double> right,
                            std::initializer_list<double> wrong) {
            for (const auto& [numbers, isRight] : {std::pair(right, true), {wrong, false}}) {
                for (const double given : numbers) {
                    QTest::addRow("%s: %g", formula, given) << QString(formula) << given << isRight;
                }
            }
        };
        add("vx1", {1.96, 2.04}, {1.9599, 2.0401, -2, 362});
        add("10.547", {11, 10.5, 10.55, 10.4}, {10, 10.9, 11.1});
        add("-0.0125", {-0.013}, {-0.012, -0.01, 0.0125});
        add("1449", {1400, 1450}, {1000, 1500});
        add("0", {0}, {1e-9});
        add("vy2'", {-0.87}, {0.87});
        add("v2'", {1.73, -1.7}, {2, 361.7});
        add("100*abs(vy2')", {87, -87}, {90});
        add("p2'/m2", {-1.73}, {-2});
        add("-v2'", {-1.73}, {1.73});
        add("v1-v1'", {1}, {-1});
        add("E2'", {1.5}, {-1.5});
        add("m2*v2'^2/2", {1.5}, {-1.5});
        add("angle2'", {-30, 330, 330.5, 690, -390}, {30, 325, 150});
        add("angle1", {0, 360, -360}, {1, 359});
        add("angle2'+180", {150, -210}, {-150});
        add("turn1'", {60, -60}, {300, 420});
        add("abs(angle2')", {30, -30}, {330, 390});
    }

    void aNumberIsRightWithinTwoPerCentOrAsARounding()
    {
        QFETCH(QString, formula);
        QFETCH(double, given);
        QFETCH(bool, isRight);
        QCOMPARE(isMarkedRight(glancingHit(), formula, given), isRight);
    }

    void aForceMayHaveItsSignButATimeMayNot()
    {
        const Scene airbag = builtInLesson("airbag").scene;
        QVERIFY(isMarkedRight(airbag, "meanForce'", -3000, "N") && isMarkedRight(airbag, "meanForce'", 3000, "N"));
        QVERIFY(isMarkedRight(airbag, "sqrt(4)", 2, "s") && !isMarkedRight(airbag, "sqrt(4)", -2, "s"));
    }

    /// Masses and speeds are tenths, so whole numbers tell when the momenta cancel.
    void cartsWhoseMomentaCancelStandStill()
    {
        int pairs = 0;
        for (const int m1 : {1, 2, 3, 7, 12, 35}) {
            for (const int m2 : {1, 3, 6, 15, 21}) {
                for (const int share : {1, 3, 7}) {
                    const Scene pair = SceneBuilder::open()
                                           .cart(2, m2 * share / 10.0, m1 / 10.0)
                                           .cart(3, -m1 * share / 10.0, m2 / 10.0);
                    for (Scene scene : inEveryWay(pair)) {
                        VERIFY_SILENT(notZero(outcomeOf(scene), {"px", "px'", "Q'", "E-E'", "vx1+vx1'"}));
                        for (const bool sticks : {true, false}) {
                            scene.stick = sticks;
                            scene.restitution = 0;
                            const Outcome outcome = outcomeOf(scene);
                            VERIFY_SILENT(
                                notZero(outcome, {"vx1'", "vx2'", "E'", "px'", "moving'", "E-Q'", "vx1'>0", "vx1'<0"}));
                            QVERIFY(run(scene, outcome.time() + 1).frame.balls[0].velocity == Vec2{});
                            ++pairs;
                        }
                    }
                }
            }
        }
        QCOMPARE(pairs, 900);
    }

    /// The first cart stops if its mass is e times the other's.
    void aCartThatHandsAllOnStandsStill()
    {
        for (const int percent : {10, 30, 60, 70, 100}) {
            for (const int mass : {1, 3, 7, 11}) {
                const Scene pair = SceneBuilder::open()
                                       .cart(2, 1.3, percent * mass / 1000.0)
                                       .cart(3, 0, mass / 10.0)
                                       .restitution(percent / 100.0);
                for (const Scene& scene : inEveryWay(pair)) {
                    VERIFY_SILENT(notZero(outcomeOf(scene), {"vx1'", "E1'", "px2'-px"}));
                }
            }
        }
    }

    void aPushThatJustStopsACartLeavesItAtRest()
    {
        for (const int mass : {1, 5, 12, 150'000}) {
            for (const int from : {0, 1, 7, 33}) {
                for (const int duration : {1, 2, 3, 6}) {
                    const Push push{0, -3.0 * mass / 10, from / 10.0, (from + duration) / 10.0};
                    Scene scene = SceneBuilder::open(20).cart(1, 3 * duration / 10.0, mass / 10.0).push(push);
                    for (const double time : {push.until, 9.0}) {
                        VERIFY_SILENT(notZero(outcomeOf(scene, Moment::atTime(time)), {"vx1'", "E'", "E+work'"}));
                    }
                    scene.pushes[0].until += 1;
                    VERIFY_SILENT(notZero(outcomeOf(scene, Moment::atTime(push.until)), {"vx1'", "px'"}));
                    scene.pushes[0].until = (from + 2 * duration) / 10.0;
                    VERIFY_SILENT(notZero(outcomeOf(scene, Moment::atTime(9)), {"work'", "vx1+vx1'"}));
                }
            }
        }
    }

    /// Uphill, 0.3 m/s² take away 0.3 m/s in 1 s: all that the third cart has, and the others as they stick.
    void aCartThatTurnsDuringAnotherEventStandsStill()
    {
        const Scene scene = SceneBuilder::walled(12)
                                .cart(3, 0.9, 0.2)
                                .cart(4.5, -0.1, 0.3)
                                .cart(6, 0.3, 0.6)
                                .stick()
                                .sections({{12, 30}}, 0.6);
        VERIFY_SILENT(notZero(outcomeOf(scene, Moment::atTime(1)), {"vx1'", "vx2'", "vx3'", "E'"}));
    }

    /// It stops the rear cart with the energy m₁(m₁ + m₂)v²/2m₂.
    void aSpringThatJustStopsACartLeavesItAtRest()
    {
        for (const int m1 : {1, 3, 7}) {
            for (const int speed : {1, 3, 7, 9}) {
                const Scene pair = SceneBuilder::open()
                                       .cart(2, speed / 10.0, m1 / 10.0)
                                       .cart(2.5, speed / 10.0, 0.5)
                                       .spring({0, 1, m1 * (m1 + 5) * speed * speed / 1e4, 0.1});
                for (const Scene& scene : inEveryWay(pair)) {
                    VERIFY_SILENT(notZero(outcomeOf(scene, Moment::atTime(0.2)), {"vx1'", "Q'+spring1"}));
                }
            }
        }
    }

    void fromTheCentreOfMassAStuckPairStandsStill()
    {
        for (const double mass : {0.1, 0.3, 0.7, 1.1}) {
            const Scene scene = SceneBuilder::open().cart(1, 1.7, mass).cart(3, 0.3, 0.9).stick();
            VERIFY_SILENT(notZero(outcomeOf(scene, {}, true), {"vx1'", "vx2'", "px", "px'", "E'"}));
        }
    }

    void aTrulySmallValueIsNotZero()
    {
        const Scene nearly = SceneBuilder::open().cart(1, 3, 0.1).cart(3, -0.9999999996, 0.3).stick();
        COMPARE_WITHIN(outcomeOf(nearly).evaluate("vx1'").value_or(0), 3e-10, 1e-15);
        QVERIFY(!isMarkedRight(nearly, "vx1'", 0));
        const Scene giant = SceneBuilder::open().cart(1, 1, 1e11).cart(3);
        COMPARE_WITHIN(outcomeOf(giant).evaluate("vx1-vx1'").value_or(0), 2e-11, 1e-15);
        QCOMPARE(outcomeOf(giant).evaluate("vx1'<vx1 and not vx1'=vx1"), 1.0);
        const Scene braked = SceneBuilder::open().cart(1, 1.2000000001, 0.5).push({0, -3, 0.1, 0.3});
        COMPARE_WITHIN(outcomeOf(braked, Moment::atTime(1)).evaluate("vx1'").value_or(0), 1e-10, 1e-14);
    }

    void anAsteroidGivesTheMoonAllItsMomentum()
    {
        const Scene pair = SceneBuilder::open().cart(1, 2e4, 5e12).cart(3, 0, 7.36e22).stick();
        for (Scene scene : inEveryWay(pair)) {
            scene.stiffness = scene.isSoft() ? 1e26 : rigid;
            const Outcome outcome = outcomeOf(scene);
            COMPARE_WITHIN(outcome.evaluate("vx2'").value_or(0) / (1e17 / (7.36e22 + 5e12)), 1, 1e-13);
            const BeforeAndAfterRow total = beforeAndAfterOf(scene, outcome.impacts()).total;
            COMPARE_WITHIN(total.after.momentum.x / 1e17, 1, 1e-13);
        }
    }

    void aFormulaWithoutMeaningHasNoValue()
    {
        const Outcome outcome = outcomeOf(glancingHit());
        for (const char* formula : {"asin(2)", "asin(-1.000001)", "1 2", "1 .5", "2 e3", "m 1", "1   2"}) {
            QVERIFY2(!outcome.evaluate(formula), formula);
        }
        QCOMPARE(outcome.evaluate(" asin( (0.1 + 0.2) / 0.3 )  "), 90.0);
        QCOMPARE(outcome.evaluate("not  m1 > 1 and  vx1 = 2"), 1.0);
    }
};

CAROM_SUITE(MarksTest)
#include "tst_Marks.moc"
