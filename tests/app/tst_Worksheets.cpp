#include "core/io/Files.h"
#include "core/io/scenes/SceneWriter.h"
#include "tests/support/Checks.h"
#include "tests/support/Classes.h"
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
        if (!reader.waitForFinished(-1) || outcome.status != 0 || !outcome.errors.isEmpty()) {
            return {outcome.errors + reader.errorString()};
        }
        QStringList pages = QString::fromUtf8(reader.readAllStandardOutput()).split('\f', Qt::SkipEmptyParts);
        for (QString& page : pages) {
            page = page.simplified().replace("ﬀ", "ff").replace("ﬃ", "ffi").replace("ﬂ", "fl");
        }
        return pages;
    }

    /// The text of all pages.
    QString sheetOf(const Scene& scene, const std::vector<Question>& questions = {}, const QStringList& options = {})
    {
        Lesson lesson;
        lesson.questions = questions;
        return pagesOf(QStringList{saved({scene, std::make_shared<const Lesson>(lesson)})} + options).join(' ');
    }

    QString saved(const LoadedScene& loaded)
    {
        writeFile(m_folder.filePath("a.carom"), sceneToJson(loaded.scene, loaded.lesson));
        return m_folder.filePath("a.carom");
    }

    static Question calculation(const QString& text, const QString& formula)
    {
        return {.text = Wording::inAnyLanguage(text), .kind = Question::Kind::Number, .formula = formula};
    }

    /// The text itself unless it has all the parts.
    static QString unlessItHas(const QString& text, const QStringList& parts)
    {
        const auto missing = std::ranges::find_if(parts, [&](const QString& part) { return !text.contains(part); });
        return missing == parts.end() ? QString() : *missing + " is not in: " + text;
    }

    QTemporaryDir m_folder;

