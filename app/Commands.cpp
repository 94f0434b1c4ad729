#include "app/Commands.h"

#include "core/io/scenes/SceneFormat.h"

#include <algorithm>

namespace carom {

const std::vector<Command>& commands()
{
    static const std::vector<Command> all{
        {"",
         {"lesson", "play", "present"},
         "[SCENE] [--play] [--present]",
         [] { return CommandLine::tr("Opens the window."); },
         nullptr},
        {"gas",
         {"count", "packing", "seed"},
         "--count N --packing P [--seed S]",
         [] { return CommandLine::tr("Prints a scene with a gas that covers the share P of its arena."); },
         printGas},
        {"run",
         {"lesson", "until", "method", "frame-rate", "samples", "every", "collisions"},
         "SCENE --until T [--method " + format::methods.join('|') +
             "] [--frame-rate HZ]\n            [--samples OUT.csv --every DT] [--collisions OUT.csv]",
         [] { return CommandLine::tr("Prints the scene as it is after T seconds, with a report."); },
         runScene},
        {"render",
         {"lesson", "at", "output"},
         "SCENE --at T --output OUT.png|svg|pdf",
         [] { return CommandLine::tr("Draws the arena and the charts at time T."); },
         renderScene},
        {"sweep",
         {"lesson", "vary", "from", "to", "steps", "show", "collision", "until"},
         "SCENE --vary NAME --from A --to B --steps N --show FORMULA [--show ...]\n            [--collision N | "
         "--until T]",
         [] { return CommandLine::tr("Varies a start value, such as m2, and prints outcomes, such as vx2', as CSV."); },
         sweepScene},
        {"solve",
         {"lesson", "for", "given", "collision", "until", "longer"},
         "SCENE --for NAME [--for ...] --given FORMULA=VALUE [--given ...]\n            [--collision N | --until T] "
         "[--longer]",
         [] { return CommandLine::tr("Finds the start values that give an outcome, and prints that scene."); },
         solveScene},
        {"task",
         {"given", "find", "working", "scene"},
         "--given NAME=VALUE [--given ...] --find NAME [--find ...]\n            [--working] [--scene OUT.carom]",
         [] { return CommandLine::tr("Works out what a task seeks from what it gives."); },
         answerTask},
        {"measure",
         {"lesson", "mass", "length-unit", "time-unit", "frame-rate"},
         "RECORDING [--mass M ...] [--length-unit cm] [--time-unit ms] [--frame-rate HZ]",
         [] { return CommandLine::tr("Finds the collisions in measured positions, and prints them as JSON."); },
         measureRecording},
        {"lessons", {}, {}, [] { return CommandLine::tr("Lists the lessons."); }, listLessons},
        {"worksheet",
         {"lesson", "output", "answers", "key", "teacher", "versions", "vary", "shuffle"},
         "SCENE --output OUT.pdf [--versions N] [--vary NAME ...] [--shuffle]\n            [--answers] [--key] "
         "[--teacher]",
         [] {
             return CommandLine::tr(
                 "Writes a worksheet; if wanted with worked solutions, a table of all answers, and a teacher's page.");
         },
         writeWorksheet},
        {"results",
         {},
         "FILE...",
         [] { return CommandLine::tr("Marks the students' files, and prints one row for each as CSV."); },
         printResults,
         true},
    };
    return all;
}

const Command* commandNamed(const QString& name)
{
    const auto found = std::ranges::find(commands(), name, &Command::name);
    return found == commands().end() ? nullptr : &*found;
}

QString helpText()
{
    QString text = CommandLine::tr("Carom, a collision lab.") + "\n\n";
    for (const Command& command : commands()) {
        text += "  carom " + (command.name + ' ' + command.usage).trimmed() + "\n      " + command.effect() + '\n';
    }
    return text + "  carom --help | --version\n\n" +
           CommandLine::tr("SCENE is a file, or --lesson ID. Every command takes --language en|de|zh_CN.") + '\n' +
           CommandLine::tr("The window also takes Qt’s own options, such as -platform, -style and -session.") + '\n' +
           CommandLine::tr(
               "Exit status: 0 done, 1 a file or scene is wrong, 2 the call is wrong, 3 the run stopped early.") +
           '\n';
}

} // namespace carom
