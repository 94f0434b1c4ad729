#include "core/text/Formatting.h"
#include "core/text/Language.h"
#include "core/text/NumberInput.h"
#include "core/text/ValueInput.h"
#include "tests/support/Checks.h"

using namespace carom;
using namespace carom::test;

class NumbersTest : public QObject {
    Q_OBJECT

private slots:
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
            const auto value = parseValue(text, unit);
            QVERIFY2(std::holds_alternative<double>(value) && std::get<double>(value) == expected, qPrintable(text));
        }
    }

    void aUnitOfTheWrongKindIsRefused()
    {
        const QMap<QString, NumberError> masses{
            {"3 m/s", NumberError::WrongUnit},    {"1 kg + 2 s", NumberError::WrongUnit},
            {"5 %", NumberError::WrongUnit},      {"3 lb", NumberError::UnknownUnit},
            {"3 Mg", NumberError::UnknownUnit},   {"kg", NumberError::NotANumber},
            {"1 000 g", NumberError::NotANumber}, {"1.000,5 g", NumberError::SeveralMarks},
            {"(1", NumberError::NotANumber},      {"1/0 g", NumberError::DivisionByZero},
            {"9^999", NumberError::OutOfRange}};
        for (const QString& text : masses.keys()) {
            QVERIFY2((parseValue(text, u"kg") == std::variant<double, NumberError>(masses[text])), qPrintable(text));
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
            {" ", Empty},          {"abc", NotANumber}, {"nan", NotANumber},       {"inf", NotANumber},
            {"1 000", NotANumber}, {"1½", NotANumber},  {"1.000,5", SeveralMarks}, {"1/0", DivisionByZero},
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
        QCOMPARE(axisTitle("v", units::speed), "v in m/s");
    }

    void readingsKeepStillAndHideOnlyNoise()
    {
        const Translation translation(Language::English);
        QCOMPARE(formatReading(2, 3), "2.00");
        QCOMPARE(formatReading(0.0012, 3), "0.0012");
        QCOMPARE(formatReading(-4e-15, 3), "0");
        QCOMPARE(formatReading(2e-21, 3e-21), "2.00×10⁻²¹");
    }

    void whatAFieldShowsReadsBack()
    {
        for (const Language language : allLanguages) {
            const Translation translation(language);
            for (const double value : {-0.48, 1.5e-9, 6e24, 123456.0, 0.0}) {
                QCOMPARE(std::get<double>(parseNumber(formatForEditing(value))), value);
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
