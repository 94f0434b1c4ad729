#include "core/io/AnyFile.h"
#include "core/scene/Edits.h"
#include "core/scene/Geometry.h"
#include "core/scene/Limits.h"
#include "core/scene/Placement.h"
#include "core/scene/Validation.h"
#include "tests/support/Checks.h"

#include <QStringEncoder>

using namespace carom;
using namespace carom::test;

namespace {

const QString cleanTable = "x,y,vx,vy,mass,radius,name\n1.1,2,1.5,0,2,0.25,Grün\n3,2.3,0,-0.35,0.5,0.25,\n";

QString faultOf(const QByteArray& bytes)
{
    try {
        parseAny(bytes);
        return {};
    } catch (const FileError& error) {
        return error.message();
    }
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void aCleanTableGetsAnOpenArena()
    {
        const Scene scene = parseAny(cleanTable.toUtf8()).scene;
        QVERIFY(scene.arena.boundary == Boundary::Open && scene.arena.width > 3.25 && scene.arena.height > 2.55);
        QVERIFY(scene.balls.at(1) == Ball({{3, 2.3}, {0, -0.35}, 0.5, 0.25, false, paletteColor(1)}));
        QCOMPARE(scene.balls.at(0).name, "Grün");
    }

    void tablesAsPeopleSaveThemGiveTheSameScene()
    {
        const QString german = "sep=;\r\nVersuch 3;;\r\n\r\nName;MASSE in g;Radius (cm);x [m];y;Geschwindigkeit x in "
                               "cm/s;v_y\r\n\"Grün\";2000;25;1,1;2;150;0\r\n;;;\r\n;500;25;3;2,3;0;−0,35\r\n";
        const QString chinese = "质量/kg\t半径（厘米）\tx\ty\tvx/"
                                "(m·s⁻¹)\t速度y\t名称\r2\t25\t1.1\t2\t1.5\t0\tGrün\r0.5\t25\t3\t2.3\t0\t-0.35";
        const QString unitsBelow =
            "x,y,vx,vy,m,r,name\nm,m,m/s,m/s,kg,mm,\n\"1,1\",2,5.4 km/h,0,2,250,Grün\n3,2.3,0,-0.35,500 g,250\n";
        const auto encoded = [](const QString& text, const char* encoding) {
            return QByteArray(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text));
        };
        const std::vector<QByteArray> files{encoded(german, "UTF-8"),
                                            encoded(german, "UTF-16LE"),
                                            QString(german).replace(u'−', '-').toLatin1(),
                                            QStringEncoder("GB18030")(chinese),
                                            chinese.toUtf8(),
                                            unitsBelow.toUtf8()};
        for (const QByteArray& file : files) {
            VERIFY_SILENT(faultOf(file));
            QVERIFY2(parseAny(file).scene == parseAny(cleanTable.toUtf8()).scene, file);
        }
    }

    void aUnitInATitleIsRefusedUnlessTheColumnsHaveTheirOwn()
    {
        const std::vector<std::pair<QString, QString>> titles{{"Masses in g, lengths in cm", "cm"},
                                                              {"Masses in g", "g"},
                                                              {"# MASS IN G", "G"},
                                                              {"Units: g, m, s", "g"},
                                                              {"Wagons; mass (t)", "t"},
                                                              {"All masses in grams", "grams"},
                                                              {"Weights in lb", "lb"},
                                                              {"Massen in Tonnen", "Tonnen"},
                                                              {"Längen in Zentimetern", "Zentimetern"},
                                                              {"Tempo in km/h", "km/h"},
                                                              {"v in cms⁻¹", "cms−1"},
                                                              {"质量单位：克", "克"},
                                                              {"质量单位为g", "g"},
                                                              {"长度以厘米计", "厘米"}};
        const QString rows = "\n10,2,100,1\n30,0,200,1\n";
        for (const auto& [title, unit] : titles) {
            for (const char* encoding : {"UTF-8", "GB18030"}) {
                const QString fault = faultOf(QStringEncoder(encoding)("Lab 3\n" + title + "\nx,v,m,r" + rows));
                QVERIFY2(fault.startsWith("Line 2: The title names the unit “" + unit + "”"),
                         qPrintable(title + fault));
            }
            for (const char* headings : {"\nx (cm),v (cm/s),m (g),r (cm)", "\nx,v,m,r\ncm,cm/s,g,cm"}) {
                QCOMPARE(parseAny((title + headings + rows).toUtf8()).scene.balls.at(0).mass, 0.1);
            }
        }
        QCOMPARE(parseAny(("Speeds in km/h\nx,v (km/h),m,r" + rows).toUtf8()).scene.balls.at(0).mass, 100.0);
    }

