#include "core/io/Files.h"
#include "tests/support/Checks.h"
#include "tests/support/Program.h"
#include "tests/support/Recordings.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace carom;
using namespace carom::test;

class MeasureCommandTest : public QObject {
    Q_OBJECT

    Exit call(const QByteArray& table, const QStringList& options = {}, const QString& command = "measure") const
    {
        writeFile(m_folder.filePath("carts.csv"), table);
        return runCarom(QStringList{command, m_folder.filePath("carts.csv")} + options);
    }

    static QJsonArray collisionsIn(const Exit& exit)
    {
        return QJsonDocument::fromJson(exit.output)["runs"][0]["collisions"].toArray();
    }

    QTemporaryDir m_folder;

private slots:
    void itPrintsTheCollisionInSiUnits()
    {
        const Exit exit = call(cartsTable(), {"--mass", "0.2", "--mass", "300 g"});
        QCOMPARE(exit.status, 0);
        QCOMPARE(collisionsIn(exit).size(), 1);
        QCOMPARE(QJsonDocument::fromJson(exit.output)["runs"][0]["columns"]["x2"].toString(), "x2");
        const QJsonValue hit = collisionsIn(exit).at(0);
        for (const auto& [value, expected] : {std::pair(hit["time"], 1.0),
                                              {hit["restitution"], 0.5},
                                              {hit["balls"][0]["vx"], 0.5},
                                              {hit["balls"][0]["vxAfter"], 0.05},
                                              {hit["balls"][1]["vxAfter"], 0.3},
                                              {hit["balls"][1]["vy"], 0},
                                              {hit["px"], 0.1},
                                              {hit["pxAfter"], 0.1},
                                              {hit["kineticEnergyAfter"], 0.01375},
                                              {hit["momentumChange"], 0}}) {
            QCOMPARE_LT(std::abs(value.toDouble(99) - expected), 1e-4);
        }
        QVERIFY(hit["restitutionError"].toDouble(99) < 0.01);
    }

    void aUnitIsNeverGuessed()
    {
        const Exit exit = call(cartsTable(0.5, ""));
        QVERIFY(exit.status == 1 && exit.errors.contains("--length-unit") && exit.output.isEmpty());
        const auto speed = [](const Exit& of) { return collisionsIn(of).at(0)["balls"][0]["vx"].toDouble(); };
        QCOMPARE_LT(std::abs(speed(call(cartsTable(0.5, ""), {"--length-unit", "mm"})) - 0.05), 1e-5);
        QCOMPARE_LT(std::abs(speed(call(cartsTable(), {"--length-unit", "mm"})) - 0.5), 1e-4);
    }

    void aRunWithoutACollisionHasAnEmptyList()
    {
        const Exit exit = call(cartsTable(0));
        QVERIFY(exit.status == 0 && QJsonDocument::fromJson(exit.output)["runs"][0]["collisions"] == QJsonArray());
    }

    void wrongCallsAndFilesAreNamed()
    {
        for (const QStringList& options :
             {QStringList{"--mass", "0"}, {"--mass", "2 m"}, {"--length-unit", "yard"}, {"--frame-rate", "0"}}) {
            const Exit exit = call(cartsTable(), options);
            QVERIFY(exit.status == 2 && exit.errors.contains(options.front()));
        }
        const Exit ofBalls = call("x,y,vx,vy,mass,radius\n1,1,1,0,1,0.2\n");
        QVERIFY(ofBalls.status == 1 && ofBalls.errors.contains("no positions over time"));
        const Exit ofRun = call(cartsTable(), {"--until", "1"}, "run");
        QVERIFY(ofRun.status == 1 && ofRun.errors.contains("carom measure"));
    }
};

CAROM_SUITE(MeasureCommandTest)
#include "tst_MeasureCommand.moc"
