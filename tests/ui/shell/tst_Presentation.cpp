#include "tests/ui/support/Desk.h"
#include "ui/shell/Gallery.h"

#include <QScrollBar>
#include <QTableView>

using namespace carom;
using namespace carom::test;

namespace {

void present(Desk& desk)
{
    desk.press(Qt::Key_F11);
    desk.window().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&desk.window()));
    desk.settle();
}

/// A finger, which Qt turns into mouse events for widgets that know nothing of touch.
void tap(Desk& desk, QWidget* widget)
{
    static QPointingDevice* const finger = QTest::createTouchDevice();
    const QPoint at = widget->mapTo(&desk.window(), widget->rect().center());
    QTest::touchEvent(desk.window().windowHandle(), finger).press(0, at);
    QTest::touchEvent(desk.window().windowHandle(), finger).release(0, at);
    desk.settle();
}

QWidget* visibleKey(Desk& desk, const QString& id)
{
    const QList<QWidget*> keys = desk.window().findChildren<QWidget*>(id);
    const auto key = std::ranges::find_if(keys, &QWidget::isVisible);
    return key != keys.end() ? *key : throw std::invalid_argument("no keypad is shown");
}

QList<QWidget*> controlsOf(const QWidget& window)
{
    QList<QWidget*> controls = window.findChildren<QWidget*>();
    controls.removeIf([](QWidget* widget) {
        const bool control = qobject_cast<QAbstractButton*>(widget) || qobject_cast<QLineEdit*>(widget) ||
                             qobject_cast<QSlider*>(widget) || qobject_cast<QComboBox*>(widget) ||
                             qobject_cast<QAbstractItemView*>(widget);
        return !control || !widget->isVisible() || qobject_cast<QHeaderView*>(widget);
    });
    return controls;
}

} // namespace

class PresentationTest : public QObject {
    Q_OBJECT

private slots:
    void theRemoteWorksWhateverHasTheFocus()
    {
        Desk desk;
        present(desk);
        desk.click("moreEditors");
        desk.click("ballFold");
        for (const char* id : {"mass", "name", "massSlider", "select2", "playbackSpeed", "arena"}) {
            desk.seeker().seek(0);
            desk.find<QWidget>(id)->setFocus();
            desk.press(Qt::Key_PageDown);
            QVERIFY2(desk.playback().isAtCollision(), id);
            desk.press(Qt::Key_F5);
            QVERIFY2(desk.playback().isPlaying(), id);
            desk.press(Qt::Key_Escape);
            QVERIFY2(!desk.playback().isPlaying(), id);
            for (const Qt::Key key : {Qt::Key_B, Qt::Key_Period}) {
                desk.press(key);
                QVERIFY2(desk.find<QWidget>("blank")->isVisible(), id);
                desk.press(key);
                QVERIFY2(!desk.find<QWidget>("blank")->isVisible(), id);
            }
        }
        QVERIFY(desk.window().isFullScreen());
        QCOMPARE(desk.window().size(), desk.window().screen()->size());
        QCOMPARE(desk.lab().document().undoLabel().value_or(""), "");
        desk.press(Qt::Key_F11);
        QVERIFY(!desk.window().isFullScreen() && desk.window().menuBar()->isVisible());
    }

    void aMassIsTypedByTouchAlone()
    {
        Desk desk(obliqueScene(), Language::German);
        present(desk);
        for (const char* id : {"mass", "key3", "keyPoint", "key5", "keyEnter"}) {
            QVERIFY2(desk.find<QWidget>(id)->isVisible(), id);
            tap(desk, desk.find<QWidget>(id));
        }
        QCOMPARE(desk.lab().scene().balls[0].mass, 3.5);
        QVERIFY(!desk.find<QWidget>("keypad")->isVisible());
    }

