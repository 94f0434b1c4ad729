#include "core/io/BuiltInLessons.h"
#include "core/lesson/versions/TypedValues.h"
#include "tests/core/lesson/Worksheets.h"
#include "tests/support/Checks.h"

using namespace carom;
using namespace carom::test;
using namespace carom::test::worksheets;

/// What the versions of a teacher's own lesson may change.
class VariedValuesTest : public QObject {
    Q_OBJECT

    /// 2 kg at 3 m/s stick to 5 kg at −1.5 m/s.
    static Scene lightAndHeavy() { return SceneBuilder::open().cart(1, 3, 2).cart(4, -1.5, 5).stick(); }

    /// Those of the names that have another value in some version, found without asking Versions::values.
    static QString changing(const Versions& versions, std::size_t question = 0)
    {
        QStringList names =
            QString("m1 m2 vx1 vx2 vy1 x1 x2 y2 r1 r2 e k g spring1 push1 pushTime1 friction1").split(' ');
        names.removeIf([&](const QString& name) {
            return std::ranges::all_of(versions.sheets, [&](const Exercises& sheet) {
                return sheet[question].outcome->evaluate(name) == versions.sheets[0][question].outcome->evaluate(name);
            });
        });
        return names.join(' ');
    }

private slots:
    void typedValuesFollowOnceTheyAreMadeQuantities()
    {
        const auto [lesson, changes] =
            withQuantities(asking("200 g at 32 cm/s meet 500 g at −21 cm/s.", "100*vx1'", "cm/s"), stickingCarts());
        QCOMPARE(changes.last().simplified(), "−21 cm/s → Velocity of cart 2");
        const Versions versions = forClass(stickingCarts(), lesson);
        QCOMPARE(countAnswers(versions), studentsInClass);
        for (const std::vector<Exercise>& sheet : versions.sheets) {
            const Ball& a = sheet[0].scene->balls[0];
            const Ball& b = sheet[0].scene->balls[1];
            QCOMPARE(textOf(sheet[0].question.text, *sheet[0].outcome).simplified(),
                     QString("%1 g at %2 cm/s meet %3 g at −%4 cm/s.")
                         .arg(1000 * a.mass)
                         .arg(100 * a.velocity.x)
                         .arg(1000 * b.mass)
                         .arg(-100 * b.velocity.x));
            const double common = (a.mass * a.velocity.x + b.mass * b.velocity.x) / (a.mass + b.mass);
            COMPARE_NEAR(sheet[0].outcome->evaluate("vx1'").value_or(0), common);
            QVERIFY(common < 0);
        }
    }

    void typedNumbersAreMatchedToQuantities()
    {
        const auto made = [](const Scene& scene, const QString& text) {
            return withQuantities(text, Outcome(std::make_shared<const Scene>(scene), {}));
        };
        QCOMPARE(made(lightAndHeavy(), "Cart 2 (5.0 kg) at 1.5 m s⁻¹, 2,0 kg at 3 m s^-1; 7 kg, 0.214 m/s, 50 %."),
                 "Cart 2 ({m2} kg) at {abs(vx2)} m s⁻¹, {m1} kg at {vx1} m s^-1; 7 kg, {abs(vx1')} m/s, 50 %.");
        QCOMPARE(made(SceneBuilder::open().cart(1, 3, 2).cart(4, 0, 2), "2 kg hit 2 kg, v²/2g"),
                 "{m1} kg hit {m2} kg, v²/2g");
    }

