#include "core/text/Language.h"

#include <QCoreApplication>

#include <algorithm>

namespace carom {

QString codeOf(Language language)
{
    constexpr std::array codes{"en", "de", "zh_CN"};
    return codes.at(static_cast<std::size_t>(language));
}

std::optional<Language> languageFromCode(const QString& code)
{
    const auto found = std::ranges::find(allLanguages, code, codeOf);
    return found == allLanguages.end() ? std::nullopt : std::optional(*found);
}

Language currentLanguage()
{
    return preferredLanguage({QLocale().name()});
}

QString nativeName(Language language)
{
    constexpr std::array names{"English", "Deutsch", "简体中文"};
    return QString::fromUtf8(names.at(static_cast<std::size_t>(language)));
}

Language preferredLanguage(const QStringList& uiLanguages)
{
    for (const QString& name : uiLanguages) {
        for (const Language language : allLanguages) {
            if (QLocale(name).language() == QLocale(codeOf(language)).language()) {
                return language;
            }
        }
    }
    return Language::English;
}

void Translation::switchTo(Language language)
{
    // Digit groups would be ambiguous in fields that take either decimal mark.
    QLocale locale(codeOf(language));
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    QLocale::setDefault(locale);

    const auto install = [&](QTranslator& translator, const QString& catalogue) {
        QCoreApplication::removeTranslator(&translator);
        if (translator.load(QStringLiteral(":/translations/%1_%2.qm").arg(catalogue, codeOf(language)))) {
            QCoreApplication::installTranslator(&translator);
        }
    };
    install(m_qt, "qtbase");
    install(m_carom, "carom");
}

} // namespace carom
