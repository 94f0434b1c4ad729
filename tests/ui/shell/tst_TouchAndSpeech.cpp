#include "core/io/Files.h"
#include "core/io/scenes/SceneWriter.h"
#include "tests/ui/support/Desk.h"
#include "ui/shell/presenting/Keypad.h"

using namespace carom;
using namespace carom::test;

namespace {

/// Fingers on a whiteboard, from first places to last ones, in the window or a dialog.
void slideFingers(Desk& desk, const std::vector<QLine>& fingers, QDialog* dialog = nullptr)
{
    static QPointingDevice* const board = QTest::createTouchDevice();
    QWindow* window = dialog ? dialog->windowHandle() : desk.window().windowHandle();
    constexpr int steps = 8;
    for (int step = 0; step <= steps + 1; ++step) {
        QTest::QTouchEventSequence touch = QTest::touchEvent(window, board);
        for (int id = 0; const QLine& finger : fingers) {
            const QPoint place = QLineF(finger).pointAt(std::min(step, steps) / double{steps}).toPoint();
            step == 0 ? touch.press(id++, place)
                      : (step <= steps ? touch.move(id++, place) : touch.release(id++, place));
        }
        touch.commit();
        QTest::qWait(20); // A scroller moves its content on a timer.
    }
    desk.settle();
}

QString heard(const QAbstractItemView& table, int row, int column)
{
    return table.model()->index(row, column).data(Qt::AccessibleTextRole).toString().simplified();
}

} // namespace

class TouchAndSpeechTest : public QObject {
    Q_OBJECT

private slots:
    void oneFingerScrollsAPanelAndPressesNothing()
    {
        Desk desk(fiveBallScene());
        desk.window().resize(900, 600);
        desk.click("ballFold");
        auto* area = desk.find<QWidget>("ballFold")->parentWidget();
        while (!qobject_cast<QScrollArea*>(area)) {
            area = area->parentWidget();
        }
        QScrollBar* bar = static_cast<QScrollArea*>(area)->verticalScrollBar();
        bar->setValue(0);
        QVERIFY(bar->maximum() > 60);
        const QPoint badge = desk.placeOf(desk.find<QWidget>("select4")).center();
        slideFingers(desk, {{badge, badge}});
        QCOMPARE(desk.lab().selection().current(), std::optional<BallIndex>(3));

        const QPoint other = desk.placeOf(desk.find<QWidget>("select5")).center();
        slideFingers(desk, {{other, other - QPoint(0, 80)}});
        QTRY_VERIFY(bar->value() >= 60);
        QCOMPARE(desk.lab().selection().current(), std::optional<BallIndex>(3));
    }

