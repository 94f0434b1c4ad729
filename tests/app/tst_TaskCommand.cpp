#include "core/io/AnyFile.h"
#include "core/study/Outcome.h"
#include "tests/support/Checks.h"
#include "tests/support/Program.h"

#include <QTemporaryDir>

using namespace carom;
using namespace carom::test;

class TaskCommandTest : public QObject {
    Q_OBJECT

    /// A word with = is given, and one without is to be found.
    static Exit task(const QString& words, const QStringList& options = {})
    {
        QStringList arguments{"task"};
        for (const QString& word : words.split(' ')) {
            arguments << (word.contains('=') ? "--given" : "--find") << word;
        }
        return runCarom(arguments + options);
    }

private slots:
    void itPrintsALineForEachValue_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QByteArray>("output");
        const auto add = [](const char* words, const char* output) {
            QTest::newRow(words) << words << QByteArray(output);
        };
        add("m1=15t vx1=5.4 vx1'=0 meanForce'=1500 contactTime'", "contactTime' = 54\n");
        add("m1=1e7 vx1=0.75 vx1'=0 distance'=6 meanForce'", "meanForce' = 468750\n");
        add("m1=1 vx1=5 vx1'=-1 vx2=1 vx2'=2 m2 Q'", "m2 = 6\nQ' = 3\n");
        add("m1=2m vx1=2u m2=m vx2=0 e=2/3 vx1' vx2'", "vx1' = 8*u/9\nvx2' = 20*u/9\n");
        add("m1=m vx1=u vy1=0 vx1'=0 vy1'=u impulse'", "impulse' = sqrt(2)*m*u\n");
        add("m1=0.25 vx1=8 vy1=2 phi=-45 e=1/3 vx1' vy1'", "vx1' = 4\nvy1' = 6\n");
        add("m1=m m2=3m h1=h vx2=0 stick=1 hmax2'", "hmax2' = h/16\n");
        add("m1=3 vx1=2 vx2=0 e=1 E1'=1.5 m2", "m2 = 1\nor\nm2 = 9\n");
    }
    void itPrintsALineForEachValue()
    {
        QFETCH(QString, words);
        QFETCH(QByteArray, output);
        const Exit exit = task(words);
        QVERIFY2(exit.status == 0, qPrintable(exit.errors));
        QCOMPARE(exit.output, output);
    }

    void aGainOfEnergyIsAContradictionOnlyIfItIsRuledOut()
    {
        const QString words = "m1=1 vx1=2 m2=1 vx2=0 vx1'=-1 Q'";
        const Exit exit = task(words);
        QVERIFY(exit.status == 0 && exit.output == "Q' = -3\n" && exit.errors.contains("pushed apart"));
        QCOMPARE(task(words + " e=0.5").status, 1);
        QCOMPARE(task(words + " stick=1").status, 1);
    }

    void whatIsNotGivenIsUnknownAndNeverZero()
    {
        const Exit exit = task("m1=1 vx1=3 m2=2 stick=1 vx1'");
        QVERIFY(exit.status == 1 && exit.output.isEmpty());
        QVERIFY2(exit.errors.contains("vx1' is not determined. It would follow from vx2."), qPrintable(exit.errors));
    }

    void aWrongCallNamesItsCause()
    {
        for (const auto& [words, cause] : {std::pair("m1=1 m1=2 vx1", "twice"),
                                           {"mass=1 vx1", "“mass”"},
                                           {"m1=3km/h vx1", "wrong kind"},
                                           {"m1=-1 vx1", "greater than 0"},
                                           {"m1=1e300 vx1", "m1"},
                                           {"m1=1,500 vx1", "1500"}}) {
            const Exit exit = task(words);
            QVERIFY2(exit.status == 2 && exit.errors.contains(cause), qPrintable(exit.errors));
        }
    }

    void theSceneRunsToTheAnswerAndKeepsTheTask()
    {
        const QTemporaryDir folder;
        const Exit exit =
            task("m1=10g m2=1.99 vx2=0 stick=1 hmax2'=5.1cm vx1", {"--working", "--scene", folder.filePath("a.carom")});
        QVERIFY2(exit.status == 0 && exit.output.contains("Conservation of momentum"), qPrintable(exit.errors));
        const LoadedScene loaded = loadAny(folder.filePath("a.carom"));
        COMPARE_WITHIN(loaded.scene.balls[0].velocity.x, 200 * std::sqrt(2 * 9.81 * 0.051), 1e-9);
        COMPARE_WITHIN(Outcome(std::make_shared<const Scene>(loaded.scene), {}).evaluate("hmax2'").value_or(0), 0.051,
                       1e-9);
        QCOMPARE(loaded.task->textOf("hmax2'"), "5.1cm");
    }
};

CAROM_SUITE(TaskCommandTest)
#include "tst_TaskCommand.moc"
