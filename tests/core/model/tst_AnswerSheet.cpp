#include "core/model/lesson/AnswerSheet.h"
#include "tests/support/Checks.h"

using namespace carom;

class AnswerSheetTest : public QObject {
    Q_OBJECT

    static Question number(const char* text, const char* formula, const char* unit = "m/s")
    {
        return {Wording::inAnyLanguage(text), Question::Kind::Number, {}, formula, unit};
    }

    static Question choice(const char* text, const std::vector<std::pair<const char*, const char*>>& choices)
    {
        Question question{Wording::inAnyLanguage(text), Question::Kind::Choice};
        for (const auto& [words, when] : choices) {
            question.choices.push_back({Wording::inAnyLanguage(words), when});
        }
        return question;
    }

    static LessonPointer asking(std::vector<Question> questions)
    {
        Lesson lesson;
        lesson.questions = std::move(questions);
        return std::make_shared<const Lesson>(std::move(lesson));
    }

    /// Each answer is the number of the question that it was given to.
    static AnswerSheet answering(const LessonPointer& lesson)
    {
        AnswerSheet sheet;
        sheet.turnTo(lesson);
        StudentWork work{"Ada"};
        while (work.responses.size() < lesson->questions.size()) {
            work.responses.push_back({Attempt{work.responses.size() + 1}});
        }
        sheet.setWork(work);
        return sheet;
    }

    static QString answersIn(const AnswerSheet& sheet)
    {
        QString answers;
        for (const Response& response : sheet.work().responses) {
            answers += response.first ? QString::number(std::get<std::size_t>(response.first->value)) : "-";
        }
        return answers;
    }

    static bool staysAnswered(const Question& before, const Question& after)
    {
        return answering(asking({before})).turnTo(asking({after})).isEmpty();
    }

private slots:
    void anAnswerStaysOnlyWhereItMeansTheSame()
    {
        const Question speed = number("How fast?", "vx1'");
        QVERIFY(staysAnswered(speed, number("How fast is it?", "vx1'")));
        QVERIFY(staysAnswered(speed, number("How fast?", "vx2'"))); // The key is corrected.
        QVERIFY(!staysAnswered(speed, number("How fast is the other?", "vx2'")));
        QVERIFY(!staysAnswered(speed, number("How fast?", "vx1'*100", "cm/s")));
        Question newTask = number("A lorry hits it. How fast?", "vx1'");
        newTask.settings = {{ValueName::of(u"m", 0), 5000}};
        QVERIFY(!staysAnswered(speed, newTask));
        QVERIFY(!staysAnswered({Wording::inAnyLanguage("Why?")}, {Wording::inAnyLanguage("Why not?")}));

        const Question way = choice("Which way?", {{"Left", "vx1'<0"}, {"Right", "vx1'>0"}});
        QVERIFY(staysAnswered(way, choice("Where to?", {{"To the left", "vx1'<0"}, {"To the right", "vx1'>0"}})));
        QVERIFY(!staysAnswered(way, choice("Which way?", {{"Right", "vx1'>0"}, {"Left", "vx1'<0"}})));
        QVERIFY(!staysAnswered(way, choice("Which way?", {{"Left", "vx1'<0"}})));
        const Question starred = choice("Is it elastic?", {{"Yes", "1"}, {"No", ""}});
        QVERIFY(starred.hasStar());
        QVERIFY(staysAnswered(starred, choice("Is it elastic?", {{"Yes", ""}, {"No", "1"}})));
        QVERIFY(!staysAnswered(starred, choice("Is energy lost?", {{"Yes", "1"}, {"No", ""}})));
    }

    void answersFollowTheirQuestionsAndComeBackWithThem()
    {
        const Question light = number("How fast is {m1} kg?", "vx1'");
        Question heavy = light;
        heavy.settings = {{ValueName::of(u"m", 0), 5}};
        const Question energy = number("How much?", "E'", "J");
        const LessonPointer first = asking({light, heavy, energy});
        AnswerSheet sheet = answering(first);
        sheet.setHands(0, {{4}, {}});

        const Loss loss = sheet.turnTo(asking({energy, number("New?", "vx2'"), heavy}));
        QCOMPARE(answersIn(sheet), "3-2");
        QVERIFY(loss.answers == std::vector<std::size_t>{0} && loss.hands == loss.answers);
        sheet.turnTo(nullptr);
        QVERIFY(sheet.turnTo(first).isEmpty() && sheet.handsAt(0).count(0) == 4);
        QCOMPARE(answersIn(sheet), "123");
    }

    void whatIsSetAsideDoesNotPassToAnotherName()
    {
        const LessonPointer lesson = asking({number("How fast?", "vx1'")});
        AnswerSheet sheet = answering(lesson);
        sheet.turnTo(nullptr);
        sheet.setWork({"Ben"});
        sheet.turnTo(lesson);
        QCOMPARE(answersIn(sheet), "");
    }
};

CAROM_SUITE(AnswerSheetTest)
#include "tst_AnswerSheet.moc"