    void oneFingerScrollsInADialogToo()
    {
        Desk desk;
        bool hasScrolled = false;
        desk.onDialogs({[&](QDialog& dialog) {
            const auto close = qScopeGuard([&] { dialog.reject(); });
            const auto* pages = dialog.findChild<QScrollArea*>("preview");
            QTRY_VERIFY_WITH_TIMEOUT(pages->verticalScrollBar()->maximum() > 60, 60'000);
            const QPoint middle = pages->mapTo(&dialog, pages->rect().center());
            slideFingers(desk, {{middle, middle - QPoint(0, 80)}}, &dialog);
            hasScrolled = QTest::qWaitFor([&] { return pages->verticalScrollBar()->value() >= 60; });
        }});
        desk.trigger("worksheet");
        QVERIFY(hasScrolled);
    }

    void aFingerStillDragsASliderInAPanelThatScrolls()
    {
        Desk desk(fiveBallScene());
        desk.window().resize(900, 600);
        desk.click("ballFold");
        auto* slider = desk.find<QSlider>("restitutionSlider");
        for (QScrollArea* area : desk.window().findChildren<QScrollArea*>()) {
            area->verticalScrollBar()->setValue(0);
        }
        const QRect groove = desk.placeOf(slider);
        slideFingers(desk, {{QPoint(groove.right() - 8, groove.center().y()), groove.center()}});
        QVERIFY(std::abs(desk.lab().scene().restitution - 0.5) < 0.11);
    }

    void aFingerGetsAKeypadAndAMouseDoesNot()
    {
        Desk desk;
        desk.click("mass1");
        QVERIFY(!desk.find<Keypad>()->isVisible());
        const QPoint field = desk.placeOf(desk.find<QWidget>("mass2")).center();
        slideFingers(desk, {{field, field}});
        QVERIFY(desk.find<Keypad>()->isVisible());
    }

    void twoFingersZoomTheArenaAndMoveNoBall()
    {
        Desk desk;
        const Camera& camera = desk.arena().context().camera;
        const double scale = camera.scale();
        const QPoint ball =
            desk.arena().viewport()->mapTo(&desk.window(), desk.pixelOf(obliqueScene().balls[1].position));
        slideFingers(desk, {{ball, ball - QPoint(40, 0)}, {ball + QPoint(80, 0), ball + QPoint(120, 0)}});
        QVERIFY2(std::abs(camera.scale() / scale - 2) < 0.25, qPrintable(QString::number(camera.scale() / scale)));
        QVERIFY(desk.lab().scene() == obliqueScene());
    }

    /// 2 kg at 1.5 m/s leaves 1 kg with 2 m/s, and keeps 0.5 m/s.
    void aScreenReaderHearsTheArenaTheCollisionAndEachCell()
    {
        Desk desk(SceneBuilder::open().cart(1, 1.5, 2).cart(3));
        const QAccessibleInterface* arena = QAccessible::queryAccessibleInterface(&desk.arena());
        QCOMPARE(arena->text(QAccessible::Description).simplified(),
                 "A track at t = 0 s. Number of carts: 2. Cart 1: 2 kg, x = 1 "
                 "m, 1.5 m/s to the right. Cart 2: 1 kg, x = 3 m, at rest.");
        desk.press(Qt::Key_PageDown);
        QVERIFY2(
            arena->text(QAccessible::Description)
                .simplified()
                .endsWith("Collision 1 at t = 1.00 s: Carts 1 and 2. Cart 1: before 1.5 m/s to the right, afterwards "
                          "0.5 m/s to the right. Cart 2: before at rest, afterwards 2 m/s to the right."),
            qPrintable(arena->text(QAccessible::Description).simplified()));
        desk.showTab("results", 3);
        QCOMPARE(heard(*desk.find<QTableView>("balance"), 1, 3), "Cart 2, velocity, after: 2.0 m/s");
        desk.type("mass", "1");
        desk.showTab("results", static_cast<int>(Page::Trials));
        QCOMPARE(heard(*desk.find<QTableView>("trials"), 0, 2), "Trial 1, Mass of cart 1: 2 kg");
    }

    void aScreenReaderCanPressTheButtonsOfTheToolRowAndTheBottomRow()
    {
        Desk desk;
        for (const char* id : {"undo", "nextStageButton"}) {
            auto* button = desk.find<QAbstractButton>(id);
            button->setEnabled(true);
            const QStringList actions = QAccessible::queryAccessibleInterface(button)->actionInterface()->actionNames();
            QVERIFY2(actions.contains(QAccessibleActionInterface::pressAction()), id);
        }
    }

    /// Where an archive that moved the XDG folders into its own has left them.
    void aPortableFolderKeepsItsSettings()
    {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("Carom");
        writeFile(folder.filePath("Carom/carom.conf"), "[General]\nlanguage=zh_CN\n");
        qputenv("CAROM_SETTINGS", QFile::encodeName(folder.path()));
        const auto restore = qScopeGuard([] { qunsetenv("CAROM_SETTINGS"); });
        QCOMPARE(Settings().language(), Language::Chinese);
        QCOMPARE(dataFolder(), folder.filePath("Carom/carom"));
    }

    void aFileThatMacOsHandsOverIsOpened()
    {
        Desk desk;
        writeFile(desk.path("five.carom"), sceneToJson(fiveBallScene()));
        QFileOpenEvent request(desk.path("five.carom"));
        QCoreApplication::sendEvent(qApp, &request);
        QTRY_VERIFY(desk.lab().scene() == fiveBallScene());
    }

    void backspaceDeletesABallButNotFromAField()
    {
        Desk desk;
        desk.startTyping("mass", "25");
        desk.press(Qt::Key_Backspace);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.lab().scene().ballCount(), 2U);
        desk.arena().setFocus();
        desk.press(Qt::Key_Backspace);
        QCOMPARE(desk.lab().scene().ballCount(), 1U);
    }
};

CAROM_SUITE(TouchAndSpeechTest)
#include "tst_TouchAndSpeech.moc"
