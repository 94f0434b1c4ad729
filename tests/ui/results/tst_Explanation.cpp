#include "tests/ui/support/Desk.h"
#include "ui/playback/TimeSlider.h"
#include "ui/results/SolutionPanel.h"
#include "ui/results/SolutionSheet.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace carom;
using namespace carom::test;

namespace {

QString rowOf(Desk& desk, int row)
{
    const QAbstractItemModel* model = desk.find<QTableView>("balance")->model();
    QStringList cells;
    for (int column = 0; column < model->columnCount(); ++column) {
        cells << model->index(row, column).data().toString();
    }
    return cells.join(' ').simplified();
}

} // namespace

class ExplanationTest : public QObject {
    Q_OBJECT

private slots:
    void aSmallScreenShowsTheWholeTableAndScrollsTheWorking()
    {
        Desk desk(obliqueScene(), Language::German);
        desk.window().presentation().setOn(true);
        desk.settle();

        desk.press(Qt::Key_PageDown);
        const auto* table = desk.find<QScrollArea>("balanceArea");
        QVERIFY(!table->horizontalScrollBar()->isVisible() && !table->verticalScrollBar()->isVisible());
        desk.trigger("showWorking");
        const auto* working = desk.find<SolutionPanel>();
        const QScrollArea* area = working->findChildren<QScrollArea*>().constLast();
        QVERIFY(area->widget()->height() >= area->widget()->heightForWidth(area->widget()->width()));
        QVERIFY(std::ranges::any_of(working->findChildren<QScrollBar*>(), &QWidget::isVisible));
        QVERIFY(desk.arena().isVisible() && !desk.placeOf(working).intersects(desk.placeOf(&desk.arena())));
    }

    /// Scroll bars come and go by posted events. Any that are still posted after some rounds would freeze the window.
    void aCrampedTableComesToRest()
    {
        Desk desk(obliqueScene(), Language::German);
        desk.window().presentation().setOn(true);
        desk.press(Qt::Key_PageDown);
        auto* table = desk.find<QScrollArea>("balanceArea");
        const auto rangeChangesIn = [table](int rounds) {
            const QSignalSpy changes(table->verticalScrollBar(), &QScrollBar::rangeChanged);
            for (int round = 0; round < rounds; ++round) {
                QCoreApplication::sendPostedEvents();
            }
            return changes.size();
        };
        for (int width = 500; width <= 900; width += 200) {
            for (int height = 90; height <= 140; height += 4) {
                table->setFixedSize(width, height);
                rangeChangesIn(5);
                QVERIFY2(rangeChangesIn(3) == 0, qPrintable(QString("%1 x %2").arg(width).arg(height)));
            }
        }
    }

