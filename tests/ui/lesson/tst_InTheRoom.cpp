#include "core/io/Files.h"
#include "tests/ui/lesson/Classroom.h"
#include "ui/lesson/ChoiceButton.h"
#include "ui/print/Pictures.h"

using namespace carom;
using namespace carom::test;

class InTheRoomTest : public QObject {
    Q_OBJECT

    /// As a screen reader is told of the bars.
    static QString handsShown(Desk& desk)
    {
        QStringList bars;
        for (const ChoiceButton* choice : desk.window().findChildren<ChoiceButton*>()) {
            bars << choice->accessibleDescription();
        }
        return bars.join('|');
    }

    /// All that is painted in the arena or stands in the window's labels and fields.
    static QString everyText(Desk& desk)
    {
        savePicture(arenaPicture(desk.lab(), {900, 600}), desk.path("arena.svg"));
        QString texts = QString::fromUtf8(readFile(desk.path("arena.svg"))).remove(QRegularExpression("<[^>]*>"));
        for (const QWidget* widget : desk.window().findChildren<QWidget*>()) {
            texts += widget->isVisible() ? ' ' + widget->property("text").toString() : QString();
        }
        return texts.simplified();
    }

private slots:
    void aLessonBeginsWithItsGoalAndEndsInItsKeyStatement()
    {
        Desk desk;
        Question question = numberFor("vx2'", "m/s");
        question.working = Wording::inAnyLanguage("v = 2 · {m1} · {vx1} / {m1+m2}");
        pose(desk, {question});
        QCOMPARE(desk.text("lessonNotes"), "Goal: Foresee a hit.");
        turnPages(desk, 2);
        QVERIFY(!desk.find<QWidget>("lessonBelow")->isVisible());
        turnPages(desk, 1);
        QCOMPARE(desk.text("lessonBelow"), "v = 2 · 2 · 1.5 / 3");
        turnPages(desk, 1);
        QCOMPARE(desk.text("lessonStage"), "Key statement");
        QCOMPARE(desk.text("lessonNotes"), "Conservation of momentum");
        QVERIFY(desk.text("lessonText").startsWith("The total momentum stays 3 kg"));
    }

    void theChartShowsWhatWasAsked()
    {
        Desk desk;
        Question bars = numberFor("E'", "J");
        bars.page = "diagrams";
        pose(desk, {numberFor("vx2'", "m/s"), numberFor("px2'", "kg·m/s"), bars});
        for (const char* page : {"motionPage", "chartsPage", "diagramsPage"}) {
            turnPages(desk, 2);
            QVERIFY2(desk.find<QWidget>(page)->isVisible(), page);
            turnPages(desk, 2);
        }
    }

    void handsStayHiddenUntilAllAreInAndCanBeAskedForAgain()
    {
        Desk desk;
        pose(desk, {whatCartOneDoes()});
        desk.click("showOfHandsButton");
        for (const char* tapped : {"choice1", "choice1", "moreHands1", "moreHands3", "fewerHands3", "fewerHands3"}) {
            desk.click(tapped);
        }
        desk.type("hands2", "2.5");
        QCOMPARE(desk.refusal(), "This must be a whole number from 0 to 999.");
        desk.type("hands2", "12");
        desk.startTyping("hands3", "7");
        QVERIFY(handsShown(desk) == "||" && desk.text("hands2") == "•••");

        turnPages(desk, 1);
        QCOMPARE(handsShown(desk), "Hands: 3|Hands: 12|Hands: 7");
        QVERIFY(desk.lab().lesson().hidesResults() && desk.text("handsTotal") == "Hands: 22");
        desk.click("askAgain");
        QCOMPARE(handsShown(desk), "||");
        desk.type("hands1", "20");
        desk.click("nextStageButton");
        turnPages(desk, 2);
        QCOMPARE(handsShown(desk), "Hands: 20, before: 3|Hands: 0, before: 12|Hands: 0, before: 7");
        QVERIFY(desk.find<ChoiceButton>("choice1")->isTicked() && !desk.window().isWindowModified());
        desk.onDialogs({pressing("Discard them")});
        desk.trigger("restoreLesson");
        QCOMPARE(desk.lab().answers().hands().total(), 0);
    }

