#include "core/io/AnyFile.h"
#include "core/io/recordings/RecordingLimits.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/measure/Motion.h"
#include "tests/support/Checks.h"

#include <QStringEncoder>

#include <bit>
#include <random>

using namespace carom;
using namespace carom::test;

namespace {

QByteArray corpusRecording(const QString& name)
{
    return readFile(CAROM_SOURCE_DIR "/tests/fuzz/corpus/" + name);
}

/// The chosen columns, as "run: time unit | x unit, y unit | …" with " / " between runs; or else the refusal.
QString chosenIn(const QByteArray& bytes)
{
    LoadedScene loaded;
    try {
        loaded = parseAny(bytes);
    } catch (const FileError& error) {
        return error.message();
    }
    if (!loaded.measurement) {
        return "balls";
    }
    const Recording& recording = loaded.measurement->recordings.at(0);
    QStringList runs;
    for (const RecordedRun& run : recording.runs) {
        const auto written = [&](std::size_t column) {
            QStringList words;
            for (const double value : run.values->at(column)) {
                words << (std::isnan(value) ? "-" : QString::number(value));
            }
            return (words << recording.columns.at(column).unit).join(' ').trimmed();
        };
        QString text = (run.name.isEmpty() ? "" : run.name + ": ") + written(recording.time.value_or(99));
        for (const BodyColumns& body : recording.bodies) {
            text += (body.x ? " | " + written(*body.x) : "") + (body.y ? ", " + written(*body.y) : "");
        }
        runs << text;
    }
    return runs.join(" / ");
}

QByteArray savedWith(const MeasurementPointer& measurement)
{
    return sceneToJson({}, {}, {}, {}, {}, {}, measurement);
}

} // namespace

class RecordingsTest : public QObject {
    Q_OBJECT

private slots:
    void typedHeadingsNameTheirUnits()
    {
        for (const char* head :
             {"t (s);x1 (cm);x2 (cm)", "t/s;s1/cm;s2/cm", "Zeit in s;Ort 1 in cm;Ort 2 in cm", "t_s;x1_cm;x2_cm",
              "TIME [s];Position A [cm];Position B [cm]", "时间（秒）;位置1（厘米）;位置2（厘米）",
              "t (s);x₁ (cm);x₂ (cm)", "时间t/s;小车A的位移/cm;小车B的位移/cm", "t;x1;x2\ns;cm;cm",
              "t;s;s\n(s);[cm];in cm", "Zeit t in s;Weg s1 in cm;Weg s2 in cm", "t (s);Wagen 1 (cm);Wagen 2 (cm)",
              "t (s);x (A) (cm);x (B) (cm)", "Zeit;Weg;Weg\nt / s;s / cm;s / cm",
              "Stoß zweier Wagen\nZeit:;10:30;Raum;12\n\nt (s);xA (cm);xB (cm)",
              "# t (s);Cart 1: x (cm);Cart 2: x (cm)", "t (s);s_1 (cm);s_2 (cm)", "time (seconds);x1 cm;x2 cm"}) {
            QCOMPARE(head + chosenIn(head + QByteArray("\n0;1,5;9\n0,5;2,5;8\n")),
                     head + QString("0 0.5 s | 1.5 2.5 cm | 9 8 cm"));
        }
    }

    void separatorsAndEncodingsDoNotMatter()
    {
        const QString table = "时间 (s);x1 (cm);x2 / cm\n0;1.5;9\n0.5;2.5;8\n";
        QList<QByteArray> files{QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(table),
                                "\xef\xbb\xbf" + QString(table).replace('\n', "\r\n\r\n").toUtf8(),
                                QString(table).replace('\n', '\r').toUtf8()};
        for (const char* separator : {"\t", ",", ", ", "，", "  ", "|"}) {
            files << table.toUtf8().replace(";", separator);
        }
        for (const QByteArray& file : std::as_const(files)) {
            QCOMPARE(chosenIn(file), "0 0.5 s | 1.5 2.5 cm | 9 8 cm");
        }
    }

