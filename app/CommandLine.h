#pragma once

#include "core/io/LoadedScene.h"
#include "core/text/Language.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <stdexcept>

namespace carom {

enum class ExitStatus : std::uint8_t { Done = 0, BadFile = 1, BadCall = 2, StoppedEarly = 3 };

/// The call is wrong; the message is translated.
class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// What the program was asked to do. It is read before the window's application object exists, which needs a
/// display. Whatever finds the call wrong throws UsageError.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(carom::CommandLine)

public:
    explicit CommandLine(const QStringList& arguments);

    /// Such as "run" or "help"; empty for the window.
    const QString& command() const { return m_command; }
    std::optional<Language> language() const { return languageFromCode(m_parser.value("language")); }
    /// The name after Qt's own `-style`; empty if there is none.
    QString style() const;
    /// Whether the options and files suit the command. Call it once the language is set.
    void check();
    /// Whether check() would pass.
    bool isSound();

    bool has(const QString& option) const { return m_parser.isSet(option); }
    /// text(), number() and wholeNumber() throw if the option is missing.
    QString text(const QString& option) const;
    double number(const QString& option, double least, double most) const;
    int wholeNumber(const QString& option, int least, int most) const;

    /// The values of an option that may be given several times, and must be at least once.
    QStringList texts(const QString& option) const;

    QStringList files() const;
    /// What the file or the lesson holds. Throws FileError, and warns of unknown keys.
    LoadedScene content() const;
    /// Its content(), which must not be only a measurement.
    LoadedScene scene() const;
    /// What messages about the scene begin with.
    QString sceneName() const { return files().value(0, m_parser.value("lesson")); }

    /// Throws if two of these options, or one and the scene, name the same file.
    void checkOutputs(const QStringList& options) const;

private:
    QStringList m_arguments;
    QCommandLineParser m_parser;
    QString m_command;
};

} // namespace carom
