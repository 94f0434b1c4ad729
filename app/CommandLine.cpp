#include "app/CommandLine.h"

#include "app/Console.h"
#include "core/io/AnyFile.h"
#include "core/io/Library.h"
#include "core/text/NumberInput.h"
#include "core/text/Quantities.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace carom {

namespace {

/// Each command's options beside --language. Those that take a lesson also take a file in its place.
const QMap<QString, QStringList> optionsOf{
    {"", {"lesson", "play", "present"}},
    {"run", {"lesson", "until", "method", "frame-rate", "samples", "every", "collisions"}},
    {"render", {"lesson", "at", "output"}},
    {"gas", {"count", "packing", "seed"}},
    {"lessons", {}},
    {"worksheet", {"lesson", "output", "answers", "versions"}},
};
const QStringList flags{"play", "present", "answers"};

} // namespace

CommandLine::CommandLine(const QStringList& arguments) : m_arguments(arguments)
{
    m_parser.addOptions(
        {QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption(QStringList{"v", "version"})});
    QStringList names{"language"};
    for (const QStringList& options : optionsOf) {
        names += options;
    }
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        m_parser.addOption(QCommandLineOption(name, {}, flags.contains(name) ? QString() : name));
    }
    m_parser.parse(arguments);
    const QString first = m_parser.positionalArguments().value(0);
    m_command = has("help") ? "help" : (has("version") ? "version" : (optionsOf.contains(first) ? first : QString()));
}

void CommandLine::check()
{
    // Parsing again gives Qt's own messages in the user's language.
    if (!m_parser.parse(m_arguments)) {
        throw UsageError(m_parser.errorText());
    }
    if (has("language") && !language()) {
        throw UsageError(tr("--language must be en, de or zh_CN."));
    }
    if (!optionsOf.contains(m_command)) {
        return;
    }
    if (m_command.isEmpty() && !QFileInfo::exists(sceneName()) && files().size() > 1) {
        throw UsageError(tr("“%1” is neither a command nor a file.").arg(sceneName()));
    }
    const QStringList allowed = optionsOf[m_command];
    for (const QString& option : m_parser.optionNames()) {
        if (option != "language" && !allowed.contains(option)) {
            throw UsageError(tr("--%1 does not belong to this command.").arg(option));
        }
    }
    const qsizetype scenes = files().size() + (has("lesson") ? 1 : 0);
    if (!allowed.contains("lesson") && scenes > 0) {
        throw UsageError(tr("This command takes no file."));
    }
    if (allowed.contains("lesson") && (scenes > 1 || (scenes == 0 && !m_command.isEmpty()))) {
        throw UsageError(tr("Give either one file or --lesson."));
    }
    if (has("lesson") && !lessonIds().contains(text("lesson"))) {
        throw UsageError(tr("There is no lesson “%1”. “carom lessons” lists them.").arg(text("lesson")));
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

QString CommandLine::text(const QString& option) const
{
    if (!has(option)) {
        throw UsageError(tr("--%1 is missing.").arg(option));
    }
    return m_parser.value(option);
}

double CommandLine::number(const QString& option, double least, double most) const
{
    const auto parsed = parseNumber(text(option));
    const double* value = std::get_if<double>(&parsed);
    if (!value || *value < least || *value > most) {
        throw UsageError(
            tr("--%1 needs a number from %2 to %3.").arg(option, formatNumber(least, 10), formatNumber(most, 10)));
    }
    return *value;
}

int CommandLine::wholeNumber(const QString& option, int least, int most) const
{
    const double value = number(option, least, most);
    static const QRegularExpression thousands("[.,][0-9]{3}$");
    if (value != std::floor(value) || text(option).contains(thousands)) {
        throw UsageError(tr("--%1 needs a whole number, without marks between thousands.").arg(option));
    }
    return static_cast<int>(value);
}

QStringList CommandLine::files() const
{
    return m_parser.positionalArguments().mid(m_command.isEmpty() ? 0 : 1);
}

std::optional<QString> CommandLine::file() const
{
    return files().isEmpty() ? std::nullopt : std::optional(files().front());
}

LoadedScene CommandLine::scene() const
{
    LoadedScene loaded;
    concerning(sceneName(), [&] { loaded = has("lesson") ? builtInLesson(sceneName()) : loadAny(sceneName()); });
    for (const QString& warning : std::as_const(loaded.warnings)) {
        complain(sceneName() + ": " + warning);
    }
    return loaded;
}

QString CommandLine::help()
{
    const std::vector<std::pair<QString, QString>> commands{
        {"[SCENE] [--play] [--present]", tr("Opens the window.")},
        {"gas --count N --packing P [--seed S]", tr("Prints a scene with a gas that covers the share P of its arena.")},
        {"run SCENE --until T [--method exact|run-on|push-apart|detect-only] [--frame-rate HZ]\n            [--samples "
         "OUT.csv --every DT] [--collisions OUT.csv]",
         tr("Prints the scene as it is after T seconds, with a report.")},
        {"render SCENE --at T --output OUT.png|svg|pdf", tr("Draws the arena and the charts at time T.")},
        {"lessons", tr("Lists the lessons.")},
        {"worksheet SCENE --output OUT.pdf [--answers] [--versions N]", tr("Writes a worksheet.")},
        {"--help | --version", {}},
    };
    QString text = tr("Carom, a collision lab.") + "\n\n";
    for (const auto& [call, effect] : commands) {
        text += "  carom " + call + '\n' + (effect.isEmpty() ? QString() : "      " + effect + '\n');
    }
    return text + '\n' + tr("SCENE is a file, or --lesson ID. Every command takes --language en|de|zh_CN.") + '\n' +
           tr("Exit status: 0 done, 1 a file or scene is wrong, 2 the call is wrong, 3 the run stopped early.") + '\n';
}

} // namespace carom