    void programsFilesAreRead()
    {
        QCOMPARE(chosenIn(corpusRecording("recording-tracker.txt")), "0 0.04 | -15 -14, 2 2.5 | - 3, - 0.1");
        QCOMPARE(chosenIn("mass A\nt\ty\tx\tv_{x}\tr\n0\t1\t2\t\t3\n1\t4\t5\t3\t6"), "0 1 | 2 5, 1 4");
        QCOMPARE(chosenIn(corpusRecording("recording-blocks.txt")),
                 "Run 1: 0 0.1 s | 0.1 0.2 m | 900 - mm / Run 2: 0 0.1 s | 0.3 0.5 m | 800 790 mm");
        QCOMPARE(chosenIn(corpusRecording("recording-runs.csv")),
                 "Run #1: 0 0.05 0.1 s | 0.1 0.12 0.14 m | 0.9 0.9 0.89 m / Run #2: 0 0.05 s | 0.2 0.25 m | m");
        QCOMPARE(chosenIn("Slow:Time(s),Slow:Position Y 1(m),Slow:Velocity Y 1(m/s),Slow:Position Y 2(m),"
                          "Latest:Time(s),Latest:Position Y 1(m),Latest:Position Y 2(m)\n0,1,0,2,5,3,4\n1,2,0,2,6,5,6"),
                 "Slow: 0 1 s | 1 2 m | 2 2 m / Latest: 5 6 s | 3 5 m | 4 6 m");
        QCOMPARE(chosenIn("Frame; Zeit (in s); Objekt 1 x-Koordinate; Objekt 1 y-Koordinate; Objekt 1 x-Geschwindigkeit"
                          "\n1; 0,000E0; 1,250E2; 2,000E1; \n2; 4,000E-2; 1,300E2; 2,500E1; 1,0E0\n3; 8,000E-2; ; ;"),
                 "0 0.04 0.08 s | 125 130 -, 20 25 -");
        QCOMPARE(chosenIn("MIN=0\t0\t0\nMAX=5\t1\t1\nSCALE=1\t0,1\t0,1\nDEC=2\t3\t3\n"
                          "DEF=\"Zeit\" t / s\t\"Weg\" s_A1 / m\t\"Geschwindigkeit\" v_A1 / m/s\n"
                          "0,00\t0,100\tNAN\n0,10\t0,150\t0,5\n\n0,00\t0,200\tNAN\n0,10\tNAN\tNAN\n"),
                 "0 0.1 s | 0.1 0.15 m / 0 0.1 s | 0.2 - m");
    }

    void runsAndBodiesMayStandAnywhere()
    {
        QCOMPARE(chosenIn(corpusRecording("recording-long.csv")),
                 "Versuch 1: 4 5 frame | 1.5 2.5 cm, 0.2 - cm | 7 - cm, -1 - cm / "
                 "Versuch 2: 1 2 frame | 1 2 cm, 1 1 cm | cm, cm");
        QCOMPARE(chosenIn("frame,disk_id,cx_mm,cy_mm,mx_mm,my_mm\n7,1,1,2,0,0\n8,0,3,4,0,0\n8,1,5,6,0,0"),
                 "7 8 frame | - 3 mm, - 4 mm | 1 5 mm, 2 6 mm");
        QCOMPARE(chosenIn("time,ball,name,x,y,vx,vy\n0,1,,1,2,0,0\n0,2,Cue,3,4,0,0\n1,1,,5,6,0,0\n1,2,Cue,7,8,0,0"),
                 "0 1 | 1 5, 2 6 | 3 7, 4 8");
        QCOMPARE(chosenIn("time,x1,y1,x2,y2\n0,1,2,3,4\n1,5,6,7,8"), "0 1 | 1 5, 2 6 | 3 7, 4 8");
        QCOMPARE(chosenIn("t1 (s),t2 (ms),x1,x2\n0,500,1,7\n1,1000,2,8"), "0 0.5 1 s | 1 - 2 | - 7 8");
        QCOMPARE(chosenIn("mass A\nt,x\n0,1\n1,2\n\nmass B\nt,x\n0,7\n1,8"), "0 1 | 1 2 | 7 8");
        QCOMPARE(chosenIn("Run 1,,Run 2\nt,x,t,x\n0,1,0,7\n1,2,2,8"), "Run 1: 0 1 | 1 2 / Run 2: 0 2 | 7 8");
        QCOMPARE(chosenIn("t,x1,x2,t,x1,x2\n0,1,2,0,5,6\n1,3,4,2,7,8"), "1: 0 1 | 1 3 | 2 4 / 2: 0 2 | 5 7 | 6 8");
        QCOMPARE(chosenIn("t,x\n0,1\n1,2\nVersuch 2\n0,7\n1,8"), "0 1 | 1 2 / Versuch 2: 0 1 | 7 8");
        QCOMPARE(chosenIn("t,x\nVersuch 1\n0,1\n1,2\nVersuch 2\n0,7\n1,8"),
                 "Versuch 1: 0 1 | 1 2 / Versuch 2: 0 1 | 7 8");
        QCOMPARE(chosenIn("t,x\n0,1\n1,2\nt,x\n2,3"), "0 1 2 | 1 2 3");
        QCOMPARE(chosenIn("Name,t,x1,x2\nAda,0,1,7\nAda,1,2,8\nBo,0,3,5\nBo,1,4,6"),
                 "Ada: 0 1 | 1 2 | 7 8 / Bo: 0 1 | 3 4 | 5 6");
        QCOMPARE(chosenIn("t;Abstand;Ort A;Ort B\n0;2;1;3\n1;1;2;3"), "0 1 | 1 2 | 3 3");
        QCOMPARE(chosenIn("碰撞\nt/s\t0\t0,5\t1\nx1/cm\t1\t\t3\nx2/cm\t5\t6"), "0 0.5 1 s | 1 - 3 cm | 5 6 - cm");
        QCOMPARE(chosenIn("Messung,t,x2,x1\n1,0,7,1\n2,1,8,2"), "0 1 | 1 2 | 7 8");
    }

