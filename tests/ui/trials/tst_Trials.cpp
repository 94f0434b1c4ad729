#include "core/scene/Rounding.h"
#include "tests/ui/support/Desk.h"
#include "ui/charts/TimeChart.h"
#include "ui/trials/TrialPlot.h"
#include "ui/trials/TrialsTable.h"

using namespace carom;
using namespace carom::test;

/// Ball 2 of the oblique scene leaves at 2 · 2 kg / (2 kg + m₂) · 1.2 m/s.
class TrialsTest : public QObject {
    Q_OBJECT

    static QString cellsOf(Desk& desk)
    {
        desk.trigger("copyTrials");
        return QApplication::clipboard()->text();
    }

    static void tryMasses(Desk& desk, const QStringList& masses)
    {
        desk.lab().selection().set({1});
        desk.press(Qt::Key_PageDown);
        for (const QString& mass : masses) {
            desk.type("mass", mass);
        }
        desk.showTab("results", static_cast<int>(Page::Trials));
    }

    static void clickCell(Desk& desk, int row, bool cross)
    {
        auto* table = desk.find<TrialsTable>();
        const QModelIndex cell = table->model()->index(row, cross ? 0 : 1);
        table->scrollTo(cell);
        desk.click(table->viewport(), table->visualRect(cell).center());
    }

private slots:
    void eachRunThatWasLookedAtBecomesARow()
    {
        Desk desk;
        desk.type("radius", "0.3");
        desk.type("radius", "0.25");
        QVERIFY(desk.lab().document().trials().rows.empty());
        tryMasses(desk, {"2", "4"});
        const QStringList rows = cellsOf(desk).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.value(0), "Trial\tm₂ (kg)\tv₁′ (m/s)\tv₂′ (m/s)\tα₁′ (°)\tα₂′ (°)");
        QCOMPARE(rows.size(), 4);
        QCOMPARE(rows[2].section('\t', 0, 3), "2\t2\t0.9\t1.2");
        QCOMPARE(rows[3].section('\t', 3, 3), "0.8");
        QCOMPARE(desk.find<QTabWidget>("results")->tabText(static_cast<int>(Page::Trials)), "Trials (3)");