    void theKeypadLeavesAPredictionAndTheArenaFree()
    {
        Desk desk;
        desk.window().opener().openLesson("pi");
        present(desk);
        for (const char* id : {"prediction", "key−", "key3"}) {
            tap(desk, desk.find<QWidget>("prediction")->hasFocus() ? visibleKey(desk, id) : desk.find<QWidget>(id));
        }
        const QWidget* keypad = visibleKey(desk, "keyEnter")->parentWidget();
        QVERIFY(!desk.placeOf(keypad).intersects(desk.placeOf(desk.find<QWidget>("prediction")) |
                                                 desk.placeOf(&desk.arena())));
        tap(desk, visibleKey(desk, "keyEnter"));
        QVERIFY(desk.lab().answers().prediction() == Prediction(-3.0) && !keypad->isVisible());
    }

    void theRemoteStepsThroughAConstruction()
    {
        using enum Reveal;
        Desk desk(SceneBuilder::open().track().ball({1, 2}, {1, 0}).ball({3, 2}).ball({4, 2}));
        present(desk);
        const std::vector<std::pair<double, Reveal>> stops{{1.5, Before}, {1.5, Impulses}, {1.5, After},
                                                           {2, Before},   {2, Impulses},   {2, After}};
        for (const auto& [time, step] : stops) {
            desk.press(Qt::Key_PageDown);
            QVERIFY(qFuzzyCompare(desk.playback().time(), time) && desk.lab().constructionStep() == step);
        }
        for (auto stop = stops.rbegin() + 1; stop != stops.rend(); ++stop) {
            desk.press(Qt::Key_PageUp);
            QVERIFY(qFuzzyCompare(desk.playback().time(), stop->first) &&
                    desk.lab().constructionStep() == stop->second);
        }
    }

    void inABoxTheRemoteGoesFromHitToHit()
    {
        Scene scene = SceneBuilder::walled().ball({1, 2}, {1, 0}).ball({3, 2});
        scene.editing = Editing::Now;
        Desk desk(scene);
        present(desk);
        for (const auto& [key, time] :
             {std::pair(Qt::Key_PageDown, 1.5), {Qt::Key_PageDown, 4.25}, {Qt::Key_PageUp, 1.5}}) {
            desk.press(key);
            QVERIFY(qFuzzyCompare(desk.playback().time(), time) && desk.lab().constructionStep() == Reveal::Result);
        }
    }

