#include "core/io/AnyFile.h"
#include "core/io/BuiltInLessons.h"
#include "tests/support/Recordings.h"
#include "tests/ui/support/Desk.h"
#include "ui/measure/MeasuredCharts.h"
#include "ui/print/LabReport.h"

using namespace carom;
using namespace carom::test;

class PracticalTest : public QObject {
    Q_OBJECT

    static void drop(Desk& desk, const QByteArray& table, const QString& name = "carts.csv")
    {
        writeFile(desk.path(name), table);
        dropOn(desk.window(), {desk.path(name)});
        desk.settle();
    }

    static void weigh(Desk& desk, const QString& second = "300")
    {
        desk.type("measuredMass1", "0.2 kg");
        desk.type("measuredMass2", second);
    }

    static void choose(Desk& desk, const QString& id, const QString& item)
    {
        auto* box = desk.find<QComboBox>(id);
        const int place = box->findText(item);
        box->setCurrentIndex(place);
        emit box->textActivated(item);
        emit box->activated(place);
        desk.settle();
    }

    /// The value in a cell of the table; its rows and columns count from 1.
    static double cell(Desk& desk, int row, int column)
    {
        const QString text = desk.find<QLabel>(QStringLiteral("measured%1-%2").arg(row).arg(column))->text();
        return QString(text).remove("<b>").remove("</b>").replace(u'−', '-').section(u'±', 0, 0).trimmed().toDouble();
    }

    static bool isNear(double value, double expected, double tolerance = 1e-3)
    {
        return std::abs(value - expected) <= tolerance;
    }

private slots:
    void aDroppedFileAsksOnlyForItsUnitAndMasses()
    {
        Desk desk;
        drop(desk, cartsTable(0.5, ""));
        QVERIFY(desk.find<QWidget>("measuredPanel")->isVisible() && !desk.find<QWidget>("sidePanel")->isVisible());
        QVERIFY(!desk.find<QWidget>("measuredTable")->isVisible() && desk.lab().scene().balls.empty());
        desk.click("lengthsIn-cm");
        QVERIFY(isNear(cell(desk, 1, 1), 0.5) && isNear(cell(desk, 2, 2), 0.3));
        QVERIFY(desk.text("measured3-1").contains('?') && desk.lab().options().hidden().hides(u"m", 0));
        for (const QString mass : {"200", "300"}) { // The keys are already there.
            QTest::keyClicks(QApplication::focusWidget(), mass);
            desk.press(Qt::Key_Return);
        }
        QVERIFY(desk.text("measured3-0").contains(u"g·m/\u2060s") && isNear(cell(desk, 3, 1), 100, 0.1) &&
                isNear(cell(desk, 3, 2), 100, 0.1));
        QVERIFY2(isNear(cell(desk, 4, 1), 25, 0.05) && cell(desk, 4, 2) == 13.8,
                 qPrintable(desk.text("measured4-1") + desk.text("measured4-2")));
        QVERIFY2(desk.text("measuredSentences").contains("45"), qPrintable(desk.text("measuredSentences")));
        desk.trigger("undo");
        QVERIFY(desk.text("measured3-1").contains('?') && desk.lab().document().trials().rows.empty());
    }

    void columnsCanBeCorrected()
    {
        Desk desk;
        drop(desk, cartsTable());
        choose(desk, "columnX1", "x2");
        QCOMPARE(desk.find<QComboBox>("columnX2")->currentText(), "x1");
        QVERIFY(isNear(cell(desk, 2, 1), 0.5));
        choose(desk, "timeUnit", "ms");
        choose(desk, "lengthUnit1", "mm");
        choose(desk, "lengthUnit2", "mm");
        QVERIFY(isNear(cell(desk, 2, 1), 50, 0.1));
    }

    void modelAndDotsShareTheRecordingsClock()
    {
        Desk desk;
        drop(desk, cartsTable());
        weigh(desk);
        desk.trigger("nextCollision");
        QVERIFY(isNear(desk.playback().clockStart() + desk.playback().time(), 1));
        QVERIFY2(desk.text("time").startsWith("1.00"), qPrintable(desk.text("time")));
        desk.trigger("nextFrame");
        desk.trigger("nextFrame");
        const double time = desk.playback().clockStart() + desk.playback().time();
        QVERIFY(isNear(std::remainder(time, 0.02), 0, 1e-9) && isNear(desk.seeker().frameLength(), 0.02, 1e-9));

        desk.find<QTabBar>("measuredTabs")->setCurrentIndex(MeasuredCharts::Momentum);
        const MeasuredChart& chart = *desk.find<MeasuredChart>("measuredChart");
        QVERIFY(chart.dots().size() == 3 && chart.curves().size() == 3 && chart.dots().back().points.size() > 30);
        for (const QPointF dot : chart.dots().back().points) {
            QVERIFY(isNear(dot.y(), 0.1, 0.002));
        }
        QVERIFY(isNear(chart.curves().back().valueAt(1.2).value_or(0), 0.09));

        desk.player().play();
        desk.player().advance(1000);
        QVERIFY(!desk.playback().isPlaying() && desk.playback().time() == desk.playback().span());
    }

