#include "core/io/BuiltInLessons.h"
#include "tests/ui/support/Desk.h"

using namespace carom;
using namespace carom::test;

class PastingTest : public QObject {
    Q_OBJECT

    static void paste(Desk& desk, const QString& text)
    {
        QApplication::clipboard()->setText(text);
        desk.trigger("paste");
    }

private slots:
    void pastedCellsAreSeparatedAndExported()
    {
        Desk desk(obliqueScene(), Language::German);
        QApplication::clipboard()->setText("x\ty\tvx\tMasse\tRadius\n1\t1\t0,01\t2\t0,5\n1,5\t1\t0\t1\t0,5\n");
        QString message;
        desk.onDialogs({pressing(QMessageBox::Ok, &message)});
        desk.trigger("paste");
        QVERIFY(message.contains("1 und 2") && desk.lab().scene().balls.at(0).mass == 2);
        QVERIFY(desk.player().speed() * desk.playback().scales().timeUnit >= 20 &&
                desk.lab().document().path().isEmpty());
        desk.onDialogs({choosing(desk.path("run"))});
        desk.trigger("exportSamples");
        QVERIFY(readFile(desk.path("run.csv")).contains("\r\n0;1;Kugel 1;1;1;\"0,01\";0;\"0,02\";"));
        desk.trigger("copyCharts");
        QVERIFY(QApplication::clipboard()->image().width() > 1000);
    }

    void aPastedTableIsOneUndoStepThatKeepsTheQuestions()
    {
        Desk desk;
        Scene before = obliqueScene();
        before.restitution = 0.5;
        const auto lesson = std::make_shared<Lesson>();
        lesson->questions.push_back({Wording::inAnyLanguage("Why?")});
        desk.lab().open(before, {desk.path("own.carom")}, lesson);
        desk.arena().zoom(20);
        QApplication::clipboard()->setText("x\ty\tvx\tm\tr\n100\t50\t30\t7\t5\n200\t50\t0\t8\t5\n300\t50\t0\t9\t5\n");
        desk.trigger("paste");
        const Scene pasted = desk.lab().scene();
        QVERIFY(pasted.ballCount() == 3 && pasted.balls[2].mass == 9 && pasted.restitution == 0.5);
        QVERIFY(desk.lab().document().revision().lesson == lesson && desk.lab().document().isModified());
        QCOMPARE(desk.lab().document().path(), desk.path("own.carom"));
        for (const Ball& ball : pasted.balls) {
            QVERIFY(desk.arena().rect().contains(desk.pixelOf(ball.position)));
        }
        desk.trigger("undo");
        QVERIFY(desk.lab().scene() == before && !desk.lab().document().isModified());
    }

    void aPastedTableEndsABuiltInLesson()
    {
        Desk desk;
        const LoadedScene builtIn = builtInLesson("velocity-swap");
        desk.lab().open(builtIn.scene, {}, builtIn.lesson);
        QApplication::clipboard()->setText("x\ty\tm\tr\n1\t1\t7\t0.5\n");
        desk.trigger("paste");
        QVERIFY(desk.lab().scene().balls.at(0).mass == 7 && !desk.lab().document().revision().lesson);
    }

    void noBallsChangeNothing()
    {
        Desk desk;
        QString message;
        desk.onDialogs({pressing(QMessageBox::Ok, &message)});
        paste(desk, "0\n");
        QCOMPARE(message, "There are no balls on the clipboard.");
        QVERIFY(moveAlike(desk.lab().scene(), obliqueScene()));

        writeFile(desk.path("none.txt"), "0\n");
        QVERIFY(desk.window().opener().open(desk.path("none.txt")));
        desk.lab().selection().set({0});
        QVERIFY(desk.lab().scene().balls.empty() && !desk.lab().selection().current());
    }

    void trackAndStickStayOrAreSaidToGo()
    {
        Scene scene = SceneBuilder::open().ball({1, 2}, {1, 0}).ball({3, 2}, {});
        scene.track = scene.stick = true;
        Desk desk(scene);
        paste(desk, "x,y,vx,vy,m,r\n1,1,2,0,3,0.2\n3,1,0,0,1,0.2");
        QVERIFY(desk.lab().scene().track && desk.lab().scene().stick && desk.lab().scene().balls[0].mass == 3);

        QString message;
        desk.onDialogs({pressing(QMessageBox::Ok, &message)});
        paste(desk, "x,y,vx,vy,m,r\n1,1,2,0,3,0.2\n3,2,0,0,1,0.2\n4,2,0,0,1,0.2");
        QVERIFY(!desk.lab().scene().track && !desk.lab().scene().stick);
        QVERIFY2(message.contains("track was switched off") && message.contains("Sticking"), qPrintable(message));
    }

    void aLessonsLocksHold()
    {
        Desk desk;
        for (const Editable locked : {Editable::Mass, Editable::Velocity, Editable::Position, Editable::Radius,
                                      Editable::Balls, Editable::Arena}) {
            const auto lesson = std::make_shared<Lesson>();
            lesson->editable.erase(locked);
            desk.lab().open(obliqueScene(), {}, lesson);
            for (const char* rows : {"9,9,7,0,7,0.7", "9,9,7,0,7,0.7\n5,5,0,0,1,1\n2,2,0,0,1,1"}) {
                paste(desk, QString("x,y,vx,vy,m,r\n") + rows);
                QCOMPARE(desk.notice(), "This lesson does not allow that change.");
                QVERIFY(desk.lab().scene() == obliqueScene());
            }
        }
    }

    void separatingAPileCanBeCancelled()
    {
        Desk desk;
        desk.onDialogs({pressing(QMessageBox::Ok), pressing("Cancel")});
        paste(desk, "x,y,m,r\n" + QString("5,5,1,1\n").repeated(20'000));
        QVERIFY(moveAlike(desk.lab().scene(), obliqueScene()) && !desk.window().isWindowModified());
    }
};

CAROM_SUITE(PastingTest)
#include "tst_Pasting.moc"
