#include "core/io/FileError.h"
#include "core/io/scenes/SceneReader.h"
#include "core/io/scenes/SceneWriter.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace carom;
using namespace carom::test;

namespace {

/// A box of three balls as a file with these changes, in which apostrophes stand for quotation marks.
QByteArray fileWithChanges(const QByteArray& changes)
{
    const Scene scene = SceneBuilder::walled().ball({1, 2}, {1, 0}).ball({3, 3}).ball({5, 1}, {0, 0.5});
    return sceneToJson(scene).trimmed().chopped(1) + QByteArray(", 'changes': " + changes + '}').replace('\'', '"');
}

QString refusalOfChanges(const QByteArray& changes)
{
    try {
        parseScene(fileWithChanges(changes));
    } catch (const FileError& error) {
        return error.message();
    }
    return {};
}

} // namespace

class ChangeFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aRunPrintsASceneThatCarriesOn()
    {
        const LoadedScene loaded =
            parseScene(fileWithChanges("[{'time': 0.5, 'balls': [{'ball': 2, 'position': [3, 2]}], 'held': [2]},"
                                       " {'time': 2, 'balls': [{'ball': 2, 'velocity': [0, 1]}]}]"));
        QVERIFY(loaded.scene.editing == Editing::Now);
        ChangingSimulation first(std::make_shared<const Scene>(loaded.scene), loaded.changes);
        const LoadedScene half = parseScene(runToJson(first, first.runTo(1)));
        ChangingSimulation second(std::make_shared<const Scene>(half.scene), half.changes);
        const Frame end = second.runTo(2);
        QVERIFY(end.balls[0] == BallState({{1, 2}, {-1, 0}}));
        QVERIFY(end.balls[1] == BallState({{3, 3}, {0, 1}}));

        const QJsonValue report = QJsonDocument::fromJson(runToJson(first, first.runTo(3)))["report"];
        QCOMPARE(report["kineticEnergy"].toDouble() - report["workDone"].toDouble(), 0.625);
        QCOMPARE(report["workByHand"].toDouble(), 0.5);
        QCOMPARE(report["momentumByHand"].toArray(), QJsonArray({-2, 1}));
    }

    void faultyChangesAreNamed()
    {
        QVERIFY(refusalOfChanges("[{'time': 2}, {'time': 1}]").startsWith("Change 2: “time”"));
        QVERIFY(refusalOfChanges("[{'time': 1, 'removed': [1]}, {'time': 1, 'held': [3]}]").contains("from 1 to 2"));
        QVERIFY(refusalOfChanges("[{'time': 1, 'balls': [{'mass': 2}]}]").contains("“ball” is missing"));

        const LoadedScene loaded = parseScene(fileWithChanges("[{'time': 1, 'balls': [{'ball': 1, 'mass': -2}]}]"));
        ChangingSimulation simulation(std::make_shared<const Scene>(loaded.scene), loaded.changes);
        QCOMPARE(simulation.runTo(5).time, 1.0);
        QVERIFY(simulation.stopReason() == Problem({Problem::Kind::Mass, {0}}));
    }

    void aVeryLongListOfChangesCanBeDropped()
    {
        Changes changes;
        for (std::size_t count = 0; count < limits::maxChanges; ++count) {
            changes = changes.with({});
        }
        QVERIFY(changes.areWithinLimits(1000));
        QVERIFY(!changes.with({}).areWithinLimits(1));
    }
};

CAROM_SUITE(ChangeFilesTest)
#include "tst_ChangeFiles.moc"
