#include "core/model/Settings.h"

#include <QFileInfo>

namespace carom {

namespace {

constexpr qsizetype maxRecentFiles = 8;

} // namespace

Language Settings::language() const
{
    return languageFromCode(m_store.value("language").toString())
        .value_or(preferredLanguage(QLocale::system().uiLanguages()));
}

void Settings::setLanguage(Language language)
{
    m_store.setValue("language", codeOf(language));
}

QStringList Settings::recentFiles() const
{
    QStringList paths = m_store.value("recentFiles").toStringList();
    paths.removeAll(QString());
    return paths.mid(0, maxRecentFiles);
}

void Settings::addRecentFile(const QString& path)
{
    QStringList paths = recentFiles();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    m_store.setValue("recentFiles", paths.mid(0, maxRecentFiles));
}

QByteArray Settings::windowGeometry() const
{
    return m_store.value("windowGeometry").toByteArray();
}

void Settings::setWindowGeometry(const QByteArray& geometry)
{
    m_store.setValue("windowGeometry", geometry);
}

} // namespace carom
