#include "app/CommandLine.h"

#include "core/scene/Limits.h"
#include "core/text/NumberInput.h"
#include "core/text/Quantities.h"

#include <QFile>

#include <cstdio>

namespace carom {

CommandLine::CommandLine(const QStringList& arguments) : m_arguments(arguments)
{
    m_parser.addOptions({QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption(QStringList{"v", "version"}),
                         QCommandLineOption("play"), QCommandLineOption("language", {}, "code"),
                         QCommandLineOption("until", {}, "seconds")});
    m_parser.parse(arguments);
    if (m_parser.isSet("help")) {
        m_command = Command::Help;
    } else if (m_parser.isSet("version")) {
        m_command = Command::Version;
    } else if (m_parser.positionalArguments().value(0) == "run") {
        m_command = Command::Run;
    }
}

void CommandLine::check()
{
    // Parsing again gives Qt's own messages in the user's language.
    if (!m_parser.parse(m_arguments)) {
        throw UsageError(m_parser.errorText());
    }
    if (m_parser.isSet("language") && !language()) {
        throw UsageError(tr("--language must be en, de or zh_CN."));
    }
    if (m_command == Command::Help || m_command == Command::Version) {
        return;
    }
    if (files().size() > 1) {
        throw UsageError(tr("Only one file can be given, not: %1").arg(files().join(", ")));
    }
    const QString foreignOption = m_command == Command::Run ? "play" : "until";
    if (m_parser.isSet(foreignOption)) {
        throw UsageError(tr("--%1 does not belong to this command.").arg(foreignOption));
    }
    if (m_command == Command::Run) {
        if (!file()) {
            throw UsageError(tr("“run” needs a scene file."));
        }
        until();
    }
}

bool CommandLine::isSound()
{
    try {
        check();
        return true;
    } catch (const UsageError&) {
        return false;
    }
}

QStringList CommandLine::files() const
{
    return m_parser.positionalArguments().mid(m_command == Command::Run ? 1 : 0);
}

std::optional<QString> CommandLine::file() const
{
    return files().isEmpty() ? std::nullopt : std::optional(files().front());
}

double CommandLine::until() const
{
    const auto parsed = parseNumber(m_parser.value("until"));
    const double* time = std::get_if<double>(&parsed);
    if (!time || *time < 0 || *time > limits::maxTime) {
        throw UsageError(tr("--until needs a time in seconds, from 0 to %1.").arg(formatNumber(limits::maxTime)));
    }
    return *time;
}

QString CommandLine::help()
{
    return tr("Carom, a collision lab.\n"
              "\n"
              "  carom [FILE] [--play]      open the window, and start playing if asked\n"
              "  carom run FILE --until T   print the scene as it is after T seconds, with a report\n"
              "  carom --help | --version\n"
              "\n"
              "  --language en|de|zh_CN     the language of the window and of messages\n"
              "\n"
              "Exit status: 0 done, 1 a file or scene is wrong, 2 the call is wrong, 3 the run stopped early.\n");
}

void complain(const QString& message)
{
    std::fputs(("carom: " + message + '\n').toLocal8Bit().constData(), stderr);
}

bool print(const QByteArray& text)
{
    QFile output;
    if (output.open(stdout, QIODevice::WriteOnly) && output.write(text) == text.size() && output.flush()) {
        return true;
    }
    complain(CommandLine::tr("The output cannot be written: %1").arg(output.errorString()));
    return false;
}

} // namespace carom