    void theButtonSaysWhatComesNextAndAWrongChoiceIsCrossed()
    {
        Desk desk;
        pose(desk, {whatCartOneDoes(), whatCartOneDoes()});
        desk.click("choice2");
        QStringList captions;
        for (int press = 0; press < 8; ++press) {
            captions << desk.text("nextStageButton");
            QCOMPARE(desk.find<ChoiceButton>("choice2")->isCrossed(), press == 2 || press == 3);
            turnPages(desk, 1);
        }
        QCOMPARE(captions.join('|'),
                 "Observe|Skip the wait|Explain|Next question|Observe|Skip the wait|Explain|Finish");
    }

    /// Cart 1 leaves at 1.11 m/s / 3.
    void aChoiceDoesNotGiveAwayTheCalculationAfterIt()
    {
        Desk desk;
        pose(desk, {whatCartOneDoes(), numberFor("vx1'*100", "cm/s")},
             SceneBuilder::open(6, 2).cart(1, 1.11, 2).cart(3));
        turnPages(desk, 1);
        for (int stage = 0; stage < 3; ++stage) {
            turnPages(desk, 1);
            QVERIFY2(!everyText(desk).contains("0.37") && !desk.find<QWidget>("results")->isVisible(),
                     qPrintable(everyText(desk)));
        }
        turnPages(desk, 2);
        QVERIFY(everyText(desk).contains("0.37") && desk.text("lessonResult").contains("37"));
    }

    void aPressTooManyLosesNoCount()
    {
        Desk desk;
        desk.window().opener().openLesson("zero-momentum");
        desk.press(Qt::Key_F5);
        desk.click("showOfHandsButton");
        desk.click("hands1");
        desk.click("key5");
        for (int press = 0; press < 2; ++press) { // The remote's key, though the field is half typed.
            desk.press(Qt::Key_Period);
            QCOMPARE(desk.find<QWidget>("blank")->isVisible(), press == 0);
        }
        turnPages(desk, 1);
        QCOMPARE(handsShown(desk), "Hands: 5|Hands: 0|Hands: 0");
        turnPages(desk, -3);
        QVERIFY(desk.lab().lesson().lesson().id == "zero-momentum" && desk.lab().answers().hands().count(0) == 5);
        QCOMPARE(handsShown(desk), "||");
    }

    void theRemoteReplaysARunAndExplainsThePlaneInSteps()
    {
        Desk desk;
        pose(desk, {numberFor("v2'", "m/s")}, obliqueScene());
        desk.press(Qt::Key_F5);
        turnPages(desk, 2);
        const double end = desk.playback().time();
        desk.press(Qt::Key_Escape);
        QVERIFY(desk.playback().isPlaying() && desk.playback().time() < end);
        for (const Reveal step : {Reveal::Lines, Reveal::Before, Reveal::Impulses, Reveal::After, Reveal::Angle}) {
            turnPages(desk, 1);
            QVERIFY(desk.lab().showsConstruction() && desk.lab().constructionStep() == step);
        }
        turnPages(desk, 1);
        QVERIFY(desk.text("lessonStage") == "Key statement" && !desk.find<QWidget>("sidePanel")->isVisible());
    }

