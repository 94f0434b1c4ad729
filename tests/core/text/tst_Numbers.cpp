#include "core/text/Formatting.h"
#include "core/text/Language.h"
#include "core/text/NumberInput.h"
#include "tests/support/Checks.h"

using namespace carom;
using namespace carom::test;

class NumbersTest : public QObject {
    Q_OBJECT

private slots:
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
