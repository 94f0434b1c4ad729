#include "core/io/BuiltInLessons.h"
#include "tests/ui/lesson/Classroom.h"
#include "tests/ui/shell/Screens.h"
#include "ui/charts/TimeChart.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTableView>
#include <QWindow>

using namespace carom;
using namespace carom::test;

namespace {

Scene onTrack(Scene scene)
{
    edits::setTrack(true)(scene);
    return scene;
}

QStringList scrolledIn(Desk& desk)
{
    // Beside the plane on a projector, the editor scrolls so that the results need not.
    const bool editorYields = desk.window().presentation().isOn() && !desk.lab().scene().track;
    const QWidget* editor = desk.find<QWidget>("sidePanel");
    QStringList scrolled;
    for (const QAbstractScrollArea* area : desk.window().findChildren<QAbstractScrollArea*>()) {
        if (editorYields && editor->isAncestorOf(area)) {
            const auto* mass = editor->findChild<QWidget*>("mass2");
            if (mass && mass->isVisible() && mass->visibleRegion().boundingRect() != mass->rect()) {
                scrolled << "the masses";
            }
        } else if (area->isVisible() && area->verticalScrollBar()->maximum() > 0 && area != &desk.arena()) {
            scrolled << area->metaObject()->className() + (' ' + area->objectName());
        }
    }
    return scrolled;
}

int pixelsOf(const QFont& font)
{
    return QFontInfo(font).pixelSize();
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void theArenaAndThePlotsHaveTheirRoom()
    {
        for (const Language language : allLanguages) {
            Desk desk(openingScene(), language);
            desk.window().resize(1366, 740); // What a title bar leaves.
            desk.settle();
            const auto plotHeight = [&] {
                return desk.find<QWidget>("chartsPage")->findChild<TimeChart*>()->chart()->plotArea().height();
            };
            QVERIFY2(desk.arena().width() * desk.arena().height() >= 0.35 * 1366 * 740,
                     qPrintable(QString::number(desk.arena().height())));
            // In the column beside the plane, two plots stand above each other.
            QVERIFY2(2 * plotHeight() >= 290, qPrintable(QString::number(plotHeight())));
            desk.click("track");
            QVERIFY2(plotHeight() >= 230, qPrintable(QString::number(plotHeight())));
        }
    }

    void nothingLiesOverTheArenaOrMovesIt()
    {
        Desk desk;
        const QRect place = desk.placeOf(&desk.arena());
        const auto isFree = [&] {
            return desk.placeOf(&desk.arena()) == place &&
                   std::ranges::none_of(
                       desk.window().centralWidget()->findChildren<QWidget*>(), [&](const QWidget* widget) {
                           return widget->isVisible() && !widget->isAncestorOf(&desk.arena()) &&
                                  !desk.arena().isAncestorOf(widget) && desk.placeOf(widget).intersects(place);
                       });
        };
        desk.window().welcome();
        desk.settle();
        QVERIFY(!desk.notice().isEmpty() && isFree());
        desk.press(Qt::Key_PageDown);
        QVERIFY(desk.find<QWidget>("construction")->isVisible() && isFree());
        desk.type("mass", "3");
        QVERIFY(desk.find<QWidget>("noticeOffer")->isVisible() && isFree());
    }

    void noTextIsClipped_data()
    {
        QTest::addColumn<Language>("language");
        QTest::addColumn<int>("width");
        QTest::addColumn<bool>("presenting");
        for (const Language language : allLanguages) {
            for (const int width : {1024, 1366, 1920}) {
                QTest::addRow("%s %d", qPrintable(codeOf(language)), width) << language << width << false;
                QTest::addRow("%s %d presenting", qPrintable(codeOf(language)), width) << language << width << true;
            }
        }
    }

    void noTextIsClipped()
    {
        QFETCH(Language, language);
        QFETCH(int, width);
        QFETCH(bool, presenting);
        Desk desk(openingScene(), language);
        fill(desk, width, presenting);
        QCOMPARE(desk.window().width(), width);
        for (const Scene& scene :
             {openingScene(), onTrack(openingScene()), builtInLesson("extreme-masses").scene, fiveBallScene()}) {
            desk.lab().open(scene);
            QCOMPARE(clippedIn(desk).join("; "), "");
            desk.trigger("nextCollision");
            QCOMPARE(clippedIn(desk).join("; "), "");
            if (scene.ballCount() == 2) {
                QCOMPARE(scrolledIn(desk).join("; "), "");
            }
        }
        for (const Scene& scene : {onTrack(openingScene()), openingScene()}) {
            desk.lab().open(scene);
            desk.click("soft");
            for (int stop = 0; stop < 3; ++stop) {
                desk.trigger("nextCollision");
                QCOMPARE(clippedIn(desk).join("; "), "");
            }
            desk.showTab("results", static_cast<int>(Page::Table));
            QCOMPARE(clippedIn(desk).join("; "), "");
            desk.showTab("results", 0);
            QCOMPARE(scrolledIn(desk).join("; "), "");
        }
        if (presenting) {
            desk.click("moreEditors");
        }
        for (const char* opener : {"ballFold", "arenaFold"}) {
            desk.click(opener);
            QCOMPARE(clippedIn(desk).join("; "), "");
        }
        for (const Scene& scene : {openingScene(), onTrack(openingScene())}) {
            desk.lab().open(scene);
            desk.trigger("nextCollision");
            desk.trigger("showWorking");
            QCOMPARE(desk.window().width(), width);
            QCOMPARE(clippedIn(desk).join("; "), "");
            desk.trigger("showWorking");
        }
    }

    void aMeasurementFitsASmallProjector()
    {
        for (const Language language : allLanguages) {
            for (const bool presenting : {false, true}) {
                Desk desk(openingScene(), language);
                fill(desk, 1024, presenting);
                desk.lab().open({}, {}, {}, {}, {}, {}, {}, evaluated(builtInLesson("test-it-yourself").measurement));
                QCOMPARE(clippedIn(desk).join("; "), "");
                desk.trigger("lightGates");
                QCOMPARE(clippedIn(desk).join("; "), "");
            }
        }
    }

    void everyLessonFitsASmallProjectorAndNextNeverMoves()
    {
        for (const Language language : allLanguages) {
            Desk desk(openingScene(), language);
            fill(desk, 1024, true);
            std::optional<QRect> next;
            for (const QString& id : lessonIds()) {
                desk.window().opener().openLesson(id);
                const LessonState& run = desk.lab().lesson();
                for (; run.leads(); desk.trigger("nextStage")) {
                    if (desk.lab().scene().ballCount() > 20 && !run.hidesResults()) {
                        break; // A gas takes seconds to get to its end.
                    }
                    const QByteArray where = (id + ": " + desk.text("lessonStage") + ": ").toUtf8();
                    const QString faults = (clippedIn(desk) + scrolledIn(desk).filter("lesson")).join("; ");
                    QVERIFY2(faults.isEmpty(), where + faults.toUtf8());
                    const QRect place = desk.placeOf(desk.find<QWidget>("nextStageButton"));
                    QVERIFY2(place == next.value_or(place), where);
                    next = place;
                    QVERIFY2(desk.placeOf(desk.find<QWidget>("lessonQuestion")).top() == 0 &&
                                 desk.arena().height() >= 190,
                             where + QByteArray::number(desk.arena().height()));
                }
            }
        }
    }

    void theShowOfHandsAndTheLessonEditorFitASmallScreen()
    {
        for (const Language language : allLanguages) {
            for (const bool presenting : {false, true}) {
                Desk desk(openingScene(), language);
                fill(desk, 1024, presenting);
                pose(desk, {whatCartOneDoes(), stopCartOne()});
                for (const char* button : {"showOfHandsButton", "choice1", "nextStageButton", "askAgain", "choice2",
                                           "nextStageButton", "nextStageButton", "nextStageButton"}) {
                    desk.click(button);
                    QCOMPARE(clippedIn(desk).join("; "), "");
                    QVERIFY2(desk.window().width() == 1024 && desk.arena().height() >= 190, button);
                }
            }
            Desk desk(openingScene(), language);
            fill(desk, 1024, false);
            pose(desk, {whatCartOneDoes(), stopCartOne()});
            desk.trigger("editLesson");
            desk.click("moreOfQuestion");
            auto* tabs = desk.find<QTabBar>("lessonTabs");
            for (int tab = 0; tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                desk.settle();
                QVERIFY(tabs->window()->width() <= 1024 && tabs->window()->height() <= 768);
                for (const QScrollArea* pane : tabs->window()->findChildren<QScrollArea*>()) {
                    QVERIFY(!isCutShort(*pane));
                }
            }
        }
    }

    void textIsLargeEnoughForTheBackRow()
    {
        Desk desk(openingScene());
        fill(desk, 1920, true);
        QCOMPARE(pixelsOf(desk.find<QWidget>("stick")->font()), 24);
        QVERIFY(desk.find<QLabel>("totals")->text().contains("font-size:32px"));
        desk.window().opener().openLesson("heavy-on-light");
        desk.settle();
        QCOMPARE(pixelsOf(desk.find<QWidget>("lessonText")->font()), 44);
    }
};

CAROM_SUITE(LayoutTest)
#include "tst_Layout.moc"
