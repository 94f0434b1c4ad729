#include "core/scene/Random.h"
#include "core/text/Language.h"
#include "core/text/ProblemText.h"
#include "core/text/numbers/Formatting.h"
#include "core/text/numbers/NumberInput.h"
#include "core/text/numbers/ValueInput.h"
#include "tests/support/Checks.h"

#include <QScopeGuard>

using namespace carom;
using namespace carom::test;

namespace {

/// What is typed into a field that shows `unit`, as a number of that unit.
std::variant<double, NumberError> numberOfUnits(const QString& text, QStringView unit)
{
    const std::variant<EnteredValue, NumberError> read = readValue(text, DisplayUnit(unit.toString()));
    if (const auto* error = std::get_if<NumberError>(&read)) {
        return *error;
    }
    return DisplayUnit(unit.toString()).fromSi(std::get<EnteredValue>(read).value);
}

} // namespace

class NumbersTest : public QObject {
    Q_OBJECT

private slots:
    void everyProblemHasItsWords()
    {
        for (int kind = 0; kind <= static_cast<int>(Problem::Kind::Vibration); ++kind) {
            QVERIFY2(describe(Problem{static_cast<Problem::Kind>(kind), {0}}).endsWith('.'),
                     qPrintable(QString::number(kind)));
        }
    }

