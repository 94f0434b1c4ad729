#include "core/io/BuiltInLessons.h"
#include "core/lesson/Answers.h"
#include "core/lesson/TaskLesson.h"
#include "core/lesson/versions/WorksheetVariants.h"
#include "tests/core/lesson/Worksheets.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"
#include "tests/support/TaskCheck.h"

#include <QRegularExpression>

using namespace carom;
using namespace carom::test;
using namespace carom::test::worksheets;

class VersionsTest : public QObject {
    Q_OBJECT

    static bool isRound(double value, int digits = 3)
    {
        return std::abs(QString::number(value, 'g', digits).toDouble() - value) <= 1e-9 * std::abs(value);
    }

private slots:
    void aTasksSceneGoesOnShowingTheNumbersOfItsText()
    {
        const TaskAnswer answer(taskWith({Task::Kind::Stick}, {"m1=1", "vx1=3", "m2=2", "vx2=0", "vx1'"}));
        const TaskScene built = TaskScene::of(answer);
        Lesson lesson = lessonOf(answer, built);
        lesson.ticked = {"all"};
        const Versions versions = std::get<Versions>(versionsOf(*built.scene, lesson, 3));
        QVERIFY(versions.sheets.size() == 3 && *versions.sheets.back().front().scene == *built.scene);
    }

    void everyLessonHasRoundGivensAndShuffledChoices_data()
    {
        QTest::addColumn<QString>("id");
        for (const QString& id : lessonIds()) {
            if (builtInLesson(id).scene.ballCount() <= 20) { // A gas has random givens, and takes seconds.
                QTest::newRow(qPrintable(id)) << id;
            }
        }
    }

    /// LessonNumbers checks their answers, and that these all differ.
    void everyLessonHasRoundGivensAndShuffledChoices()
    {
        QFETCH(QString, id);
        const LoadedScene loaded = builtInLesson(id);
        const Versions versions = forClass(loaded.scene, *loaded.lesson);
        VERIFY_SILENT(describeShortfall(versions));
        for (std::size_t place = 0; place < loaded.lesson->questions.size(); ++place) {
            const Exercise& own = versions.sheets.front()[place];
            std::set<std::size_t> placesOfFirstChoice;
            for (const std::vector<Exercise>& sheet : versions.sheets) {
                const Exercise& exercise = sheet[place];
                QVERIFY(fits(exercise.question, *exercise.outcome));
                for (const char* given :
                     {"m1", "m2", "vx1", "vx2", "vy1", "vy2", "e", "spring1", "push1", "friction2"}) {
                    const double value = exercise.outcome->evaluate(given).value_or(0);
                    QVERIFY2(isRound(value) || !isRound(own.outcome->evaluate(given).value_or(0)), given);
                }
                const std::vector<Choice>& choices = exercise.question.choices;
                for (const Choice& choice : own.question.choices) {
                    QVERIFY(std::ranges::count(choices, choice) == 1);
                    QCOMPARE(isRight(choice, exercise.question, *exercise.outcome),
                             isRight(choice, own.question, *own.outcome));
                }
                if (!choices.empty()) {
                    placesOfFirstChoice.insert(std::ranges::find(choices, own.question.choices[0]) - choices.begin());
                }
                for (std::size_t choice = 0; choice < choices.size(); ++choice) {
                    static const QRegularExpression ofTheOthers("^(Both|Neither|None.*|All can happen)\\.?$");
                    const Choice& written = own.question.choices[choice];
                    QVERIFY(choices[choice] == written || !written.text.versions["en"].contains(ofTheOthers));
                }
            }
            QCOMPARE(std::ssize(placesOfFirstChoice),
                     std::ranges::count(own.question.choices, false, &Choice::keepsPlace));
        }
    }