    void aTitleWithoutSuchAUnitChangesNothing()
    {
        const QByteArray table = "\nx,v,m,r\n10,2,100,1\n30,0,200,1\n";
        for (const char* title :
             {"Masses in kg, lengths in m, speeds in m/s or ms⁻¹", "Class 9g, group G, e.g. at t = 2 s",
              "g = 9.81 m/s²", "Don't change the x-t diagram of v(t)", "Träge Wagen auf dem Weg, Programm 2",
              "Newton's cradle", "Angaben in Kilogramm und Metern", "质量单位：千克（公斤），长度单位：米",
              "马克的实验"}) {
            QVERIFY2(faultOf(title + table).isEmpty(), title);
            QVERIFY2(parseAny(title + table).scene == parseAny(table).scene, title);
        }
    }

    void negativePlacesAreShiftedIntoTheArenaWithARemark()
    {
        const LoadedScene loaded = parseAny("x,y,m,r\n-2,1,1,0.5\n3,-4,1,0.5");
        const std::vector<Ball>& balls = loaded.scene.balls;
        QVERIFY(balls.at(1).position - balls.at(0).position == vec(5, -5));
        QVERIFY(balls[0].position.x > 0.5 && balls[1].position.y > 0.5);
        QVERIFY(balls[1].position.x < loaded.scene.arena.width && loaded.warnings.value(0).contains("was added"));
    }

    void aRowOfTotalsIsNoBall()
    {
        for (const char* row : {"4.1,4.3,1.5,-0.35,2.5,0.5", ",,,,2.5,,Summe", "Total,,1.5,-0.35,,",
                                "4.1,4.3,1.51,-0.34,2.5,0.5", "4.1,4.3,-,-,2.5,0.5"}) {
            const LoadedScene loaded = parseAny(cleanTable.toUtf8() + row);
            QVERIFY(loaded.scene == parseAny(cleanTable.toUtf8()).scene &&
                    loaded.warnings.value(0).startsWith("Line 4"));
        }
        QCOMPARE(parseAny(cleanTable.toUtf8() + "7,7,0,0,2.5,0.5").scene.ballCount(), 3U);
    }

    void marksBetweenThousandsAreReadWhereTheyAreCertain()
    {
        for (const char* mass : {"1,250.5", "1.250,5", "1 250,5", "1'250.5"}) {
            QCOMPARE(parseAny("x;y;m;r\n-;-;-;-\n1;1;" + QByteArray(mass) + ";1").scene.balls.at(0).mass, 1250.5);
        }
        QCOMPARE(parseAny("x;y;m;r\n1;1;1.250.000;1").scene.balls.at(0).mass, 1'250'000.0);
        QCOMPARE(parseAny("x;y;m;r\n1;1;1,250;0,5").scene.balls.at(0).mass, 1.25);
    }

    void whatIsWrongOrAmbiguousNamesItsLine()
    {
        const QMap<QByteArray, QString> files{{"x;y;m;r\n1;1;1.000;0,25", "Line 2: In “1.000”"},
                                              {"x,y,m,r\n1,1,2,0,25", "Line 2: There are more cells"},
                                              {"x,y,m,r\n\n1,,2,1", "Line 3"},
                                              {"x,y,m (lb),r\n1,1,1,1", "unit in “m (lb)”"},
                                              {"x,y,m (Mg),r\n1,1,1,1", "unit in “m (Mg)”"},
                                              {"x,y,speed,m,r\n1,1,1,1,1", "no column “vx”"},
                                              {"x,x,y,m,r\n", "twice"},
                                              {"x,y,m,r\n1,1,1,1\n2,1,1,1", "Balls 1 and 2"},
                                              {"3\n0.5 0.5 0 0 0.1 1 0 0 0", "announces 3"},
                                              {"999999999999\n", "at most"},
                                              {"t,x,y,m,r\n-0.1,1,1,2,0.1\n0,2,1,2,0.1", "Line 3: This is a recording"},
                                              {"x,y,vx,m,r\n1,1,1,inf,1", "Line 2: Ball 1 is fixed"},
                                              {"x,vy,m,r\n1,1,1,1", "no column “y”"},
                                              {"x,height,m,r\n1,1,1,1", "no column “y”, and “height”"},
                                              {"x,y,v,m,r\n1,1,1,1,1", "no column “vx”"},
                                              {"hello", "not a Carom scene"}};
        for (const QByteArray& file : files.keys()) {
            QVERIFY2(faultOf(file).contains(files[file]), qPrintable(faultOf(file)));
        }
    }