    void aWrongMassIsShownAndNotHidden()
    {
        Desk desk;
        drop(desk, cartsTable());
        weigh(desk, "200");
        // 0.07 of 0.1 kg m/s are left, and the motion gives a ratio of 1.5.
        QVERIFY2(desk.text("measuredMomentum").contains("fell by 30"), qPrintable(desk.text("measuredMomentum")));
        QVERIFY2(desk.text("measuredCauses").contains("1.5"), qPrintable(desk.text("measuredCauses")));
        QVERIFY(desk.lab().measured().parting().value_or(Parting()).distance > 0.02);
    }

    void aShortTableGivesTheSlopesThatAClassFinds()
    {
        Desk desk;
        drop(desk, "t/s,x1/cm,x2/"
                   "cm\n0,10,50\n0.2,18.1,50\n0.4,25.9,50\n0.6,34,50\n0.8,42,50\n1,46.1,54\n1.2,50,58.1\n1.4,53.9,"
                   "62\n1.6,58,65.9\n");
        QVERIFY(isNear(cell(desk, 1, 1), 0.4, 0.003) && isNear(cell(desk, 1, 2), 0.2, 0.003) &&
                isNear(cell(desk, 2, 2), 0.2, 0.003));
    }

    void aMotionWithoutASimpleModelShowsOnlyItsDots()
    {
        Desk desk;
        QByteArray table = "t (s),x (m),y (m)\n";
        for (int sample = 0; sample < 60; ++sample) {
            table += QString("%1,%2,%3\n")
                         .arg(sample / 30.0)
                         .arg(std::cos(sample / 10.0))
                         .arg(std::sin(sample / 10.0))
                         .toUtf8();
        }
        drop(desk, table);
        const MeasuredChart& chart = *desk.find<MeasuredChart>("measuredChart");
        QVERIFY(desk.lab().scene().balls.empty() && chart.curves().empty() && chart.dots().at(0).points.size() == 60);
        QVERIFY(desk.text("measuredMomentum").contains("one body") &&
                desk.text("measuredRemarks").contains("No simple model"));
        desk.click("stretchesByHand");
        QVERIFY(desk.lab().measured().collision()->isChosen);
    }

    void noLineEndsInsideANumber()
    {
        const Evaluation evaluation(*builtInLesson("test-it-yourself").measurement);
        for (const MeasuredPlace place : evaluation.places()) {
            const QString text = findingsAt(evaluation, place).momentum + ' ' + findingsAt(evaluation, place).energy;
            QVERIFY(text.contains(u'±'));
            for (QTextBoundaryFinder lines(QTextBoundaryFinder::Line, text); lines.toNextBoundary() > 0;) {
                QVERIFY2(lines.position() == text.size() || text[lines.position() - 1] == ' ', qPrintable(text));
            }
        }
    }

    void aDraggedStretchIsFittedAndCanBeUndone()
    {
        Desk desk;
        drop(desk, cartsTable());
        auto* chart = desk.find<MeasuredChart>("measuredChart");
        const FitStretch found = desk.lab().measured().collision()->after;
        const auto pixel = [&](double time) {
            return chart->viewport()->mapTo(
                &desk.window(), QPointF(chart->pixelOf(time, 0).x(), chart->axes().area.center().y()).toPoint());
        };
        const auto hold = [&](auto act, double time) {
            act(chart->viewport(), chart->viewport()->mapFrom(&desk.window(), pixel(time)));
        };
        hold([](QWidget* on, QPoint at) { QTest::mousePress(on, Qt::LeftButton, {}, at); }, found.to);
        hold([](QWidget* on, QPoint at) { QTest::mouseMove(on, at); }, 1.3);
        hold([](QWidget* on, QPoint at) { QTest::mouseRelease(on, Qt::LeftButton, {}, at); }, 1.3);
        const MeasuredCollision& chosen = *desk.lab().measured().collision();
        QVERIFY(chosen.isChosen && isNear(chosen.after.to, 1.3, 0.021) && isNear(cell(desk, 2, 2), 0.3));
        desk.click("resetStretches");
        QVERIFY(desk.lab().measured().collision()->after == found);
        desk.trigger("undo");
        QVERIFY(desk.lab().measured().collision()->isChosen);
    }

