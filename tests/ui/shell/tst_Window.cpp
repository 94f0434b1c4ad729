#include "core/io/AnyFile.h"
#include "core/io/BuiltInLessons.h"
#include "core/io/Files.h"
#include "tests/ui/support/Desk.h"
#include "ui/charts/TimeChart.h"
#include "ui/drawing/Theme.h"

#include <QLineSeries>
#include <QMenuBar>
#include <QTextBrowser>
#include <QToolButton>

using namespace carom;
using namespace carom::test;

namespace {

/// What Qt Charts holds for a line, or the upper edge of a band, in seconds and SI units.
QList<QPointF> drawn(const TimeChart& chart, const QString& label)
{
    const auto place = std::ranges::find(chart.curves(), label, &Curve::label) - chart.curves().begin();
    if (const Curve& curve = chart.curves().at(place); curve.isBand()) {
        return curve.bands.front().top;
    }
    QList<QPointF> points = static_cast<QLineSeries*>(chart.chart()->series().at(place))->points();
    for (QPointF& point : points) {
        point = {chart.times().valueAt(point.x()), chart.values().valueAt(point.y())};
    }
    return points;
}

/// Every lasting text in the window.
QStringList textsOf(const QWidget& window)
{
    QStringList texts;
    for (const QObject* object : window.findChildren<QObject*>()) {
        const auto* widget = qobject_cast<const QWidget*>(object);
        if (!widget || widget->isVisible()) {
            for (const char* property : {"text", "title", "toolTip", "accessibleName", "placeholderText"}) {
                texts << object->property(property).toString();
            }
        }
    }
    texts.removeAll(QString());
    texts.sort();
    return texts;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void aCollisionIsBuiltSteppedAndRead()
    {
        Desk desk;
        desk.openNew("empty");
        desk.press(Qt::Key_G, Qt::ControlModifier);
        desk.clickAt({1, 2});
        desk.clickAt({3, 2});
        desk.clickAt({1, 2});
        desk.type("mass", "2");
        desk.trigger("snap");
        const ArenaContext& context = desk.arena().context();
        desk.drag(toPoint(context.geometry->handleOf(0)).toPoint(),
                  toPoint(context.geometry->tipOf(0, {1.5, 0})).toPoint());
        QCOMPARE(desk.text("vx"), "1.5");
        QCOMPARE(desk.text("totals"), "Total momentum p = (3, 0) kg·m/s Total kinetic energy Ek = 2.25 J");

        for (int frame = 0; frame < 22; ++frame) {
            desk.press(Qt::Key_Right);
        }
        QCOMPARE(QStringList({desk.text("time"), desk.text("x"), desk.text("vx")}), QStringList({"1.10", "1", "1.5"}));
        COMPARE_NEAR(desk.lab().playback().frame().balls[0].position.x, 2.55);
        const QList<TimeChart*> charts = desk.find<QTabWidget>("results")->currentWidget()->findChildren<TimeChart*>();
        QCOMPARE(drawn(*charts[0], "1"), QList<QPointF>({{0, 2.25}, {1, 2.25}, {1, 0.25}, {1.1, 0.25}}));
        QCOMPARE(drawn(*charts[0], "total energy"), QList<QPointF>({{0, 2.25}, {1.1, 2.25}}));
        QCOMPARE(drawn(*charts[1], "2"), QList<QPointF>({{0, 0}, {1, 0}, {1, 2}, {1.1, 2}}));

        for (int frame = 0; frame < 3; ++frame) {
            desk.press(Qt::Key_Left);
        }
        desk.trigger("language-de");
        QCOMPARE(QStringList({desk.text("time"), desk.text("x"), desk.text("vx")}), QStringList({"0,95", "1", "1,5"}));
        COMPARE_NEAR(desk.lab().playback().frame().balls[0].position.x, 2.425);
        QCOMPARE(desk.text("totals"), "Gesamtimpuls p = (3 | 0) kg·m/s Gesamte kinetische Energie Ekin = 2,25 J");
        QCOMPARE(desk.find<QAction>("undo")->text(), "Rückgängig: Geschwindigkeit ändern");
        QCOMPARE(drawn(*charts[0], "Gesamtenergie").back(), QPointF(1.1, 2.25));
        QVERIFY(desk.settings().language() == Language::German);
    }

    void aLiveSwitchGivesWhatAFreshStartGives()
    {
        for (int tab = 0; tab < 4; ++tab) {
            const auto textsAfter = [tab](Language start) {
                Desk desk(obliqueScene(), start);
                desk.press(Qt::Key_PageDown);
                desk.click(tab % 2 == 0 ? "ballFold" : "arenaFold");
                desk.showTab("results", tab);
                if (start != Language::Chinese) {
                    desk.trigger("language-zh_CN");
                }
                return textsOf(desk.window());
            };
            QCOMPARE(textsAfter(Language::German), textsAfter(Language::Chinese));
        }
    }

    void chineseIsCompleteAndSimplified()
    {
        Desk desk(obliqueScene(), Language::Chinese);
        const QRegularExpression foreign("Carom|English|Deutsch|\\(.*\\)|<.*>");
        for (QString text : textsOf(desk.window())) {
            QVERIFY2(!text.remove(foreign).contains(QRegularExpression("[A-Za-z]{4}")), qPrintable(text));
        }
        QTextLayout layout("直", desk.window().font());
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        QCOMPARE(layout.glyphRuns().at(0).rawFont().familyName(), "Noto Sans CJK SC");
    }

    void workIsSavedAndReopened()
    {
        Desk desk;
        desk.type("mass", "1/3");
        QVERIFY(desk.window().isWindowModified());
        desk.onDialogs({choosing(desk.path("mine 1.5"))});
        desk.trigger("save");
        QVERIFY(!desk.window().isWindowModified());
        QVERIFY(loadAny(desk.path("mine 1.5.carom")).scene.balls[0].mass == 1.0 / 3);

        desk.openNew("two-balls");
        QVERIFY(desk.lab().scene() == openingScene());
        auto* recent = desk.find<QMenu>("recentFiles");
        emit recent->aboutToShow();
        recent->actions().at(0)->trigger();
        QCOMPARE(desk.text("mass"), "0.333");
    }

    void aDroppedFileOpens()
    {
        Desk desk;
        writeFile(desk.path("balls.csv"), "x,y,m,r\n1,1,7,0.5");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(desk.path("balls.csv"))});
        const QPoint middleOfArena = desk.arena().mapTo(&desk.window(), desk.arena().rect().center());
        QDragEnterEvent enter(middleOfArena, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(middleOfArena, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(desk.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(desk.window().windowHandle(), &drop);
        desk.settle();
        QCOMPARE(desk.text("mass"), "7");
    }

    void unsavedWorkIsAskedAbout()
    {
        Desk desk;
        desk.type("mass", "7");
        desk.onDialogs({pressing(QMessageBox::Cancel)});
        QVERIFY(!desk.window().close());
        desk.openNew("empty", {pressing(QMessageBox::Save), [](QDialog& dialog) { dialog.reject(); }});
        QCOMPARE(desk.lab().scene().balls.at(0).mass, 7.0);
        desk.openNew("empty", {pressing(QMessageBox::Discard)});
        QVERIFY(desk.lab().scene().balls.empty());
    }

    void exportedChartsDoNotDependOnTheWindow()
    {
        Desk desk;
        const auto exported = [&] {
            desk.trigger("copyCharts");
            return QApplication::clipboard()->image();
        };
        const QImage atStart = exported();
        desk.press(Qt::Key_PageDown);
        QVERIFY(desk.find<QWidget>("balance")->isVisible());
        const QImage besideTable = exported();
        QVERIFY(besideTable != atStart);

        desk.showTab("results", 0);
        desk.window().resize(900, 700);
        applyTheme(Theme::Dark, 1.25);
        desk.settle();
        const QImage fromDarkWindow = exported();
        applyTheme();
        QCOMPARE(fromDarkWindow, besideTable);
        QCOMPARE(fromDarkWindow.pixelColor(0, 0), Qt::white);
    }

    void aBadFileLeavesTheSceneAlone()
    {
        Desk desk;
        const Scene before = desk.lab().scene();
        writeFile(desk.path("bad.carom"), "{\n oops");
        QString message;
        desk.onDialogs({choosing(desk.path("bad.carom")), pressing(QMessageBox::Ok, &message)});
        desk.trigger("openFile");
        QVERIFY2(message.contains("bad.carom") && message.contains("Line 2"), qPrintable(message));
        QVERIFY(desk.lab().scene() == before);
    }

    void eachCommandHasOneNameAndOnePlaceInTheMenus()
    {
        for (const Language language : allLanguages) {
            Desk desk(obliqueScene(), language);
            QList<QAction*> listed = desk.window().menuBar()->actions();
            QStringList names;
            for (qsizetype place = 0; place < listed.size(); ++place) {
                if (const QMenu* menu = listed[place]->menu()) {
                    listed += menu->actions();
                } else if (!listed[place]->isSeparator()) {
                    QVERIFY2(!names.contains(listed[place]->iconText()), qPrintable(listed[place]->text()));
                    names << listed[place]->iconText();
                }
            }
            for (const QString& id : lessonIds()) {
                QVERIFY2(!names.contains(builtInLesson(id).lesson->title.text()), qPrintable(id));
            }
            for (const QToolButton* shortcut : desk.find<QWidget>("toolRow")->findChildren<QToolButton*>()) {
                QVERIFY2(listed.contains(shortcut->defaultAction()), qPrintable(shortcut->text()));
            }
        }
    }

    void theGuideSaysHowToBeginInThePresentLanguage()
    {
        Desk desk(obliqueScene(), Language::German);
        desk.press(Qt::Key_F1);
        const QString guide = desk.find<QTextBrowser>()->toPlainText();
        QVERIFY2(guide.startsWith("Erste Schritte") && guide.contains("„Nächster Stoß“") && guide.contains("Strg+Z"),
                 qPrintable(guide));
    }

    void theFirstScreenSaysHowToBeginUntilTheUserHas()
    {
        Desk desk;
        desk.window().welcome();
        QVERIFY(desk.notice().startsWith("Press Play"));
        desk.press(Qt::Key_PageDown);
        desk.press(Qt::Key_Home);
        QCOMPARE(desk.notice(), "");
        desk.type("vx", "0");
        desk.trigger("play");
        QVERIFY(desk.notice().startsWith("Pause, and give a ball"));
    }

    void anExportIsNamedAfterTheLessonAndConfirmed()
    {
        Desk desk;
        desk.settings().addRecentFile(desk.path("earlier.carom"));
        desk.window().opener().openLesson("which-result");
        desk.onDialogs({[](QDialog& dialog) { dialog.accept(); }});
        desk.trigger("exportArena");
        QVERIFY(QFileInfo::exists(desk.path("Which results are possible.png")));
        QCOMPARE(desk.notice(), "“Which results are possible.png” was saved.");
    }
};

CAROM_SUITE(WindowTest)
#include "tst_Window.moc"
