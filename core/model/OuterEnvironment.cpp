#include "core/model/OuterEnvironment.h"

#include <QProcessEnvironment>

namespace carom {

namespace {

constexpr QLatin1String outerPrefix("CAROM_OUTER_");

} // namespace

void restoreOuterVariable(const QString& name)
{
    const QByteArray variable = name.toLocal8Bit();
    const QByteArray note = (outerPrefix + name).toLocal8Bit();
    if (qEnvironmentVariableIsSet(note.constData())) {
        const QByteArray noted = qgetenv(note.constData());
        noted.isEmpty() ? qunsetenv(variable.constData()) : qputenv(variable.constData(), noted.mid(1));
        qunsetenv(note.constData());
    }
}

void restoreOuterEnvironment()
{
    for (const QString& key : QProcessEnvironment::systemEnvironment().keys()) {
        if (key.startsWith(outerPrefix)) {
            restoreOuterVariable(key.mid(outerPrefix.size()));
        }
    }
}

} // namespace carom
