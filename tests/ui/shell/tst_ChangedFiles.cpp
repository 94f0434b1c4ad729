#include "core/io/AnyFile.h"
#include "core/io/scenes/SceneWriter.h"
#include "tests/ui/support/Crash.h"
#include "tests/ui/support/Desk.h"
#include "ui/lesson/LessonEditor.h"

using namespace carom;
using namespace carom::test;

class ChangedFilesTest : public QObject {
    Q_OBJECT

    static QByteArray withMass(double mass)
    {
        Scene scene = obliqueScene();
        scene.balls[0].mass = mass;
        return sceneToJson(scene);
    }

    static double massIn(const QString& path) { return loadAny(path).scene.balls.at(0).mass; }

    /// Opens a file whose first ball has 2 kg.
    static QString openFile(Desk& desk)
    {
        QString path = desk.path("F.carom");
        writeFile(path, withMass(2));
        desk.window().opener().open(path);
        return path;
    }

private slots:
    void savingOverAChangedFileAsksFirst()
    {
        Desk desk;
        const QString path = openFile(desk);
        desk.type("mass", "3");
        desk.trigger("save");
        desk.type("mass", "4");
        desk.trigger("save"); // Its own saving is no change.
        writeFile(path, withMass(5));
        desk.type("mass", "6");

        QString message;
        desk.onDialogs({pressing(QMessageBox::Cancel, &message)});
        desk.trigger("save");
        QVERIFY2(message.startsWith("“F.carom” was changed"), qPrintable(message));
        QVERIFY(massIn(path) == 5 && desk.window().isWindowModified());

        desk.onDialogs({pressing("Save under another name…"), choosing(desk.path("G.carom"))});
        desk.trigger("save");
        QVERIFY(massIn(path) == 5 && massIn(desk.path("G.carom")) == 6);

        writeFile(desk.path("G.carom"), withMass(7));
        desk.onDialogs({pressing("Replace")});
        desk.trigger("save");
        QCOMPARE(massIn(desk.path("G.carom")), 6.0);
    }

    void aChangeIsNoticedAndReloadingCanBeUndone()
    {
        Desk desk;
        const QString path = openFile(desk);
        desk.type("mass", "3");
        for (const double mass : {5.0, 6.0}) {
            writeFile(path, withMass(mass));
            QTRY_COMPARE_WITH_TIMEOUT(desk.notice(), "“F.carom” was changed by another window or program.", 60'000);
            desk.click("noticeOffer");
            QVERIFY(desk.lab().scene().balls[0].mass == mass && !desk.window().isWindowModified());
            QCOMPARE(desk.notice(), "");
        }
        desk.trigger("undo");
        desk.trigger("undo");
        QCOMPARE(desk.lab().scene().balls[0].mass, 3.0);
    }

    void aFileThatWasMissingIsStillWatched()
    {
        Desk desk;
        const QString path = desk.path("stick/F.carom");
        QVERIFY(QDir().mkpath(desk.path("stick")));
        writeFile(path, withMass(2));
        desk.window().opener().open(path);
        const auto saysChanged = [&] { return desk.notice().contains("was changed"); };
        writeFile(path, withMass(3));
        QTRY_VERIFY_WITH_TIMEOUT(saysChanged(), 60'000);
        QVERIFY(QDir(desk.path("stick")).removeRecursively());
        QTRY_VERIFY_WITH_TIMEOUT(!saysChanged(), 60'000);
        QVERIFY(QDir().mkpath(desk.path("stick")));
        for (const double mass : {4.0, 2.0, 5.0}) {
            writeFile(path, withMass(mass));
            QTRY_COMPARE_WITH_TIMEOUT(saysChanged(), mass != 2, 60'000);
        }
    }

    void recoveredWorkReplacesNoNewerFile_data()
    {
        QTest::addColumn<bool>("isNewer");
        QTest::addColumn<bool>("hasFingerprint");
        QTest::newRow("newer") << true << true;
        QTest::newRow("unchanged") << false << true;
        QTest::newRow("a copy that names only its file") << true << false;
    }

    void recoveredWorkReplacesNoNewerFile()
    {
        QFETCH(const bool, isNewer);
        QFETCH(const bool, hasFingerprint);
        Desk desk;
        const QString path = openFile(desk);
        desk.type("mass", "3");
        QVERIFY(crashOnceCopied(R"("mass": 3)"));
        desk.lab().open({});
        QVERIFY(hasFingerprint || QFile::remove(recoveryFolder() + "crashed.fingerprint"));
        writeFile(path, withMass(isNewer ? 5 : 2));

        desk.window().opener().recover();
        QCOMPARE(desk.lab().scene().balls.at(0).mass, 3.0);
        desk.onDialogs(isNewer ? std::vector{pressing(QMessageBox::Save), pressing(QMessageBox::Cancel)}
                               : std::vector{pressing(QMessageBox::Save)});
        QCOMPARE(desk.window().close(), !isNewer);
        QCOMPARE(massIn(path), isNewer ? 5.0 : 3.0);
    }

    void onlyTheLockOfALivingWindowLasts()
    {
        Desk desk;
        const QString stem = recoveryFolder() + "old";
        writeFile(stem + ".carom", withMass(3));
        const auto age = [&] {
            QFile lock(stem + ".lock");
            return lock.open(QIODevice::Append) &&
                   lock.setFileTime(QDateTime::currentDateTime().addSecs(-3600), QFile::FileModificationTime);
        };
        for (const char* content : {"", "4242\ncarom\nroom-12-pc-3\n0123456789abcdef\n0123456789abcdef\n"}) {
            writeFile(stem + ".lock", content);
            QVERIFY(age() && desk.window().opener().canRecover());
        }
        QLockFile living(stem + ".lock");
        QVERIFY(living.tryLock() && age() && !desk.window().opener().canRecover());
    }

    void whatIsTypedIntoTheLessonEditorIsRecovered()
    {
        Desk desk;
        desk.trigger("editLesson");
        desk.click("addQuestion");
        desk.find<QPlainTextEdit>("questionText")->setPlainText("Who is faster?");
        QTRY_VERIFY(desk.lab().document().draft() && desk.lab().document().draft()->questions[0].text != Wording());
        desk.find<QPlainTextEdit>("title")->setPlainText("Mine");
        QVERIFY(crashOnceCopied("Mine"));
        desk.onDialogs({pressing(QMessageBox::Ok)});
        desk.find<LessonEditor>()->reject();
        QVERIFY(!desk.lab().document().draft() && !desk.lab().lesson().isActive());

        desk.window().opener().recover();
        QVERIFY(desk.lab().lesson().isActive());
        QCOMPARE(desk.lab().lesson().lesson().title.text(), "Mine");
        QCOMPARE(desk.lab().lesson().question().text.text(), "Who is faster?");
    }
};

CAROM_SUITE(ChangedFilesTest)
#include "tst_ChangedFiles.moc"