    void valuesAreReadAsTasksPrintThem()
    {
        const std::vector<std::tuple<QString, QString, double>> cases{
            {"200 g", "kg", 0.2},        {"150t", "kg", 150'000},
            {"32 cm/s", "m/s", 0.32},    {"−21 cm/s", "m/s", -0.21},
            {"72 km/h", "m/s", 20},      {"15 ms", "s", 0.015},
            {"3 ms⁻¹", "m/s", 3},        {"3 m s^-1", "m/s", 3},
            {"0,5 KG", "kg", 0.5},       {"２００克", "kg", 0.2},
            {"4 米/秒", "m/s", 4},       {"5 kJ", "J", 5000},
            {"1 kg - 50 g", "kg", 0.95}, {"1 - 50 g", "kg", 0.95},
            {"1/2 kg", "kg", 0.5},       {"3 m / 2 s", "m/s", 1.5},
            {"2×10³ g", "kg", 2},        {"2 x 1,5", "kg", 3},
            {"(1.5 + 0.5)^2", "", 4},    {"80 %", "", 0.8},
            {"30 %", "%", 30},           {"-60°", "°", -60},
            {"2 N·s", "kg·m/s", 2},      {"50 g * 600 m/s", "kg·m/s", 30},
            {"7 hits", "hits", 7},       {"sqrt(2 * 10 m/s² * 20 cm)", "m/s", 2}};
        for (const auto& [text, unit, expected] : cases) {
            const auto value = numberOfUnits(text, unit);
            QVERIFY2(std::holds_alternative<double>(value) && std::get<double>(value) == expected, qPrintable(text));
        }
    }

    void aUnitOfTheWrongKindIsRefused()
    {
        const QMap<QString, NumberError> masses{
            {"3 m/s", NumberError::WrongUnit},   {"1 kg + 2 s", NumberError::WrongUnit},
            {"5 %", NumberError::WrongUnit},     {"3 lb", NumberError::UnknownUnit},
            {"3 Mg", NumberError::UnclearUnit},  {"kg", NumberError::NotANumber},
            {"1 00 g", NumberError::NotANumber}, {"1.000,5 g", NumberError::SeveralMarks},
            {"(1", NumberError::NotANumber},     {"1/0 g", NumberError::DivisionByZero},
            {"9^999", NumberError::OutOfRange}};
        for (const QString& text : masses.keys()) {
            QVERIFY2((numberOfUnits(text, u"kg") == std::variant<double, NumberError>(masses[text])), qPrintable(text));
        }
    }

    void aPowerBelongsToTheLastSymbolOfAUnit()
    {
        const std::vector<std::tuple<QString, QString, double>> cases{
            {"9.8 ms^-2", "m/s²", 9.8},  {"9,8 ms⁻²", "m/s²", 9.8},
            {"9.8 m s-2", "m/s²", 9.8},  {"9.8 m/s2", "m/s²", 9.8},
            {"981 cms⁻²", "m/s²", 9.81}, {"9.8 Nkg^-1", "m/s²", 9.8},
            {"2 m/ms^2", "m/s²", 2e6},   {"2000 Nm^-1", "N/m", 2000},
            {"2 kNm⁻¹", "N/m", 2000},    {"20 Ncm⁻¹", "N/m", 2000},
            {"2 Nmm⁻¹", "N/m", 2000},    {"72 kmh^-1", "m/s", 20},
            {"5 mms⁻¹", "m/s", 0.005},   {"3 MS^-1", "m/s", 3},
            {"3 米秒⁻¹", "m/s", 3},      {"4 kgms⁻¹", "kg·m/s", 4},
            {"4 kgms^-2", "N", 4},       {"4 kgm²s⁻²", "J", 4},
            {"4 kgm^2/s^2", "J", 4},     {"sqrt(2 * 10 ms^-2 * 20 cm)", "m/s", 2}};
        for (const auto& [text, unit, expected] : cases) {
            QVERIFY2((numberOfUnits(text, unit) == std::variant<double, NumberError>(expected)), qPrintable(text));
        }
    }

    void capitalsAreForgivenOnlyWhereOneMeaningIsLeft()
    {
        using enum NumberError;
        const std::vector<std::tuple<QString, QString, std::variant<double, NumberError>>> cases{
            {"5 mJ", "J", 0.005},
            {"5 MJ", "J", 5e6},
            {"5 kj", "J", 5000.0},
            {"5 mN", "N", 0.005},
            {"5 MN", "N", 5e6},
            {"2 Min", "s", 120.0},
            {"5 mj", "J", UnclearUnit},
            {"5 Mj", "J", UnclearUnit},
            {"5 mn", "N", UnclearUnit},
            {"5 NM", "m", UnclearUnit},
            {"5 NS", "s", UnclearUnit},
            {"5 Mm", "m", UnclearUnit},
            {"5 Mms⁻¹", "m/s", UnclearUnit},
            {"5 mN", "J", WrongUnit},
            {"5 nm", "J", WrongUnit}};
        for (const auto& [text, unit, expected] : cases) {
            QVERIFY2(numberOfUnits(text, unit) == expected, qPrintable(text));
        }
    }

    void aCalculationMeansTheSameWithAndWithoutItsUnit()
    {
        const std::vector<std::pair<QString, std::variant<double, NumberError>>> cases{
            {"1/2*10^2", 50.0},
            {"1/2 × 10²", 50.0},
            {"−3/4·10⁻²", -0.0075},
            {"½×10²", 50.0},
            {"1/2e2", 0.005},
            {"1/(2*10^2)", 0.005},
            {"3*10^2/2", 150.0},
            {"1/10^2", 0.01},
            {"√¼", 0.5},
            {"3/½", 6.0},
            {"¾²", 0.5625},
            {"1/6.02*10^23", NumberError::UnclearDivisor},
            {"3×10⁸/2×10³", NumberError::UnclearDivisor}};
        for (const auto& [text, expected] : cases) {
            QVERIFY2(numberOfUnits(text, u"kg") == expected, qPrintable(text));
            QVERIFY2(numberOfUnits(text + " kg", u"kg") == expected, qPrintable(text));
        }
    }

    void everyLanguageReadsEveryForm()
    {
        const std::vector<std::pair<QString, double>> forms{
            {"0,5", 0.5},  {"0.5", 0.5},    {".5", 0.5},     {"1/3", 1.0 / 3},   {"1e-3", 1e-3},
            {"−2", -2},    {"１．５", 1.5}, {"１。５", 1.5}, {"－２，５", -2.5}, {" 2×10⁻³ ", 2e-3},
            {"10³", 1000}, {"½", 0.5},      {"1,5E3", 1500}};
        for (const Language language : allLanguages) {
            const Translation translation(language);
            for (const auto& [text, value] : forms) {
                QVERIFY2(parseNumber(text) == decltype(parseNumber({}))(value), qPrintable(text));
            }
        }
    }

    void refusalsNameTheCause()
    {
        using enum NumberError;
        const std::vector<std::pair<QString, NumberError>> forms{
            {" ", Empty},         {"abc", NotANumber}, {"nan", NotANumber},       {"inf", NotANumber},
            {"1 00", NotANumber}, {"1½", NotANumber},  {"1.000,5", SeveralMarks}, {"1/0", DivisionByZero},
            {"1e999", OutOfRange}};
        for (const auto& [text, error] : forms) {
            QVERIFY2(parseNumber(text) == decltype(parseNumber({}))(error), qPrintable(text));
        }
    }

    void germanHasDecimalCommas()
    {
        const Translation translation(Language::German);
        QCOMPARE(formatNumber(-1234.5, 5), "−1234,5");
        QCOMPARE(formatNumber(1.5e-9), "1,5×10⁻⁹");
        QCOMPARE(formatPair("0,5", "2"), "(0,5 | 2)");
        QCOMPARE(axisTitle("v", u"m/s"), "v in m/s");
    }

    void numbersHaveThreeDigitsAndHideOnlyNoise()
    {
        const Translation translation(Language::English);
        const std::vector<std::pair<double, QString>> forms{{2, "2"},
                                                            {0.1 + 0.2, "0.3"},
                                                            {1.2004, "1.20"},
                                                            {-0.41 / 7, "−0.0586"},
                                                            {0.0012, "0.0012"},
                                                            {1.125, "1.13"},
                                                            {-2.675, "−2.68"},
                                                            {0.9996, "1.00"},
                                                            {99.96, "100"},
                                                            {3141, "3141"},
                                                            {88235.3, "88235"},
                                                            {2e-21, "2×10⁻²¹"},
                                                            {2.0004e-21, "2.00×10⁻²¹"},
                                                            {9.9996e8, "1.00×10⁹"},
                                                            {-0.0, "0"}};
        for (const auto& [value, text] : forms) {
            QCOMPARE(formatNumber(value), text);
        }
        QCOMPARE(DisplayUnit().reading(-4e-15, 3), "0");
        QCOMPARE(QStringList({formatGiven(1.2345), formatGiven(1.0 / 3), formatNumber(1.2345)}),
                 QStringList({"1.2345", "0.333", "1.23"}));
        QCOMPARE(QStringList({formatTime(1, 1), formatTime(14.0 / 15, 1), formatTime(1.001, 1),
                              formatTime(370.0 / 3, 1), formatTime(1.4 / 300, 0.01), formatTime(0.009470548, 1)}),
                 QStringList({"1.00", "0.933", "1.001", "123.33", "0.00467", "0.00947"}));
        const auto usual = qScopeGuard([] { setShownDigits(usualDigits); });
        setShownDigits(5);
        QCOMPARE(formatNumber(-0.41 / 7), "−0.058571");
    }

    void aColumnAddsUpAsShownOrSaysThatItIsRounded()
    {
        const Translation translation(Language::English);
        QCOMPARE(formatSum({2.0 / 9, 196.0 / 9}, 22), QStringList({"0.222", "21.778", "22.000"}));
        QCOMPARE(formatSum({1.125, 1.125}, 2.25), QStringList({"1.125", "1.125", "2.250"}));
        QCOMPARE(formatChange({{4, 0.375}, 4.375}, {{1, 3.375}, 4.375})[1], QStringList({"1.000", "3.375", "4.375"}));
        // 121.3 - 6.7 would not be 114.5.
        QCOMPARE(formatChange({{121.26}}, {{114.54}})[2], QStringList({"−6.72"}));
        // A small rounded value does not give the large ones a fifth digit.
        QCOMPARE(formatChange({{2, 24}, 26}, {{0.7531, 25.2469}, 26})[1], QStringList({"0.75", "25.25", "26.00"}));
        QCOMPARE(formatChange({{4, 0.375}, 4.375}, {{1, 2}, 3})[1], QStringList({"1.000", "2.000", "3.000"}));
        QCOMPARE(formatChange({{3.8, 0}, 3.8}, {{0.4222, 3.3778}, 3.8})[0], QStringList({"3.800", "0.000", "3.800"}));
        QCOMPARE(formatChange({{2, 0}}, {{0.6433, 1.3567}})[2], QStringList({"−1.357", "1.357"}));
        QCOMPARE(formatChange({{1.2345}}, {{0.5}}, {1.2345})[0], QStringList{"1.2345"});
        // An egg on the floor, with the weight's impulse left over; and a bullet's energy.
        const auto egg = formatChange({{-1.918007, 0}, -1.918007}, {{0, -1.918988}, -1.918988});
        QCOMPARE(egg[0], QStringList({"−1.918", "0.000", "−1.918"}));
        QCOMPARE(egg[1], QStringList({"0.000", "−1.919", "−1.919"}));
        QCOMPARE(egg[2], QStringList({"1.918", "−1.919", "−0.001"}));
        const auto bullet = formatChange({{200.124, 0}, 200.124}, {{0.0050031, 0.9956169}, 1.00062});
        QCOMPARE(bullet[0].front() + ' ' + bullet[1].front() + ' ' + bullet[2].front(), "200.1240 0.0050 −200.1190");
        QCOMPARE(formatSum({1.0 / 3, 1.0 / 3, 1.0 / 3}, 1), QStringList({"0.333", "0.333", "0.333", "≈\u20091.000"}));
        QCOMPARE(formatSum({1e-20 / 3, 1e-19}, 31e-20 / 3).back(), "≈\u20091.03×10⁻¹⁹");
        Random random(1);
        for (int round = 0; round < 500; ++round) {
            const std::vector<double> parts{random.between(-9, 9), random.between(-0.1, 0.1), random.between(0, 300)};
            const QStringList texts = formatSum(parts, parts[0] + parts[1] + parts[2]);
            double sum = 0;
            for (std::size_t k = 0; k < parts.size(); ++k) {
                const double shown = std::get<double>(parseNumber(texts[static_cast<qsizetype>(k)]));
                COMPARE_WITHIN(shown, parts[k], 0.005 * std::abs(parts[k]));
                sum += shown;
            }
            const auto total = parseNumber(texts.back());
            QVERIFY2(texts.back().startsWith(u'≈') || std::abs(std::get<double>(total) - sum) < 1e-10,
                     qPrintable(texts.join(' ')));
        }
    }

    void oneQuantityHasTheSameDecimalsThroughout()
    {
        const Translation translation(Language::English);
        Random random(2);
        for (int round = 0; round < 2000; ++round) {
            const auto sum = [&] {
                const auto part = [&] { return roundedToDigits(random.between(-9, 9), 1 + round % 5); };
                const std::vector parts{part(), round % 3 == 0 ? 0 : part() * (round % 4 == 0 ? 100 : 1)};
                return Sum{parts, withoutNoise(parts[0] + parts[1], 9)};
            };
            const Sum before = sum();
            const auto texts = formatChange(before, sum());
            for (const QString& text : texts[0] + texts[1] + texts[2]) {
                QCOMPARE(text.section('.', 1).size(), texts[0][0].section('.', 1).size());
            }
            COMPARE_WITHIN(std::get<double>(parseNumber(texts[0][0])), before.parts[0],
                           0.05 * std::abs(before.parts[0]));
        }
    }

    void largeAndSmallResultsStayShort()
    {
        const Translation translation(Language::English);
        Scene scene;
        const auto reading = [&](Dimension dimension, double value) {
            return readingIn(scene, dimension, value).simplified();
        };
        QCOMPARE(reading(Dimension::Force, 2041959), "2.04 MN");
        QCOMPARE(reading(Dimension::Force, -4000), "−4000 N");
        QCOMPARE(reading(Dimension::Energy, 0.00123456), "1.23 mJ");
        QCOMPARE(reading(Dimension::Energy, 1.6e-21), "1.6×10⁻²¹ J");
        QCOMPARE(reading(Dimension::Time, 0.004), "4 ms");
        QCOMPARE(reading(Dimension::Momentum, 3e6), "3×10⁶ kg·m/s");
        QCOMPARE(unitIn(scene, Dimension::Momentum, 3e6).reading(0).simplified(), "0 kg·m/s");
        scene.units = {{Dimension::Force, "N"}, {Dimension::Speed, "km/h"}};
        QCOMPARE(reading(Dimension::Force, 2041959), "2.04×10⁶ N");
        QCOMPARE(reading(Dimension::Speed, 15), "54 km/h");
        QCOMPARE(formatGiven(150000), "150000");
    }

    void aChineseHeadingDividesByTheWholeUnit()
    {
        const Translation translation(Language::Chinese);
        QCOMPARE(axisTitle("m", u"t"), "m/t");
        QCOMPARE(axisTitle("v", u"m/s"), "v/(m·s⁻¹)");
        QCOMPARE(axisTitle("v", u"km/h"), "v/(km·h⁻¹)");
        QCOMPARE(axisTitle("g", u"m/s²"), "g/(m·s⁻²)");
        QCOMPARE(axisTitle("I", u"kN·s"), "I/(kN·s)");
        QCOMPARE(axisTitle("E", unitIn(Scene(), Dimension::Energy, 2e15).symbol()).simplified(), "E/(10¹⁵ J)");
    }

    void aValueComesBackAsItWasTyped()
    {
        const Translation translation(Language::English);
        Random random(3);
        for (int place = 1; place <= static_cast<int>(Dimension::Angle); ++place) {
            const auto dimension = static_cast<Dimension>(place);
            QVERIFY(std::ranges::count(DisplayUnit::all(dimension), DisplayUnit(dimension)) == 1);
            for (const DisplayUnit& unit : DisplayUnit::all(dimension)) {
                for (int digits = 1; digits <= 7; ++digits) {
                    const QString typed =
                        withUnit(formatGiven(roundedToDigits(random.between(1, 900), digits)), unit.symbol());
                    const auto entered = std::get<EnteredValue>(readValue(typed, dimension));
                    QVERIFY2(entered.unit == unit, qPrintable(typed));
                    QCOMPARE(unit.given(entered.value), typed);
                }
            }
        }
        const auto speed = std::get<EnteredValue>(readValue(u"72 千米/时"_qs, Dimension::Speed));
        QVERIFY(speed.value == 20 && speed.unit.value_or(DisplayUnit()).symbol() == "km/h");
    }

    void whatAFieldShowsReadsBack()
    {
        for (const Language language : allLanguages) {
            const Translation translation(language);
            for (const double value : {-0.48, 1.5e-9, 6e24, 123456.0, 0.0}) {
                QCOMPARE(std::get<double>(parseNumber(formatGiven(value))), value);
            }
        }
    }

    void theSystemsLanguageIsMatched()
    {
        QVERIFY(preferredLanguage({"fr-FR", "de-AT"}) == Language::German);
        QVERIFY(preferredLanguage({"zh-SG"}) == Language::Chinese);
        QVERIFY(preferredLanguage({"ja"}) == Language::English);
    }
};

CAROM_SUITE(NumbersTest)
#include "tst_Numbers.moc"
