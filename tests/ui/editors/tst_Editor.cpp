#include "core/physics/GasState.h"
#include "tests/ui/support/Desk.h"
#include "ui/charts/GasDiagram.h"
#include "ui/editors/EditDialog.h"

#include <QScrollBar>

using namespace carom;
using namespace carom::test;

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void refusalsAreExplainedInPlace()
    {
        Desk desk(SceneBuilder::walled().ball({1, 2}).ball({3, 2}));
        desk.type("mass", "heavy");
        QVERIFY(desk.refusal().contains("not a number"));
        QCOMPARE(desk.text("mass"), "heavy");
        desk.press(Qt::Key_Escape);
        QCOMPARE(desk.text("mass"), "1");
        desk.type("radius", "2,2");
        QCOMPARE(desk.refusal(), "Ball 1 does not fit inside the walls.");
        desk.type("x", "２．８");
        QCOMPARE(desk.refusal(), "Balls 1 and 2 would overlap.");
        desk.type("width", "2");
        QCOMPARE(desk.refusal(), "Ball 2 does not fit inside the walls.");
        desk.click("stick");
        QCOMPARE(desk.refusal(), "Sticking together needs an open arena.");
        QVERIFY(!desk.find<QCheckBox>("stick")->isChecked() && !desk.lab().document().isModified());
    }

    void speedAndAngleSetTheComponents()
    {
        Desk desk;
        desk.type("speed", "2");
        desk.type("angle", "−90");
        QVERIFY(desk.lab().scene().balls[0].velocity == vec(0, -2));
        desk.trigger("values");
        QCOMPARE(desk.arenaLabels(), QStringList({"at rest", "v1 = 2 m/sp1 = 4 kg·m/sE1 = 4 J"}));
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.text("vx"), "2");
    }

    void halfTypedTextGoesToItsOwnBall()
    {
        Desk desk;
        desk.startTyping("mass", "5");
        desk.clickAt({3, 2.3});
        desk.startTyping("name", "<b>Cue");
        desk.click("select1");
        QCOMPARE(desk.text("mass"), "5");
        QCOMPARE(desk.lab().scene().balls[1].mass, 1.0);
        QCOMPARE(desk.lab().scene().balls[1].name, "<b>Cue");
    }

    void aFewRowsStandInForManyBalls()
    {
        SceneBuilder row = SceneBuilder::open();
        for (int ball = 1; ball <= 9; ++ball) {
            row.ball({0.6 * ball, 2}, {}, ball);
        }
        Desk desk(row);
        desk.startTyping("mass1", "20");
        desk.find<QWidget>("ballTable")->findChild<QScrollBar*>()->triggerAction(QScrollBar::SliderToMaximum);
        QCOMPARE(QStringList({desk.text("mass4"), desk.text("mass9")}), QStringList({"4", "9"}));
        desk.type("vx8", "2");
        QVERIFY(desk.lab().selection().current() == 7U && desk.lab().scene().balls[7].velocity == vec(2, 0));
        desk.clickAt({0.6, 2});
        QCOMPARE(desk.text("mass1"), "20");
    }

    void aSliderDragIsOneStep()
    {
        Desk desk;
        auto* slider = desk.find<QSlider>("massSlider");
        QTest::mousePress(slider, Qt::LeftButton, {}, {slider->width() * 3 / 4, 8});
        QTest::mouseMove(slider, {slider->width() + 20, 8});
        QTest::mouseRelease(slider, Qt::LeftButton, {}, {slider->width() + 20, 8});
        QCOMPARE(desk.text("mass"), "10");
        desk.trigger("undo");
        QVERIFY(!desk.lab().document().isModified());
    }

    void ballsAreAddedDuplicatedAndDeleted()
    {
        Desk desk;
        desk.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(desk.lab().scene().balls.at(2).mass, 2.0);
        desk.press(Qt::Key_Insert);
        desk.press(Qt::Key_Delete);
        desk.trigger("addRandom");
        desk.type("count", "25");
        desk.find<EditDialog>()->isVisible() ? desk.find<EditDialog>()->accept() : void();
        QCOMPARE(desk.lab().scene().ballCount(), 28U);
    }

    void theArenaIsFilledWithAGas()
    {
        Desk desk;
        desk.trigger("fillWithGas");
        desk.click("twoKinds");
        desk.find<QDialog>()->accept();
        desk.settle();
        const GasState gas = gasStateOf(desk.lab().scene(), desk.playback().frame());
        QVERIFY(gas.kinds.size() == 2 && gas.kinds[1].speeds.size() == 250 && gas.kinds[1].mass == 4);
        COMPARE_WITHIN(gas.packing, 0.15, 1e-4);
        desk.showTab("results", 4);
        QVERIFY(desk.find<QWidget>("gasPage")->isVisible());
        desk.trigger("undo");
        QVERIFY(!desk.find<QWidget>("gasPage")->isVisible() && desk.lab().scene().ballCount() == 2);
    }

    void kindsThatStartSideBySideShowHowTheyMix()
    {
        // The arena is 8 m wide. Of the four light balls only the last crosses its middle within a second.
        Scene scene = SceneBuilder::walled(8, 6)
                          .ball({1, 1})
                          .ball({1, 2})
                          .ball({1, 3})
                          .ball({3.5, 4}, {1, 0})
                          .ball({7, 1}, {}, 4);
        const auto shares = [](const Scene& shown) {
            Desk desk(shown);
            desk.seeker().seek(1);
            desk.settle();
            QStringList values;
            for (const TooltipRow& row : GasDiagram(desk.lab()).figures(gasStateOf(shown, desk.playback().frame()))) {
                if (row.name.startsWith("Started")) {
                    values << row.name + ": " + row.value.simplified();
                }
            }
            return values;
        };
        QCOMPARE(shares(scene), QStringList({"Started left, now right: 25 %", "Started right, now right: 100 %"}));
        scene.balls[0].position.x = 5;
        QCOMPARE(shares(scene), QStringList());
    }

    void aFrameMethodIsChosenAndCompared()
    {
        Desk desk;
        desk.click("arenaFold");
        auto* method = desk.find<QComboBox>("method");
        method->setFocus();
        desk.press(Qt::Key_Down);
        desk.type("frameRate", "4");
        desk.click("compare");
        desk.press(Qt::Key_Right);
        QCOMPARE(desk.text("time"), "0.25");
        desk.type("time", "2");
        QCOMPARE(desk.arenaLabels().filter("Pair tests: 8Largest position error: ").size(), 1);
        desk.type("restitution", "0.5");
        QVERIFY(desk.refusal().contains("only elastic"));
    }

    void theEditorHoldsTheStartDuringARun()
    {
        Desk desk;
        desk.type("time", "2");
        QVERIFY(desk.text("x") == "1.1" && desk.text("vx") == "1.5");
        desk.type("mass", "3");
        QVERIFY(desk.text("time") == "2.00" && desk.lab().scene().balls[0].position == vec(1.1, 2));
        desk.click("noticeOffer");
        QVERIFY(desk.find<QWidget>("trialsPage")->isVisible());
        desk.trigger("startHere");
        // Along (0.8, 0.6), 3 kg loses half of 1.2 m/s to 1 kg.
        QVERIFY(desk.text("time") == "0" && desk.text("vx") == "1.02" && desk.text("x") == "3.62");
    }

    void recoilIsSetUpOnATrack()
    {
        Desk desk;
        desk.type("mass", "1");
        desk.type("vx", "0");
        desk.clickAt({3, 2.3});
        desk.type("mass", "3");
        desk.click("track");
        desk.click("spring");
        desk.type("springEnergy", "6");
        desk.press(Qt::Key_PageDown);
        COMPARE_NEAR(desk.lab().playback().frame().balls[0].velocity, vec(-3, 0));
        COMPARE_NEAR(desk.lab().playback().frame().balls[1].velocity, vec(1, 0));
        QVERIFY(desk.find<QWidget>("vx")->isVisible() && !desk.find<QWidget>("vy")->isVisible());
    }

    void stickingWrappingAndFixingAreSetUp()
    {
        Desk desk;
        desk.click("stick");
        desk.press(Qt::Key_PageDown);
        QVERIFY(desk.text("collisionSummary").contains("0.48 J turned into internal energy")); // ½ · ⅔ kg · (1.2 m/s)²
        desk.trigger("undo");
        desk.click("wrap");
        desk.click("fixed");
        QVERIFY(desk.lab().scene().arena.boundary == Boundary::Wrap && desk.lab().scene().balls[0].fixed);
    }

    void aNarrowFieldRoundsInsteadOfHidingDigits()
    {
        Desk desk;
        desk.type("mass", "1/3");
        QCOMPARE(desk.text("mass"), "0.333");
        desk.type("vx", "1.23456");
        QCOMPARE(desk.text("vx"), "1.23456");
        auto* field = desk.find<QLineEdit>("vx");
        field->setFixedWidth(field->fontMetrics().horizontalAdvance("1.23456"));
        desk.settle();
        QCOMPARE(desk.text("vx"), "1.23");
        QCOMPARE(desk.lab().scene().balls[0].mass, 1.0 / 3);
    }

    void undoingADeletionSelectsTheBallAndEndsARefusal()
    {
        Desk desk(fiveBallScene());
        desk.lab().selection().set({1});
        desk.trigger("delete");
        desk.type("mass", "1e");
        QVERIFY(!desk.refusal().isEmpty());
        desk.press(Qt::Key_Escape);
        desk.type("mass", "-1");
        desk.trigger("undo");
        QVERIFY(desk.lab().selection().current() == 1U && desk.refusal().isEmpty());
    }
};

CAROM_SUITE(EditorTest)
#include "tst_Editor.moc"
