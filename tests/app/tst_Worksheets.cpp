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

    void lessonsAreListedAndRun()
    {
        QVERIFY(runCarom({"lessons"}).output.startsWith("velocity-swap "));
        QVERIFY(runCarom({"run", "--lesson", "pi", "--until", "5"}).output.contains("\"wallCollisions\": 1,"));
        QCOMPARE(runCarom({"run", "--lesson", "none", "--until", "1"}).status, 2);
    }
};

CAROM_SUITE(WorksheetsTest)
#include "tst_Worksheets.moc"
