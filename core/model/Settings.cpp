#include "core/model/Settings.h"

#include "core/text/numbers/Formatting.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace carom {

namespace {

constexpr const char* folderVariable = "CAROM_SETTINGS";
constexpr qsizetype maxRecentFiles = 8;
constexpr double smallestText = 0.75;
constexpr double largestText = 2;
/// In the order of the enumeration.
const QStringList themeNames{"light", "dark", "highContrast"};

} // namespace

QString dataFolder()
{
    const QString folder = qEnvironmentVariable(folderVariable);
    return folder.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)
                            : folder + "/Carom/carom";
}

QSettings Settings::openStore()
{
    const QString folder = qEnvironmentVariable(folderVariable);
    return folder.isEmpty() ? QSettings() : QSettings(folder + "/Carom/carom.conf", QSettings::IniFormat);
}

Language Settings::language() const
{
    return languageFromCode(m_store.value("language").toString())
        .value_or(preferredLanguage(QLocale::system().uiLanguages()));
}

void Settings::setLanguage(Language language)
{
    m_store.setValue("language", codeOf(language));
}

Theme Settings::theme() const
{
    return static_cast<Theme>(std::max<qsizetype>(0, themeNames.indexOf(m_store.value("theme").toString())));
}

void Settings::setTheme(Theme theme)
{
    m_store.setValue("theme", themeNames.at(static_cast<qsizetype>(theme)));
}

double Settings::textScale() const
{
    const double scale = m_store.value("textScale").toDouble();
    return scale >= smallestText && scale <= largestText ? scale : 1;
}

void Settings::setTextScale(double scale)
{
    m_store.setValue("textScale", std::clamp(scale, smallestText, largestText));
}

int Settings::digits() const
{
    const int digits = m_store.value("digits").toInt();
    return digits >= fewestDigits && digits <= mostDigits ? digits : usualDigits;
}

void Settings::setDigits(int digits)
{
    m_store.setValue("digits", digits);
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

QString Settings::setUp() const
{
    return m_store.value("setUp").toString();
}

void Settings::setSetUp(const QString& id)
{
    m_store.setValue("setUp", id);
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