    void onlyInsertedOrTickedValuesChange_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("ticked");
        QTest::addColumn<QString>("changed");
        for (const char* text :
             {"The masses are 2 and 5 kg.", "A two-kilogram cart hits a five-kilogram cart.",
              "A 2.0 kg cart at 3.0 m s⁻¹ hits a 5 kg cart.", "2 kg of {m1+m2} kg have {px1} N s."}) {
            QTest::newRow(text) << text << "" << "";
        }
        QTest::newRow("one mass") << "{1000*m1} g at 3 m/s hit 5 kg." << "" << "m1";
        QTest::newRow("typed too") << "{m1} kg. The 2000 g cart is first." << "" << "";
        QTest::newRow("a typed total") << "{m1} kg at {vx1} m/s become a pair of 7 kg." << "" << "";
        QTest::newRow("a typed result") << "{m1} kg. Is it 0.21 m/s?" << "" << "";
        QTest::newRow("a typed share") << "{m1} kg. Is it 99 %?" << "vx2" << "vx2";
        QTest::newRow("harmless") << "{m1} kg, 90° from the wall, with a radius of 25 cm." << "" << "m1";
        QTest::newRow("speeds") << "At {v1} and {abs(vx2)} m/s." << "" << "vx1 vx2";
        QTest::newRow("a small multiple") << "{m2} kg at {vx1} m/s, and one half as fast." << "" << "m2";
        QTest::newRow("ticked") << "The first has 2 kg." << "m2 v1" << "m2 vx1";
        QTest::newRow("both") << "{m1} kg" << "vx2" << "m1 vx2";
        QTest::newRow("all") << "See the table." << "all" << "m1 m2 vx1 vx2";
    }

    void onlyInsertedOrTickedValuesChange()
    {
        QFETCH(QString, text);
        QFETCH(QString, ticked);
        QFETCH(QString, changed);
        Lesson lesson = asking(text, "vx1'");
        lesson.ticked = ticked.split(' ', Qt::SkipEmptyParts);
        const Versions versions = forClass(lightAndHeavy(), lesson, 8);
        QCOMPARE(changing(versions), changed);
        QCOMPARE(describeShortfall(versions).contains("All versions have the same values"), changed.isEmpty());
        for (const VersionValue& value : versions.values) {
            QCOMPARE(value.varies, changed.contains(value.names.front()));
        }
    }

    void whatVariesAndWhatDoesNotIsSaid()
    {
        QCOMPARE(describeVariation(forClass(lightAndHeavy(), asking("{m2} kg, {vx1} m/s", "vx1'"), 4)),
                 "The versions differ in m₂. The same in all: m₁, v₁ and v₂, and every other value. Not changed, since "
                 "the outcome or a ratio to another value rests on it: v₁.");
    }

    void aTypedNumberThatWouldNotFollowIsNamedAndNoBuiltInLessonHasOne()
    {
        Lesson lesson = asking("{m1} kg hit 5 kg.", "vx1'");
        lesson.questions[0].explanation = Wording::inAnyLanguage("The 7 kg go at −0.214 m/s.");
        QVERIFY(describeShortfall(forClass(lightAndHeavy(), lesson, 2))
                    .simplified()
                    .contains("not follow: 7 kg; 0.214 m/s."));
        for (const QString& id : lessonIds()) {
            const LoadedScene loaded = builtInLesson(id);
            VERIFY_SILENT(forClass(loaded.scene, *loaded.lesson, 1).typedAtRisk.join(' '));
        }
    }

    void aValueMustBeInsertedWhereItHoldsAndInEveryLanguage()
    {
        Lesson lesson = asking("{m1} kg", "vx1'");
        lesson.questions.push_back(asking("Now cart 1 has 3.3 kg.", "vx1'").questions.front());
        lesson.questions[1].settings = {{ValueName::of(u"m", 0), 3.3}};
        lesson.questions[1].explanation = Wording::inAnyLanguage("{m1} kg and {m2} kg");
        const Versions versions = forClass(lightAndHeavy(), lesson, 6);
        QCOMPARE(changing(versions, 0), "m1");
        QCOMPARE(changing(versions, 1), "");
        lesson.questions[0].text.versions = {{"en", "{m1} kg"}, {"de", "2 kg"}};
        QCOMPARE(changing(forClass(lightAndHeavy(), lesson, 6)), "");
    }

    /// Whatever is ticked, in scenes with every kind of given, nothing else changes.
    void nothingChangesUnticked()
    {
        const std::vector<Scene> scenes{
            SceneBuilder::open().cart(1, 1.3, 0.7).cart(3, 0.2, 1.1).restitution(0.6).soft(900),
            SceneBuilder::open().cart(3, 0, 0.7).cart(3.5, 0, 1.1).spring({0, 1, 6, 1}),
            SceneBuilder::open(30).cart(1, 2, 1.3).sections({{30, 0, 0.05}}).push({0, 3, 0.5, 1.2}),
            SceneBuilder::open().ball({1, 2}, {1.5, 0}, 2.3).ball({3, 2.3}, {}, 1.1)};
        Random random(5);
        for (int round = 0; round < 60; ++round) {
            Lesson lesson = asking("After 2 s?", "v1'");
            lesson.questions[0].end = Moment::atTime(2);
            for (const QString& name :
                 QString("m1 m2 vx1 vx2 y2 e k spring1 push1 pushTime1 friction1 ratios").split(' ')) {
                lesson.ticked += random.below(3) == 0 ? QStringList{name} : QStringList();
            }
            const Versions versions = forClass(scenes[round % scenes.size()], lesson, 4);
            for (const QString& name : changing(versions).split(' ', Qt::SkipEmptyParts)) {
                QVERIFY2(lesson.ticked.contains(name), qPrintable(name + " in round " + QString::number(round)));
            }
            for (const Exercises& sheet : versions.sheets) {
                QCOMPARE(sheet[0].outcome->time(), 2.0);
            }
        }
    }

    void aCrowdChangesOnlyByWhatIsTicked()
    {
        Lesson lesson = asking("After 1 s, with {m1} kg?", "E'");
        lesson.questions[0].end = Moment::atTime(1);
        QCOMPARE(changing(forClass(rackScene(5), lesson, 3)), "");
        lesson.ticked = QStringList{"m", "v"};
        QCOMPARE(changing(forClass(rackScene(5), lesson, 3)), "m1 m2");
        lesson.ticked = QStringList{"v", "t"};
        QCOMPARE(changing(forClass(rackScene(5), lesson, 3)), "vx1");
    }

    void aStarredChoiceLetsOnlyTickedValuesChange()
    {
        Lesson lesson = asking("{m1} kg at {vx1} m/s, {m2} kg at {vx2} m/s", "vx1'");
        lesson.questions.push_back(
            {Wording::inAnyLanguage("Which has more kinetic energy?"),
             Question::Kind::Choice,
             {{Wording::inAnyLanguage("The light one"), "1"}, {Wording::inAnyLanguage("The heavy one"), "0"}}});
        const Versions versions = forClass(lightAndHeavy(), lesson, 12);
        QCOMPARE(changing(versions), "");
        QVERIFY(describeShortfall(versions).contains("right on your word"));
        lesson.ticked = QStringList{"m2"};
        const Versions ticked = forClass(lightAndHeavy(), lesson, 12);
        QCOMPARE(changing(ticked), "m2");
        for (const Exercises& sheet : ticked.sheets) {
            QVERIFY(sheet[1].scene->balls[1].mass * 1.5 * 1.5 < 2 * 3 * 3);
        }
    }

    void choicesAreShuffledOnlyWhenAskedAndOneCanKeepItsPlace()
    {
        Lesson lesson;
        lesson.questions = {{Wording::inAnyLanguage("Energy?"), Question::Kind::Choice}};
        for (const char* text : {"Smaller", "Greater", "None of the above", "The same"}) {
            lesson.questions[0].choices.push_back({Wording::inAnyLanguage(text), "0"});
        }
        lesson.questions[0].choices[2].keepsPlace = true;
        const auto ordersOf = [&] {
            QSet<QString> orders;
            for (const Exercises& sheet : forClass(lightAndHeavy(), lesson, mostVariants).sheets) {
                QString initials;
                for (const Choice& choice : sheet[0].question.choices) {
                    initials += choice.text.text().front();
                }
                orders << initials;
            }
            return orders;
        };
        QCOMPARE(ordersOf(), QSet<QString>{"SGNT"});
        lesson.shuffles = true;
        QCOMPARE(ordersOf(), QSet<QString>({"SGNT", "STNG", "GSNT", "GTNS", "TSNG", "TGNS"}));
    }

    void aSimpleRatioIsKeptUnlessRatiosAreTicked()
    {
        const Scene scene = SceneBuilder::open().cart(1, 1.5, 2).cart(3);
        Lesson lesson = asking("Cart 1 ({m1} kg) is twice as heavy as cart 2 ({m2} kg).", "vx2'");
        const auto keepsRatio = [](const Exercises& sheet) {
            return sheet[0].scene->balls[0].mass == 2 * sheet[0].scene->balls[1].mass;
        };
        const Versions versions = forClass(scene, lesson, 8);
        QCOMPARE(changing(versions), "m1 m2");
        QVERIFY(std::ranges::all_of(versions.sheets, keepsRatio));
        lesson.ticked << ticks::ratios;
        QCOMPARE(countAnswers(forClass(scene, lesson, 8)), 8);
    }
};

CAROM_SUITE(VariedValuesTest)
#include "tst_VariedValues.moc"
