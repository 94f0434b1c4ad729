#include "core/io/BuiltInLessons.h"
#include "tests/ui/shell/Screens.h"

#include <QTableView>
#include <QToolButton>

using namespace carom;
using namespace carom::test;

namespace {

Scene box()
{
    return allSetUps().front().scene;
}

QRect placeOf(Desk& desk, const char* id)
{
    return desk.placeOf(desk.find<QWidget>(id));
}

/// Of the window, taken by the box's own rectangle.
double shareOfBox(Desk& desk)
{
    const Arena& arena = desk.lab().scene().arena;
    const QRect drawn = QRect(desk.pixelOf({0, arena.height}), desk.pixelOf({arena.width, 0})) & desk.arena().rect();
    return 1.0 * drawn.width() * drawn.height() / (desk.window().width() * desk.window().height());
}

bool isWhole(const QWidget* widget)
{
    return widget->isVisible() && widget->visibleRegion().boundingRect() == widget->rect();
}

} // namespace

class RoomForTheArenaTest : public QObject {
    Q_OBJECT

private slots:
    void theBoxTakesTheScreen_data()
    {
        QTest::addColumn<int>("width");
        QTest::addColumn<bool>("presenting");
        QTest::addColumn<double>("share");
        QTest::addRow("laptop") << 1366 << false << 0.45;
        QTest::addRow("board") << 1920 << true << 0.55;
        QTest::addRow("old projector") << 800 << false << 0.27;
    }

    void theBoxTakesTheScreen()
    {
        QFETCH(int, width);
        QFETCH(bool, presenting);
        QFETCH(double, share);
        for (const Language language : allLanguages) {
            Desk desk(box(), language);
            fill(desk, width, presenting);
            desk.window().welcome();
            desk.settle();
            QVERIFY(desk.window().width() == width && !desk.notice().isEmpty());
            QVERIFY2(shareOfBox(desk) >= share, qPrintable(QString::number(shareOfBox(desk))));
            const QRect charts = placeOf(desk, "chartsPage");
            QVERIFY(charts.left() > placeOf(desk, "arena").right() &&
                    charts.top() > placeOf(desk, "sidePanel").bottom());
            QVERIFY2(charts.height() >= 0.4 * desk.window().height(), qPrintable(QString::number(charts.height())));
            QVERIFY(isWhole(desk.find<QWidget>("place")) && isWhole(desk.find<QWidget>("mass1")));
        }
    }

    void aTrackIsAStripOverItsCharts()
    {
        Desk desk;
        fill(desk, 1366, false);
        const QRect beside = placeOf(desk, "results");
        desk.click("track");
        QVERIFY(placeOf(desk, "results").top() > placeOf(desk, "arena").bottom());
        QCOMPARE(placeOf(desk, "results").width(), 1366);
        desk.click("plane");
        desk.settle();
        QCOMPARE(placeOf(desk, "results"), beside);
    }

    void playingAndBallsBeyondTheListMoveNothing()
    {
        Desk desk(box());
        fill(desk, 1366, false);
        desk.trigger("add");
        desk.trigger("add");
        desk.settle();
        const auto places = [&] { return QList{placeOf(desk, "arena"), placeOf(desk, "results")}; };
        const QList<QRect> first = places();
        for (const char* action : {"nextCollision", "add", "add", "nextCollision", "add", "add", "undo", "place"}) {
            desk.trigger(action);
            QCOMPARE(places(), first);
        }
    }

    void theListGrowsWithTheBalls()
    {
        Desk desk(box());
        fill(desk, 1366, false);
        const QRect arena = placeOf(desk, "arena");
        for (const char* newest : {"mass6", "mass7"}) {
            desk.trigger("add");
            desk.settle();
            QVERIFY(isWhole(desk.find<QWidget>("mass1")) && isWhole(desk.find<QWidget>(newest)));
            QCOMPARE(placeOf(desk, "arena"), arena);
            QVERIFY(placeOf(desk, "chartsPage").height() >= 0.5 * desk.window().height());
        }
        fill(desk, 1366, true);
        QVERIFY(isWhole(desk.find<QWidget>("moreEditors")));
        QVERIFY(placeOf(desk, "sidePanel").bottom() - placeOf(desk, "moreEditors").bottom() <= 4);
    }

    void anOpenFoldLeavesTheArenaAloneAndTheChartsReadable()
    {
        for (const int width : {800, 1366}) {
            Desk desk(box(), Language::German);
            fill(desk, width, false);
            const QRect arena = placeOf(desk, "arena");
            desk.text("radius");
            desk.settle();
            QVERIFY(isWhole(desk.find<QWidget>("radius")));
            QCOMPARE(placeOf(desk, "arena"), arena);
            QVERIFY(!placeOf(desk, "sidePanel").intersects(placeOf(desk, "results")));
            QVERIFY(placeOf(desk, "results").height() >= 0.36 * desk.window().height());
        }
    }

    void everyTabAndToolFits_data()
    {
        QTest::addColumn<int>("width");
        QTest::addColumn<bool>("presenting");
        for (const int width : {800, 1366, 1920}) {
            QTest::addRow("%d", width) << width << false;
            QTest::addRow("%d presenting", width) << width << true;
        }
    }

