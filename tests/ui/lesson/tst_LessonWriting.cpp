#include "core/io/BuiltInLessons.h"
#include "core/io/scenes/SceneReader.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/lesson/StandardSetUps.h"
#include "tests/ui/lesson/Classroom.h"
#include "ui/lesson/LessonEditor.h"

using namespace carom;
using namespace carom::test;

class LessonWritingTest : public QObject {
    Q_OBJECT

    static void write(Desk& desk, const QString& id, const QString& text)
    {
        auto* box = desk.find<QPlainTextEdit>(id);
        box->setFocus();
        box->insertPlainText(text);
        desk.settle();
    }

    static void pick(const QWidget* holder, const QString& id, const QString& text)
    {
        auto* list = holder->findChild<QComboBox*>(id);
        QVERIFY2(list && list->findText(text) >= 0, qPrintable(text));
        list->setCurrentIndex(list->findText(text));
    }

    static LessonEditor* openEditor(Desk& desk)
    {
        desk.trigger("editLesson");
        return desk.find<LessonEditor>();
    }

    static void finish(Desk& desk)
    {
        desk.find<LessonEditor>()->accept();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        desk.window().activateWindow();
        desk.settle();
    }

private slots:
    void aTextbookTaskIsWrittenWithoutAFormula()
    {
        Desk desk(SceneBuilder::open(6, 2).cart(1, 0.32, 0.2).cart(3, -0.21, 0.5).stick());
        const LessonEditor* editor = openEditor(desk);
        write(desk, "questionText", "A cart of 200 g and one of ");
        desk.trigger("insert-m2");
        write(desk, "questionText", " stick. How fast are they?");
        pick(editor, "answerKind", "A number");
        pick(editor, "answerUnit", "cm/s");
        QTRY_COMPARE(desk.text("answer"), "−5.86 cm/s");
        QCOMPARE(desk.text("previewText"), "A cart of 200 g and one of 500 g stick. How fast are they?");

        desk.click("addQuestion");
        write(desk, "questionText", "How much energy is lost at 23 cm/s?");
        QTRY_VERIFY(desk.text("previewRemark").startsWith("23 in the question is no value"));
        desk.find<QPlainTextEdit>("questionText")->setPlainText("How much energy is lost at 32 cm/s?");
        QTRY_COMPARE(desk.text("previewRemark"), "");
        pick(editor, "answerKind", "A number");
        pick(editor, "quantity", "Kinetic energy lost");
        pick(editor, "answerUnit", "mJ");
        QTRY_VERIFY(desk.text("previewRemark").startsWith("On the projector, the question before has already shown"));
        finish(desk);
        turnPages(desk, 3);
        QCOMPARE(desk.text("lessonResult"), "Result: −5.86 cm/s");
        turnPages(desk, 4);
        // ½ · m₁m₂/(m₁ + m₂) · (0.53 m/s)².
        QCOMPARE(desk.text("lessonResult"), "Result: 20.1 mJ");
    }

    void typedNumbersBecomeQuantitiesOnlyWhenTheOfferIsTaken()
    {
        Desk desk(SceneBuilder::open(6, 2).cart(1, 0.32, 0.2).cart(3, -0.21, 0.5).stick());
        openEditor(desk);
        QVERIFY(!desk.find<QWidget>("quantitiesOffer")->isVisible());
        write(desk, "questionText", "200 g meet 0.5 kg.");
        QTRY_COMPARE(desk.text("typedValues"), "200 g → Mass of cart 1; 0.5 kg → Mass of cart 2");
        QCOMPARE(desk.find<QPlainTextEdit>("questionText")->toPlainText(), "200 g meet 0.5 kg.");
        desk.click("makeQuantities");
        QCOMPARE(desk.find<QPlainTextEdit>("questionText")->toPlainText(), "{m1*1000} g meet {m2} kg.");
        QCOMPARE(desk.text("previewText"), "200 g meet 0.5 kg.");
        QVERIFY(!desk.find<QWidget>("quantitiesOffer")->isVisible());

        write(desk, "explanation", "At 32 cm/s.");
        QTRY_VERIFY(desk.find<QWidget>("quantitiesOffer")->isVisible());
        desk.click("keepTyped");
        finish(desk);
        QCOMPARE(desk.lab().lesson().question().explanation.text(), "At 32 cm/s.");
        openEditor(desk);
        QVERIFY(!desk.find<QWidget>("quantitiesOffer")->isVisible());
    }

    void aChoiceCanKeepItsPlace()
    {
        Desk desk(cartsOfLesson());
        pick(openEditor(desk), "answerKind", "A choice");
        write(desk, "choiceText", "None of these");
        desk.click("moreOfQuestion");
        auto* keeps = desk.find<QCheckBox>("choiceKeepsPlace");
        QVERIFY(keeps->isVisible());
        keeps->click();
        finish(desk);
        const QByteArray file = sceneToJson(desk.lab().scene(), desk.lab().document().revision().lesson);
        QVERIFY(parseScene(file).lesson->questions.at(0).choices.at(0).keepsPlace);
    }