    void theTableHasTheTextbookValues()
    {
        Desk desk;
        const QAbstractItemModelTester tester(desk.find<QTableView>("balance")->model());
        desk.press(Qt::Key_PageDown);
        QVERIFY(desk.find<QTableView>("balance")->isVisible());
        QCOMPARE(rowOf(desk, 0),
                 "Ball 1 2 1.50 0.86 −0.64 0.00 −0.48 −0.48 3.00 1.72 −1.28 0.00 −0.96 −0.96 2.25 0.97 −1.28");
        QCOMPARE(rowOf(desk, 1), "Ball 2 1 0.00 1.28 1.28 0.00 0.96 0.96 0.00 1.28 1.28 0.00 0.96 0.96 0.00 1.28 1.28");
        QCOMPARE(rowOf(desk, 2), "Total 3 3.00 3.00 0.00 0.00 0.00 0.00 2.25 2.25 0.00");
        desk.press(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(desk.find<SolutionPanel>()
                    ->findChild<QTabWidget*>()
                    ->currentWidget()
                    ->findChild<SolutionSheet*>()
                    ->accessibleDescription()
                    .contains("v′1y = −0.48"));
    }

    void theWorkingFollowsAChangeOfUnits()
    {
        Desk desk(SceneBuilder::open().cart(1, 20, 15'000).cart(3, 0, 5000).stick());
        desk.press(Qt::Key_PageDown);
        desk.trigger("showWorking");
        const auto* sheet =
            desk.find<SolutionPanel>()->findChild<QTabWidget*>()->currentWidget()->findChild<SolutionSheet*>();
        QTRY_VERIFY(sheet->accessibleDescription().startsWith("Conservation of momentum"));
        desk.lab().edit([] { return QString(); }, edits::showIn(Dimension::Mass, "t"));
        desk.lab().edit([] { return QString(); }, edits::showIn(Dimension::Speed, "km/h"));
        QTRY_VERIFY(sheet->accessibleDescription().simplified().startsWith(
            "Convert to SI units: m1 = 15 t = 15000 kg v1 = 72 km/h = 20 m/s"));
        QVERIFY(sheet->accessibleDescription().simplified().contains("v′ = 54 km/h"));
    }

    /// Both go on at 10¹⁷ kg·m/s / 7.36×10²² kg, which leaves the asteroid 4.62 J.
    void anAsteroidKeepsItsLittleEnergyAndTheTotalItsMomentum()
    {
        Desk desk(SceneBuilder::open(2e7, 8e6).cart(2e6, 2e4, 5e12, 1e5).cart(1e7, 0, 7.36e22, 1.7e6).stick());
        desk.press(Qt::Key_PageDown);
        QVERIFY2(rowOf(desk, 0).contains(" 1×10²¹ 4.62 "), qPrintable(rowOf(desk, 0)));
        QVERIFY2(rowOf(desk, 2).contains("1×10¹⁷ 0 1×10²¹"), qPrintable(rowOf(desk, 2)));
    }

    void wallsAndSeveralBallsHaveTablesToo()
    {
        Desk desk(SceneBuilder::walled().ball({1, 2}, {1, 0}).ball({3, 2}).ball({3.5, 2}));
        desk.press(Qt::Key_PageDown);
        QCOMPARE(rowOf(desk, 2), "Ball 3 1 0 1 1 0 0 0 0 1 1 0 0 0 0.0 0.5 0.5");
        desk.press(Qt::Key_PageDown);
        QCOMPARE(rowOf(desk, 1), "Wall 0 2 2 0 0 0");
        QCOMPARE(rowOf(desk, 2), "Total 1 1 1 0 0 0 0 0.5 0.5 0.0");
    }

    void theTableCopiesAsCells()
    {
        Scene scene = obliqueScene();
        scene.balls[0].name = "=1+1\t<b>";
        Desk desk(scene, Language::German);
        desk.press(Qt::Key_PageDown);
        desk.find<QTableView>("balance")->setFocus();
        desk.press(Qt::Key_C, Qt::ControlModifier);
        const QStringList lines = QApplication::clipboard()->text().split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 4);
        QCOMPARE(lines[0].split('\t').mid(1, 2), QStringList({"m in kg", "vx vorher in m/s"}));
        QCOMPARE(lines[1].split('\t').mid(0, 5), QStringList({"Kugel 1: =1+1 <b>", "2", "1,5", "0,86", "-0,64"}));
    }

    void theConstructionIsRevealedStepByStep()
    {
        Desk desk;
        desk.press(Qt::Key_PageDown);
        const std::vector<QStringList> steps{{"line of centres", "tangent", "φ = 36.9°"},
                                             {"v1 = 1.5 m/s", "v1n = 1.2", "v1t = −0.9", "v2 = 0"},
                                             {"Δp1 = −1.6 kg·m/s", "Δp2 = 1.6 kg·m/s"},
                                             {"v′1 = 0.985 m/s", "v′1n = 0.4", "v′1t = −0.9", "v′2 = 1.6 m/s"},
                                             {"v′1 = 0.985 m/s", "v′2 = 1.6 m/s", "θ = 66.0°"}};
        for (const QStringList& step : steps) {
            desk.press(Qt::Key_F8);
            QCOMPARE(desk.arenaLabels(), step);
        }
    }

    void noLabelCoversAnotherOrIsLost()
    {
        const std::vector<Scene> scenes{obliqueScene(), SceneBuilder::open().ball({1, 2}, {1.5, 0}, 2).ball({3, 2}),
                                        SceneBuilder::walled().ball({4.75, 2}, {1, 0.5}),
                                        SceneBuilder::walled().ball({3, 1}, {0.5, -1}),
                                        SceneBuilder::open().ball({1.6, 2}, {1, 0}).ball({3, 2.3}, {}, 1000)};
        for (const Language language : allLanguages) {
            Desk desk({}, language);
            for (const Scene& scene : scenes) {
                desk.lab().open(scene);
                desk.press(Qt::Key_PageDown);
                for (std::size_t step = desk.lab().constructionSteps().size(); step > 0; --step) {
                    desk.press(Qt::Key_F8);
                    const QStringList texts = desk.arenaLabels();
                    QVERIFY2(!texts.isEmpty() && texts.size() <= 6, qPrintable(texts.join("; ")));
                    std::vector<QRectF> taken;
                    for (const LabelPlacer::Label& label : desk.arena().context().labels.labels()) {
                        const QRectF place = label.place.value_or(QRectF());
                        QVERIFY2(QRectF(desk.arena().rect()).contains(place) &&
                                     std::ranges::none_of(taken,
                                                          [&](const QRectF& other) { return other.intersects(place); }),
                                 qPrintable(label.box.text()));
                        taken.push_back(place);
                    }
                }
            }
        }
    }

    void marksAndTheListLeadToCollisions()
    {
        Desk desk(SceneBuilder::walled().ball({4.7, 1.7}, {1, 0.5}));
        auto* slider = desk.find<TimeSlider>();
        desk.click(slider, {slider->pixelOf(4.1) + 3, slider->height() / 2});
        QVERIFY(desk.playback().isAtCollision());
        COMPARE_NEAR(desk.playback().time(), 4.1);
        desk.showTab("results", static_cast<int>(Page::Table));
        desk.trigger("listCollisions");
        auto* list = desk.find<QTreeWidget>("collisionList");
        QCOMPARE(list->topLevelItemCount(), 2);
        QCOMPARE(list->topLevelItem(0)->text(2), "Ball 1 at a wall");
        desk.click(list->viewport(), list->visualItemRect(list->topLevelItem(0)).center());
        COMPARE_NEAR(desk.playback().time(), 1.05);
    }
};

CAROM_SUITE(ExplanationTest)
#include "tst_Explanation.moc"