        const TrialPlot::Content& plot = desk.find<TrialPlot>()->content();
        QVERIFY(plot.across == "m₂ (kg)" && plot.up == "v₂′ (m/s)" && plot.points.size() == 3 && plot.curve.isEmpty());
        QCOMPARE(plot.points[0].values, QPointF(1, 1.6));
    }

    void oneDragIsOneTrialAndTheTableFollowsTheHand()
    {
        Desk desk;
        desk.press(Qt::Key_PageDown);
        auto* slider = desk.find<QSlider>("massSlider");
        const QAbstractItemModel* table = desk.find<QTableView>("balance")->model();
        QWindow* window = desk.window().windowHandle();
        const auto at = [&](double share) {
            return slider->mapTo(&desk.window(), QPoint(qRound(share * slider->width()), slider->height() / 2));
        };
        QTest::mousePress(window, Qt::LeftButton, {}, at(0.5));
        for (const double share : {0.55, 0.75, 0.9}) {
            QTest::mouseMove(window, at(share));
            const double mass = desk.lab().scene().balls[0].mass;
            QVERIFY(desk.playback().isAtCollision() && desk.lab().document().trials().rows.size() == 1);
            const QString cell = table->index(1, 3).data().toString();
            QVERIFY(cell.size() >= 4);
            QCOMPARE(cell, QString::number(2 * mass / (mass + 1) * 1.2 * 0.8, 'f', static_cast<int>(cell.size()) - 2));
        }
        QTest::mouseRelease(window, Qt::LeftButton, {}, at(0.9));
        QCOMPARE(desk.lab().document().trials().rows.size(), 1U);
        desk.trigger("undo");
        QVERIFY(desk.lab().scene().balls[0].mass == 2 && desk.playback().isAtCollision());

        QTest::mousePress(window, Qt::LeftButton, {}, at(0.2));
        desk.lab().cancelGesture();
        QTest::mouseRelease(window, Qt::LeftButton, {}, at(0.2));
        QCOMPARE(desk.lab().document().trials().rows.size(), 2U);
    }

    void rowsComeBackAreDeletedAndSaved()
    {
        Desk desk;
        tryMasses(desk, {"2", "4"});
        clickCell(desk, 0, false);
        QVERIFY(desk.lab().scene().balls[1].mass == 1 && desk.playback().isAtCollision());
        const QString all = cellsOf(desk);
        QCOMPARE(all.count('\n'), 4);
        clickCell(desk, 1, true);
        QVERIFY(!cellsOf(desk).contains("\n2\t"));
        desk.trigger("undo");
        QCOMPARE(cellsOf(desk), all);

        auto* columns = desk.find<QMenu>("trialColumns");
        emit columns->aboutToShow();
        for (QAction* column : columns->actions()) {
            column->data() == "E'" ? column->trigger() : void();
        }
        const QString withEnergy = cellsOf(desk);
        QCOMPARE(withEnergy.count("\t2.25\n"), 3);
        desk.onDialogs({choosing(desk.path("trials"))});
        desk.trigger("save");
        desk.openNew("empty");
        QVERIFY(desk.window().opener().open(desk.path("trials.carom")));
        QVERIFY(cellsOf(desk) == withEnergy && !desk.window().isWindowModified());
    }

    void tableAndPlotSpeakInTheTypedUnits()
    {
        Desk desk;
        tryMasses(desk, {"2000 g"});
        const QAbstractItemModel& table = *desk.find<TrialsTable>()->model();
        const auto column = [&](int place) {
            return table.headerData(place, Qt::Horizontal).toString() + ' ' + table.index(1, place).data().toString();
        };
        QCOMPARE(QStringList({column(2), column(4)}), QStringList({"m₂ (g) 2000", "v₂′ (m/s) 1.2"}));

        QHeaderView* header = desk.find<TrialsTable>()->horizontalHeader();
        desk.click(header->viewport(), {header->sectionViewportPosition(4) + header->sectionSize(4) / 2, 5});
        auto* menu = desk.find<QMenu>("unitMenu");
        const QList<QAction*> units = menu->actions();
        (*std::ranges::find(units, "km/h", &QAction::text))->trigger();
        menu->close();
        desk.settle();
        QVERIFY(table.rowCount() == 2 && column(4) == "v₂′ (km/h) 4.32");
        const TrialPlot::Content& plot = desk.find<TrialPlot>()->content();
        QVERIFY(plot.across == "m₂ (g)" && plot.up == "v₂′ (km/h)");
        QCOMPARE(plot.points[0].values, QPointF(1000, 5.76));
        QVERIFY(cellsOf(desk).contains("\n2\t2\t0.9\t1.2\t")); // A copy stays in SI units.

        clickCell(desk, 0, false);
        QVERIFY(desk.text("mass2") == "1000" && desk.text("vx1") == "5.4");
        desk.onDialogs({[](QDialog& dialog) {
            QCOMPARE(dialog.findChild<QLineEdit*>("varyTo")->text(), "5000");
            dialog.reject();
        }});
        desk.trigger("vary");
    }

    void whatHasNoNumberIsNamedInWords()
    {
        Desk desk;
        desk.press(Qt::Key_PageDown);
        desk.click("stick");
        const QString cells = cellsOf(desk);
        QVERIFY2(cells.contains("\n1\tbounce\t") && cells.contains("\n2\tstick\t"), qPrintable(cells));
    }

    void theTrialBeforeShowsFaintly()
    {
        Desk desk;
        desk.type("time", "2");
        desk.lab().selection().set({1});
        desk.type("mass", "4");
        const std::vector<Curve>& curves = desk.find<QWidget>("chartsPage")->findChild<TimeChart*>()->curves();
        QVERIFY(curves.at(1).role == Curve::Role::Earlier);
        QCOMPARE(curves.at(1).points.back(), QPointF(2, 1.28)); // 1 kg at 1.6 m/s.
        const auto colorThere = [&] { return desk.arena().grab().toImage().pixelColor(desk.pixelOf({4.38, 3.12})); };
        const QColor faint = colorThere();
        desk.trigger("earlierTrial");
        QVERIFY(faint.red() > faint.blue() + 20 && colorThere() != faint);
    }

    void theOutlineOfTheStartCanBeDragged()
    {
        Desk desk;
        desk.trigger("snap");
        desk.type("time", "2");
        desk.drag(desk.pixelOf({1.1, 2}), desk.pixelOf({0.5, 2}));
        QVERIFY(desk.lab().scene().balls[0].position == vec(0.5, 2) && desk.playback().time() == 2);
        desk.drag(desk.pixelOf(desk.lab().playback().frame().balls[0].position), desk.pixelOf({2, 1}));
        QVERIFY(desk.lab().scene().balls[0].position == vec(2, 1) && desk.playback().time() == 0);
        COMPARE_NEAR(desk.lab().scene().balls[0].velocity, vec(0.86, -0.48));
    }

    void varyDrawsTheCurveThroughThePoints()
    {
        Desk desk;
        tryMasses(desk, {"2"});
        desk.onDialogs({[](QDialog& dialog) { dialog.accept(); }});
        desk.trigger("vary");
        const TrialPlot::Content& plot = desk.find<TrialPlot>()->content();
        QVERIFY(plot.curve.size() == 1 && plot.curve.front().size() == 200);
        for (const QPointF point : plot.curve.front()) {
            COMPARE_NEAR(point.y(), 4.8 / (2 + point.x()));
        }
        desk.type("mass", "3");
        QVERIFY(!plot.curve.isEmpty() && plot.points.size() == 3);
        desk.type("vx", "-1");
        QVERIFY(plot.curve.isEmpty());
    }
};

CAROM_SUITE(TrialsTest)
#include "tst_Trials.moc"