    void unitsAreConvertedButNeverGuessed()
    {
        QCOMPARE(chosenIn("Lengths in cm\nt;x\n0;1\n1;2"), "0 1 | 1 2");
        QCOMPARE(chosenIn("t;x\n0 ms;1,5 cm\n0,5 s;25 mm"), "0 500 ms | 1.5 2.5 cm");
        QCOMPARE(chosenIn("t (1/25 s);x1/(10⁻² m);x2/10^-3m\n0;1;5\n1;2;6"), "0 0.04 s | 0.01 0.02 m | 0.005 0.006 m");
        QCOMPARE(chosenIn("t/0.02s;x in 10 cm\n0;1\n1;2"), "0 0.02 s | 10 20 cm");
        QCOMPARE(chosenIn("t (h);x (km)\n0;1\n1;2"), "0 3600 s | 1000 2000 m");
        QCOMPARE(chosenIn("t (min);x (in);x (px)\n0;1;3\n1;2;4"), "0 1 min | 1 2 in | 3 4 px");
        QCOMPARE(chosenIn("t;x\n0;1.234\n0.5;1,250.5"), "0 0.5 | 1.234 1250.5");
    }

    void otherColumnsAreKeptToChooseFrom()
    {
        const LoadedScene loaded =
            parseAny("t,x1,v1,x2,x3,F (N),level,empty,note\n0,1,2,3,4,5,6,,a\n1,1,2,3,4,5,6,,b\nend");
        const Recording& recording = loaded.measurement->recordings.at(0);
        QVERIFY(recording.columns == std::vector<RecordedColumn>({{"t"}, {"x1"}, {"x2"}, {"x3"}, {"level"}}));
        QVERIFY(recording.bodies[0].x == 1U && recording.bodies[1].x == 2U && recording.hasSeparateSensors);
        QVERIFY(loaded.imported && loaded.scene.balls.empty());
        QCOMPARE(loaded.warnings.size(), 2);
        QVERIFY(loaded.warnings[0].contains("more than two") && loaded.warnings[1].contains("line 4"));
        QCOMPARE(chosenIn("t,left,right\n0,1,2\n1,2,3"), "0 1");
    }

    void aTrackerFileIsTransformedFrameByFrame()
    {
        const QByteArray file = corpusRecording("recording.trk");
        // Turned by 90°, 40 pixels up are X = 2, and 20 to the right are Y = −1.
        QCOMPARE(chosenIn(file), "0.5 0.58 0.66 s | 3 - 2 cm, 4 - -1 cm | - -5 - cm, - -1 - cm");
        const LoadedScene loaded = loadAny(CAROM_SOURCE_DIR "/tests/fuzz/corpus/recording.trk");
        const Recording& recording = loaded.measurement->recordings.at(0);
        QCOMPARE(recording.name, "recording.trk");
        QVERIFY(recording.runs.at(0).masses == Masses({0.25, std::nullopt}) && !recording.hasSeparateSensors);
        QCOMPARE(std::get<MeasuredMotion>(motionOf(recording, recording.runs[0])).bodies.at(1).positions.at(0).x,
                 -0.05);
        QVERIFY(!chosenIn(QByteArray(file).replace(">10.0<", ">1<").replace(">20.0<", ">1<")).contains("cm"));
        QVERIFY(chosenIn(QByteArray(file).replace("delta_t", "other")).startsWith("2 4 6 frame"));
        QVERIFY(chosenIn(QByteArray(file).replace("PointMass", "Vector")).contains("no point mass"));
        QVERIFY(chosenIn(file.left(900)).contains("damaged"));
    }

