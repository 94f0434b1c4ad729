#include "core/io/BuiltInLessons.h"
#include "core/io/results/ResultsReader.h"
#include "core/io/results/ResultsTable.h"
#include "core/io/scenes/SceneWriter.h"
#include "tests/support/Checks.h"
#include "tests/support/Classes.h"
#include "tests/support/Program.h"

#include <QTemporaryDir>

using namespace carom;
using namespace carom::test;

class ResultsTest : public QObject {
    Q_OBJECT

    QString handIn(const QString& file, const StudentWork& work, const LoadedScene& loaded = teachersLesson())
    {
        writeFile(m_folder->filePath(file), sceneToJson(loaded.scene, loaded.lesson, loaded.trials, work));
        return m_folder->filePath(file);
    }

    ClassResults ofFolder() const { return readResults({m_folder->path()}).value_or(ClassResults()); }

    static QString barsOf(const ClassResults& results, std::size_t question)
    {
        QStringList bars;
        for (const AnswerCount& bar : spreadOf(results, question)) {
            bars << QStringLiteral("%1 %2 %3").arg(bar.text).arg(bar.counts[0]).arg(bar.counts[1]).simplified();
        }
        return bars.join("; ");
    }

    static StudentWork typing(const QString& name, double number, const ScenePointer& scene = {})
    {
        return {name, {Response{}, Response{Attempt{number, scene}}}};
    }

    std::unique_ptr<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void aClassIsPrintedByName()
    {
        const Exit exit = runCarom(QStringList{"results"} + handInClass(m_folder->path()));
        QVERIFY2(exit.status == 0 && exit.errors.isEmpty(), qPrintable(exit.errors));
        const QStringList rows = QString::fromUtf8(exit.output).remove(m_folder->path() + '/').split('\n');
        QCOMPARE(rows.size(), 32);
        QCOMPARE(rows[0],
                 "name,file,first1,firstRight1,later1,laterRight1,first2,firstRight2,later2,laterRight2,"
                 "first3,firstRight3,later3,laterRight3,rightAtFirst,rightInTheEnd,trials,ownValues,varied,finding");
        QCOMPARE(rows[1], "Student 1,1.carom,A,1,,,2.01,1,,,,,,,2,2,0,0,,");
        QCOMPARE(rows[12], "Student 12,12.carom,B,0,A,1,1.5,0,,,,,,,0,1,0,0,,");
        QCOMPARE(runCarom({"results"}).status, 2);
    }

    void theSpreadCountsFirstAndLastAnswers()
    {
        const QStringList paths = handInClass(m_folder->path());
        const ClassResults results = readResults(paths + QStringList{m_folder->path()}).value_or(ClassResults());
        QCOMPARE(results.students.size(), 30U);
        QCOMPARE(barsOf(results, 0), "A Onwards 20 30; B Nowhere 10 0");
        QCOMPARE(barsOf(results, 1), "Right 15 15; 1.5 m/s 15 15");
        QCOMPARE(barsOf(results, 2), "No answer 30 30");
        QVERIFY(!readResults(paths, [](double done) { return done < 0.7; }));
    }

    void rareNumbersShareABarButWordsDoNot()
    {
        for (int number = 2; number <= 12; ++number) {
            const QString name = QChar('a' + number);
            StudentWork work = typing(name, number);
            work.responses.push_back({Attempt{name}});
            handIn(name + ".carom", work);
        }
        QCOMPARE(barsOf(ofFolder(), 1),
                 "Right 1 1; 3 m/s 1 1; 4 m/s 1 1; 5 m/s 1 1; 6 m/s 1 1; 7 m/s 1 1; Other answers 5 5");
        QCOMPARE(spreadOf(ofFolder(), 2).size(), 11U);
    }

    void anAnswerIsMarkedForTheSceneThatItWasGivenFor()
    {
        handInClass(m_folder->path());
        LoadedScene edited = teachersLesson();
        const auto handedOut = std::make_shared<const Scene>(edited.scene);
        edited.scene.balls[1].mass = 4; // 6 kg·m/s on 6 kg.
        edited.trials = edited.trials.with(handedOut);
        handIn("a.carom", typing("Answered, then edited", 2, handedOut), edited);
        handIn("b.carom", typing("Edited, then answered", 1), edited);
        handIn("c.carom", typing("Edited, then copied", 2), edited);
        QStringList marks;
        for (const StudentResult& student : ofFolder().students) {
            const MarkedAnswer answer = student.answer(1, Round::First).value_or(MarkedAnswer());
            marks << QString(answer.isRight == true ? "right" : "wrong") + (answer.hadOwnValues ? "*" : "") +
                         QString::number(student.trials);
        }
        QCOMPARE(marks.mid(0, 4).join(' '), "right1 right*1 wrong*1 right0");
    }

    void aMarkInTheFileCountsForNothing()
    {
        const QString path = handIn("a.carom", typing("Ada", 7));
        const QByteArray marked = readFile(path).replace(R"("number": 7)", R"("number": 7, "right": true)");
        QVERIFY(marked.contains("\"right\""));
        writeFile(path, marked);
        QCOMPARE(barsOf(ofFolder(), 1), "7 m/s 1 1");
        QCOMPARE(ofFolder().students.at(0).countRight(Round::Later), 0);
    }

