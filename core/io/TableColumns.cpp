#include "core/io/TableColumns.h"

#include "core/scene/Rounding.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace carom {

namespace {

/// In the order of the columns, in lower case and without spaces or punctuation.
const QList<QStringList> columnNames{
    {"x", "positionx", "xposition", "ortx", "xkoordinate", "位置x", "x坐标", "横坐标"},
    {"y", "positiony", "yposition", "orty", "ykoordinate", "位置y", "y坐标", "纵坐标"},
    {"vx", "velocityx", "xvelocity", "geschwindigkeitx", "xgeschwindigkeit", "geschwindigkeitinxrichtung", "速度x",
     "x速度", "速度的x分量", "x方向速度", "水平速度"},
    {"vy", "velocityy", "yvelocity", "geschwindigkeity", "ygeschwindigkeit", "geschwindigkeitinyrichtung", "速度y",
     "y速度", "速度的y分量", "y方向速度", "竖直速度"},
    {"m", "mass", "masse", "质量"},
    {"r", "radius", "半径"},
    {"name", "名称", "名字"},
    {"color", "colour", "farbe", "颜色"},
    {"v", "velocity", "geschwindigkeit", "速度"},
    {"t", "time", "zeit", "时间", "时刻"},
};

QString squeezed(const QString& text)
{
    return text.toLower().removeIf([](QChar sign) { return sign.isSpace() || QStringView(u"_.:-#").contains(sign); });
}

/// A quick test that spares most cells of a file the search for a unit.
bool beginsWithName(const QString& text)
{
    const auto begins = [start = squeezed(text)](const QString& name) { return start.startsWith(name); };
    return std::ranges::any_of(columnNames,
                               [&](const QStringList& names) { return std::ranges::any_of(names, begins); });
}

std::optional<Column> columnNamed(const QString& text)
{
    const QString name = squeezed(text);
    for (qsizetype column = 0; column < columnNames.size(); ++column) {
        if (columnNames[column].contains(name)) {
            return static_cast<Column>(column);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Heading> parseHeading(const QString& text)
{
    constexpr qsizetype longestHeading = 80;

    const QString plain = text.left(longestHeading).normalized(QString::NormalizationForm_KC).trimmed();
    if (plain.isEmpty() || !beginsWithName(plain)) {
        return std::nullopt;
    }
    if (const auto column = columnNamed(plain)) {
        return Heading{*column, {}};
    }
    // The unit begins at a bracket, a slash, "in", or just a space. The longest name wins.
    static const QRegularExpression unitStart(R"([(\[/]|\s+in\s+|[\s_]+)", QRegularExpression::CaseInsensitiveOption);
    std::optional<Heading> heading;
    for (const QRegularExpressionMatch& match : unitStart.globalMatch(plain)) {
        if (const auto column = columnNamed(plain.left(match.capturedStart()))) {
            heading = {*column, plain.mid(match.capturedEnd())};
        }
    }
    return heading;
}

std::optional<double> inSiUnits(double value, const QString& unit, Column column)
{
    if (unit.isEmpty()) {
        return value;
    }
    static const QMap<QString, double> masses{{"kg", 1},  {"g", 1e-3}, {"mg", 1e-6},
                                              {"t", 1e3}, {"千克", 1}, {"克", 1e-3}};
    static const QMap<QString, double> lengths{{"m", 1},     {"km", 1e3},  {"dm", 0.1}, {"cm", 1e-2},   {"mm", 1e-3},
                                               {"μm", 1e-6}, {"nm", 1e-9}, {"米", 1},   {"厘米", 1e-2}, {"毫米", 1e-3}};
    static const QRegularExpression brackets(R"([\s()\[\]])");
    static const QRegularExpression perSecond(R"((/s|/秒|[·⋅*]?s\^?[-−]1)$)");
    QString symbol = unit.normalized(QString::NormalizationForm_KC).remove(brackets);
    if (symbol.startsWith("Mm") || symbol.startsWith("Mg")) {
        return std::nullopt; // Mega, or milli with a capital letter.
    }
    symbol = symbol.toLower();
    const bool isSpeed = column == Column::VelocityX || column == Column::VelocityY || column == Column::Velocity;
    if (isSpeed && symbol == "km/h") {
        return value / 3.6;
    }
    if (isSpeed != symbol.contains(perSecond)) {
        return std::nullopt;
    }
    const double factor = (column == Column::Mass ? masses : lengths).value(symbol.remove(perSecond));
    if (factor == 0) {
        return std::nullopt;
    }
    return factor == 1 ? value : roundedToDigits(value * factor, 15); // 35 cm is then the same number as 0.35 m.
}

} // namespace carom