    void faultsNameTheirLineAndCause()
    {
        const QMap<QByteArray, QString> files{{"t;x\n0;1.234\n1;2.345", "Line 2: In “1.234”"},
                                              {"t,x\n0,1\n2,2\n1,3", "Line 4: The time “1” is earlier"},
                                              {"t,x\n0,1\n0,5,1,5", "Line 3: There are more cells"},
                                              {"t,x\n0,1\n1,abc", "Line 3: “abc”"},
                                              {"t,x\n0,1\n1o,2", "Line 3: “1o”"},
                                              {"t,x (px)\n0,1\n1,2 cm", "Line 3: The unit “cm”"},
                                              {"t,v1,v2\n0,1,2\n1,1,2", "no positions"},
                                              {"t,0,2,1\nx,1,2,3", "columns count as lines. Line 4"},
                                              {"name,x,y,m,r\nt,1,1,1,0.1\ns,2,2,1,0.1", "balls"},
                                              {"t,x\n1,1\n1,2", "more than one time"},
                                              {"x1,x2\n1,2\n2,3", "needs headings such as t"},
                                              {"t,x,y,m,r\n0,1,1,1,0.1\n0,2,1,1,0.1", "balls"},
                                              {"time,ball,x,y,vx,vxAfter\n0,1,1,1,1,1\n1,1,1,1,1,1", "no column"}};
        for (const auto& [file, cause] : files.asKeyValueRange()) {
            QVERIFY2(chosenIn(file).contains(cause), qPrintable(chosenIn(file)));
        }
    }

    void limitsAreKept()
    {
        const QByteArray run = "t,x\n0,1\n1,2\n";
        QCOMPARE(parseAny(run.repeated(limits::maxRecordedRuns)).measurement->recordings.at(0).runs.size(), 500U);
        QVERIFY(chosenIn(run.repeated(limits::maxRecordedRuns + 1)).contains("too large"));
        QVERIFY(chosenIn(run + QByteArray("1,?!\n").repeated(2'100'000)).contains("too large"));
        QVERIFY(
            chosenIn("t" + QByteArray(",x").repeated(200) + "\n0" + QByteArray(",1").repeated(200)).contains("large"));
    }

    void aMeasurementIsSavedWhole()
    {
        const LoadedScene loaded = parseAny(corpusRecording("measurement.carom"));
        QCOMPARE(loaded.warnings, QStringList());
        std::mt19937_64 random(1);
        RecordedValues values(3);
        for (int row = 0; row < 2000; ++row) {
            const auto any = std::bit_cast<double>(random());
            values[0].push_back(row / 3.0);
            values[1].push_back(std::isfinite(any) ? any : 0);
        }
        Measurement expected{
            {{"carts.csv", {{"t", "frame"}, {"a", "px"}, {"b"}}, {}, 0, {{{1}, {2}}}, 30, 400, true, true}},
            {{{{0.2, std::nullopt}, {0.25, 0, std::nullopt, -0.5}}}, true, 0.1},
            true};
        RecordedRun& run = expected.recordings[0].runs.emplace_back();
        run = {"Run 1",
               loaded.measurement->recordings.at(0).runs.at(0).values,
               {std::nullopt, 0.5},
               {{{0, 0.1}, {0.2, 0.3}}}};
        QVERIFY(*loaded.measurement == expected);
        QVERIFY(savedWith(loaded.measurement).contains("[5,null,7.5]"));

        run.values = std::make_shared<const RecordedValues>(values);
        Measurement again = *parseAny(savedWith(std::make_shared<const Measurement>(expected))).measurement;
        QVERIFY(*std::exchange(again.recordings.at(0).runs.at(0).values, run.values) == values);
        QVERIFY(again == expected);
        QVERIFY(!parseAny(savedWith({})).measurement);
    }

    void aFaultyMeasurementIsRefused()
    {
        const QList<std::array<const char*, 3>> faults{
            {R"("x2": 3)", R"("x2": 4)", "Recording 1: “x2” must be a whole number from 1 to 3"},
            {R"("px")", R"("yd")", "“unit” takes only"},
            {R"("title": "b")", R"("title": "a")", "twice"},
            {R"("mass2": 0.5)", R"("mass2": 0)", "Run 1: “mass2” must be greater than 0"},
            {R"("frameRate": 30)", R"("frameRate": -30)", "“frameRate”"},
            {"[0, 0.1]", "[1, 0.1]", "“before” must not end"},
            {"null, ", "", "equally long"},
            {"7.5], []", "7.5]", "a list for each column"},
            {"null", "true", "only numbers and null"}};
        for (const auto& [good, bad, cause] : faults) {
            const QString message = chosenIn(corpusRecording("measurement.carom").replace(good, bad));
            QVERIFY2(message.contains(cause), qPrintable(message));
        }
    }
};

CAROM_SUITE(RecordingsTest)
#include "tst_Recordings.moc"
