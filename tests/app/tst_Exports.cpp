#include "core/io/AnyFile.h"
#include "core/io/Files.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/io/tables/RunExport.h"
#include "core/timeline/SimulationChoice.h"
#include "tests/support/Checks.h"
#include "tests/support/Program.h"
#include "tests/support/Scenes.h"

#include <QTemporaryDir>

using namespace carom;
using namespace carom::test;

class ExportsTest : public QObject {
    Q_OBJECT

    static Scene namedPair()
    {
        Scene scene = SceneBuilder::open().ball({1, 2}, {1.5, 0}, 2).ball({3, 2});
        scene.balls[0].name = "=1+1";
        scene.balls[1].name = "<b>, \"x\"";
        return scene;
    }

    QString path(const QString& name) const { return m_folder.filePath(name); }

    QTemporaryDir m_folder;

private slots:
    void samplesAndCollisionsAreWritten()
    {
        writeFile(path("a.carom"), sceneToJson(namedPair()));
        QCOMPARE(runCarom({"run", path("a.carom"), "--until", "2", "--samples", path("s.csv"), "--every", "0.1",
                           "--collisions", path("c.csv")})
                     .status,
                 0);
        const QByteArrayList samples = readFile(path("s.csv")).trimmed().split('\n');
        QCOMPARE(samples.size(), 1 + 2 * 21);
        QCOMPARE(samples.at(0), "time,ball,name,x,y,vx,vy,px,py,kineticEnergy");
        QVERIFY(samples.at(7).startsWith("0.3,1,'=1+1,1.45,"));
        QCOMPARE(samples.back(), R"(2,2,"<b>, ""x""",5,2,2,0,2,0,2)");
        QCOMPARE(readFile(path("c.csv")).split('\n').at(1), "1,1,'=1+1,2.5,2,1.5,0,0.5,0,1,0");
        QCOMPARE(runCarom({"run", path("a.carom"), "--until", "2", "--samples", path("s.csv")}).status, 2);
    }

    void namesAreGuardedAgainstSpreadsheetsAndReadBack()
    {
        const QList<std::pair<QString, QString>> cells{{"1-2", "'1-2"}, {"007", "'007"}, {"＝1+1", "'＝1+1"},
                                                       {"@x", "'@x"},   {"'5", "''5"},   {"'tis", "'tis"},
                                                       {"E", "E"},      {"", ""}};
        SceneBuilder carts = SceneBuilder::open(20);
        for (int k = 0; k < cells.size(); ++k) {
            carts.cart(k + 1);
        }
        Scene scene = carts;
        for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
            scene.balls[ball].name = cells[ball].first.toStdString();
        }
        QVERIFY(exportRun(*std::make_unique<ChangingSimulation>(std::make_shared<const Scene>(scene)),
                          {.samplesPath = path("s.csv")}, [](double) { return true; }));
        const QStringList rows = QString::fromUtf8(readFile(path("s.csv"))).trimmed().split('\n');
        // A table of balls also needs their masses and radii.
        QString table = rows.front() + ",m,r (cm)\n";
        for (const QString& row : rows.mid(1)) {
            table += row + ",1,25\n";
        }
        const Scene again = parseAny(table.toUtf8()).scene;
        for (BallIndex ball = 0; ball < scene.ballCount(); ++ball) {
            QCOMPARE(rows.at(ball + 1).section(',', 2, 2), cells[ball].second);
            QCOMPARE(again.balls.at(ball).name, scene.balls[ball].name);
        }
    }

    void softBallsAddForcesAndContacts()
    {
        writeFile(path("a.carom"), sceneToJson(SceneBuilder::open().soft(50).ball({1, 2}, {1, 0}).ball({3, 2})));
        runCarom({"run", path("a.carom"), "--until", "2", "--samples", path("s.csv"), "--every", "1.6", "--collisions",
                  path("c.csv")});
        const QByteArrayList samples = readFile(path("s.csv")).trimmed().split('\n');
        QCOMPARE(samples.at(0), "time,ball,name,x,y,vx,vy,px,py,kineticEnergy,fx,fy");
        COMPARE_WITHIN(samples.at(3).split(',').at(10).toDouble(), -5 * std::sin(1), 1e-10);
        const QByteArrayList collisions = readFile(path("c.csv")).trimmed().split('\n');
        QCOMPARE(collisions.size(), 3);
        QVERIFY(collisions.at(0).endsWith("walls,start,contactTime,impulse,meanForce,peakForce,compression"));
        qsizetype column = 11;
        for (const double expected : {1.5, std::numbers::pi / 10, 1.0, 10 / std::numbers::pi, 5.0, 0.1}) {
            COMPARE_WITHIN(collisions.at(1).split(',').at(column++).toDouble(), expected, 1e-8);
        }
    }

    void aFrameMethodExportsItsOwnCollisions()
    {
        writeFile(path("a.carom"), sceneToJson(namedPair()));
        runCarom({"run", path("a.carom"), "--until", "2", "--method", "push-apart", "--frame-rate", "2.5",
                  "--collisions", path("c.csv")});
        // The first frame after the contact at 1 s.
        QVERIFY(readFile(path("c.csv")).split('\n').at(1).startsWith("1.2,1,"));
    }

    void spreadsheetsGetTheirOwnMarksAndACancelWritesNothing()
    {
        const auto scene = std::make_shared<const Scene>(namedPair());
        const ExportRequest request{1, path("de.csv"), 0.5, {}, CsvDialect::Semicolons};
        QVERIFY(exportRun(*std::make_unique<ChangingSimulation>(scene), request, [](double) { return true; }));
        const QByteArray written = readFile(path("de.csv"));
        QVERIFY(written.startsWith("\xef\xbb\xbft (s);Ball;") &&
                written.contains("\r\n\"0,5\";1;Ball 1: =1+1;\"1,75\";2;\"1,5\";"));
        QVERIFY(!exportRun(*std::make_unique<ChangingSimulation>(scene), request,
                           [](double share) { return share < 0.4; }));
        QCOMPARE(readFile(path("de.csv")), written);
    }

    void picturesAreRenderedInEachFormat()
    {
        writeFile(path("a.carom"), sceneToJson(namedPair()));
        for (const auto& [name, start] :
             {std::pair("a.png", "\x89PNG"), std::pair("a.pdf", "%PDF"), std::pair("a.svg", "<?xml")}) {
            const Exit outcome = runCarom({"render", path("a.carom"), "--at", "1.5", "--output", path(name)});
            QCOMPARE(outcome.errors, "");
            QVERIFY(readFile(path(name)).startsWith(start));
        }
        QVERIFY(readFile(path("a.svg")).contains("&lt;b&gt;") && readFile(path("a.svg")).contains("J: conserved"));
        QCOMPARE(runCarom({"render", path("a.carom"), "--at", "1", "--output", path("a.bmp")}).status, 2);
    }
};

CAROM_SUITE(ExportsTest)
#include "tst_Exports.moc"