    void aSpringGivesOtherSpeedsAndKeepsTheRatioOfMasses()
    {
        const Scene scene = SceneBuilder::open().cart(3).cart(3.5, 0, 3).spring({0, 1, 6, 1});
        const Versions versions = forClass(scene, asking({}, "vx1'"));
        QCOMPARE(countAnswers(versions), studentsInClass);
        for (const std::vector<Exercise>& sheet : versions.sheets) {
            const double mass = sheet[0].scene->balls[0].mass;
            const double energy = sheet[0].scene->springs[0].energy;
            QVERIFY(isRound(mass, 2) && isRound(energy, 2));
            COMPARE_NEAR(sheet[0].outcome->evaluate("vx1'/vx2'").value_or(0), -3);
            COMPARE_NEAR(sheet[0].outcome->evaluate("vx1'").value_or(0), -std::sqrt(1.5 * energy / mass));
        }
    }

    void underGravityTheHeightChanges()
    {
        const Scene scene =
            SceneBuilder::open().cart(1, 0, 2, 0.1).cart(4, 0, 1, 0.1).stick().sections({{2, -30}, {4}});
        const Versions versions = forClass(scene, asking({}, "vx2'"));
        QCOMPARE(countAnswers(versions), studentsInClass);
        for (const std::vector<Exercise>& sheet : versions.sheets) {
            const Scene& own = *sheet[0].scene;
            const double height = (2 - own.balls[0].position.x) / 2;
            QVERIFY(isRound(height) && own.gravity == 9.81 && own.balls[1].velocity.x == 0);
            const double share = own.balls[0].mass / (own.balls[0].mass + own.balls[1].mass);
            COMPARE_WITHIN(sheet[0].outcome->evaluate("vx2'").value_or(0), std::sqrt(2 * 9.81 * height) * share, 1e-9);
        }
    }

    void pushesAndFrictionFollow()
    {
        Lesson lesson = asking({}, "vx1'");
        lesson.questions[0].end = Moment::atTime(3);
        const Versions pushed = forClass(SceneBuilder::open().cart(1, 1).push({0, -3, 1, 2}), lesson);
        QCOMPARE(countAnswers(pushed), studentsInClass);
        for (const std::vector<Exercise>& sheet : pushed.sheets) {
            const Ball& cart = sheet[0].scene->balls[0];
            const Push& push = sheet[0].scene->pushes[0];
            const double velocity = cart.velocity.x + push.force * (push.until - push.from) / cart.mass;
            COMPARE_WITHIN(sheet[0].outcome->evaluate("vx1'").value_or(0), velocity, 1e-9);
            QVERIFY(velocity < 0);
        }
        const Versions rough = forClass(SceneBuilder::open().cart(1, 1).sections({{6, 0, 0.2}}), asking({}, "slide1'"));
        QCOMPARE(countAnswers(rough), studentsInClass);
        for (const std::vector<Exercise>& sheet : rough.sheets) {
            const double speed = sheet[0].scene->balls[0].velocity.x;
            COMPARE_WITHIN(sheet[0].outcome->evaluate("slide1'").value_or(0), speed * speed / (2 * 0.2 * 9.81), 1e-9);
        }
    }

    void manyValuesThatLieCloseStillChangeAndKeepTheirOrder()
    {
        const Scene road =
            SceneBuilder::open(30).cart(3, 10, 1200, 2).cart(16, 0, 800, 2).stick().sections({{12}, {18, 0, 0.4}});
        Lesson lesson = asking({}, "slide2'");
        lesson.questions.resize(3, lesson.questions.front());
        lesson.questions[1].settings = {
            {ValueName::of(u"m", 0), 1000}, {ValueName::of(u"vx", 0), 12}, {ValueName::of(u"m", 1), 1400}};
        lesson.questions[2].settings = {{ValueName::of(u"m", 0), 1500}, {ValueName::of(u"vx", 0), 14}};
        lesson.questions[2].end = Moment::atTime(3.2);
        const Versions versions = forClass(road, lesson);
        QVERIFY(countAnswers(versions, 0) == studentsInClass && countAnswers(versions, 2) == studentsInClass);
        for (const std::vector<Exercise>& sheet : versions.sheets) {
            const auto mass = [&](std::size_t question, BallIndex cart) {
                return sheet[question].scene->balls[cart].mass;
            };
            QVERIFY(mass(0, 1) < mass(1, 0) && mass(1, 0) < mass(0, 0) && mass(0, 0) < mass(1, 1));
            QVERIFY(mass(1, 1) == mass(2, 1) && mass(2, 1) < mass(2, 0));
            QVERIFY(isRound(mass(2, 0), 2) && isRound(sheet[2].scene->balls[0].velocity.x, 2));
            QCOMPARE(sheet[2].outcome->evaluate("vx2'"), 0.0);
        }
    }