    void oneBallTooManyIsRefusedBeforeAnyIsRead()
    {
        // Parsing would find other faults in these.
        const auto most = static_cast<qsizetype>(limits::maxBalls);
        QVERIFY(faultOf("x,x,m,r\r" + QByteArray("1,1,1,1\r").repeated(most + 1)).contains("at most"));
        QVERIFY(faultOf("{\"balls\": [" + QByteArray("{}").repeated(most + 1)).contains("at most"));
        QVERIFY(faultOf("{\"balls\": [" + QByteArray("{}").repeated(most)).contains("not valid JSON"));
        QVERIFY(faultOf("{\"a\": " + QByteArray(1024, '[')).contains("nested"));
        QVERIFY(faultOf("{\"a\": \"\\\"" + QByteArray(1024, '[') + "\"}").contains("not a Carom scene"));
    }

    void particleFilesFillTheUnitSquare()
    {
        const Scene scene = parseAny("1\r\n .1 .025\t0 1.0E-2 .025 7 200 100 0\r\n \r\n").scene;
        QVERIFY(scene.arena == Arena({1, 1, Boundary::Walls}));
        QVERIFY(scene.balls.at(0) == Ball({{0.1, 0.025}, {0, 0.01}, 7, 0.025, false, 0xc86400}));
    }

    void overlappingBallsCanBeSeparated()
    {
        std::optional<Scene> scene;
        try {
            parseAny("x,y,m,r\n1,1,1,0.5\n1.8,1,1,0.5\n1,1,1,0.5\n5,5,1,0.5");
        } catch (const OverlapError& error) {
            scene = separated(error.loaded().scene, [](double) { return true; });
        }
        const Scene result = scene.value_or(Scene());
        QVERIFY(result.ballCount() == 4 && !findProblem(result));
        QVERIFY(result.balls[0].position == vec(1, 1) && result.balls[3].position == vec(5, 5) &&
                length(result.balls[1].position - vec(1.8, 1)) < 0.4);
    }

    void quotationMarksSwallowNoBall()
    {
        const auto namesIn = [](const QByteArray& file) {
            QStringList names;
            for (const Ball& ball : parseAny(file).scene.balls) {
                names << QString::fromStdString(ball.name);
            }
            return names.join('|');
        };
        QCOMPARE(
            namesIn("x\ty\tm\tr\tname\n1\t1\t1\t0.2\tSteel\n2\t1\t1\t0.2\t\"\n3\t1\t\"\t\"\t\"\n4\t1\t1\t0.2\tGlass"),
            "Steel|Steel|Steel|Glass");
        QCOMPARE(namesIn("x,y,m,r,name\n1,1,1,0.2,\"Big\n2,1,1,0.2,Red\n3,1,1,0.2,Blue\n"), "\"Big|Red|Blue");
        QCOMPARE(namesIn("x,y,m,r,name\n1,1,1,0.2,\"Big\n2,1,1,0.2,\"Red\"\n"), "\"Big|Red");
        QCOMPARE(namesIn("name,x,y,m,r\n\"Big,1,1,1,0.2\n\"Red\",2,1,1,0.2"), "\"Big|Red");
        QCOMPARE(namesIn("x,y,m,r,name\n1,1,1,0.2,\"Two\nlines, \"\"1\"\"\"\n2,1,1,0.2,\"\""), "Two\nlines, \"1\"|");
    }

