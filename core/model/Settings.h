#pragma once

#include "core/text/Language.h"

#include <QSettings>

namespace carom {

enum class Theme : std::uint8_t { Light, Dark, HighContrast };

/// Where recovery copies are kept. If CAROM_SETTINGS names a folder, as the portable launcher does, they and the
/// settings are there.
QString dataFolder();

/// What is remembered from one start to the next. Missing or damaged values give the defaults.
class Settings {
public:
    /// The language last chosen, or else the system's.
    Language language() const;
    void setLanguage(Language language);

    Theme theme() const;
    void setTheme(Theme theme);
    /// The size of the text over its usual size. It is kept within bounds.
    double textScale() const;
    void setTextScale(double scale);

    /// How many significant digits a shown number has.
    int digits() const;
    void setDigits(int digits);

    /// The newest first.
    QStringList recentFiles() const;
    void addRecentFile(const QString& path);

    /// The id of the set-up last chosen; empty if there has been none.
    QString setUp() const;
    void setSetUp(const QString& id);

    QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray& geometry);

private:
    static QSettings openStore();

    QSettings m_store = openStore();
};

} // namespace carom
