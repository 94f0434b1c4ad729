#include "core/model/lesson/QuestionFit.h"
#include "core/study/Formula.h"
#include "core/text/Language.h"
#include "core/text/expression/Parser.h"
#include "core/text/expression/Rearranging.h"
#include "core/text/numbers/ValueInput.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"

using namespace carom;
using namespace carom::test;

namespace {

using NumberOrError = std::variant<double, NumberError>;

NumberOrError typedAs(Dimension dimension, const QString& text)
{
    const std::variant<EnteredValue, NumberError> read = readValue(text, dimension);
    const auto* entered = std::get_if<EnteredValue>(&read);
    return entered ? NumberOrError(entered->value) : std::get<NumberError>(read);
}

/// Names that are also the symbols of units, or part of a number.
std::optional<Estimate> valueOfLetters(const QString& name)
{
    const QMap<QString, double> values{{"m1", 2}, {"t", 3}, {"g", 10}, {"e", 0.5}, {"N", 7}, {"x1", 4}, {"v1'", -6}};
    return values.contains(name) ? std::optional(values[name]) : std::nullopt;
}

/// For "left = right".
std::optional<Expression> solved(const QString& name, const QString& equation)
{
    const auto tree = std::get<Expression>(parseExpression(equation, Notation::Formula));
    return solvedFor(name, tree.left(), tree.right());
}

} // namespace

class ExpressionsTest : public QObject {
    Q_OBJECT

private slots:
    void aCalculationMeansTheSameTypedAndInAFormula()
    {
        const std::vector<std::pair<QString, double>> cases{
            {"1 + 2*3", 7}, {"8/4/2", 1},      {"2^3^2", 512},       {"-2^2", -4},        {"2^-1", 0.5},
            {"+3 − −2", 5}, {"0,5 × 4", 2},    {"（１＋２）·３", 9}, {"√¼", 0.5},         {"sqrt(9)²", 9},
            {"6 ÷ 4", 1.5}, {"abs(1 - 4)", 3}, {"2×10³", 2e3},       {"1 500 - 1e3", 500}};
        for (const auto& [text, value] : cases) {
            QVERIFY2(typedAs(Dimension::None, text) == NumberOrError(value), qPrintable(text));
            QVERIFY2(evaluate(text, valueOfLetters) == value, qPrintable(text));
        }
        for (const QString& text : QStringList{"asin(0.5)", "acos(√3/2)"}) {
            COMPARE_NEAR(std::get<double>(typedAs(Dimension::Angle, text)), 30);
            COMPARE_NEAR(evaluate(text, valueOfLetters).value_or(0), 30);
        }
    }

    void lettersAreUnitsInAValueAndNamesInAFormula()
    {
        QVERIFY(typedAs(Dimension::Mass, "2 t") == NumberOrError(2000.0));
        QVERIFY(typedAs(Dimension::Mass, "2 g * abs(-3)") == NumberOrError(0.006));
        QVERIFY(typedAs(Dimension::Angle, "asin(1 m)") == NumberOrError(NumberError::WrongUnit));
        for (const QString& text : QStringList{"2*t", "m1", "1 < 2", "(1 & 1)", "inf", "asin(2)"}) {
            QVERIFY2(typedAs(Dimension::Angle, text) == NumberOrError(NumberError::NotANumber), qPrintable(text));
        }
        QCOMPARE(evaluate("2*t + m1*g*e - N", valueOfLetters), 9.0);
        QCOMPARE(evaluate("2 * x1 + 2e1*e", valueOfLetters), 18.0);
        QCOMPARE(evaluate("m₁ · v1′² + v1’", valueOfLetters), 66.0);
        for (const QString& text : QStringList{"2 t", "2m1", "1 2", "abs 2", "1 < 2 < 3", "1,000*m1"}) {
            QVERIFY2(!treeOf(text), qPrintable(text));
        }
    }

    void blanksMayStandBetweenGroupsOfThreeDigits()
    {
        const std::vector<std::pair<QString, double>> masses{
            {"1 500 kg", 1500},           {"1\u2009500 kg", 1500}, {"12\u202f345\u00a0678", 12'345'678},
            {"−1 250,5 g", -1.2505},      {"0.000 025", 25e-6},    {"2 000 kg - 1 500 kg", 500},
            {"1 000.125 250", 1000.12525}};
        for (const auto& [text, value] : masses) {
            QVERIFY2(typedAs(Dimension::Mass, text) == NumberOrError(value), qPrintable(text));
        }
        for (const QString& text :
             QStringList{"1 50", "1 5000", "1500 000", "0 500", "1.5 000", "10² 500", "1e-3 500", "1  500"}) {
            QVERIFY2(typedAs(Dimension::Mass, text) == NumberOrError(NumberError::NotANumber), qPrintable(text));
        }
        const Translation translation(Language::English);
        QVERIFY(doubtAboutThousands("1 500,250").isEmpty());
    }

    void aFormulaListsItsNames()
    {
        QCOMPARE(namesIn("m1*v1′ + sqrt(m1) > 2e3 and not e = 1"), QStringList({"m1", "v1'", "e"}));
        QCOMPARE(namesIn("m1 +"), QStringList());
    }

    void lengthAndDepthAreBounded()
    {
        const auto nested = [](int depth) { return QString(depth, '(') + "12" + QString(depth, ')'); };
        QVERIFY(typedAs(Dimension::None, nested(99)) == NumberOrError(12.0));
        QVERIFY(typedAs(Dimension::None, nested(100)) == NumberOrError(NumberError::NotANumber));
        QCOMPARE(evaluate(nested(149) + QString(500, ' '), valueOfLetters), 12.0);
        QVERIFY(!evaluate(nested(150), valueOfLetters));
        QVERIFY(!evaluate(QString(100'000, '-') + '1', valueOfLetters));
    }

    void anEquationIsSolvedForANameThatOccursOnceOrLinearly()
    {
        const std::vector<std::pair<QString, double>> cases{
            {"u = 2*m1", 4}, {"m1 + u = t", 1},     {"g = u - t", 13},        {"t - u = g", -7},  {"-u = t", -3},
            {"u/m1 = t", 6}, {"g/(u + 1) = m1", 4}, {"m1*u^2/2 + N = 32", 5}, {"u = 2*u - t", 3}, {"abs(u) = t", 3}};
        for (const auto& [equation, value] : cases) {
            QCOMPARE(estimate(solved("u", equation).value_or(0), valueOfLetters).value_or(0).value, value);
        }
        for (const QString& equation : QStringList{"t = g", "u*u = 4", "2^u = 8", "u^3 = 8"}) {
            QVERIFY2(!solved("u", equation), qPrintable(equation));
        }
    }

    void aSceneIsMadeToMeetTheEquationsOfACondition()
    {
        Scene scene = SceneBuilder::open().cart(1, 2, 3).cart(3);
        QVERIFY(!meeting("e=0.5 and vx1>5 and (m2/m1=2 and x2-x1=3) and (m1=1 or m1=2) and not vx2=1")(scene));
        QCOMPARE(scene.restitution, 0.5);
        QCOMPARE(scene.balls[0].mass, 3);
        QCOMPARE(scene.balls[1].mass, 6);
        QCOMPARE(scene.balls[1].position.x, 4);
        QCOMPARE(scene.balls[1].velocity.x, 0);
    }
};

CAROM_SUITE(ExpressionsTest)
#include "tst_Expressions.moc"
