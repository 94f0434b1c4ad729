#include "core/io/AnyFile.h"
#include "core/io/Files.h"
#include "core/io/scenes/SceneReader.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/study/Outcome.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

#include <QTemporaryDir>

using namespace carom;
using namespace carom::test;

namespace {

const QByteArray sample = R"({"format": "carom-scene", "version": 1, "arena": {"width": 6, "height": 4},
"balls": [{"x": 1, "y": 2, "mass": 2, "radius": 0.25}, {"x": 3, "y": 2, "mass": 1, "radius": 0.5}]})";

const QByteArray sampleAsWritten = R"({
  "format": "carom-scene",
  "version": 3,
  "arena": { "width": 6, "height": 4, "boundary": "walls" },
  "restitution": 1,
  "wallRestitution": 1,
  "balls": [
    { "x": 1, "y": 2, "vx": 0, "vy": 0, "mass": 2, "radius": 0.25, "color": "#0072b2" },
    { "x": 3, "y": 2, "vx": 0, "vy": 0, "mass": 1, "radius": 0.5, "color": "#d55e00" }
  ]
}
)";

QString refusalOf(const std::function<void()>& attempt)
{
    try {
        attempt();
        return {};
    } catch (const FileError& error) {
        return error.message();
    }
}

} // namespace

class SceneFilesTest : public QObject {
    Q_OBJECT

private slots:
    void missingKeysGetTheirDefaults()
    {
        const Scene scene = parseScene(sample).scene;
        QVERIFY(scene.arena.boundary == Boundary::Walls && !scene.stick && !scene.balls[0].fixed);
        QCOMPARE(scene.restitution, 1.0);
        QCOMPARE(scene.wallRestitution, 1.0);
        QVERIFY(scene.balls[0].velocity == Vec2{});
        QCOMPARE(scene.balls[1].color, 0xd55e00U);
    }

    void everythingReadsBackToTheBit()
    {
        QLocale::setDefault(QLocale::German);
        Scene scene = SceneBuilder::wrapping(6.1, 4)
                          .ball({1.0 / 3, 2}, {-1e-300, 0}, 0.1 + 0.2)
                          .ball({1.0 / 3 + 0.5, 2})
                          .fixedBall({4, 2})
                          .restitution(0.7, 0.1)
                          .spring({0, 1, 6, 1.5});
        scene.track = true;
        scene.balls[0].name = "\"甲\"\\\n<b>=1+1";
        scene.balls[0].color = 0x00000f;
        QVERIFY(parseScene(sceneToJson(scene)).scene == scene);
        QLocale::setDefault(QLocale::English);
    }

