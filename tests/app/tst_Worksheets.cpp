#include "core/io/Files.h"
#include "core/io/SceneWriter.h"
#include "tests/support/Checks.h"
#include "tests/support/Program.h"
#include "tests/support/Scenes.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace carom;
using namespace carom::test;

class WorksheetsTest : public QObject {
    Q_OBJECT

    /// The text of each page.
    QStringList pagesOf(const QStringList& arguments)
    {
        const QString pdf = m_folder.filePath("sheet.pdf");
        const Exit outcome = runCarom(QStringList{"worksheet", "--output", pdf} + arguments);
        QProcess reader;
        reader.start("pdftotext", {"-layout", pdf, "-"});
        if (outcome.status != 0 || !outcome.errors.isEmpty() || !reader.waitForFinished(-1)) {
            return {outcome.errors + reader.errorString()};
        }
        QStringList pages = QString::fromUtf8(reader.readAllStandardOutput()).split('\f', Qt::SkipEmptyParts);
        for (QString& page : pages) {
            page = page.simplified();
        }
        return pages;
    }

    QTemporaryDir m_folder;

private slots:
    void answersAreOnlyOnTheAnswerSheets()
    {
        const QStringList pages = pagesOf({"--lesson", "oblique", "--language", "de", "--answers", "--versions", "2"});
        QCOMPARE(pages.size(), 4);
        QVERIFY(pages[0].contains("Variante 1") && pages[0].contains("Kugel 1 2 0,25 1,1 2 1,5 0") &&
                !pages[0].contains("0,86"));
        QVERIFY(pages[1].contains("Kugel 1 4 0,25 1,1 2 3 0"));
        QVERIFY(pages[2].contains("Lösungen") && pages[2].contains("(0,86 | −0,48)"));
        QVERIFY(pages[3].contains("(1,72 | −0,96)"));
        QVERIFY(readFile(m_folder.filePath("sheet.pdf")).contains("/MediaBox [0 0 595"));
    }

    void anySceneMakesASheetAndNamesStayText()
    {
        Scene scene = obliqueScene();
        scene.balls[0].name = "<img>";
        writeFile(m_folder.filePath("a.carom"), sceneToJson(scene));
        const QStringList pages = pagesOf({m_folder.filePath("a.carom"), "--language", "zh_CN"});
        QCOMPARE(pages.size(), 1);
        QVERIFY2(pages[0].contains("<img>") && pages[0].contains("碰前"), qPrintable(pages[0]));
    }

    void theWallHasItsRowSoThatMomentumAddsUp()
    {
        writeFile(m_folder.filePath("a.carom"), sceneToJson(SceneBuilder::walled().ball({5, 2}, {1.5, 0}, 2)));
        const QString answers = pagesOf({m_folder.filePath("a.carom"), "--language", "en", "--answers"}).value(1);
        QVERIFY2(answers.contains("Wall – – – – 0 6 0 0 – – Total – – – – 3 3 0 0 2.25 2.25"), qPrintable(answers));
    }

    void pictureAndGivensShareTheirFrameOfReference()
    {
        // The centre of mass of 2 kg at 1.5 m/s and 1 kg at rest moves at 1 m/s.
        const QString sheet = pagesOf({"--lesson", "centre-of-mass", "--language", "en"}).value(0);
        QVERIFY2(sheet.contains("Given, in the centre-of-mass frame") &&
                     sheet.contains("Ball 1 2 0.25 2.35 1.9 0.5 0 Ball 2 1 0.25 4.25 2.2 −1 0"),
                 qPrintable(sheet));
    }

    void energyThatComesOrGoesIsAccountedFor()
    {
        const QString answers = pagesOf({"--lesson", "recoil", "--language", "en", "--answers"}).value(1);
        QVERIFY2(answers.endsWith("0 6.0 Stored in the spring before, and released: 6 J"), qPrintable(answers));
    }

    void versionsKeepValuesThatAreTypedIntoAText()
    {
        const auto lesson = std::make_shared<Lesson>();
        const QString file = m_folder.filePath("typed.carom");
        const QString pdf = m_folder.filePath("typed.pdf");
        lesson->questions = {{Wording::inAnyLanguage("Do balls 1 and 2 ({m2} kg) part at 90°?")}};
        writeFile(file, sceneToJson(obliqueScene(), lesson));
        QVERIFY(pagesOf({file, "--versions", "2"}).value(1).contains("Ball 1 4 0.25"));

        lesson->questions = {{Wording::inAnyLanguage("Ball 1 has 2 kg. What happens?")}};
        writeFile(file, sceneToJson(obliqueScene(), lesson));
        const Exit outcome = runCarom({"worksheet", file, "--versions", "2", "--output", pdf});
        QVERIFY2(outcome.status == 0 && outcome.errors.contains("because 2 is typed"), qPrintable(outcome.errors));
        QProcess reader;
        reader.start("pdftotext", {"-layout", pdf, "-"});
        QVERIFY(reader.waitForFinished(-1));
        QCOMPARE(reader.readAllStandardOutput().simplified().count("Ball 1 2 0.25"), 2);
    }

    void aPipeIsNotReplacedByAFile()
    {
        const QString pipe = m_folder.filePath("pipe.pdf");
        QCOMPARE(QProcess::execute("mkfifo", {pipe}), 0);
        for (const QStringList& call : {QStringList{"worksheet", "--output"},
                                        {"render", "--at", "0", "--output"},
                                        {"run", "--until", "1", "--collisions"}}) {
            const Exit outcome = runCarom(call + QStringList{pipe, "--lesson", "oblique"});
            QVERIFY2(outcome.status == 1 && outcome.errors.contains("a pipe"), qPrintable(outcome.errors));
            QVERIFY(QFileInfo::exists(pipe) && !QFileInfo(pipe).isFile());
        }
    }

    void lessonsAreListedAndRun()
    {
        QVERIFY(runCarom({"lessons"}).output.startsWith("velocity-swap "));
        QVERIFY(runCarom({"run", "--lesson", "pi", "--until", "5"}).output.contains("\"wallCollisions\": 1,"));
        QCOMPARE(runCarom({"run", "--lesson", "none", "--until", "1"}).status, 2);
    }
};

CAROM_SUITE(WorksheetsTest)
#include "tst_Worksheets.moc"