    void aHiddenValueIsNowhereUntilTheExplanation()
    {
        const auto track = [] { return SceneBuilder::open(6, 2); };
        const double arc = 37 * std::numbers::pi / 180;
        const QMap<QString, Scene> scenes{
            {"m2", track().cart(1, 1).cart(3, 0, 37)},
            {"vx1", track().cart(1, 37).cart(3)},
            {"vy1", SceneBuilder::open().ball({1, 1}, {0, 37}).ball({1, 3})},
            {"spring1", track().cart(2.75).cart(3.25).spring({0, 1, 37, 0.5})},
            {"push1", track().cart(1, 0, 10).cart(3).push({0, 37, 0, 0.5})},
            {"friction2", track().cart(1, 1).cart(3).sections({{2.8}, {3.2, 0, 0.37}})},
            {"slope1", track().cart(1).cart(4).sections({{2, -37}, {4}})},
            {"h1", track().cart(1.26).cart(4).sections({{2, -30}, {4}})},
            {"swing1", track().cart(2.5 - arc).thread(1, 2.5).cart(3)},
        };
        Desk desk;
        for (const auto& [name, scene] : scenes.asKeyValueRange()) {
            pose(desk, {numberFor(name, {})}, scene);
            QVERIFY2(everyText(desk).contains("37"), qPrintable(name + ": " + everyText(desk)));
            pose(desk, {numberFor(name, {}, {name})}, scene);
            desk.lab().options().set(Option::Values, true);
            for (int stage = 0; stage < 2; ++stage) {
                const QString texts = everyText(desk);
                QVERIFY2(texts.contains('?') && !texts.contains("37"), qPrintable(name + ": " + texts));
                QVERIFY(!desk.find<QWidget>("results")->isVisible() && !desk.find<QWidget>("totals")->isVisible());
                desk.lab().guide().next();
                desk.player().pause(); // At once, or the clock could read 0.37.
                desk.settle();
            }
            desk.trigger("nextStage");
            QVERIFY2(desk.text("lessonResult").contains("37"), qPrintable(name));
        }
    }

    void cartsDoNotLookLikeTheirHiddenValues()
    {
        Desk desk;
        const auto picture = [&](const QString& hidden, double restitution, double mass) {
            pose(desk, {numberFor(hidden, {}, {hidden})},
                 SceneBuilder::open(6, 2).cart(1, 1.5, 2).cart(3, 0, mass).restitution(restitution));
            return arenaPicture(desk.lab(), {600, 300}).image();
        };
        QVERIFY(picture("e", 0, 1) == picture("e", 1, 1) && picture("m2", 0, 1) != picture("m2", 1, 1));
        QVERIFY(picture("m2", 1, 1) == picture("m2", 1, 5));
    }

    void noWordOfAChoiceIsCut()
    {
        Desk desk;
        Question question = whatCartOneDoes();
        desk.trigger("present");
        for (const QString word : {"Gesamtimpulses", "Schwerpunktgeschwindigkeiten"}) {
            question.choices.assign(4, {Wording::inAnyLanguage(word), "0"});
            pose(desk, {question});
            const auto* choice = desk.find<ChoiceButton>("choice4");
            QVERIFY(choice->fontMetrics().horizontalAdvance(word) <= choice->width() - choice->widthBesideText());
        }
        desk.trigger("present");
    }

    void aHiddenValueCanBeWorkedOutFromTheRun()
    {
        Desk desk;
        pose(desk, {numberFor("m2", "kg", {"m2"})});
        turnPages(desk, 2);
        QCOMPARE(desk.text("lessonText"), "Cart 2 has ? kg.");
        QVERIFY(desk.arenaLabels().join(' ').contains("0.5") && !desk.find<QWidget>("mass2")->isVisible());
        desk.type("prediction", "1000 g");
        turnPages(desk, 1);
        QCOMPARE(desk.text("lessonResult"), "Prediction: 1 kg ✓ Result: 1 kg");
        QCOMPARE(desk.text("mass2"), "1");
    }

    void aChallengeNoticesWhenItIsMetAndLeavesNoTrace()
    {
        Desk desk;
        pose(desk, {stopCartOne(), whatCartOneDoes()});
        desk.trigger("present");
        QCOMPARE(desk.text("lessonStage"), "Question 1 of 2: Challenge");
        desk.type("mass2", "3");
        turnPages(desk, 2);
        QVERIFY(desk.text("lessonResult").startsWith("Not yet."));
        desk.type("mass1", "3");
        QCOMPARE(desk.text("lessonResult"), "✓ The goal is reached.");
        COMPARE_NEAR(desk.lab().playback().frame().balls[1].velocity, vec(1.5, 0));
        turnPages(desk, 2);
        QVERIFY(desk.lab().lesson().questionIndex() == 1 && desk.lab().scene() == cartsOfLesson());
        desk.trigger("present");
    }