    void versionsAreRoundInTheScenesUnits()
    {
        Scene train = SceneBuilder::open(200).cart(20, 20, 150'000, 10).cart(120, 0, 50'000, 10).stick();
        train.units = {{Dimension::Mass, "t"}, {Dimension::Speed, "km/h"}};
        Lesson lesson = asking({}, "vx2'*3.6", "km/h");
        lesson.questions.push_back(lesson.questions.front());
        lesson.questions[1].settings = {{ValueName::of(u"vx", 0), 15}};
        const Versions versions = forClass(train, lesson, 12);
        QVERIFY(countAnswers(versions, 0) == 12 && countAnswers(versions, 1) == 12);
        for (const std::vector<Exercise>& sheet : versions.sheets) {
            for (const Exercise& exercise : sheet) {
                const Ball& engine = exercise.scene->balls[0];
                QVERIFY(exercise.scene->units == train.units);
                QVERIFY2(isRound(engine.velocity.x * 3.6, 2) && isRound(engine.mass / 1000, 2),
                         qPrintable(QString::number(engine.velocity.x * 3.6)));
            }
        }
    }

    void tooFewAnswersAreOwnedUpTo()
    {
        const Versions versions = forClass(stickingCarts(), asking({}, "1+(vx1>0.33)"));
        QCOMPARE(countAnswers(versions), 2);
        QVERIFY(describeShortfall(versions).endsWith("concerned: 1."));
    }

    void softBallsKeepTheirAnglesWhereTheWordingAssumesOne()
    {
        Scene scene = obliqueScene();
        scene.stiffness = 200;
        Lesson lesson = asking({}, "peakForce'");
        lesson.questions[0].assumes =
            QStringLiteral("angle2'=%1")
                .arg(Outcome(std::make_shared<const Scene>(scene), {}).evaluate("angle2'").value_or(0), 0, 'g', 17);
        const Versions versions = forClass(scene, lesson, 4);
        QCOMPARE(countAnswers(versions), 4);
        const Exercise& own = versions.sheets.front()[0];
        for (const std::vector<Exercise>& sheet : versions.sheets) {
            const auto ratioOf = [&](const QString& formula) {
                return sheet[0].outcome->evaluate(formula).value_or(0) / own.outcome->evaluate(formula).value_or(0);
            };
            COMPARE_WITHIN(ratioOf("angle2'"), 1, 1e-7);
            COMPARE_WITHIN(ratioOf("peakForce'"), ratioOf("E"), 1e-6);
        }
    }

    void aVersionIsTheSameHoweverManyAreMade()
    {
        const Lesson lesson = asking({}, "vx1'");
        QVERIFY(*forClass(stickingCarts(), lesson, 5).sheets[4][0].scene ==
                *forClass(stickingCarts(), lesson).sheets[4][0].scene);
    }

    void theSearchCanBeBrokenOff()
    {
        const auto found =
            versionsOf(stickingCarts(), asking({}, "vx1'"), studentsInClass, [](double done) { return done < 0.2; });
        QVERIFY(std::get<Versions>(found).sheets.empty());
    }
};

CAROM_SUITE(VersionsTest)
#include "tst_Versions.moc"
