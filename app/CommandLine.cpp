#include "app/CommandLine.h"

#include "app/Commands.h"
#include "app/Console.h"
#include "core/io/AnyFile.h"
#include "core/io/BuiltInLessons.h"
#include "core/text/numbers/Formatting.h"
#include "core/text/numbers/NumberInput.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace carom {

namespace {

const QStringList flags{"play", "present", "answers", "key", "teacher", "shuffle", "working", "longer"};

/// The arguments without those that Qt's application object reads for itself, such as `-platform wayland`.
QStringList withoutQtOptions(const QStringList& arguments)
{
    // Qt has no list of them to ask for, and removes them only once it has a display.
    static const QRegularExpression alone("^--?(reverse|widgetcount|nograb|dograb|style=.*|stylesheet=.*)$");
    static const QRegularExpression withValue("^--?(platform(theme|pluginpath)?|plugin|style(sheet)?|session|display|"
                                              "name|visual|(qwindow)?(geometry|icon|title))$");
    QStringList own;
    for (qsizetype place = 0; place < arguments.size(); ++place) {
        if (arguments[place] == "--") {
            return own + arguments.mid(place);
        }
        if (arguments[place].contains(withValue) && place + 1 < arguments.size()) {
            ++place;
        } else if (!arguments[place].contains(alone)) {
            own << arguments[place];
        }
    }
    return own;
}

} // namespace

CommandLine::CommandLine(const QStringList& arguments) : m_arguments(arguments)
{
    m_parser.addOptions(
        {QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption(QStringList{"v", "version"})});
    QStringList names{"language"};
    for (const Command& command : commands()) {
        names += command.options;
    }
    names.removeDuplicates();
    for (const QString& name : std::as_const(names)) {
        m_parser.addOption(QCommandLineOption(name, {}, flags.contains(name) ? QString() : name));
    }
    m_parser.parse(withoutQtOptions(arguments));
    const QString first = m_parser.positionalArguments().value(0);
    m_command = has("help") ? "help" : (has("version") ? "version" : (commandNamed(first) ? first : QString()));
}

QString CommandLine::style() const
{
    static const QRegularExpression option("\n--?style[=\n](.*)");
    return option.match(m_arguments.join('\n')).captured(1);
}

void CommandLine::check()
{
    // Parsing again gives Qt's own messages in the user's language.
    if (!m_parser.parse(withoutQtOptions(m_arguments))) {
        throw UsageError(m_parser.errorText());
    }
    if (has("language") && !language()) {
        throw UsageError(tr("--language must be en, de or zh_CN."));
    }
    const Command* command = commandNamed(m_command);
    if (!command) {
        return;
    }
    if (m_command.isEmpty() && !QFileInfo::exists(sceneName()) && files().size() > 1) {
        throw UsageError(tr("“%1” is neither a command nor a file.").arg(sceneName()));
    }
    const QStringList& allowed = command->options;
    for (const QString& option : m_parser.optionNames()) {
        if (option != "language" && !allowed.contains(option)) {
            throw UsageError(tr("--%1 does not belong to this command.").arg(option));
        }
    }
    const qsizetype scenes = files().size() + (has("lesson") ? 1 : 0);
    if (command->takesFiles && scenes == 0) {
        throw UsageError(tr("Give at least one file."));
    }
    if (!allowed.contains("lesson") && !command->takesFiles && scenes > 0) {
        throw UsageError(tr("This command takes no file."));
    }
    if (allowed.contains("lesson") && (scenes > 1 || (scenes == 0 && !m_command.isEmpty()))) {
        throw UsageError(tr("Give either one file or --lesson."));
    }
    if (has("lesson") && !lessonIds().contains(text("lesson"))) {
        throw UsageError(tr("There is no lesson “%1”. “carom lessons” lists them.").arg(text("lesson")));
    }
}

void CommandLine::checkOutputs(const QStringList& options) const
{
    QStringList paths = files();
    for (const QString& option : options) {
        if (has(option) && text(option).isEmpty()) {
            complain(tr("--%1 is empty, so it names no file to write.").arg(option));
        } else if (has(option)) {
            paths << text(option);
        }
    }
    for (QString& path : paths) {
        const QFileInfo file(path);
        const QFileInfo folder(file.absolutePath());
        path = file.exists()
                   ? file.canonicalFilePath()
                   : (folder.exists() ? folder.canonicalFilePath() : folder.filePath()) + '/' + file.fileName();
    }
    if (paths.removeDuplicates() > 0) {
        throw UsageError(tr("The scene and each output need a file of their own."));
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

QStringList CommandLine::texts(const QString& option) const
{
    return has(option) ? m_parser.values(option) : QStringList{text(option)};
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

LoadedScene CommandLine::scene() const
{
    LoadedScene loaded = content();
    if (loaded.measurement && loaded.scene.balls.empty()) {
        throw FileError(sceneName() + ": " + tr("This is a measurement and no scene. “carom measure” analyses it."));
    }
    return loaded;
}

LoadedScene CommandLine::content() const
{
    LoadedScene loaded;
    concerning(sceneName(), [&] { loaded = has("lesson") ? builtInLesson(sceneName()) : loadAny(sceneName()); });
    for (const QString& warning : std::as_const(loaded.warnings)) {
        complain(sceneName() + ": " + warning);
    }
    return loaded;
}

} // namespace carom