    void anUnmetChallengeShowsASolution()
    {
        Desk desk;
        pose(desk, {stopCartOne()});
        turnPages(desk, 3);
        QCOMPARE(desk.text("lessonResult"), "One solution: m₂ = 2 kg");
        QVERIFY(desk.playback().isAtCollision() && desk.playback().horizon() > 1.5);
        COMPARE_NEAR(desk.lab().playback().frame().balls[1].velocity, vec(1.5, 0));
        turnPages(desk, 1);
        QVERIFY(desk.lab().scene() == cartsOfLesson() && !desk.window().isWindowModified());
    }

    void observingRunsOnPastTheContact()
    {
        Desk desk;
        const auto watch = [&](const Scene& scene) {
            pose(desk, {whatCartOneDoes()}, scene);
            turnPages(desk, 1);
            desk.player().advance(99);
            desk.settle();
            return desk.playback().time();
        };
        watch(cartsOfLesson());
        const double reached = desk.lab().playback().frame().balls[1].position.x;
        QVERIFY(reached > 4 && reached < desk.arena().context().camera.visible().most.x);
        QVERIFY(desk.find<ChoiceButton>("choice1")->isTicked());
        turnPages(desk, 1);
        COMPARE_NEAR(desk.playback().time(), 1.0);

        // Cart 2 reaches a third one 0.5 s after the contact.
        const double stop = watch(SceneBuilder::open(6, 2).cart(1, 1.5, 2).cart(3).cart(4.5));
        QVERIFY(stop > 1.25 && stop < 1.5);

        // A block that leaves at 2 m/s is watched until it has slid v²/2μg.
        watch(SceneBuilder::open(6, 2).cart(0.5, 2).cart(2.6).sections({{2.4}, {3.6, 0, 0.1}}));
        COMPARE_NEAR(desk.lab().playback().frame().balls[1].position.x, 2.6 + 4 / (2 * 0.1 * usualGravity));
    }

    void aTypedValueThatWasEditedNoLongerFits()
    {
        Desk desk;
        pose(desk, {{Wording::inAnyLanguage("A cart of 2000 g comes. What happens?")}});
        desk.type("mass2", "3");
        QVERIFY(!desk.find<QWidget>("lessonMisfit")->isVisible());
        desk.type("mass1", "5");
        desk.click("restoreQuestion");
        QVERIFY(desk.lab().scene() == cartsOfLesson() && !desk.find<QWidget>("lessonMisfit")->isVisible());
    }

    void aQuestionThatNoLongerFitsSaysSoAndIsRestored()
    {
        Desk desk;
        Question question = whatCartOneDoes();
        question.explanation = Wording::inAnyLanguage("No energy is lost.");
        pose(desk, {question});
        turnPages(desk, 3);
        desk.type("mass1", "3");
        QCOMPARE(desk.text("lessonText"), "No energy is lost.");
        QVERIFY(!desk.find<QWidget>("restoreQuestion")->isVisible());
        desk.click("stick");
        QVERIFY(desk.text("lessonMisfit").endsWith("wording no longer fits it."));
        QVERIFY(desk.text("lessonText").startsWith("The hit is elastic."));
        desk.click("restoreQuestion");
        QVERIFY(desk.lab().scene() == cartsOfLesson() && !desk.find<QWidget>("lessonMisfit")->isVisible());
        desk.trigger("undo");
        QVERIFY(desk.lab().scene().stick && desk.find<QWidget>("lessonMisfit")->isVisible());

        // A file that was saved like that has only the condition to go by.
        pose(desk, {whatCartOneDoes()}, SceneBuilder::open(6, 2).cart(1, 1.5, 2).cart(3).restitution(0.5));
        desk.click("restoreQuestion");
        QVERIFY(desk.lab().scene().restitution == 1 && !desk.find<QWidget>("lessonMisfit")->isVisible());
    }
};

CAROM_SUITE(InTheRoomTest)
#include "tst_InTheRoom.moc"
