#include "core/task/Compass.h"

#include "core/scene/Vec2.h"
#include "core/text/numbers/DisplayUnit.h"
#include "core/text/numbers/ValueInput.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <array>
#include <cmath>
#include <vector>

namespace carom {

std::optional<double> readCompass(const QString& text)
{
    static const QRegularExpression point("(east|osten|ost|östlich|东)|(north|norden|nord|nördlich|北)|"
                                          "(westen|westlich|west|西)|(south|süden|südlich|süd|南)");
    static const QRegularExpression filler(R"(\b(due|to|the|of|von|nach)\b|[向正偏]|(?<![0-9e])-(?![0-9]))");
    const QString words = text.toLower();
    std::vector<double> points;
    for (const QRegularExpressionMatch& match : point.globalMatch(words)) {
        points.push_back(90.0 * (match.lastCapturedIndex() - 1));
    }
    const QString rest = QString(words).remove(point).remove(filler).trimmed();
    if (points.size() == 1 && rest.isEmpty()) {
        return points.front();
    }
    if (points.size() != 2 || std::abs(std::remainder(points[1] - points[0], 360)) != 90) {
        return std::nullopt;
    }
    const double side = std::remainder(points[1] - points[0], 360) / 90;
    if (rest.isEmpty()) {
        return points[0] + 45 * side;
    }
    const std::variant<EnteredValue, NumberError> turn = readValue(rest, Dimension::Angle);
    const auto* read = std::get_if<EnteredValue>(&turn);
    // Chinese names first the point from which it turns, and German and English name that last.
    if (read && words.contains(u'偏')) {
        return points[0] + side * read->value;
    }
    static const QRegularExpression from(R"(\b(of|von)\b)");
    return read && words.contains(from) ? std::optional(points[1] - side * read->value) : std::nullopt;
}

std::optional<double> readDirectionOfPair(const QString& text)
{
    static const QRegularExpression bySemicolon(R"(^\(([^;|]+)[;|]([^;|]+)\)$)");
    static const QRegularExpression byComma(R"(^\(([^,]+),([^,]+)\)$)");
    const QString plain = text.normalized(QString::NormalizationForm_KC).trimmed();
    const QRegularExpressionMatch parts = (plain.contains(bySemicolon) ? bySemicolon : byComma).match(plain);
    const std::optional<double> x = calculateInSi(parts.captured(1));
    const std::optional<double> y = calculateInSi(parts.captured(2));
    return x && y && (*x != 0 || *y != 0) ? std::optional(degreesOf({*x, *y})) : std::nullopt;
}

QString compassText(double degrees)
{
    constexpr std::array points{QT_TRANSLATE_NOOP("Compass", "east"), QT_TRANSLATE_NOOP("Compass", "north"),
                                QT_TRANSLATE_NOOP("Compass", "west"), QT_TRANSLATE_NOOP("Compass", "south")};
    constexpr std::array between{
        QT_TRANSLATE_NOOP("Compass", "%1 north of east"), QT_TRANSLATE_NOOP("Compass", "%1 north of west"),
        QT_TRANSLATE_NOOP("Compass", "%1 south of west"), QT_TRANSLATE_NOOP("Compass", "%1 south of east")};
    const double quarters = degrees / 90 + 4;
    if (std::abs(std::remainder(quarters, 1)) < 1e-10) {
        return QCoreApplication::translate("Compass", points.at(static_cast<std::size_t>(std::lround(quarters) % 4)));
    }
    return QCoreApplication::translate("Compass", between.at(static_cast<std::size_t>(quarters) % 4))
        .arg(DisplayUnit(Dimension::Angle).reading(std::abs(std::remainder(degrees, 180))));
}

} // namespace carom
