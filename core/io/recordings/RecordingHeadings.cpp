#include "core/io/recordings/RecordingHeadings.h"

#include "core/text/numbers/Units.h"

#include <QMap>
#include <QRegularExpression>

#include <cmath>

namespace carom {

namespace {

const QString bodyWords = "mass|masse|body|object|ball|cart|car|glider|puck|dis[ck]|particle|track|körper|koerper|"
                          "objekt|kugel|wagen|gleiter|scheibe|物体|小球|小车|滑块|质点|球|车";

QRegularExpression inAnyCase(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// In SI.
const QMap<QString, double>& sizesOfUnits(RecordedUnit::Kind kind)
{
    static const QMap<QString, double> lengths{{"m", 1},      {"dm", 0.1},    {"cm", 0.01},
                                               {"mm", 0.001}, {"in", 0.0254}, {"ft", 0.3048}};
    static const QMap<QString, double> times{{"s", 1}, {"ms", 0.001}, {"min", 60}};
    return kind == RecordedUnit::Kind::Time ? times : lengths;
}

/// In a heading, a unit may have a factor: 10⁻² m, 1/30 s, 0.02 s.
RecordedUnit unitWithFactor(const QString& text)
{
    static const QRegularExpression scaled(R"(^[(\[]?\s*×?\s*(?:10\^?[-−](\d)|(\d[\d.,/]{0,8}))\s*·?(\D+)$)");
    const QRegularExpressionMatch match = scaled.match(text);
    RecordedUnit unit = recordedUnitOf(match.hasMatch() ? match.captured(3) : text);
    if (match.hasMatch()) {
        const auto parsed = parseNumber(match.capturedLength(1) > 0 ? "1e-" + match.captured(1) : match.captured(2));
        const double* factor = std::get_if<double>(&parsed);
        if (!factor || *factor <= 0) {
            return {RecordedUnit::Kind::Other};
        }
        unit.factor *= *factor;
    }
    return unit;
}

/// Takes the unit off the title.
RecordedUnit takeUnit(QString& title)
{
    static const QRegularExpression inBrackets(R"([(\[]([^()\[\]]*)[)\]])");
    for (const QRegularExpressionMatch& match : inBrackets.globalMatch(title)) {
        if (RecordedUnit unit = unitWithFactor(match.captured(1)); unit.kind != RecordedUnit::Kind::None) {
            const QString rest = QString(title).remove(match.capturedStart(), match.capturedLength());
            // "x (A)" is no current.
            if (unit.kind != RecordedUnit::Kind::Other || match.capturedLength(1) > 1 || match.captured(1) == "N") {
                title = rest;
                return unit;
            }
        }
    }
    static const QRegularExpression start = inAnyCase(R"(\s*/\s*|\s+in\s+|[\s_,]+)");
    for (const QRegularExpressionMatch& match : start.globalMatch(title)) {
        const QString rest = title.mid(match.capturedEnd());
        const bool isMarked = match.captured().contains('/') || match.captured().contains("in");
        RecordedUnit unit = isMarked ? unitWithFactor(rest) : recordedUnitOf(rest);
        // After a mere gap, a letter is more often a symbol or a body's name: "Zeit t", "Weg s", "mass A".
        static const QRegularExpression timeBefore = inAnyCase("^(t\\d?|.*(time|zeit|时间).*)$");
        const bool suits =
            unit.kind == RecordedUnit::Kind::Time
                ? title.left(match.capturedStart()).contains(timeBefore)
                : (unit.kind == RecordedUnit::Kind::Length && !unit.symbol.isEmpty() && unit.factor == 1);
        if (match.capturedStart() > 0 && unit.kind != RecordedUnit::Kind::None && (isMarked || suits)) {
            title.truncate(match.capturedStart());
            return unit;
        }
    }
    return {};
}

ColumnRole roleOf(const QString& title, RecordedUnit::Kind unit, bool hasAxis)
{
    using Kind = RecordedUnit::Kind;
    static const QString counted = R"([\s_.-]*(?:id|no|nr|number|nummer|index|name|#|编号|序号|号)?\.?$)";
    static const QRegularExpression run = inAnyCase(
        "^(?:run|trial|versuch|messung|messreihe|durchgang|durchlauf|lauf|实验|实验次数|次数|组别?)" + counted);
    static const QRegularExpression body = inAnyCase("^(?!masse?$)(?:id|name|名称|" + bodyWords + ")" + counted);
    static const QRegularExpression frame = inAnyCase("^(?:frame|bild|帧数?)" + counted);
    static const QRegularExpression derived = inAnyCase(
        R"(veloc|vitesse|speed|geschw|ac+el|beschl|moment|impuls|energ|force|kraft|angle|winkel|radius|diameter|)"
        R"(durchmesser|uncertain|unsicher|error|fehler|\bdate\b|datum|uhrzeit|速|动量|能|力|角|半径|直径|误差|日期|)"
        R"(^(?:Δ|d[txy]\b|r$|m\d?$|masse?$|质量$))");
    static const QRegularExpression derivedSymbol(R"(^(?:[vVapuFEK]|θ|ω|α)[_ ]?\d*[_ ]?[xyr]?(?:[_ ]?[\dAB])?$|)"
                                                  R"((?<!\p{Latin})[vap]_?[xy](?!\p{Latin}))");
    static const QRegularExpression time =
        inAnyCase(R"((?<!\p{Latin})(?:t|time|timestamp|zeit|zeitpunkt|tiempo|temps)(?!\p{Latin})|时间|时刻)");
    static const QRegularExpression position =
        inAnyCase(R"((?<!\p{Latin})(?:s[ab]?|pos|ort|weg|strecke)(?!\p{Latin})|posi[tcz]i|displacement|)"
                  R"(位置|位移|坐标|路程)");
    // It may be that from a sensor, or that between the bodies.
    static const QRegularExpression distance = inAnyCase("distan|entfernung|abstand|距离");
    if (unit == Kind::Other || title.isEmpty() || title.contains(derived) ||
        (unit == Kind::None && title.contains(derivedSymbol))) {
        return ColumnRole::Unused;
    }
    if (title.contains(frame)) {
        return ColumnRole::Frame;
    }
    if (unit == Kind::None && (title.contains(run) || title.contains(body))) {
        return title.contains(run) ? ColumnRole::RunLabel : ColumnRole::BodyLabel;
    }
    const bool isPosition = hasAxis || title.contains(position);
    if (unit == Kind::Time || (unit == Kind::None && !isPosition && title.contains(time))) {
        return ColumnRole::Time;
    }
    if (isPosition) {
        return ColumnRole::Position;
    }
    return unit == Kind::Length || namesBody(title) || title.contains(distance) ? ColumnRole::LikelyPosition
                                                                                : ColumnRole::Unknown;
}

} // namespace

RecordedUnit recordedUnitOf(const QString& text)
{
    using Kind = RecordedUnit::Kind;
    static const QRegularExpression wrapping = inAnyCase(R"(^\s*[(\[/]?\s*(?:in\s+(?=\S)|单位:?)?|\s*[)\]]?\s*$)");
    static const QList<std::pair<QRegularExpression, RecordedUnit>> spelled{
        {inAnyCase("^(px|pixels?|像素)$"), {Kind::Length, "px"}},
        {inAnyCase("^(in|inch|inches|zoll|英寸)$"), {Kind::Length, "in"}},
        {inAnyCase("^(ft|feet|英尺)$"), {Kind::Length, "ft"}},
        {inAnyCase("^(m|met(ers?|res?|ern))$"), {Kind::Length, "m"}},
        {inAnyCase("^(cm|[cz]entimet(ers?|res?|ern))$"), {Kind::Length, "cm"}},
        {inAnyCase("^(mm|millimet(ers?|res?|ern))$"), {Kind::Length, "mm"}},
        {inAnyCase("^(s|se[ck]s?\\.?|seconds?|sekunden?)$"), {Kind::Time, "s"}},
        {inAnyCase("^(ms|msec|milliseconds?|millisekunden?|毫秒)$"), {Kind::Time, "ms"}},
        {inAnyCase("^(frames?|bilder|帧)$"), {Kind::Time, "frame"}},
        // A rate, even if its ² was lost in saving.
        {inAnyCase(R"(^([cdkm]?m|px|pixels?|rad|in|ft)\s*/\s*(s|frame)|^(%|°c?|rad)$)"), {Kind::Other}}};
    const QString plain = text.left(40).normalized(QString::NormalizationForm_KC).remove(wrapping);
    for (const auto& [pattern, unit] : spelled) {
        if (plain.contains(pattern)) {
            return unit;
        }
    }
    const std::optional<Unit> unit = parseUnit(plain);
    if (!unit || unit->powers == Unit::Powers{}) {
        return {};
    }
    const bool isTime = unit->powers == Unit::Powers{0, 0, 1};
    if (!isTime && unit->powers != Unit::Powers{0, 1}) {
        return {Kind::Other};
    }
    const Kind kind = isTime ? Kind::Time : Kind::Length;
    const QString symbol = sizesOfUnits(kind).key(unit->toSi(1));
    return symbol.isEmpty() ? RecordedUnit{kind, isTime ? "s" : "m", unit->toSi(1)} : RecordedUnit{kind, symbol};
}

std::optional<double> ratioOf(const RecordedUnit& unit, const QString& symbol)
{
    if (unit.symbol == symbol) {
        return unit.factor;
    }
    const QMap<QString, double>& sizes = sizesOfUnits(unit.kind);
    return sizes.contains(unit.symbol) && sizes.contains(symbol)
               ? std::optional(unit.factor * sizes[unit.symbol] / sizes[symbol])
               : std::nullopt;
}

RecordedHeading recordedHeadingOf(const QString& text, const QString& unitBelow)
{
    constexpr qsizetype longestTitle = 80;
    // CASSY's DEF="Zeit", a comment's sign, and the braces of Tracker's v_{x}.
    static const QRegularExpression marks(R"(^DEF=|^#\s*(?=\S)|["{}]|^[\s:,_-]+|[\s:,_/-]+$)");
    static const QRegularExpression axis =
        inAnyCase(R"((?<!\p{Latin})(?:pos|[cmrs])?([xy])(?:pos|[ab])?(?!\p{Latin})|([横纵])坐标)");
    RecordedHeading heading{text.left(longestTitle).normalized(QString::NormalizationForm_KC).remove(marks)};
    heading.unit = takeUnit(heading.title);
    if (heading.unit.kind == RecordedUnit::Kind::None && !unitBelow.isEmpty()) {
        heading.unit = recordedUnitOf(unitBelow);
    }
    heading.title = heading.title.remove(marks).simplified();
    heading.body = heading.title.toLower();
    if (const QRegularExpressionMatch match = axis.match(heading.body); match.hasMatch()) {
        const int group = match.lastCapturedIndex();
        heading.axis = QStringView(u"x横").contains(match.capturedView(group)) ? 'x' : 'y';
        heading.body.remove(match.capturedStart(group), 1);
    }
    heading.body.removeIf([](QChar sign) { return !sign.isLetterOrNumber(); });
    heading.role = roleOf(heading.title, heading.unit.kind, !heading.axis.isNull());
    if (heading.role == ColumnRole::Frame) {
        heading.unit = {RecordedUnit::Kind::Time, "frame"};
    }
    return heading;
}

QString affixOf(const QString& heading)
{
    static const QRegularExpression affix(R"(^([^:：()]+)[:：]\s*\S|\)\s*([^()]+)$)");
    const QRegularExpressionMatch match = affix.match(heading.left(200));
    return match.captured(match.lastCapturedIndex()).trimmed();
}

QString runNameIn(const QString& text)
{
    static const QRegularExpression name =
        inAnyCase(R"((?<!\p{Latin})(?:run|trial|data ?set|series?|versuch|messung|messreihe|durchgang|durchlauf|lauf|)"
                  R"(datensatz|实验|运行|数据集)[ _]?(?:#|nr\.?)? ?\d+|第\s*\w+\s*[次组]|\d+\. ?(?:versuch|messung))");
    return name.match(text.left(200)).captured();
}

bool namesBody(const QString& text)
{
    static const QRegularExpression name = inAnyCase("^(?:" + bodyWords + R"()[ _]?(?:\d+|[a-d甲乙])$)");
    return text.contains(name);
}

std::optional<int> numberInTitle(const QString& title)
{
    static const QRegularExpression number(R"((\d{1,9})\D*$)");
    const QRegularExpressionMatch match = number.match(title);
    return match.hasMatch() ? std::optional(match.capturedView(1).toInt()) : std::nullopt;
}

} // namespace carom
