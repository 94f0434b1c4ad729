#include "core/io/scenes/SceneReader.h"
#include "tests/support/Checks.h"
#include "tests/support/Program.h"

using namespace carom;
using namespace carom::test;

/// In the lesson, 2 kg at 1.5 m/s hits 1 kg at rest, head-on and elastically.
class StudiesTest : public QObject {
    Q_OBJECT

    static Exit study(const QString& arguments)
    {
        return runCarom((arguments + " --lesson heavy-on-light").split(' '));
    }

private slots:
    void aSweepFollowsTheFormula()
    {
        const Exit exit = study("sweep --vary m2 --from 0 --to 4 --steps 5 --show vx2' --show E'/E");
        const QStringList rows = QString::fromUtf8(exit.output).split('\n', Qt::SkipEmptyParts);
        QVERIFY2(exit.status == 0 && exit.errors.isEmpty(), qPrintable(exit.errors));
        QCOMPARE(rows.mid(0, 2), QStringList({"m2,vx2',E'/E", "0,,"}));
        QCOMPARE(rows.size(), 6);
        for (int mass = 1; mass <= 4; ++mass) {
            const QStringList cells = rows[mass + 1].split(',');
            QCOMPARE(cells[0].toInt(), mass);
            COMPARE_NEAR(cells[1].toDouble(), 2 * 2 * 1.5 / (2 + mass));
            COMPARE_NEAR(cells[2].toDouble(), 1);
        }
    }

    void aCollisionThatDoesNotHappenLeavesEmptyCells()
    {
        QCOMPARE(study("sweep --vary vx1 --from -1 --to 1 --steps 2 --show t'").output, "vx1,t'\n-1,\n1,1.5\n");
        QCOMPARE(study("sweep --vary vx1 --from -1 --to 1 --steps 2 --show x1' --until 1").output,
                 "vx1,x1'\n-1,0\n1,2\n");
        QCOMPARE(study("sweep --vary e --from 0.5 --to 1 --steps 2 --show t' --collision 2").output,
                 "e,t'\n0.5,\n1,\n");
    }

    void solvePrintsTheSceneOrTheReason()
    {
        // 2 · 1.5 = 2 · 0 + m · 0.75 needs 4 kg, and they part half as fast as they closed.
        const Exit exit = study("solve --for m2 --for e --given vx1'=0 --given vx2'=75cm/s");
        QVERIFY2(exit.status == 0, qPrintable(exit.errors));
        const Scene scene = parseScene(exit.output).scene;
        QVERIFY(scene.balls[1].mass == 4 && scene.restitution == 0.5);

        const Exit none = study("solve --for m2 --given vx2'=4");
        QVERIFY2(none.status == 1 && none.output.isEmpty() && none.errors.contains("less than 3"),
                 qPrintable(none.errors));
    }

    void aWrongCallNamesItsCause()
    {
        const QMap<QString, QString> calls{{"solve --for m3 --given vx1'=0", "“m3” is no start value"},
                                           {"solve --for E1 --given vx1'=0", "“E1” is no start value"},
                                           {"solve --for m2 --given vx9'=0", "“vx9'” is faulty"},
                                           {"solve --for m2 --given vx1'", "as in vx2'=1.5"},
                                           {"solve --for m2 --given vx1'=2kg", "measured in m/s"},
                                           {"solve --for m2 --for e --given vx1'=0", "as many facts"},
                                           {"solve --for m2 --given t'=1 --until 1 --collision 1", "either"},
                                           {"sweep --vary m2 --from 1 --to 2 --steps 2", "--show is missing"}};
        for (const QString& call : calls.keys()) {
            const Exit exit = study(call);
            QVERIFY2(exit.status == 2 && exit.errors.contains(calls[call]), qPrintable(call + ": " + exit.errors));
        }
    }
};

CAROM_SUITE(StudiesTest)
#include "tst_Studies.moc"
