#pragma once

// main() reads the CommandLine and either opens the window, in WindowCommand, or runs one of the commands listed here.
// Those write through Console, and end in an ExitStatus.

#include "app/CommandLine.h"
#include "app/Console.h"
#include "core/text/Language.h"

namespace carom {

struct Command {
    QString name;        ///< Empty for the window.
    QStringList options; ///< Beside --language. Those that take a lesson also take a file in its place.
    QString usage;
    Text effect;
    ExitStatus (*run)(const CommandLine&); ///< Null for the window.
    bool takesFiles = false;               ///< One or more, in place of a scene.
};

/// In the order of the help.
const std::vector<Command>& commands();
/// Null if there is none.
const Command* commandNamed(const QString& name);
QString helpText();

// The commands that need no display. They throw UsageError or FileError.

ExitStatus runScene(const CommandLine& call);
ExitStatus renderScene(const CommandLine& call);
ExitStatus sweepScene(const CommandLine& call);
ExitStatus solveScene(const CommandLine& call);
ExitStatus answerTask(const CommandLine& call);
ExitStatus measureRecording(const CommandLine& call);
ExitStatus printGas(const CommandLine& call);
ExitStatus listLessons(const CommandLine& call);
ExitStatus writeWorksheet(const CommandLine& call);
ExitStatus printResults(const CommandLine& call);

} // namespace carom