    void aChoiceIsRightByAConditionAndAMassChangesBetweenQuestions()
    {
        Desk desk(cartsOfLesson());
        const LessonEditor* editor = openEditor(desk);
        write(desk, "questionText", "Watch.");
        desk.click("addQuestion");
        pick(editor, "answerKind", "A choice");
        write(desk, "choiceText", "It comes back.");
        pick(editor, "choiceVerdict", "right if…");
        pick(editor, "left", "Momentum of cart 1 afterwards");
        pick(editor, "sign", "<");
        QTRY_COMPARE(desk.text("previewRemark"), "No choice is right.");
        desk.click("assignmentsAdd");
        pick(editor, "what", "Mass of cart 2");
        desk.startTyping("value", "4000 g");
        finish(desk);
        QCOMPARE(desk.lab().scene().balls[1].mass, 1.0);
        turnPages(desk, 7);
        QCOMPARE(desk.text("lessonResult"), "Right answer: It comes back.");
        COMPARE_NEAR(desk.lab().playback().frame().balls[1].velocity, vec(1, 0));
    }

    void theKeyboardGoesThroughTheFormFromTopToBottom()
    {
        Desk desk(cartsOfLesson());
        LessonEditor* editor = openEditor(desk);
        pick(editor, "answerKind", "A choice");
        editor->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(editor));
        QStringList visited;
        for (int press = 0; press < 13; ++press) {
            QTest::keyClick(editor->windowHandle(), press == 0 ? Qt::Key_Return : Qt::Key_Tab);
            visited << editor->focusWidget()->objectName();
        }
        QCOMPARE(visited.join(' ').simplified(), "questionText answerKind " +
                                                     QString("choiceText choiceVerdict ").repeated(3) +
                                                     "choicesAdd explanation");
    }

    void aChallengeIsCheckedAgainstItsSolution()
    {
        Desk desk(cartsOfLesson());
        const LessonEditor* editor = openEditor(desk);
        desk.find<QComboBox>("answerKind")->setCurrentIndex(static_cast<int>(Question::Kind::Challenge));
        desk.find<QComboBox>("right")->setEditText("-50 cm/s");
        QTRY_VERIFY(desk.text("previewRemark").startsWith("Set values that reach the goal"));
        desk.click("solutionAdd");
        pick(editor, "what", "Mass of cart 2");
        desk.startTyping("value", "4");
        finish(desk);
        turnPages(desk, 3);
        QCOMPARE(desk.text("lessonResult"), "One solution: m₂ = 4 kg");
    }

    void aStartValueThatIsAskedForIsHidden()
    {
        Desk desk(cartsOfLesson());
        const LessonEditor* editor = openEditor(desk);
        pick(editor, "answerKind", "A number");
        pick(editor, "quantity", "Mass of cart 1");
        pick(editor, "quantity", "Mass of cart 2");
        finish(desk);
        QCOMPARE(desk.lab().options().hidden().names(), QStringList{"m2"});
    }

    void aMistypedFormulaIsPointedOutAndNeverShown()
    {
        Desk desk(cartsOfLesson());
        LessonEditor* editor = openEditor(desk);
        write(desk, "questionText", "It has {mass1} kg and {vx1 m/s.");
        QTRY_VERIFY(desk.text("lessonWarnings").startsWith("“{mass1}” in a text is faulty"));
        desk.onDialogs({pressing(QMessageBox::Cancel)});
        editor->accept();
        QVERIFY(editor->isVisible() && !desk.lab().lesson().isActive());
        desk.onDialogs({pressing("Keep it anyway")});
        finish(desk);
        QVERIFY(desk.text("lessonText").startsWith("It has ? kg and ? m/"));
    }

    void everyQuantityThatIsOfferedCanBeWorkedOut()
    {
        for (const StandardSetUp& setUp : standardSetUps()) {
            std::set<QString> words;
            for (const QuantityChoice& quantity : quantityChoices(setUp.scene, {0})) {
                QVERIFY2(words.insert(quantity.words).second, qPrintable(quantity.words));
                for (const QString& unit : unitsFor(quantity)) {
                    QVERIFY2(isFormulaFor(setUp.scene, formulaIn(quantity, unit)), qPrintable(quantity.words + unit));
                }
            }
        }
    }

    void everyBuiltInLessonGoesThroughTheEditorUnchanged()
    {
        Desk desk;
        for (const QString& id : lessonIds()) {
            const LoadedScene builtIn = builtInLesson(id);
            Lab lab;
            lab.open(builtIn.scene, {}, builtIn.lesson);
            LessonEditor editor(lab, &desk.window());
            auto* tabs = editor.findChild<QTabBar*>();
            for (int tab = 1; tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
            }
            QVERIFY2(!lab.document().draft(), qPrintable(id));
        }
    }

    void aChangedCopyKeepsItsChecksAndOtherLanguages()
    {
        Desk desk;
        desk.window().opener().openLesson("heavy-on-light");
        Lesson expected = desk.lab().lesson().lesson();
        QCOMPARE(desk.find<QAction>("editLesson")->text(), "Copy and change this lesson…");
        const auto* tabs = openEditor(desk)->findChild<QTabBar*>();
        QVERIFY(tabs->visibleRegion().contains(tabs->tabRect(0).center()));
        desk.find<QPlainTextEdit>("choiceText")->setPlainText("It halts.");
        desk.click("askLater");
        finish(desk);
        expected.questions[0].choices[0].text.versions["en"] = "It halts.";
        std::swap(expected.questions[0], expected.questions[1]);
        expected.id = expected.topic = {};
        expected.ticked.clear();
        expected.shuffles = false;
        QVERIFY(desk.lab().lesson().lesson() == expected && desk.window().isWindowModified());
    }
};

CAROM_SUITE(LessonWritingTest)
#include "tst_LessonWriting.moc"
