#include "core/io/tables/TableHeadings.h"

#include "core/io/TextEncoding.h"
#include "core/text/numbers/Units.h"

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

bool isSpeed(Column column)
{
    return column == Column::VelocityX || column == Column::VelocityY || column == Column::Velocity;
}

/// `latin` has to stand as a word of its own. Chinese has no gaps between words.
QRegularExpression anyWordOf(const QString& latin, const QString& chinese)
{
    return QRegularExpression(R"((?<!\p{Latin})(?:)" + latin + R"()(?!\p{Latin})|)" + chinese,
                              QRegularExpression::CaseInsensitiveOption);
}

/// A lone # before the headings marks their line as a comment, unless the rows have a cell under it.
bool beginsWithCommentSign(const CsvLayout& layout)
{
    if (layout.headings.cells.front() != "#" || !layout.separator.isSpace()) {
        return false;
    }
    CsvReader reader(QStringView(layout.text).left(100'000), layout.separator);
    while (const auto row = reader.next()) {
        const qsizetype width = layout.separator == ' ' ? row->cells.size() : row->width;
        if (row->line > layout.headings.line && width >= layout.headings.cells.size()) {
            return false;
        }
    }
    return true;
}

} // namespace

std::optional<ColumnHeading> parseHeading(const QString& text)
{
    constexpr qsizetype longestHeading = 80;

    const QString plain = text.left(longestHeading).normalized(QString::NormalizationForm_KC).trimmed();
    if (plain.isEmpty() || !beginsWithName(plain)) {
        return std::nullopt;
    }
    if (const auto column = columnNamed(plain)) {
        return ColumnHeading{*column, {}};
    }
    // The unit begins at a bracket, a slash, "in", or just a space. The longest name wins.
    static const QRegularExpression unitStart(R"([(\[/]|\s+in\s+|[\s_]+)", QRegularExpression::CaseInsensitiveOption);
    std::optional<ColumnHeading> heading;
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
    static const QRegularExpression brackets(R"([()\[\]])");
    const Unit::Powers wanted =
        column == Column::Mass ? Unit::Powers{1} : Unit::Powers{0, 1, isSpeed(column) ? -1.0 : 0};
    const std::optional<Unit> known = parseUnit(unit.normalized(QString::NormalizationForm_KC).remove(brackets));
    return known && known->powers == wanted ? std::optional(known->toSi(value)) : std::nullopt;
}

QString otherUnitIn(const QString& title, Column column)
{
    // A lone g is also gravity, the end of "e.g." or of "class 9g"; a lone t is mostly the time; 克 is in many names.
    static const QRegularExpression masses = anyWordOf(
        R"([mμ]g|(?:milli)?gram(?:s|me?s?)?|ton(?:s|nes?|nen)?|lbs?|pounds?|pfund|oz|ounces?|cgs|)"
        R"((?:(?<![\d.])(?-i:g)|(?<=\d{3})g|(?<=in )[gt]|(?<=\d |\bm \(|\bm\(|\bm/|mass \(|masse \(|质量\(|质量/|\[)t))"
        R"((?!\s*[=≈]|-))",
        R"([毫微]克|(?<=[\d\s(:,/为用以是位])克|吨|磅|(?<!公)斤)");
    static const QString length = R"([kdcmμn]m|(?:kilo|de[cz]i|[cz]enti|milli|mi[ck]ro|nano)met(?:er[ns]?|res?)|)"
                                  R"(inch(?:es)?|zoll|ft|feet|miles|meilen|cgs|pixels?)";
    static const QString chineseLength = "[千分厘毫微纳]米|公[里分]|英[寸尺里]|像素";
    static const QString per = R"(\s*(?:/|per\b|pro\b|每|·?\s*[sh]\^?[-−]1))";
    static const QRegularExpression lengths = anyWordOf(QStringLiteral("(?:%1)(?!%2)").arg(length, per),
                                                        QStringLiteral("(?:%1)(?!%2)").arg(chineseLength, per));
    // Where lengths are in centimetres, so may speeds be.
    static const QRegularExpression speeds =
        anyWordOf(QStringLiteral(R"((?:%1)(?:/\p{Latin}+|[sh]\^?[-−]1)?|m/(?:min|h|ms)|kmh|kph|mph|stundenkilometern?)")
                      .arg(length),
                  chineseLength + "|米[/每](?:分|小?时)");
    const QRegularExpression& units = column == Column::Mass ? masses : (isSpeed(column) ? speeds : lengths);
    return units.match(title.normalized(QString::NormalizationForm_KC)).captured();
}

std::optional<CsvLayout> findCsvLayout(const QByteArray& bytes)
{
    constexpr int mostTitleRows = 30; // Titles and notes may stand above the headings.
    constexpr qsizetype fewestKnown = 2;
    const QStringList texts = decodings(bytes);
    CsvLayout best;
    for (const QString& text : texts) {
        for (const QChar separator : QStringLiteral("\t;,| ")) {
            CsvReader reader(QStringView(text).left(100'000), separator);
            for (int count = 0; count <= mostTitleRows; ++count) {
                const CsvRow row = reader.next().value_or(CsvRow());
                const auto known = std::ranges::count_if(row.cells, [](const QString& cell) {
                    const auto heading = parseHeading(cell);
                    return heading && describesBall(heading->column);
                });
                if (known > best.known && (separator != ' ' || best.known < fewestKnown)) {
                    best = {text, separator, row, known,
                            texts.size() > 1 && row.cells.join("").toUtf8().size() == row.cells.join("").size()};
                }
            }
        }
    }
    if (best.known < fewestKnown) {
        return std::nullopt;
    }
    if (beginsWithCommentSign(best)) {
        best.headings.cells.removeFirst();
    }
    for (const QString& text : texts) {
        CsvReader reader(QStringView(text).left(100'000), best.separator);
        for (auto row = reader.next(); row && row->line < best.headings.line; row = reader.next()) {
            best.titles.push_back(*row);
        }
    }
    return best;
}

} // namespace carom