    void aHashBeforeTheHeadingsIsNoColumnUnlessItNumbersTheRows()
    {
        for (const char* file :
             {"# x y vx vy r m id\n1 2 3 4 0.5 6 7", "# x y vx vy r m\n1 2 3 4 0.5 6", "# x,y,vx,vy,r,m\n1,2,3,4,0.5,6",
              "#x\ty\tvx\tvy\tr\tm\n1\t2\t3\t4\t0.5\t6", "# x y vx vy r m\n9 1 2 3 4 0.5 6",
              "#,x,y,vx,vy,r,m,name\n9,1,2,3,4,0.5,6", "#\tx\ty\tvx\tvy\tr\tm\tname\n9\t1\t2\t3\t4\t0.5\t6\t"}) {
            QVERIFY2(parseAny(file).scene.balls.at(0) == Ball({{1, 2}, {3, 4}, 6, 0.5, false, paletteColor(0)}), file);
        }
    }

    void aLastLetterIsKept() { QCOMPARE(parseAny("x;y;m;r;Name\n1;2;1;0,2;Andr\xe9").scene.balls.at(0).name, "André"); }

    void ballsOnAnAxisLieInsideTheArena()
    {
        const Scene scene = parseAny("x,y,r,m\n0,0,0.5,2\n3,0.2,0.5,2").scene;
        for (const Ball& ball : scene.balls) {
            QVERIFY(confined({scene.arena.width, scene.arena.height}, ball.position, 0.5) == ball.position);
        }
    }

    void aTableWithoutYIsATrack()
    {
        for (const char* headings : {"x,vx,mass,radius\n", "x,v (m/s),m,r\n"}) {
            const LoadedScene loaded = parseAny(headings + QByteArray("0.2,0.4,0.5,0.05\n0.8,0,0.25,0.05"));
            QVERIFY(loaded.scene.track && loaded.warnings.isEmpty());
            QVERIFY(loaded.scene.balls[0].position.x == 0.2 && loaded.scene.balls[0].velocity == vec(0.4, 0));
        }
        QVERIFY(parseAny("Nr.,x,v,m,r\n1,1,2,1,0.1").scene.track);
        QCOMPARE(parseAny("x,v,m,r\n1,2,1,0.1\n3,0,2,0.1\n4,2,3,0.2").scene.ballCount(), 2U);
    }

    void anInfiniteMassIsAFixedBall()
    {
        for (const char* mass : {"inf", "Infinity", "∞", "unendlich"}) {
            const Scene scene = parseAny("x,y,vx,m,r\n1,1,1,1,0.1\n2,1,0," + QByteArray(mass) + ",0.1").scene;
            QVERIFY2(!scene.balls.at(0).fixed && scene.balls.at(1).fixed, mass);
        }
    }

    void oneMomentOfARecordingIsATable()
    {
        QCOMPARE(parseAny("t,x,y,m,r\n2,1,1,1,0.1\n2.0,2,1,1,0.1").scene.ballCount(), 2U);
    }

    void aBallThatHappensToAddUpIsKept()
    {
        const QByteArray start = "x,y,vx,vy,mass,radius\n1,1,1,0,1,0.1\n2,2,1,0,2,0.2\n";
        const LoadedScene last = parseAny(start + "3,3,-5,7,3,0.3");
        QVERIFY(last.scene.ballCount() == 3 && last.warnings.value(0).startsWith("Line 4 was taken for a ball"));
        QCOMPARE(parseAny(start + "3,3,2,0,3,0.3\n4,4,0,0,4,0.4").scene.ballCount(), 4U);
    }

    void aColumnThatOnlyBeginsLikeAKnownOneIsIgnored()
    {
        const LoadedScene loaded = parseAny("vx after,x,y,vx,vy,mass,radius,mass ratio\n9,1,2,3,4,5,0.5,9");
        QVERIFY(loaded.scene.balls.at(0).velocity == vec(3, 4) && loaded.scene.balls.at(0).mass == 5);
        QCOMPARE(loaded.warnings, QStringList{"These columns were ignored: vx after, mass ratio"});
    }
};

CAROM_SUITE(TablesTest)
#include "tst_Tables.moc"