    void everyTabAndToolFits()
    {
        QFETCH(int, width);
        QFETCH(bool, presenting);
        Desk desk(box(), Language::German);
        fill(desk, width, presenting);
        desk.trigger("nextCollision");
        for (const Page page : {Page::Charts, Page::Motion, Page::Diagrams, Page::Table, Page::Trials}) {
            desk.showTab("results", static_cast<int>(page));
            QVERIFY(desk.find<ResultTabs>()->page() == page);
            for (const char* part : {"results", "toolRow"}) {
                for (const QWidget* widget : desk.find<QWidget>(part)->findChildren<QWidget*>()) {
                    // The trials may have any number of columns.
                    QVERIFY2(!widget->isVisible() || !isCutShort(*widget) || widget->objectName() == "trials",
                             qPrintable(widget->metaObject()->className() +
                                        (' ' + widget->objectName() + widget->property("text").toString())));
                }
            }
        }
        QCOMPARE(desk.window().width(), width);
    }

    void theArenaKeepsItsRoomInEveryLesson_data()
    {
        QTest::addColumn<int>("width");
        QTest::addColumn<bool>("presenting");
        QTest::addRow("old projector") << 800 << true;
        QTest::addRow("board at 200 %%") << 960 << true;
        QTest::addRow("laptop at 200 %%") << 683 << false;
    }

    void theArenaKeepsItsRoomInEveryLesson()
    {
        QFETCH(int, width);
        QFETCH(bool, presenting);
        Desk desk(box(), Language::German);
        fill(desk, width, presenting);
        const QSize screen = desk.window().screen()->size();
        QStringList cramped;
        for (const QString& id : lessonIds()) {
            desk.window().opener().openLesson(id);
            for (desk.settle(); desk.lab().lesson().leads(); desk.trigger("nextStage")) {
                desk.settle();
                const QSize arena = desk.arena().size();
                if (desk.window().size() != screen || arena.width() < screen.width() / 2 ||
                    arena.height() < 0.3 * screen.height()) {
                    cramped << QStringLiteral("%1, %2: %3 x %4")
                                   .arg(id, desk.text("lessonStage"))
                                   .arg(arena.width())
                                   .arg(arena.height());
                }
                if (desk.lab().scene().ballCount() > 20 && !desk.lab().lesson().hidesResults()) {
                    break; // A gas takes seconds to get to its end.
                }
            }
        }
        QVERIFY2(cramped.isEmpty(), qPrintable(cramped.mid(0, 12).join("\n")));
    }

    /// Ball 1 hands 1.28 J of its 2.25 J to ball 2.
    void theCollisionTabSaysWhoLostEnergy()
    {
        Desk desk;
        fill(desk, 1366, false);
        desk.press(Qt::Key_PageDown);
        QCOMPARE(desk.text("energyVerdict"), "● Ball 1 lost 1.28 J ● Ball 2 gained 1.28 J");
        for (const char* id : {"energyVerdict", "balance", "balance2", "balance3", "contactFigures"}) {
            QVERIFY2(desk.find<QWidget>(id)->isVisible() && placeOf(desk, "results").contains(placeOf(desk, id)), id);
        }
        for (int column = 1; column < desk.find<QTableView>("balance")->model()->columnCount(); ++column) {
            const QList<QTableView*> bands = desk.find<QWidget>("balanceArea")->findChildren<QTableView*>();
            QCOMPARE(
                std::ranges::count_if(bands, [=](const QTableView* band) { return !band->isColumnHidden(column); }), 1);
        }

        desk.lab().open(SceneBuilder::walled().ball({4.7, 1.7}, {1, 0.5}));
        desk.press(Qt::Key_PageDown);
        QCOMPARE(desk.text("energyVerdict"), "● Ball 1 kept its energy");
    }

    void theToolsAreOneSwitch()
    {
        Desk desk(box());
        const auto checked = [&] {
            return QList{desk.find<QToolButton>("move")->isChecked(), desk.find<QToolButton>("place")->isChecked(),
                         desk.lab().options().isOn(Option::PlaceBalls)};
        };
        QCOMPARE(checked(), QList({true, false, false}));
        desk.click("place");
        QCOMPARE(checked(), QList({false, true, true}));
        for (int press = 0; press < 2; ++press) {
            desk.click("move");
            QCOMPARE(checked(), QList({true, false, false}));
        }
        QCOMPARE(desk.find<QToolButton>("place")->text(), "Place");
    }

    void itOpensOnTheBoxAndLaterOnTheSetUpLastUsed()
    {
        Desk desk;
        desk.window().opener().openLastSetUp();
        QVERIFY(desk.lab().scene() == box() && box().ballCount() == 5);
        desk.window().welcome();
        desk.trigger("add");
        QCOMPARE(desk.notice(), "Press Play, or grab a ball and throw it.");
        desk.trigger("undo");

        desk.openNew("two-balls");
        const Scene chosen = desk.lab().scene();
        desk.window().opener().openLesson("recoil");
        desk.window().opener().openLastSetUp();
        QVERIFY(desk.lab().scene() == chosen && Settings().setUp() == "two-balls");

        desk.settings().setSetUp("no-such-thing");
        desk.window().opener().openLastSetUp();
        QVERIFY(desk.lab().scene() == box());
    }
};

CAROM_SUITE(RoomForTheArenaTest)
#include "tst_RoomForTheArena.moc"
