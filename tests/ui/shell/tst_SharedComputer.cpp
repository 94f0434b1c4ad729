#include "core/io/AnyFile.h"
#include "core/io/BuiltInLessons.h"
#include "core/io/scenes/SceneWriter.h"
#include "tests/ui/lesson/Classroom.h"
#include "tests/ui/support/Crash.h"

using namespace carom;
using namespace carom::test;

/// Work belongs to one name.
class SharedComputerTest : public QObject {
    Q_OBJECT

    using Answer = std::function<void(QDialog&)>;

    Desk& desk() { return *m_desk; }
    StudentWork work() { return desk().lab().document().work(); }
    QString path(const QString& name = "handout.carom") const { return m_share->filePath(name); }

    void handOut(std::vector<Question> questions)
    {
        m_handedOut = sceneToJson(cartsOfLesson(), lessonOf(std::move(questions)));
        writeFile(path(), m_handedOut);
    }

    /// The second choice, watched to its explanation.
    void answerAs(const QString& name)
    {
        desk().type("studentName", name);
        desk().click("choice2");
        turnPages(desk(), 3);
    }

    static bool hasThatAnswer(const StudentWork& work, std::size_t place = 0)
    {
        return place < work.responses.size() &&
               work.responses[place].first.value_or(Attempt()).value == Prediction(std::size_t{1});
    }

    static Answer naming(const QString& name, const char* button)
    {
        return [=](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("newName")->setText(name);
            dialog.findChild<QAbstractButton*>(button)->click();
        };
    }

    static Answer recovering(const QString& start)
    {
        return [=](QDialog& dialog) {
            auto* list = dialog.findChild<QListWidget*>("leftovers");
            list->setCurrentItem(list->findItems(start, Qt::MatchStartsWith).value(0));
            list->currentItem() ? dialog.accept() : dialog.reject();
        };
    }

    static void takeSuggestion(QDialog& dialog) { dialog.accept(); }

    static Answer replacing(const QString& path)
    {
        return [=](QDialog& dialog) {
            dynamic_cast<QFileDialog&>(dialog).setOption(QFileDialog::DontConfirmOverwrite);
            choosing(path)(dialog);
        };
    }

    void with(std::vector<Answer> answers, const QString& id)
    {
        desk().onDialogs(std::move(answers));
        desk().window().findChild<QAction*>(id) ? desk().trigger(id) : desk().click(id);
    }

    /// What is asked; the answer is Cancel.
    QString questionAt(const QString& id)
    {
        QString question;
        with({pressing(QMessageBox::Cancel, &question)}, id);
        return question;
    }

    std::unique_ptr<QTemporaryDir> m_share;
    std::unique_ptr<Desk> m_desk;
    QByteArray m_handedOut;

private slots:
    void init()
    {
        m_share = std::make_unique<QTemporaryDir>();
        m_desk = std::make_unique<Desk>();
        handOut({whatCartOneDoes(), numberFor("vx2'", "m/s")});
        desk().window().opener().open(path());
        desk().settle();
    }

    void cleanup() { m_desk.reset(); }

    void killedWorkIsOfferedButNotShownAndSparesTheHandout()
    {
        answerAs("Ada");
        QVERIFY(isCopied("observed"));
        for (const QString& file : {QString(), path()}) {
            killAndStart(m_desk, file);
            QVERIFY(work() == StudentWork() && desk().notice().contains("has kept unsaved work"));
        }
        with({recovering("Ada  ·  handout.carom")}, "noticeOffer");
        QVERIFY(desk().text("studentName") == "Ada" && hasThatAnswer(work()) && desk().window().isWindowModified());
        with({takeSuggestion}, "save");
        QVERIFY(readFile(path()) == m_handedOut && hasThatAnswer(loadAny(path("Ada - handout.carom")).work));
        QVERIFY(!desk().window().opener().canRecover());
    }

    void answersWithoutANameAndHandsOutlastAKill()
    {
        desk().lab().answers().setHands({{3, 12}, {7}});
        desk().click("choice2");
        QVERIFY(isCopied("\"choice\": 2"));
        killAndStart(m_desk);
        QVERIFY(work() == StudentWork());
        with({recovering("Without a name")}, "noticeOffer");
        const ShowOfHands& hands = desk().lab().answers().hands();
        QVERIFY(hasThatAnswer(work()) && hands.count(1) == 12 && hands.earlierCount(0) == 7);
    }

