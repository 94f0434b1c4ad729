#include "core/text/numbers/DisplayUnit.h"

#include "core/text/numbers/Formatting.h"

namespace carom {

namespace {

struct UnitsOfDimension {
    QStringView si;
    QStringView all;      ///< Apart by spaces, from large to small.
    QStringView prefixed; ///< The units that suit results which are large or small.
};

/// In the order of Dimension.
constexpr auto unitsOfDimensions = std::to_array<UnitsOfDimension>({
    {{}, {}, {}},
    {u"kg", u"t kg g mg u", {}},
    {u"m", u"km m dm cm mm μm nm", u"km mm μm nm"},
    {u"s", u"h min s ms μs ns", u"ms μs ns"},
    {u"m/s", u"km/s m/s mph km/h m/min cm/s mm/s", {}},
    {u"m/s²", u"m/s² cm/s²", {}},
    {u"kg·m/s", u"t·m/s t·km/h kg·m/s kg·km/h kg·cm/s g·m/s g·cm/s", {}},
    {u"N·s", u"MN·s kN·s N·s mN·s", u"MN·s kN·s mN·s"},
    {u"J", u"GJ MJ kJ J mJ μJ MeV keV eV", u"GJ MJ kJ mJ μJ"},
    {u"N", u"GN MN kN N mN μN", u"GN MN kN mN μN"},
    {u"N/m", u"MN/m kN/cm kN/m N/cm N/m", u"MN/m kN/m"},
    {u"Hz", u"kHz Hz", {}},
    {u"°", u"rad °", {}},
    {u"kg/s", u"t/s kg/s kg/min g/s", {}},
});

const UnitsOfDimension& unitsOf(Dimension dimension)
{
    return unitsOfDimensions.at(static_cast<std::size_t>(dimension));
}

/// Labels ask for their units in every frame, so the symbols are read only once.
const Unit& unitWithKnownSymbol(QStringView symbol)
{
    static const std::map<QStringView, Unit> known = [] {
        std::map<QStringView, Unit> read{{{}, {}}};
        for (const UnitsOfDimension& units : unitsOfDimensions) {
            for (const QStringView one : units.all.split(' ', Qt::SkipEmptyParts)) {
                read[one] = std::get<Unit>(readUnit(one.toString()));
            }
        }
        return read;
    }();
    return known.at(symbol);
}

} // namespace

DisplayUnit::DisplayUnit(Dimension dimension)
    : DisplayUnit(dimension, QString::fromRawData(unitsOf(dimension).si.data(), unitsOf(dimension).si.size()),
                  unitWithKnownSymbol(unitsOf(dimension).si))
{
}

DisplayUnit::DisplayUnit(Dimension dimension, QString symbol, const Unit& unit)
    : m_dimension(dimension), m_symbol(std::move(symbol)), m_unit(unit)
{
}

DisplayUnit::DisplayUnit(const QString& symbol)
    : DisplayUnit(Dimension::None, symbol, parseUnit(symbol).value_or(Unit()))
{
    const auto* own = std::ranges::find(unitsOfDimensions, QStringView(symbol), &UnitsOfDimension::si);
    if (own != unitsOfDimensions.end()) {
        m_dimension = static_cast<Dimension>(own - unitsOfDimensions.begin());
    }
}

std::vector<DisplayUnit> DisplayUnit::all(Dimension dimension)
{
    std::vector<DisplayUnit> units;
    for (const QStringView symbol : unitsOf(dimension).all.split(' ', Qt::SkipEmptyParts)) {
        units.push_back({dimension, symbol.toString(), unitWithKnownSymbol(symbol)});
    }
    return units;
}

std::optional<DisplayUnit> DisplayUnit::like(Dimension dimension, const Unit& unit)
{
    for (const DisplayUnit& own : all(dimension)) {
        if (own.m_unit.powers == unit.powers && withoutNoise(own.toSi(1) - unit.toSi(1), unit.toSi(1)) == 0) {
            return own;
        }
    }
    return std::nullopt;
}

QString DisplayUnit::given(double value) const
{
    return withUnit(formatGiven(fromSi(value)), m_symbol);
}

QString DisplayUnit::reading(double value, double scale) const
{
    return withUnit(formatNumber(fromSi(withoutNoise(value, scale))), m_symbol);
}

DisplayUnit unitIn(const Scene& scene, Dimension dimension, double size)
{
    if (const auto chosen = scene.units.find(dimension); chosen != scene.units.end()) {
        const QString symbol = QString::fromStdString(chosen->second);
        return {dimension, symbol, unitWithKnownSymbol(symbol)};
    }
    size = std::abs(size);
    DisplayUnit si(dimension);
    const bool isShort = size >= 0.01 && size < 1e4;
    if (isShort || !std::isnormal(size) || dimension == Dimension::None || dimension == Dimension::Angle) {
        return si;
    }
    for (const QStringView symbol : unitsOf(dimension).prefixed.split(' ', Qt::SkipEmptyParts)) {
        const Unit& unit = unitWithKnownSymbol(symbol);
        if (unit.fromSi(size) >= 1 && unit.fromSi(size) < 1000) {
            return {dimension, symbol.toString(), unit};
        }
    }
    if (size >= 1e-3 && size < 1e5) {
        return si;
    }
    const int exponent = exponentOf(size);
    return {dimension, powerOfTen(exponent) + u'\u00a0' + si.m_symbol, {si.m_unit.powers, std::pow(10.0, exponent)}};
}

DisplayUnit unitIn(const Scene& scene, Dimension dimension, const std::vector<double>& values)
{
    const DisplayUnit shared = unitIn(scene, dimension, largestIn({values}));
    const auto isLost = [&](double value) { return value != 0 && std::abs(shared.fromSi(value)) < smallestPlain; };
    return std::ranges::any_of(values, isLost) ? unitIn(scene, dimension) : shared;
}

QString vectorText(Vec2 vector, const Scene& scene, const DisplayUnit& unit, QString (*format)(double))
{
    const auto written = [&](double part) {
        return format ? format(unit.fromSi(part)) : formatNumber(unit.fromSi(part));
    };
    return withUnit(scene.track ? written(vector.x) : formatPair(written(vector.x), written(vector.y)), unit.symbol());
}

QString timeText(const Scene& scene, double seconds, double timeUnit)
{
    const DisplayUnit unit = unitIn(scene, Dimension::Time);
    return withUnit(formatTime(unit.fromSi(seconds), unit.fromSi(timeUnit)), unit.symbol());
}

QString readingIn(const Scene& scene, Dimension dimension, double value, double scale)
{
    return unitIn(scene, dimension, withoutNoise(value, scale)).reading(value, scale);
}

} // namespace carom
