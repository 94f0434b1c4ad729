#include "core/text/numbers/Units.h"

#include "core/scene/Rounding.h"

#include <QRegularExpression>

namespace carom {

namespace {

constexpr Unit::Powers ofMass{1, 0, 0, 0};
constexpr Unit::Powers ofLength{0, 1, 0, 0};
constexpr Unit::Powers ofTime{0, 0, 1, 0};
constexpr Unit::Powers ofAngle{0, 0, 0, 1};
constexpr Unit::Powers ofSpeed{0, 1, -1, 0};
constexpr Unit::Powers ofForce{1, 1, -2, 0};
constexpr Unit::Powers ofEnergy{1, 2, -2, 0};

struct UnitSymbols {
    QStringView symbols; ///< Apart by spaces.
    Unit unit;
};

constexpr auto unitSymbols = std::to_array<UnitSymbols>({
    {u"t 吨", {ofMass, 1e3}},
    {u"kg 千克 公斤", {ofMass}},
    {u"g 克", {ofMass, 1e-3}},
    {u"mg 毫克", {ofMass, 1e-6}},
    {u"u", {ofMass, 1.66053906892e-27}},
    {u"km 千米 公里", {ofLength, 1e3}},
    {u"m 米", {ofLength}},
    {u"dm 分米", {ofLength, 0.1}},
    {u"cm 厘米", {ofLength, 1e-2}},
    {u"mm 毫米", {ofLength, 1e-3}},
    {u"μm", {ofLength, 1e-6}},
    {u"nm", {ofLength, 1e-9}},
    {u"h 时 小时", {ofTime, 3600}},
    {u"min 分 分钟", {ofTime, 60}},
    {u"s sec 秒", {ofTime}},
    {u"ms 毫秒", {ofTime, 1e-3}},
    {u"μs", {ofTime, 1e-6}},
    {u"ns", {ofTime, 1e-9}},
    {u"Hz 赫兹", {{0, 0, -1, 0}}},
    {u"kHz", {{0, 0, -1, 0}, 1e3}},
    {u"kmh", {ofSpeed, 1000, 3600}},
    {u"mph", {ofSpeed, 0.44704}},
    {u"N 牛", {ofForce}},
    {u"kN", {ofForce, 1e3}},
    {u"MN", {ofForce, 1e6}},
    {u"GN", {ofForce, 1e9}},
    {u"μN", {ofForce, 1e-6}},
    {u"mN", {ofForce, 1e-3}},
    {u"Ns", {{1, 1, -1, 0}}},
    {u"kNs", {{1, 1, -1, 0}, 1e3}},
    {u"kgm", {{1, 1, 0, 0}}},
    {u"J Nm 焦 焦耳", {ofEnergy}},
    {u"kJ 千焦", {ofEnergy, 1e3}},
    {u"MJ", {ofEnergy, 1e6}},
    {u"GJ", {ofEnergy, 1e9}},
    {u"mJ", {ofEnergy, 1e-3}},
    {u"μJ", {ofEnergy, 1e-6}},
    {u"eV", {ofEnergy, 1.602176634e-19}},
    {u"keV", {ofEnergy, 1.602176634e-16}},
    {u"MeV", {ofEnergy, 1.602176634e-13}},
    {u"° deg Grad 度", {ofAngle}},
    {u"rad", {ofAngle, 180, std::numbers::pi}},
    {u"%", {{}, 1e-2}},
});

std::vector<Unit> unitsWithSymbol(const QString& symbol, Qt::CaseSensitivity strictness)
{
    std::vector<Unit> found;
    for (const auto& [symbols, unit] : unitSymbols) {
        if (symbols.contains(symbol, strictness) && symbols.toString().split(' ').contains(symbol, strictness)) {
            found.push_back(unit);
        }
    }
    return found;
}

/// Wrong capitals are forgiven, unless they leave two meanings: mj may be mJ or MJ, and Mg may be mega or milli.
std::variant<Unit, NumberError> unitWithSymbol(const QString& symbol)
{
    if (const std::vector<Unit> exact = unitsWithSymbol(symbol, Qt::CaseSensitive); !exact.empty()) {
        return exact.front();
    }
    const std::vector<Unit> alike = unitsWithSymbol(symbol, Qt::CaseInsensitive);
    if (alike.empty()) {
        return NumberError::UnknownUnit;
    }
    const bool mayBeMega = symbol.size() == 2 && symbol[0] == 'M' && symbol[1].isLower();
    if (alike.size() > 1 || mayBeMega) {
        return NumberError::UnclearUnit;
    }
    return alike.front();
}

/// Books write ms⁻², Nm⁻¹ and kgms⁻¹ without a gap, and the power is that of the last symbol alone. This puts the gap
/// in. Behind a slash, ms² stays a millisecond squared.
QString withGapsBeforePowers(const QString& text)
{
    static const QRegularExpression joined(R"((?<![\p{L}/])(\p{L}+?)(kg|cm|mm|min|s|h|m|秒)(?=\^?-?[1-3]))",
                                           QRegularExpression::CaseInsensitiveOption);
    QString spaced = text;
    for (const QRegularExpressionMatch& match : joined.globalMatch(text)) {
        const std::vector<Unit> first = unitsWithSymbol(match.captured(1), Qt::CaseInsensitive);
        const std::vector<Unit> last = unitsWithSymbol(match.captured(2), Qt::CaseInsensitive);
        if (!first.empty() && !last.empty() && first.front().powers != last.front().powers) {
            spaced.insert(match.capturedStart(2) + spaced.size() - text.size(), ' ');
        }
    }
    return spaced;
}

} // namespace

double Unit::toSi(double value) const
{
    if (factor == divisor || !std::isfinite(value)) {
        return value;
    }
    return divisor == 1 ? roundedToDigits(value * factor, 15) : value / (divisor / factor);
}

double Unit::fromSi(double value) const
{
    return factor == divisor || !std::isfinite(value) ? value : roundedToDigits(value * divisor / factor, 14);
}

std::variant<Unit, NumberError> readUnit(const QString& text)
{
    static const QRegularExpression part(R"(\G\s*([/*·⋅]?)\s*([\p{L}°%]+)(?:\^?(-?[1-3]))?\s*)");
    const QString plain =
        withGapsBeforePowers(text.normalized(QString::NormalizationForm_KC).replace(u'−', '-').trimmed());
    Unit whole;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : part.globalMatch(plain)) {
        std::variant<Unit, NumberError> found = unitWithSymbol(match.captured(2));
        const Unit* unit = std::get_if<Unit>(&found);
        if (!unit) {
            return found;
        }
        const int power =
            (match.capturedLength(3) > 0 ? match.captured(3).toInt() : 1) * (match.captured(1) == "/" ? -1 : 1);
        for (std::size_t base = 0; base < whole.powers.size(); ++base) {
            whole.powers.at(base) += power * unit->powers.at(base);
        }
        whole.factor *= std::pow(power > 0 ? unit->factor : unit->divisor, std::abs(power));
        whole.divisor *= std::pow(power > 0 ? unit->divisor : unit->factor, std::abs(power));
        done = match.capturedEnd();
    }
    if (done < plain.size()) {
        return NumberError::UnknownUnit;
    }
    return whole;
}

std::optional<Unit> parseUnit(const QString& text)
{
    const std::variant<Unit, NumberError> found = readUnit(text);
    return std::holds_alternative<Unit>(found) ? std::optional(std::get<Unit>(found)) : std::nullopt;
}

} // namespace carom
