#include "core/model/Recovery.h"
#include "tests/ui/support/Desk.h"

#include <QProcess>
#include <QSignalSpy>

using namespace carom;
using namespace carom::test;

/// The windows that get killed are this same program, started with CAROM_VICTIM set to the mass that it types.
class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void editsUntilKilledOrClosed()
    {
        Desk desk;
        const QString mass = qEnvironmentVariable("CAROM_VICTIM");
        if (!mass.isEmpty()) {
            qputenv("XDG_DATA_HOME", qgetenv("CAROM_VICTIM_HOME"));
        }
        {
            const Recovery recovery(desk.lab());
            QSignalSpy copied(&recovery, &Recovery::copied);
            desk.type("mass", mass.isEmpty() ? "3" : mass);
            QVERIFY(copied.wait(60'000));
            if (!mass.isEmpty()) {
                std::fputs("ready", stderr);
                QTest::qWait(120'000);
            }
        }
        QVERIFY(!Recovery(desk.lab()).hasLeftovers());
    }

    void aChangeOfUnitsAloneIsRecovered()
    {
        Desk desk;
        const DisplayUnits units{{Dimension::Mass, "g"}};
        desk.type("mass", QString::number(1000 * desk.lab().scene().balls[0].mass) + " g");
        QVERIFY(desk.lab().scene().units == units && moveAlike(desk.lab().scene(), obliqueScene()));
        Recovery(desk.lab()).keepForLater();

        Lab lab;
        Recovery recovery(lab);
        recovery.recover(recovery.leftovers().at(0));
        QVERIFY(lab.scene().units == units);
    }

    void aBallCalledStudentIsNobodysAnswer()
    {
        Scene scene = obliqueScene();
        scene.balls[0].name = "student";
        Desk desk(scene);
        Recovery recovery(desk.lab());
        recovery.keepForLater();
        QVERIFY(!recovery.leftovers().at(0).hasAnswers);
    }

    void theWorkOfTwoKilledWindowsComesBack()
    {
        Desk desk;
        std::array<QProcess, 2> victims;
        for (std::size_t k = 0; k < victims.size(); ++k) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("CAROM_VICTIM", QString::number(7 + k));
            environment.insert("CAROM_VICTIM_HOME", qEnvironmentVariable("XDG_DATA_HOME"));
            environment.insert("TMPDIR", desk.path({}));
            victims.at(k).setProcessEnvironment(environment);
            victims.at(k).setReadChannel(QProcess::StandardError);
            victims.at(k).start(QCoreApplication::applicationFilePath(), {"Recovery", "editsUntilKilledOrClosed"});
            for (QByteArray said; !said.contains("ready"); said += victims.at(k).readAll()) {
                QVERIFY(victims.at(k).waitForReadyRead(60'000));
            }
        }
        Recovery recovery(desk.lab());
        QVERIFY(!recovery.hasLeftovers());
        std::set<double> masses;
        for (QProcess& victim : victims) {
            victim.kill();
            QVERIFY(victim.waitForFinished(-1));
            recovery.recover(recovery.leftovers().at(0));
            QVERIFY(desk.window().isWindowModified());
            masses.insert(desk.lab().scene().balls[0].mass);
        }
        QVERIFY(masses == std::set({7.0, 8.0}) && !recovery.hasLeftovers());
    }
};

CAROM_SUITE(RecoveryTest)
#include "tst_Recovery.moc"