private slots:
    void answersAreOnlyOnTheAnswerSheets()
    {
        const QStringList pages =
            pagesOf({saved({obliqueScene()}), "--language", "de", "--answers", "--versions", "2"});
        const QString answers = pages.filter("Lösungen").join(' ');
        const QString sheets = pages.join(' ').section("Lösungen", 0, 0);
        VERIFY_SILENT(unlessItHas(sheets, {"Variante 1", "Kugel 1 2 0,25 1,1 2 1,5 0", "Variante 2"}));
        QVERIFY(!sheets.contains("0,86") && sheets.count("Kugel 1 2 0,25 1,1 2 1,5 0") == 1);
        VERIFY_SILENT(
            unlessItHas(answers, {"(0,86 | −0,48)", "Impuls und kinetische Energie bleiben erhalten", "Variante 2"}));
        VERIFY_SILENT(unlessItHas(pages.back(), {"Ergebnisse aller Varianten", "1 (0,86 | −0,48) m/s"}));
        QVERIFY(readFile(m_folder.filePath("sheet.pdf")).contains("/MediaBox [0 0 595"));
    }

    void aGivenReadsTheSameInTableAndText()
    {
        Scene scene = SceneBuilder::open(20)
                          .sections({{10, -30}, {10}})
                          .cart(10 - 2 * 1.2345, 72.1234 / 3.6, 123'456)
                          .cart(15, 0, 2000)
                          .push({0, 3000, 0, 0.5});
        scene.units = {{Dimension::Mass, "t"}, {Dimension::Speed, "km/h"}, {Dimension::Force, "kN"}};
        const QString sheet = sheetOf(scene, {calculation("{m1/1000} t at {vx1*3.6} km/h, {h1} m up.", "vx2'")});
        VERIFY_SILENT(unlessItHas(sheet, {"m (t)", "(km/h)", "Cart 1 123.456 72.1234 1.2345", "A force of 3 kN",
                                          "123.456 t at 72.1234 km/h, 1.2345 m up."}));
        QVERIFY2(!sheet.contains("1.23 m") && !sheet.contains("72.1 km/h") && !sheet.contains("123 t"),
                 qPrintable(sheet));
    }

    void anySceneMakesASheetAndNamesStayText()
    {
        Scene scene = obliqueScene();
        scene.balls[0].name = "<img>";
        VERIFY_SILENT(unlessItHas(pagesOf({saved({scene}), "--language", "zh_CN"}).join(' '), {"<img>", "碰前"}));
        VERIFY_SILENT(unlessItHas(sheetOf({}), {"Name:"}));
    }

    void theWallHasItsRowSoThatMomentumAddsUp()
    {
        VERIFY_SILENT(unlessItHas(sheetOf(SceneBuilder::walled().ball({5, 2}, {1.5, 0}, 2), {}, {"--answers"}),
                                  {"Wall – – – – 0 6 0 0 – – Total – – – – 3 3 0 0 2.25 2.25"}));
    }

    void pictureAndGivensShareTheirFrameOfReference()
    {
        // The centre of mass of 2 kg at 1.5 m/s and 1 kg at rest moves at 1 m/s.
        VERIFY_SILENT(unlessItHas(
            pagesOf({"--lesson", "centre-of-mass"}).value(0),
            {"Given, in the centre-of-mass frame", "Ball 1 2 0.25 2.35 1.9 0.5 0 Ball 2 1 0.25 4.25 2.2 −1 0"}));
    }

    void energyThatComesOrGoesIsAccountedFor()
    {
        const Scene recoil = SceneBuilder::open().cart(3).cart(3.5, 0, 3).spring({0, 1, 6, 1});
        VERIFY_SILENT(
            unlessItHas(sheetOf(recoil, {}, {"--answers"}), {"A spring between carts 1 and 2 releases 6 J",
                                                             "0 6.0 Stored in the spring before, and released: 6 J"}));
    }

    /// The places count, since cart 1 slides before the hit.
    void aTracksSheetHasItsPartsAndNoYOrRadius()
    {
        const Scene track = SceneBuilder::open()
                                .cart(1, 0, 2, 0.1)
                                .cart(3, 0, 1, 0.1)
                                .cart(4, 0, 3, 0.1)
                                .sections({{2, -30}, {4, 0, 0.2}})
                                .bumper({1, 2, 0.5})
                                .push({2, -4, 1, 1.5});
        VERIFY_SILENT(unlessItHas(
            sheetOf(track, {calculation("How fast?", "vx2'")}),
            {"m (kg) length (m) x (m) v (m/s) height (m) Cart 1 2 0.2 1 0 0.5 Cart 2 1 0.2 3 0 0",
             "Collisions: elastic.", "Between carts 2 and 3: Collisions: coefficient of restitution 0.5.",
             "Section 1: 2 m long, falling at 30°, smooth.", "Section 2: level, coefficient of friction 0.2.",
             "A force of −4 N acts on cart 3 for 0.5 s, from t = 1 s on.", "g = 9.81 m/s²", "Right is positive."}));
        VERIFY_SILENT(unlessItHas(sheetOf(SceneBuilder::open().cart(1, 5).cart(3).thread(1.5, 3)),
                                  {"thread (m) angle (°) Cart 1 1 5 0 – – Ball 2 1 0 0 1.5 0", "g = 9.81"}));
    }

    void onAnUprightTrackUpIsPositive()
    {
        const QString sheet = sheetOf(SceneBuilder::walled().cart(2).sections({{6, 90}}));
        VERIFY_SILENT(unlessItHas(sheet, {"Up is positive.", "At the floor: elastic."}));
        QVERIFY(!sheet.contains("Right"));
    }

    void aHiddenValueIsOnlyOnTheAnswerSheet()
    {
        std::vector questions{calculation("How fast?", "vx1'"), calculation("It has {m2} kg at {vx2} m/s.", "m2")};
        questions[1].hidden = {"m2", "vx2", "e"};
        const Scene scene = SceneBuilder::open().cart(1, 2).cart(3, -0.93, 3.7).restitution(0.65);
        const QString sheet = sheetOf(scene, questions);
        VERIFY_SILENT(unlessItHas(sheet, {"Cart 2 ? ?", "restitution ?", "It has ? kg at ? m/s."}));
        QVERIFY2(!sheet.contains("3.7") && !sheet.contains("0.93") && !sheet.contains("0.65"), qPrintable(sheet));
        VERIFY_SILENT(unlessItHas(sheetOf(scene, questions, {"--answers"}), {"Cart 2 3.7 −0.93", "restitution 0.65"}));
    }

    void aCalculationIsWorkedFromTheLawUnlessItsAuthorHasDoneThat()
    {
        const Scene scene = teachersLesson().scene;
        std::vector questions{calculation("How fast?", "vx1'")};
        VERIFY_SILENT(unlessItHas(sheetOf(scene, questions, {"--answers"}),
                                  {"Conservation of momentum", "Sought", "2 kg · 3 m/s"}));
        questions[0].working = Wording::inAnyLanguage("v′ = {px} / {m1+m2}");
        const QString own = sheetOf(scene, questions, {"--answers"});
        QVERIFY2(own.contains("v′ = 6 / 3") && !own.contains("Conservation"), qPrintable(own));
    }

    void onePageHasAllAnswersAndOneIsForTheTeacher()
    {
        const QStringList pages =
            pagesOf({saved(teachersLesson()), "--versions", "35", "--vary", "all", "--shuffle", "--key", "--teacher"});
        VERIFY_SILENT(unlessItHas(pages.back(), {"Two <b>wagons</b>", "Goal: Momentum is kept.",
                                                 "What to say B Nowhere Where has the momentum gone?"}));
        const QStringList sheets = pages.filter("Name:");
        const QString key = pages.value(pages.size() - 2);
        QCOMPARE(sheets.size(), 35);
        QCOMPARE(pages.filter("Sketch a curve for each cart").filter("t (s)").size(), 35);
        const QRegularExpression printed(R"(Version (\d+).*Cart 1 (\S+) (\S+) Cart 2 (\S+) 0.*([AB]) Onwards)");
        for (const QString& sheet : sheets) {
            const QStringList given = printed.match(sheet).capturedTexts();
            QVERIFY2(given.size() == 6, qPrintable(sheet));
            const double common =
                given[2].toDouble() * given[3].toDouble() / (given[2].toDouble() + given[4].toDouble());
            const QRegularExpression row(' ' + given[1] + ' ' + given[5] + R"( (\S+) m/s)");
            COMPARE_WITHIN(row.match(key).captured(1).toDouble(), common, 0.005 * common);
        }
    }

    void versionsSayWhatVariesAndKeepTypedNumbersTrue()
    {
        const std::vector typed{calculation("Ball 1 has 2 kg.", "v2'")};
        const QString ticked = sheetOf(obliqueScene(), typed, {"--versions", "2", "--vary", "v1", "--key"});
        QVERIFY2(ticked.count("Ball 1 2 0.25 1.1 2 ") == 2 && ticked.count("Ball 1 2 0.25 1.1 2 1.5 ") == 1,
                 qPrintable(ticked));
        VERIFY_SILENT(unlessItHas(ticked, {"The versions differ in v₁. The same in all: m₁, m₂ and y₂"}));
        VERIFY_SILENT(unlessItHas(sheetOf(obliqueScene(), typed, {"--versions", "2", "--vary", "r1"}),
                                  {"cannot change “r1”", "m1, v1, m2, y2, ratios, all"}));
        VERIFY_SILENT(
            unlessItHas(sheetOf(obliqueScene(), typed, {"--versions", "2"}), {"All versions have the same values"}));
        QProcess reader;
        reader.start("pdftotext", {"-layout", m_folder.filePath("sheet.pdf"), "-"});
        QVERIFY(reader.waitForFinished(-1));
        QCOMPARE(reader.readAllStandardOutput().simplified().count("Ball 1 2 0.25 1.1 2 1.5"), 2);
    }

    void aPipeIsNotReplacedByAFile()
    {
#ifndef Q_OS_UNIX
        QSKIP("Only POSIX has pipes among the files of a folder.");
#endif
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
        QVERIFY(runCarom({"lessons"}).output.startsWith("momentum-sign "));
        QVERIFY(runCarom({"run", "--lesson", "pi", "--until", "5"}).output.contains("\"wallCollisions\": 1,"));
        QCOMPARE(runCarom({"run", "--lesson", "none", "--until", "1"}).status, 2);
    }
};

CAROM_SUITE(WorksheetsTest)
#include "tst_Worksheets.moc"