    void aBuiltInLessonIsKnownWithoutAMajority()
    {
        LoadedScene loaded = builtInLesson("velocity-swap");
        loaded.scene.balls[0].velocity.x *= 2;
        const Question& question = loaded.lesson->questions[0];
        const Prediction any = question.kind == Question::Kind::Choice ? Prediction(std::size_t{0}) : Prediction(1.0);
        handIn("a.carom", {"Ada", {Response{Attempt{any}}}}, loaded);
        QVERIFY(ofFolder().students.at(0).answer(0, Round::First).value_or(MarkedAnswer()).hadOwnValues);
    }

    void badFilesAreNamedAndTheRestAreRead()
    {
        const QStringList good = handInClass(m_folder->path());
        const auto spoilt = [&](const QString& file, const QByteArray& content) {
            writeFile(m_folder->filePath(file), content);
            return m_folder->filePath(file);
        };
        const QByteArray whole = readFile(good[0]);
        const QList<std::pair<QString, QString>> bad{
            {handIn("foreign.carom", {"Bo", {Response{}}}, builtInLesson("recoil")), "another lesson"},
            {spoilt("rewritten.carom", QByteArray(whole).replace("vx1'>0", "vx1'<9")), "not those of the other files"},
            {handIn("blank.carom", {}), "no answers"},
            {spoilt("choice.carom", QByteArray(whole).replace("\"choice\": 1", "\"choice\": 3")), "Answer 1"},
            {spoilt("cut.carom", whole.left(whole.size() / 2)), {}},
            {spoilt("empty.carom", {}), {}},
            {m_folder->filePath("missing.carom"), {}}};
        QStringList call{"results"};
        std::ranges::transform(bad, std::back_inserter(call), &std::pair<QString, QString>::first);
        const Exit exit = runCarom(call + good);
        QCOMPARE(exit.status, 1);
        QCOMPARE(exit.output, runCarom(QStringList{"results"} + good).output);
        for (const auto& [path, cause] : bad) {
            QVERIFY2(exit.errors.split('\n').filter(path + ": ").filter(cause).size() == 1, qPrintable(exit.errors));
        }
    }

    void aRewordedHandoutIsStillTheSameLesson()
    {
        handInClass(m_folder->path());
        LoadedScene reworded = teachersLesson();
        Lesson lesson = *reworded.lesson;
        lesson.questions[1].text = Wording::inAnyLanguage("How fast are they then?");
        reworded.lesson = std::make_shared<const Lesson>(lesson);
        handIn("a.carom", typing("Ada", 2), reworded);
        const ClassResults results = ofFolder();
        QVERIFY(results.leftOut.empty() && results.students.at(0).name == "Ada");
        QCOMPARE(barsOf(results, 1), "Right 16 16; 1.5 m/s 15 15");
    }

    void subfoldersAreReadAndNoFileIsPassedInSilence()
    {
        const QDir folder(m_folder->path());
        QVERIFY(folder.mkpath("Ada/late") && folder.mkpath("Bo") && folder.mkpath("nobody"));
        handIn("Ada/late/work.carom", typing("Ada", 2));
        handIn("Bo/work.carom", typing("Bo", 3));
        handIn("cy.JSON", typing("Cy", 2));
        writeFile(folder.filePath("Bo/photo.jpg"), "JFIF");
        QVERIFY(QFile::link(folder.path(), folder.filePath("Bo/back.lnk")));

        const Exit exit = runCarom({"results", folder.path()});
        QCOMPARE(exit.status, 0);
        QCOMPARE(exit.output.count('\n'), 4);
        QVERIFY2(exit.errors.contains("Bo/photo.jpg: Its name does not end"), qPrintable(exit.errors));
        const QByteArray csv = resultsToCsv(ofFolder(), CsvDialect::Commas);
        QVERIFY(csv.contains("Ada,Ada/late/work.carom,") && csv.contains("Bo,Bo/work.carom,") &&
                csv.contains("Cy,cy.JSON,"));

        const Exit empty = runCarom({"results", folder.filePath("nobody")});
        QVERIFY(empty.status == 1 && empty.errors.contains("holds no file"));
    }

    void whatStudentsTypeStaysText_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("cell");
        QTest::newRow("formula") << "=1+1" << "'=1+1";
        QTest::newRow("after blanks") << " \t@SUM(A1)" << "'@SUM(A1)";
        QTest::newRow("number") << "007" << "'007";
        QTest::newRow("date") << "3/4" << "'3/4";
        QTest::newRow("separators") << "Li; \"Lei\"\n李" << "\"Li; \"\"Lei\"\" 李\"";
    }

    void whatStudentsTypeStaysText()
    {
        QFETCH(QString, typed);
        QFETCH(QString, cell);
        handIn("a.carom", {typed, {Response{}, Response{Attempt{-1.5}}, Response{Attempt{typed}}}});
        const QByteArray csv = resultsToCsv(ofFolder(), CsvDialect::Semicolons);
        QVERIFY(csv.startsWith("\xef\xbb\xbfName;"));
        QCOMPARE(QString::fromUtf8(csv).split("\r\n").value(1),
                 cell + ";a.carom;;;;;\"-1,5\";0;;;" + cell + ";;;;0;0;0;0;;");
    }
};

CAROM_SUITE(ResultsTest)
#include "tst_Results.moc"
