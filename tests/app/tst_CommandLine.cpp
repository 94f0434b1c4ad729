#include "core/io/Files.h"
#include "core/io/scenes/SceneReader.h"
#include "core/io/scenes/SceneWriter.h"
#include "tests/support/Checks.h"
#include "tests/support/Program.h"
#include "tests/support/Scenes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace carom;
using namespace carom::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    QString fileWith(const Scene& scene)
    {
        writeFile(m_folder.filePath("scene.carom"), sceneToJson(scene));
        return m_folder.filePath("scene.carom");
    }

    QTemporaryDir m_folder;

private slots:
    void runPrintsTheSceneAndTheReport()
    {
        // The wall takes (2, 0) at 0.75 s; 2 N s over 1 s and 20 m of wall are 0.1 N/m.
        const Exit outcome = runCarom({"run", fileWith(SceneBuilder::walled().ball({5, 2}, {1, 0.5})), "--until", "1"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.errors, "");
        COMPARE_NEAR(parseScene(outcome.output).scene.balls.at(0).position, vec(5.5, 2.5));
        const QJsonValue report = QJsonDocument::fromJson(outcome.output).object().value("report");
        QCOMPARE(report["time"].toDouble(), 1.0);
        QCOMPARE(report["wallCollisions"].toInt(), 1);
        QCOMPARE(report["ballCollisions"].toInt(-1), 0);
        QCOMPARE(report["kineticEnergy"].toDouble(), 0.625);
        QCOMPARE(report["energyConverted"].toDouble(-1), 0.0);
        QCOMPARE(report["momentum"].toArray(), QJsonArray({-1, 0.5}));
        QCOMPARE(report["momentumToWalls"].toArray(), QJsonArray({2, 0}));
        QCOMPARE(report["wallPressure"].toDouble(), 0.1);
    }

    void aGasIsPrintedAndRunByFrames()
    {
        const Scene gas =
            parseScene(runCarom({"gas", "--count", "50", "--packing", "0.2", "--seed", "7"}).output).scene;
        QCOMPARE(gas.ballCount(), 50U);
        COMPARE_NEAR(50 * std::numbers::pi * std::pow(gas.balls[0].radius, 2) / (gas.arena.width * gas.arena.height),
                     0.2);
        const Scene after =
            parseScene(
                runCarom({"run", fileWith(gas), "--until", "1", "--method", "run-on", "--frame-rate", "30"}).output)
                .scene;
        QVERIFY(after.method == Method::RunOn && after.frameRate == 30);
        QCOMPARE(runCarom({"run", fileWith(rackScene(2, 0.5)), "--until", "1", "--method", "run-on"}).status, 1);
        QCOMPARE(runCarom({"run", fileWith(gas), "--until", "1", "--method", "guess"}).status, 2);
    }

    void aJamStopsEarlyAndNamesTheBalls()
    {
        const Exit outcome = runCarom(
            {"run", fileWith(SceneBuilder::walled(1, 4).ball({0.25, 2}, {1, 0}).ball({0.75, 2})), "--until", "1"});
        QCOMPARE(outcome.status, 3);
        QVERIFY(outcome.errors.contains("Balls 1 and 2 are jammed"));
        QCOMPARE(parseScene(outcome.output).scene.ballCount(), 2U);
    }

    void aBadFileIsNamedInTheChosenLanguage()
    {
        const Exit outcome = runCarom({"run", "missing.carom", "--until", "1", "--language", "de"});
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.errors, "carom: missing.carom: Diese Datei gibt es nicht.\n");
    }

    void wrongCallsExitWithTwo()
    {
        const QString file = fileWith(obliqueScene());
        for (const QStringList& call : std::vector<QStringList>{{"run", file},
                                                                {"run", "--until", "1"},
                                                                {"run", file, "--until", "-1"},
                                                                {"run", file, "--until", "nan"},
                                                                {"run", file, "--until", "1", "--collisions", file},
                                                                {"gas", "--count", "10,000", "--packing", "0.3"},
                                                                {"--bogus"},
                                                                {"--language", "fr"},
                                                                {}}) {
            const Exit outcome = runCarom(call);
            QVERIFY2(outcome.status == 2 && outcome.output.isEmpty() && !outcome.errors.isEmpty(),
                     qPrintable(call.join(' ')));
        }
    }

    void helpAndVersionNeedNoDisplay()
    {
        QVERIFY(runCarom({"--help"}).output.contains("carom run"));
        QVERIFY(runCarom({"--version"}).output.startsWith("Carom "));
    }

    void helpAndManPageCoverEachOther()
    {
        const QString help = QString::fromUtf8(runCarom({"--help"}).output);
        const QString page = QString::fromUtf8(readFile(CAROM_SOURCE_DIR "/resources/desktop/carom.1"))
                                 .remove(QRegularExpression(R"(\\f[BIR]|\\)"));
        const auto callsIn = [](const QString& text) {
            QSet<QString> calls;
            for (const auto& match : QRegularExpression("(?m)^ *carom [a-z]+|--[a-z-]+").globalMatch(text)) {
                calls << match.captured().trimmed();
            }
            return calls;
        };
        QVERIFY(callsIn(help).size() > 25);
        QCOMPARE(callsIn(page), callsIn(help));
    }

    void qtsOwnOptionsAreTaken()
    {
        const Exit outcome =
            runCarom({"-platform", "offscreen", "-style=windows", "--session", "1_2", "lessons", "-reverse"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.output, runCarom({"lessons"}).output);
        QCOMPARE(runCarom({"lessons", "-platform"}).status, 2);
    }

    void aMissingDisplayIsToldInOneSentence()
    {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
        QSKIP("There is always a display.");
#endif
        for (const QStringList& call : {QStringList(), {"-platform", "none-such"}}) {
            const Exit outcome = runCarom(call + QStringList{"--language", "de"});
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.errors.startsWith("carom: Es gibt keine Anzeige") && outcome.errors.count('\n') == 1,
                     qPrintable(outcome.errors));
        }
    }

    void aSpringThatCannotFireStaysInThePrintedScene()
    {
        Scene scene = SceneBuilder::open().ball({2, 2}).ball({2.5, 2}).ball({5, 2});
        scene.springs = {{0, 1, 1, 1}, {1, 2, 7, 1}};
        const Exit outcome = runCarom({"run", fileWith(scene), "--until", "2"});
        QCOMPARE(outcome.status, 3);
        QVERIFY(parseScene(outcome.output).scene.springs == std::vector<SpringRelease>({{1, 2, 7, 0}}));
    }

    void noOutputTakesThePlaceOfItsScene()
    {
        const QString file = fileWith(obliqueScene());
        const QString link = m_folder.filePath("link.png");
        QVERIFY(QFile::link(file, link));
        for (const QStringList& call : std::vector<QStringList>{{"worksheet", file, "--output", file},
                                                                {"render", file, "--at", "0", "--output", link},
                                                                {"run", link, "--until", "1", "--collisions", file}}) {
            QVERIFY2(runCarom(call).status == 2 && readFile(file) == sceneToJson(obliqueScene()),
                     qPrintable(call.front()));
        }
    }

    void aMissingFolderIsNamedAsTheCause()
    {
        const Exit outcome = runCarom({"run", "--lesson", "wall", "--until", "1", "--every", "1", "--samples",
                                       m_folder.filePath("a/x.csv"), "--collisions", m_folder.filePath("b/x.csv")});
        QVERIFY2(outcome.status == 1 && outcome.errors.contains("no such folder"), qPrintable(outcome.errors));
    }
};

CAROM_SUITE(CommandLineTest)
#include "tst_CommandLine.moc"
