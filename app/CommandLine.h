#pragma once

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
/// display.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(carom::CommandLine)

public:
    enum class Command : std::uint8_t { Window, Run, Help, Version };

    explicit CommandLine(const QStringList& arguments);

    Command command() const { return m_command; }
    std::optional<Language> language() const { return languageFromCode(m_parser.value("language")); }
    /// Throws UsageError unless the options and files suit the command. Call it once the language is set.
    void check();
    /// Whether check() would pass.
    bool isSound();

    std::optional<QString> file() const;
    bool plays() const { return m_parser.isSet("play"); }
    double until() const;

    static QString help();

private:
    QStringList files() const;

    QStringList m_arguments;
    QCommandLineParser m_parser;
    Command m_command = Command::Window;
};

/// One line on standard error, after the program's name.
void complain(const QString& message);
/// Writes to standard output; false, after a complaint, if that fails.
bool print(const QByteArray& text);

} // namespace carom
