#include "core/io/scenes/SceneReader.h"

#include "core/io/TextEncoding.h"
#include "core/io/scenes/JsonFields.h"
#include "core/io/scenes/Migration.h"
#include "core/io/scenes/SceneFormat.h"

#include <QJsonDocument>

namespace carom {

LoadedScene parseScene(const QByteArray& json)
{
    LoadedScene loaded;
    int version = 0;
    const QStringList unknownKeys = JsonFields::read(json, [&](JsonFields& file) {
        version = fileKeys(file, loaded);
        file.passOver("report");
    });
    if (!unknownKeys.isEmpty()) {
        loaded.warnings
            << QCoreApplication::translate("SceneReader", "Unknown keys were ignored: %1").arg(unknownKeys.join(", "));
    }
    loaded.fingerprint = fingerprintOf(json);
    return migrated(validated(std::move(loaded)), version);
}

std::optional<QString> studentIn(const QString& path)
{
    try {
        const QByteArray json = jsonAsUtf8(readFile(path));
        if (!json.contains(format::name)) {
            return std::nullopt;
        }
        return mayHoldWork(json)
                   ? QJsonDocument::fromJson(json)[QLatin1String(studentKey)][QLatin1String(studentNameKey)].toString()
                   : QString();
    } catch (const FileError&) {
        return std::nullopt;
    }
}

bool mayHoldWork(const QByteArray& json)
{
    return json.contains('"' + QByteArray(studentKey) + '"');
}

} // namespace carom
