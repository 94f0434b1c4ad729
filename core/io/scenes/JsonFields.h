#pragma once

#include "core/io/FileError.h"
#include "core/text/Language.h"
#include "core/timeline/Moment.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>
#include <QMap>

#include <optional>

namespace carom {

/// Reads a JSON object strictly: a missing key or a wrong type throws a FileError that names the place and the key.
class JsonFields {
    Q_DECLARE_TR_FUNCTIONS(carom::JsonFields)

public:
    /// `place` names the object for the user, as in "Ball 3"; it is empty for the file's top level.
    JsonFields(const QJsonValue& value, Text place);
    /// The top-level object of a file.
    static JsonFields parse(const QByteArray& bytes);

    bool has(const char* key) const { return m_object.contains(QLatin1String(key)); }
    bool isObject(const char* key) const { return m_object.value(QLatin1String(key)).isObject(); }
    QStringList keys() const { return m_object.keys(); }
    double number(const char* key, std::optional<double> fallback = {}) const;
    /// From 1 to `most`; a missing key means 1.
    int wholeNumber(const char* key, int most) const;
    /// From the keys "seconds" or "collisions"; without both, the first collision.
    Moment moment() const;
    bool flag(const char* key) const;
    QString text(const char* key, const std::optional<QString>& fallback = {}) const;
    /// The values of all keys, which must be texts.
    QMap<QString, QString> texts() const;
    /// The enumerator at the place that `name`, or else the key's text, has among `names`. A missing key means the
    /// first.
    template <typename Enum>
    Enum choice(const char* key, const QStringList& names, const std::optional<QString>& name = {}) const
    {
        return static_cast<Enum>(placeAmong(names, key, name ? *name : text(key, names.front())));
    }
    QJsonArray list(const char* key) const;
    JsonFields object(const char* key) const;

    /// Adds the keys that are not among `known` to `unknown`, each once.
    void noteUnknownKeys(std::initializer_list<const char*> known, QStringList& unknown) const;
    [[noreturn]] void refuse(const QString& cause) const;

private:
    qsizetype placeAmong(const QStringList& names, const char* key, const QString& name) const;
    QString asText(const QJsonValue& value, const QString& key) const;
    QJsonValue required(const char* key) const;

    QJsonObject m_object;
    Text m_place;
};

} // namespace carom
