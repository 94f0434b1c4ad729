#pragma once

#include <QLocale>
#include <QTranslator>

#include <array>
#include <functional>
#include <optional>

namespace carom {

enum class Language : std::uint8_t { English, German, Chinese };
inline constexpr std::array allLanguages{Language::English, Language::German, Language::Chinese};

/// A text that is translated whenever it is read, so that it follows a switch of language.
using Text = std::function<QString()>;
/// Like tr(), but makes a Text.
#define LIVE_TR(...) [] { return tr(__VA_ARGS__); }

/// "en", "de" or "zh_CN", as on the command line.
QString codeOf(Language language);
std::optional<Language> languageFromCode(const QString& code);
Language currentLanguage();
/// The language's name for itself.
QString nativeName(Language language);
/// The first of a system's preferred languages, such as "de-AT", that Carom speaks; otherwise English.
Language preferredLanguage(const QStringList& uiLanguages);

/// While it lives, Carom's texts, Qt's own texts and the decimal mark are those of one language.
class Translation {
public:
    explicit Translation(Language language) { switchTo(language); }
    void switchTo(Language language);

private:
    QTranslator m_carom;
    QTranslator m_qt;
};

} // namespace carom