    void answersAndTheLessonEditorsDraftBothOutlastAKill()
    {
        answerAs("Ada");
        desk().trigger("editLesson");
        desk().find<QPlainTextEdit>("title")->setPlainText("Mine");
        QVERIFY(isCopied("Mine") && isCopied("observed"));
        killAndStart(m_desk, path());
        with({recovering("Without a name")}, "recover");
        QCOMPARE(desk().lab().lesson().lesson().title.text(), "Mine");
        with({recovering("Ada"), pressing(QMessageBox::Discard)}, "recover");
        QVERIFY(hasThatAnswer(work()));
    }

    void killedWorkCanBeDiscardedOneByOne()
    {
        for (const char* name : {"Ada", "Ben"}) {
            answerAs(name);
            QVERIFY(isCopied(name));
            killAndStart(m_desk, path());
        }
        const auto discardBens = [&](QDialog& dialog) {
            auto* list = dialog.findChild<QListWidget*>("leftovers");
            list->setCurrentItem(list->findItems("Ben", Qt::MatchStartsWith).at(0));
            desk().onDialogs({pressing("Discard it")});
            dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Discard)->click();
            recovering("Ada")(dialog);
        };
        with({discardBens}, "recover");
        QVERIFY(work().name == "Ada" && !desk().window().opener().canRecover());
    }

    void aLessonIsUntouchedAfterRecoveredWorkIsDiscarded()
    {
        answerAs("Ada");
        QVERIFY(isCopied("observed"));
        killAndStart(m_desk);
        with({recovering("Ada")}, "recover");
        desk().window().opener().openLesson(lessonIds().front());
        QVERIFY(!desk().lab().document().hasUnsavedWork() && !desk().window().isWindowModified());
    }

    void answersFollowTheirQuestionsThroughReloadUndoAndRedo()
    {
        answerAs("Ada");
        Question reworded = whatCartOneDoes();
        reworded.text = Wording::inAnyLanguage("What does the first cart do?");
        handOut({reworded, numberFor("E'", "J")});
        desk().window().opener().reload();
        for (const char* step : {"undo", "redo", "runLesson", "runLesson", "undo"}) {
            QVERIFY2(hasThatAnswer(work()) && work().name == "Ada", step);
            desk().trigger(step);
        }
        QVERIFY(isCopied("\"choice\": 2"));

        handOut({numberFor("E'", "J")});
        QString question;
        desk().onDialogs({pressing(QMessageBox::Cancel, &question)});
        desk().window().opener().reload();
        QVERIFY(question.startsWith("The answer to question 1 will be lost.") && hasThatAnswer(work()));
        desk().onDialogs({pressing("Discard them")});
        desk().window().opener().reload();
        desk().settle();
        desk().type("prediction", "2");
        QVERIFY(questionAt("undo").contains("question 1 will be lost") && !hasThatAnswer(work()));
        with({pressing("Discard them")}, "undo");
        QVERIFY(hasThatAnswer(work()));
    }

    void reloadingBringsNobodyElsesAnswers()
    {
        answerAs("Ada");
        const StudentWork bens{"Ben", {{Attempt{std::size_t{2}}}}};
        writeFile(path(), sceneToJson(cartsOfLesson(), desk().lab().document().revision().lesson, {}, bens));
        desk().window().opener().reload();
        QVERIFY(work().name == "Ada" && hasThatAnswer(work()) && desk().window().isWindowModified());
    }

    void theNextStudentStartsAfreshWithAFileOfTheirOwn()
    {
        answerAs("Ada");
        desk().type("mass2", "4");
        with({naming("Ben", "otherPerson"), pressing(QMessageBox::Cancel)}, "studentName");
        QVERIFY(desk().text("studentName") == "Ada" && hasThatAnswer(work()));
        with({naming("Ben", "otherPerson"), pressing(QMessageBox::Save), takeSuggestion}, "restoreLesson");
        QVERIFY(work() == StudentWork{"Ben"} && desk().lab().document().trials().rows.empty());
        QVERIFY(desk().lab().scene() == cartsOfLesson() && !desk().lab().document().undoLabel());

        desk().click("choice1");
        QString handoutRefusal;
        QString adasRefusal;
        with({replacing(path()), pressing(QMessageBox::Ok, &handoutRefusal), replacing(path("Ada - handout.carom")),
              pressing(QMessageBox::Ok, &adasRefusal), takeSuggestion},
             "save");
        QVERIFY(handoutRefusal.contains("whole class") && adasRefusal.contains("holds the work of “Ada”"));
        QVERIFY(readFile(path()) == m_handedOut && hasThatAnswer(loadAny(path("Ada - handout.carom")).work));
        const Response bens = loadAny(path("Ben - handout.carom")).work.responses.at(0);
        QVERIFY(bens.first.value_or(Attempt()).value == Prediction(std::size_t{0}) && !bens.later);
    }

    void aCorrectedNameKeepsItsAnswers()
    {
        answerAs("Adda");
        with({takeSuggestion}, "save");
        with({naming("Ada", "samePerson")}, "studentName");
        QString advice;
        with({takeSuggestion, pressing(QMessageBox::Ok, &advice)}, "save");
        QVERIFY(advice.contains("is now “Ada - handout.carom”") &&
                advice.contains("not hand in “Adda - handout.carom”"));
        const StudentWork saved = loadAny(path("Ada - handout.carom")).work;
        QVERIFY(saved.name == "Ada" && hasThatAnswer(saved));
    }

    void answersWithoutANameAreTakenOnlyByWhoClaimsThem()
    {
        answerAs("");
        QVERIFY(desk().find<QLineEdit>("studentName")->isReadOnly());
        with({naming("Ada", "samePerson")}, "studentName");
        QVERIFY(work().name == "Ada" && hasThatAnswer(work()));
    }

    void handingInTakesOverNobodysWork()
    {
        answerAs("Ada");
        StudentWork adas = work();
        adas.finding = "It stops.";
        desk().lab().document().setWork(adas);
        const auto change = [&](QDialog& dialog) {
            QVERIFY(dialog.findChild<QLineEdit*>("handInName")->isReadOnly());
            desk().onDialogs({naming("Ben", "otherPerson"), pressing("Keep for later")});
            dialog.findChild<QAbstractButton*>("changeName")->click();
            desk().onDialogs({takeSuggestion});
            dialog.accept();
        };
        with({change}, "handIn");
        QVERIFY(loadAny(path("Ben - handout.carom")).work == StudentWork{"Ben"});
    }

    void answersWithoutANameAndHandsAreNotLeftWithoutAQuestion()
    {
        desk().window().opener().openLesson("zero-momentum");
        desk().settle();
        desk().lab().answers().setHands({{5}, {}});
        for (const char* way : {"quit", "nextLesson", "restoreLesson", "openFile"}) {
            QVERIFY2(questionAt(way).startsWith("The hands counted for question 1 will be lost."), way);
        }
        desk().click("choice2");
        for (const char* way : {"quit", "nextLesson", "restoreLesson", "openFile"}) {
            QVERIFY2(questionAt(way).startsWith("The answer"), way);
        }
        desk().trigger("runLesson");
        desk().trigger("runLesson");
        QVERIFY(desk().window().isVisible() && hasThatAnswer(work()) && desk().lab().answers().hands().count(0) == 5);
    }

    void aFreshStartCannotDiscardTheWorkBefore()
    {
        answerAs("Ada");
        const auto enter = [](QDialog& dialog) {
            QVERIFY(!dynamic_cast<QMessageBox&>(dialog).button(QMessageBox::Discard));
            QTest::keyClick(&dialog, Qt::Key_Return);
        };
        with({naming("Ben", "otherPerson"), enter}, "studentName");
        QVERIFY(work() == StudentWork{"Ben"});
        with({recovering("Ada"), pressing(QMessageBox::Discard)}, "recover");
        QVERIFY(work().name == "Ada" && hasThatAnswer(work()));
    }

    void theSecondClickOfADoubleClickAnswersNothing()
    {
        answerAs("Ada");
        const int usual = QApplication::doubleClickInterval();
        const auto restore = qScopeGuard([usual] { QApplication::setDoubleClickInterval(usual); });
        const auto discard = [](QDialog& dialog) {
            QTest::mouseClick(dynamic_cast<QMessageBox&>(dialog).button(QMessageBox::Discard), Qt::LeftButton);
            if (dialog.isVisible()) {
                pressing(QMessageBox::Cancel)(dialog);
            }
        };
        for (const int interval : {600'000, 0}) {
            QApplication::setDoubleClickInterval(interval);
            with({discard}, "quit");
            QCOMPARE(desk().window().isVisible(), interval > 0);
        }
    }

    void workRecoveredByMistakeCanBePutBack()
    {
        answerAs("Ada");
        QVERIFY(isCopied("observed"));
        killAndStart(m_desk);
        with({recovering("Ada")}, "recover");
        const auto keep = [](QDialog& dialog) {
            QCOMPARE(dynamic_cast<QMessageBox&>(dialog).button(QMessageBox::Discard)->text(), "Discard for good");
            pressing("Keep for later")(dialog);
        };
        with({keep}, "quit");
        desk().lab().open({}); // Takes its safety copy away, as the end of the program does.
        killAndStart(m_desk);
        with({recovering("Ada")}, "recover");
        QVERIFY(hasThatAnswer(work()) && !desk().window().opener().canRecover());
    }

    void anEmptyNameSavesNothingButTheLessonCanBeSavedAlone()
    {
        answerAs("");
        desk().type("mass2", "4");
        const auto enter = [](QDialog& dialog) {
            QTest::keyClick(dialog.findChild<QLineEdit*>("authorName"), Qt::Key_Return);
            QVERIFY(dialog.isVisible() &&
                    dialog.findChild<QLabel*>("lessonAloneNote")->text().contains("handout.carom"));
            dialog.reject();
        };
        with({pressing(QMessageBox::Save), enter}, "quit");
        with({enter}, "save");
        QVERIFY(desk().window().isVisible() && hasThatAnswer(work()) && readFile(path()) == m_handedOut);
        with({pressing("Save the lesson alone")}, "save");
        QVERIFY(readFile(path()) != m_handedOut && loadAny(path()).work == StudentWork() && hasThatAnswer(work()));
    }

    void theNextStudentIsAskedWhoseTheNamelessAnswersAre()
    {
        answerAs("");
        const auto nameAda = [](QDialog& dialog) {
            QVERIFY(dialog.windowTitle().startsWith("Whose") && !dialog.findChild<QWidget*>("lessonAlone"));
            dialog.findChild<QLineEdit*>("authorName")->setText("Ada");
            dialog.accept();
        };
        with({naming("Finn", "otherPerson"), pressing(QMessageBox::Save), nameAda, takeSuggestion}, "studentName");
        QVERIFY(work() == StudentWork{"Finn"} && hasThatAnswer(loadAny(path("Ada - handout.carom")).work));
    }

    void enterRestartsTheLessonForTheNameThatIsTyped()
    {
        answerAs("Ada");
        const auto entering = [](const QString& name) {
            return [name](QDialog& dialog) {
                QCOMPARE(dialog.windowTitle(), "Restart the lesson");
                dialog.findChild<QLineEdit*>("newName")->setText(name);
                QTest::keyClick(dialog.findChild<QLineEdit*>("newName"), Qt::Key_Return);
            };
        };
        with({entering("Ada")}, "restoreLesson");
        QVERIFY(desk().lab().lesson().questionIndex() == 0 && hasThatAnswer(work()));
        with({entering("Ben"), pressing("Keep for later")}, "restoreLesson");
        QVERIFY(work() == StudentWork{"Ben"});
    }

    void countedHandsAreListedAsSuch()
    {
        desk().lab().answers().setHands({{3, 12}, {}});
        QVERIFY(isCopied("questions"));
        killAndStart(m_desk);
        with({recovering("Counted hands")}, "recover");
        QCOMPARE(desk().lab().answers().hands().count(1), 12);
    }

    void savedAnswersAreUnsavedOnceTheirFileIsOverwritten()
    {
        answerAs("Ada");
        with({takeSuggestion}, "save");
        writeFile(path("Ada - handout.carom"), m_handedOut);
        QTRY_VERIFY_WITH_TIMEOUT(desk().window().isWindowModified(), 60'000);
    }
};

CAROM_SUITE(SharedComputerTest)
#include "tst_SharedComputer.moc"