    void aDialogGetsAKeypadToo()
    {
        Desk desk;
        present(desk);
        desk.trigger("addRandom");
        auto* dialog = desk.find<QDialog>();
        desk.click("count");
        for (const char* id : {"key3", "keyEnter"}) {
            desk.click(dialog->findChild<QWidget*>(id));
        }
        desk.click(dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok));
        QCOMPARE(desk.lab().scene().ballCount(), 5U);
    }

    void everyControlHasANameAKeyboardRouteAndRoomForAFinger()
    {
        Desk desk;
        present(desk);
        for (const char* lesson : {"velocity-swap", "recoil", "oblique"}) {
            desk.window().opener().openLesson(lesson);
            desk.press(Qt::Key_F9);
            for (int stage = 0; stage < 4; ++stage) {
                desk.find<QAbstractButton>(stage % 2 == 0 ? "ballFold" : "arenaFold")->click();
                desk.settle();
                for (QWidget* control : controlsOf(desk.window())) {
                    const QString name = QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name);
                    const QByteArray which =
                        control->metaObject()->className() + (' ' + control->objectName() + ' ' + name).toUtf8();
                    const auto* button = qobject_cast<QAbstractButton*>(control);
                    const bool inGroup =
                        button && button->group(); // Tab reaches the checked one, and arrows the others.
                    QVERIFY2(!name.isEmpty() || !control->accessibleName().isEmpty(), which);
                    QVERIFY2((control->focusPolicy() & Qt::TabFocus) != 0 || inGroup, which);
                    QVERIFY2(control->height() >= 48, which);
                }
                desk.lab().guide().next();
            }
        }
    }

    void themesAreLegibleAndRemembered()
    {
        Desk desk;
        for (const auto& [id, least] :
             {std::pair("darkTheme", 4.5), std::pair("contrastTheme", 7.0), std::pair("lightTheme", 4.5)}) {
            desk.trigger(id);
            const PaintStyle& style = desk.arena().context().style;
            for (const QColor& color : {style.ink, style.muted, style.accent, style.warning}) {
                QVERIFY2(contrast(color, style.paper) >= least && contrast(color, style.surround) >= least, id);
            }
            QVERIFY(contrast(style.legible(0xe4e460), style.paper) >= 3 &&
                    contrast(style.legible(0x2044f0), style.paper) >= 3);
        }
        desk.trigger("darkTheme");
        desk.trigger("largerText");
        QVERIFY(desk.arena().context().style.unit > 1 && desk.arena().context().style.paper.lightness() < 60);
        QVERIFY(desk.settings().theme() == Theme::Dark && desk.settings().textScale() > 1);
    }

    void damagedSettingsGiveTheDefaults()
    {
        Desk desk;
        for (const char* key : {"language", "theme", "textScale", "windowGeometry"}) {
            QSettings().setValue(key, "\x01 -1e99");
        }
        QVERIFY(desk.settings().theme() == Theme::Light && desk.settings().textScale() == 1);
        QVERIFY(desk.settings().language() == preferredLanguage(QLocale::system().uiLanguages()));
    }

    void theGalleryOpensALesson()
    {
        Desk desk;
        desk.trigger("lessons");
        desk.find<QAbstractButton>("lesson-recoil")->click();
        desk.settle();
        QCOMPARE(desk.text("lessonTitle"), "Recoil");
    }

    void theEditorFitsASmallProjectorAndTheKeypadLeavesItFree()
    {
        Desk desk(obliqueScene(), Language::German);
        present(desk);
        desk.click("moreEditors");
        desk.click("ballFold");
        tap(desk, desk.find<QWidget>("radius"));
        for (const char* id : {"name", "x", "radius", "angle", "y"}) {
            const auto* field = desk.find<QWidget>(id);
            QVERIFY2(field->visibleRegion().boundingRect() == field->rect(), id);
            QVERIFY2(!desk.placeOf(field).intersects(desk.placeOf(desk.find<QWidget>("keypad"))), id);
        }
        desk.press(Qt::Key_PageDown);
        QVERIFY(desk.find<QWidget>("balance")->isVisible() &&
                desk.find<QTableView>("balance")->horizontalScrollBar()->maximum() == 0);
        QVERIFY(!desk.placeOf(desk.find<QWidget>("balance")).intersects(desk.placeOf(desk.find<QWidget>("sidePanel"))));
        for (int step = 0; step < 8; ++step) {
            desk.trigger("largerText");
            QVERIFY(desk.window().isFullScreen() && desk.window().size() == desk.window().screen()->size());
        }
    }

    void aRemoteAloneLeadsIntoALessonAndEscAloneLeaves()
    {
        Desk desk;
        desk.press(Qt::Key_F5);
        QVERIFY(desk.window().isFullScreen() && !desk.playback().isPlaying());
        QVERIFY(desk.notice().endsWith("opens the lessons."));
        desk.press(Qt::Key_PageUp);
        auto* gallery = desk.find<QDialog>();
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_Escape}) {
            QTest::keyClick(gallery->focusWidget(), key);
        }
        desk.window().activateWindow();
        desk.settle();
        QCOMPARE(desk.text("lessonTitle"), "What stays the same?");
        desk.press(Qt::Key_F5);
        desk.press(Qt::Key_Escape);
        QVERIFY(desk.window().isFullScreen());
        desk.press(Qt::Key_Escape);
        QVERIFY(!desk.window().isFullScreen());
    }

    void aRemoteChoosesInTheGallery()
    {
        Desk desk;
        desk.trigger("lessons");
        auto* gallery = desk.find<QDialog>();
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_F5}) {
            QTest::keyClick(gallery->focusWidget(), key);
        }
        desk.settle();
        QCOMPARE(desk.text("lessonTitle"), "What stays the same?");
    }
};

CAROM_SUITE(PresentationTest)
#include "tst_Presentation.moc"