    void aLookIsGuessedOnlyWhereAFileHasNone()
    {
        const Scene old = parseScene(R"({"format": "carom-scene", "version": 3, "track": true,
            "arena": {"width": 6, "height": 2},
            "balls": [{"x": 1, "y": 1, "mass": 1, "radius": 0.09}, {"x": 2, "y": 1, "mass": 1, "radius": 0.1},
                      {"x": 3, "y": 1, "mass": 1, "radius": 0.2, "thread": {"length": 1, "restX": 3}}]})")
                              .scene;
        QVERIFY(lookOf(old, 0) == Look::Ball && lookOf(old, 1) == Look::Cart && lookOf(old, 2) == Look::Ball);
        for (const Look look : {Look::Cart, Look::Ball, Look::Block, Look::Bullet}) {
            Scene scene = old;
            scene.balls[0].look = scene.balls[2].look = look;
            QVERIFY(moveAlike(scene, old) && lookOf(scene, 0) == look);
            QVERIFY(parseScene(sceneToJson(scene)).scene == scene);
            scene.balls[0].radius = 0.3;
            QVERIFY(lookOf(scene, 0) == look);
        }
    }

    void badFilesNameTheCause_data()
    {
        QTest::addColumn<QString>("good");
        QTest::addColumn<QString>("bad");
        QTest::addColumn<QString>("message");
        QTest::newRow("syntax") << "0.5}" << "0,5}" << "Line 2 is not valid JSON";
        QTest::newRow("format") << "carom-scene" << "other" << "not a Carom scene";
        QTest::newRow("version") << R"("version": 1)" << R"("version": 4)" << "newer Carom";
        QTest::newRow("look") << R"("x": 3,)" << R"("x": 3, "look": "boat",)" << "Ball 2: “look”";
        QTest::newRow("quoted") << R"("mass": 1)" << R"("mass": "1")" << "Ball 2: “mass” must be a number";
        QTest::newRow("missing") << R"("x": 3,)" << "" << "Ball 2: “x” is missing";
        QTest::newRow("negative") << R"("mass": 2)" << R"("mass": -2)" << "mass of ball 1";
        QTest::newRow("overlap") << R"("x": 3)" << R"("x": 1.5)" << "Balls 1 and 2";
        QTest::newRow("wall") << R"("x": 3)" << R"("x": 5.9)" << "Ball 2 does not fit";
        QTest::newRow("boundary") << R"("width")" << R"("boundary": "round", "width")"
                                  << "“boundary” takes only these values: walls, open, wrap";
    }

    void badFilesNameTheCause()
    {
        QFETCH(QString, good);
        QFETCH(QString, bad);
        QFETCH(QString, message);
        const QString refusal = refusalOf([&] { parseScene(QByteArray(sample).replace(good.toUtf8(), bad.toUtf8())); });
        QVERIFY2(refusal.contains(message), qPrintable(refusal));
    }

    void unknownKeysAreNamed()
    {
        QCOMPARE(parseScene(QByteArray(sample).replace(R"("y")", R"("spin": 1, "y")")).warnings,
                 QStringList{"Unknown keys were ignored: spin"});
    }

    void unknownKeysAreNamedOnceAndFromTheOutsideIn()
    {
        const QByteArray json = R"({"format": "carom-scene", "version": 3, "zone": 1, "report": {"time": 1},
            "arena": {"width": 6, "height": 4, "depth": 2},
            "balls": [{"x": 1, "y": 2, "mass": 2, "radius": 0.25, "spin": 1, "zone": 2},
                      {"x": 3, "y": 2, "mass": 1, "radius": 0.5, "spin": 2}],
            "lesson": {"title": {"de": "a", "fr": "b"}, "author": "c",
                       "questions": [{"kind": "number", "formula": "1", "seconds": 1, "stage": "deepest", "hint": ""}]},
            "student": {"name": "Li", "answers": [{"first": {"number": 1, "choice": 1, "sure": true}}]}})";
        QCOMPARE(parseScene(json).warnings,
                 QStringList{"Unknown keys were ignored: zone, depth, spin, author, hint, sure"});
    }

    void aBallIsWrittenInOneLine() { QCOMPARE(sceneToJson(parseScene(sample).scene), sampleAsWritten); }

    void filesOfVersionOneStillOpen()
    {
        const LoadedScene loaded = loadAny(CAROM_SOURCE_DIR "/tests/core/io/fixtures/version-1-scene.carom");
        QVERIFY(loaded.warnings.isEmpty() && loaded.scene.track && loaded.scene.balls.at(2).fixed);
        QVERIFY(loaded.scene.springs.at(0) == SpringRelease({0, 1, 6, 1}) && loaded.scene.balls[0].name == "Cue" &&
                loaded.scene.restitution == 0.5);
        const LoadedScene lesson = loadAny(CAROM_SOURCE_DIR "/tests/core/io/fixtures/version-1-lesson.carom");
        QCOMPARE(lesson.lesson->questions.size(), 3U);
        QCOMPARE(lesson.warnings, // Its texts have that slip.
                 QStringList{"“Q” is the value at the start, which is always 0. For that at the end, write “Q'”."});
        QCOMPARE(lesson.lesson->questions[1].choices.at(1).text.versions["de"], "Die kinetische Energie.");
    }

    /// Friction takes 2 m/s². Pushed for 1 s at a net 3 m/s², the crate rests at 2.5 s; pushed again at 4 s, at 6.5 s.
    void stopsInFilesOfVersionTwoStayTheSameStops()
    {
        const QByteArray crate = R"("arena": {"width": 20, "height": 2, "boundary": "open"}, "track": true,
            "gravity": 10, "sections": [{"length": 20, "friction": 0.2}],
            "pushes": [{"ball": 1, "force": 5, "from": 0, "until": 1}, {"ball": 1, "force": 5, "from": 4, "until": 5}],
            "balls": [{"x": 1, "y": 1, "mass": 1, "radius": 0.25}])";
        const LoadedScene old = parseScene(R"({"format": "carom-scene", "version": 2, )" + crate + R"(,
            "lesson": {"questions": [{"text": "Where?"}, {"collisions": 2}, {"collisions": 3}, {"seconds": 3}]},
            "trials": {"collisions": 1, "rows": [{"number": 1, )" +
                                           crate + "}]}}");
        const QByteArray saved = sceneToJson(old.scene, old.lesson, old.trials);
        QVERIFY(saved.contains(R"("version": 3)"));
        for (const LoadedScene& loaded : {old, parseScene(saved)}) {
            const auto timeOf = [&](Moment end) {
                return Outcome(std::make_shared<const Scene>(loaded.scene), end).time();
            };
            COMPARE_NEAR(timeOf(loaded.lesson->questions[0].end), 2.5);
            COMPARE_NEAR(timeOf(loaded.lesson->questions[1].end), 6.5);
            COMPARE_NEAR(timeOf(loaded.lesson->questions[3].end), 3);
            COMPARE_NEAR(timeOf(loaded.trials.end), 2.5);
        }
    }

    void trialsAreReadBackAndAFaultyOneIsNamed()
    {
        Scene scene = obliqueScene();
        scene.balls[0].name = "a\nb";
        Trials trials{{{4, std::make_shared<const Scene>(scene)}}, Moment::atTime(1.5), {"E'"}};
        const LoadedScene loaded = parseScene(sceneToJson(fiveBallScene(), {}, trials));
        QVERIFY(loaded.warnings.isEmpty() && loaded.trials.end == trials.end &&
                loaded.trials.addedColumns == trials.addedColumns);
        QVERIFY(loaded.trials.rows.at(0).number == 4 && *loaded.trials.rows.at(0).scene == scene);

        scene.balls[1].mass = -1;
        trials.rows.push_back({5, std::make_shared<const Scene>(scene)});
        try {
            parseScene(sceneToJson(fiveBallScene(), {}, trials));
            QFAIL("it was accepted");
        } catch (const FileError& error) {
            QVERIFY2(error.message().startsWith("Trial 5") && error.message().contains("mass of ball 2"), error.what());
        }
    }

    void unusablePathsAreRefused()
    {
        const QTemporaryDir folder;
        QCOMPARE(refusalOf([&] { loadAny(folder.filePath("none.carom")); }), "There is no such file.");
        QVERIFY(refusalOf([&] { loadAny(folder.path()); }).contains("folder"));
        QCOMPARE(refusalOf([&] { writeFile(folder.filePath("none/a.carom"), sample); }), "There is no such folder.");
    }
};

CAROM_SUITE(SceneFilesTest)
#include "tst_SceneFiles.moc"
