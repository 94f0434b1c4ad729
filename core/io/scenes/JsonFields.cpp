#include "core/io/scenes/JsonFields.h"

#include "core/io/TextEncoding.h"
#include "core/scene/Limits.h"

#include <QJsonDocument>

#include <algorithm>

namespace carom {

JsonFields::JsonFields(const QJsonValue& value, Text place) : m_object(value.toObject()), m_place(std::move(place))
{
    if (!value.isObject()) {
        refuse(tr("Expected keys and values between { and }."));
    }
}

JsonFields JsonFields::parse(const QByteArray& bytes)
{
    const QByteArray utf8 = jsonAsUtf8(bytes);
    if (utf8.trimmed().isEmpty()) {
        throw FileError(tr("The file is empty."));
    }
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError) {
        const auto line = QByteArrayView(utf8).first(std::min<qsizetype>(error.offset, utf8.size())).count('\n') + 1;
        throw FileError(tr("The file is damaged. Line %1 is not valid JSON: %2.").arg(line).arg(error.errorString()));
    }
    return {document.isObject() ? QJsonValue(document.object()) : QJsonValue(), {}};
}

double JsonFields::number(const char* key, std::optional<double> fallback) const
{
    if (fallback && !has(key)) {
        return *fallback;
    }
    const QJsonValue value = required(key);
    if (!value.isDouble()) {
        refuse(tr("“%1” must be a number, without quotation marks.").arg(key));
    }
    return value.toDouble();
}

bool JsonFields::flag(const char* key) const
{
    if (has(key) && !required(key).isBool()) {
        refuse(tr("“%1” must be true or false.").arg(key));
    }
    return m_object.value(QLatin1String(key)).toBool();
}

QString JsonFields::text(const char* key, const std::optional<QString>& fallback) const
{
    if (fallback && !has(key)) {
        return *fallback;
    }
    return asText(required(key), key);
}

QString JsonFields::asText(const QJsonValue& value, const QString& key) const
{
    if (!value.isString()) {
        refuse(tr("“%1” must be a text in quotation marks.").arg(key));
    }
    return value.toString();
}

QMap<QString, QString> JsonFields::texts() const
{
    QMap<QString, QString> all;
    for (const QString& key : keys()) {
        all[key] = asText(m_object.value(key), key);
    }
    return all;
}

qsizetype JsonFields::placeAmong(const QStringList& names, const char* key, const QString& name) const
{
    if (!names.contains(name)) {
        refuse(tr("“%1” takes only these values: %2.").arg(key, names.join(", ")));
    }
    return names.indexOf(name);
}

QJsonArray JsonFields::list(const char* key) const
{
    const QJsonValue value = required(key);
    if (!value.isArray()) {
        refuse(tr("“%1” must be a list between [ and ].").arg(key));
    }
    return value.toArray();
}

JsonFields JsonFields::object(const char* key) const
{
    return {required(key), [key] { return tr("“%1”").arg(key); }};
}

void JsonFields::noteUnknownKeys(std::initializer_list<const char*> known, QStringList& unknown) const
{
    constexpr qsizetype mostWorthNaming = 20;
    for (auto field = m_object.begin(); field != m_object.end() && unknown.size() < mostWorthNaming; ++field) {
        const QString key = field.key();
        if (std::ranges::none_of(known, [&](const char* name) { return key == QLatin1String(name); }) &&
            !unknown.contains(key)) {
            unknown << key;
        }
    }
}

void JsonFields::refuse(const QString& cause) const
{
    throw FileError(m_place ? tr("%1: %2", "a place in a file, and what is wrong there").arg(m_place(), cause) : cause);
}

QJsonValue JsonFields::required(const char* key) const
{
    QJsonValue value = m_object.value(QLatin1String(key));
    if (value.isUndefined()) {
        refuse(tr("“%1” is missing.").arg(key));
    }
    return value;
}

int JsonFields::wholeNumber(const char* key, int most) const
{
    const double value = number(key, 1);
    if (value < 1 || value > most || value != std::floor(value)) {
        refuse(tr("“%1” must be a whole number from 1 to %2.").arg(key).arg(most));
    }
    return static_cast<int>(value);
}

Moment JsonFields::moment() const
{
    const int collision = wholeNumber("collisions", mostCollisionsToCount);
    if (!has("seconds")) {
        return Moment::atCollision(collision);
    }
    const double seconds = number("seconds");
    if (seconds <= 0 || seconds > limits::maxTime) {
        refuse(tr("“seconds” must be a positive time."));
    }
    return Moment::atTime(seconds);
}

} // namespace carom