    void anUndoEndsADrag()
    {
        Desk desk;
        drop(desk, cartsTable(0.5, ""));
        desk.click("lengthsIn-cm");
        auto* chart = desk.find<MeasuredChart>("measuredChart");
        const QPoint edge = chart->pixelOf(desk.lab().measured().collision()->after.to, 1.1).toPoint();
        QTest::mousePress(chart->viewport(), Qt::LeftButton, {}, edge);
        desk.trigger("undo");
        QTest::mouseMove(chart->viewport(), edge - QPoint(30, 0));
        desk.trigger("redo");
        QTest::mouseRelease(chart->viewport(), Qt::LeftButton, {}, edge - QPoint(30, 0));
        QVERIFY(!desk.lab().measured().collision()->isChosen && isNear(cell(desk, 2, 2), 0.3));
    }

    void hiddenResultsAreNowhere()
    {
        Desk desk;
        drop(desk, cartsTable());
        weigh(desk);
        desk.click("hideResults");
        desk.seeker().seek(desk.playback().span());
        desk.settle();
        QStringList texts = desk.arenaLabels();
        for (const QLabel* label : desk.window().findChildren<QLabel*>()) {
            texts << (label->isVisible() ? label->text() : QString());
        }
        QVERIFY2(!texts.join(' ').contains(QRegularExpression(R"(±|%|\d\s?m/s)")), qPrintable(texts.join('|')));
        const QTabBar& tabs = *desk.find<QTabBar>("measuredTabs");
        QVERIFY(tabs.isTabVisible(MeasuredCharts::Position) && !tabs.isTabVisible(MeasuredCharts::Velocity));
    }

    void theModelIsChangedOnlyAsAScene()
    {
        Desk desk;
        drop(desk, cartsTable());
        weigh(desk);
        const Scene model = desk.lab().scene();
        desk.trigger("plane");
        QVERIFY(desk.lab().scene() == model && desk.notice().contains("Go on as a scene"));
        desk.click("goOnAsScene");
        QVERIFY(desk.lab().scene() == model && desk.find<QWidget>("sidePanel")->isVisible());
        QVERIFY(isNear(model.restitution, 0.5) && model.balls[1].mass == 0.3);
        desk.type("mass1", "400 g");
        QCOMPARE(desk.lab().scene().balls[0].mass, 0.4);
        desk.onDialogs({choosing(desk.path("own.carom"))});
        desk.trigger("save");
        const LoadedScene saved = loadAny(desk.path("own.carom"));
        QVERIFY(saved.scene.balls[0].mass == 0.4 && saved.measurement->isSetAside);
        desk.trigger("showMeasurement");
        QVERIFY(desk.lab().scene() == model && desk.find<QWidget>("measuredPanel")->isVisible());
    }

    void runsGatherInThePlotAndAreHandedIn()
    {
        Desk desk;
        drop(desk, cartsTable());
        weigh(desk);
        QApplication::clipboard()->setText(cartsTable(0.8).replace(',', '\t'));
        desk.trigger("paste");
        QVERIFY(isNear(cell(desk, 1, 1), 0.8));
        weigh(desk);
        auto* tabs = desk.find<QTabBar>("measuredTabs");
        desk.click(tabs, tabs->tabRect(MeasuredCharts::AllRuns).center());
        desk.settle();
        auto* plot = desk.find<RunsPlot>("momentumOfRuns");
        QVERIFY(plot->points().size() == 2 && isNear(plot->points()[1].momentum[1].value, 0.16));
        QTest::mouseClick(plot->viewport(), Qt::LeftButton, {}, plot->pixelOf(0.1, 0.1).toPoint());
        QVERIFY(isNear(cell(desk, 1, 1), 0.5));

        QDir().mkdir(desk.path("class"));
        for (const QString name : {"Ada", "Bo"}) {
            desk.lab().document().setName(name);
            desk.onDialogs(name == "Ada"
                               ? std::vector{choosing(desk.path("class/Ada.carom"))}
                               : std::vector{choosing(desk.path("class/Bo.carom")), pressing(QMessageBox::Ok)});
            desk.trigger("save");
        }
        QVERIFY(loadAny(desk.path("class/Bo.carom")).measurement->recordings.size() == 2);
        std::size_t points = 0;
        desk.onDialogs({[&](QDialog& dialog) {
            const auto* ofClass = dialog.findChild<RunsPlot*>("energyOfRuns");
            points = ofClass ? ofClass->points().size() : 0;
            dialog.reject();
        }});
        dropOn(desk.window(), {desk.path("class")});
        desk.settle();
        QCOMPARE(points, 4);

        desk.onDialogs({choosing(desk.path("runs.csv"))});
        desk.trigger("exportRuns");
        QVERIFY(readFile(desk.path("runs.csv")).contains("carts.csv,0.1,,0.1,,0,,0.025,,0.01375,,0.5,"));

        Desk other;
        dropOn(other.window(), {desk.path("class/Ada.carom")});
        other.settle();
        QVERIFY(isNear(cell(other, 3, 2), 100, 0.1) && !other.lab().document().isModified());
    }

    void lightGatesTakeTimesOrVelocities()
    {
        Desk desk;
        desk.trigger("lightGates");
        choose(desk, "gateReadings", "Times of a flag");
        desk.type("flagLength", "5");
        for (int column = 1; const QString text : {"200", "0.6 kg", "50", "0", "-100", "0.1 s"}) {
            desk.type(QStringLiteral("gate1-%1").arg(column++), text);
        }
        QVERIFY(cell(desk, 1, 1) == 1 && cell(desk, 1, 2) == -0.5 && cell(desk, 3, 1) == 200 &&
                cell(desk, 3, 2) == 200);
        choose(desk, "gateReadings", "Velocities");
        QVERIFY(desk.find<NumberField>("gate1-5")->value() == -0.5 && cell(desk, 4, 2) == 100);
        desk.click("addGateRun");
        QVERIFY(desk.lab().measured().place().run == 1 && desk.find<NumberField>("gate2-2")->value() == 0.6);
        desk.type("gate2-1", "-3");
        QVERIFY(desk.refusal().contains("above zero"));
    }

    void velocitiesAreNotLostForWantOfAFlag()
    {
        Desk desk;
        desk.trigger("lightGates");
        desk.type("gate1-3", "0.5");
        choose(desk, "gateReadings", "Times of a flag");
        QVERIFY(desk.notice().contains("flag length") && desk.find<NumberField>("gate1-3")->value() == 0.5);
        desk.type("flagLength", "5");
        choose(desk, "gateReadings", "Times of a flag");
        QCOMPARE(desk.find<NumberField>("gate1-3")->value(), 0.1);
    }

    void theReportIsOnePageWithTheTable()
    {
        Desk desk;
        drop(desk, cartsTable(), "a&b.csv");
        weigh(desk);
        const auto report = [&] {
            QFile::remove(desk.path("report.pdf"));
            desk.onDialogs({choosing(desk.path("report.pdf"))});
            desk.click("labReportButton");
            QProcess reader;
            reader.start("pdftotext", {"-layout", desk.path("report.pdf"), "-"});
            reader.waitForFinished();
            return QString::fromUtf8(reader.readAllStandardOutput());
        };
        const QString text = report();
        QVERIFY2(text.count('\f') == 1 && text.contains("a&b.csv") && text.contains("My conclusion") &&
                     text.contains("13.8"),
                 qPrintable(text));
        desk.click("hideResults");
        const QString blank = report();
        QVERIFY2(blank.contains("Kinetic energy") && blank.contains("116") && !blank.contains(u'±'), qPrintable(blank));
    }

    void theLessonShowsItsSimulatedRecordingAndTakesARealOne()
    {
        Desk desk;
        const LoadedScene loaded = builtInLesson("test-it-yourself");
        desk.lab().open(loaded.scene, {}, loaded.lesson, {}, {}, {}, {}, evaluated(loaded.measurement));
        const LessonState& lesson = desk.lab().lesson();
        for (int step = 0; lesson.leads() && step < 50; ++step) {
            QCOMPARE(desk.find<QWidget>("measuredPanel")->isVisible(),
                     lesson.questionIndex() >= 2 && !lesson.hidesResults());
            desk.lab().guide().next();
            desk.settle();
        }
        QVERIFY(desk.text("measuredRemarks").contains("simulated"));
        drop(desk, cartsTable());
        QVERIFY(lesson.isActive() && !desk.text("measuredRemarks").contains("simulated") &&
                isNear(cell(desk, 1, 1), 0.5));
    }
};

CAROM_SUITE(PracticalTest)
#include "tst_Practical.moc"
