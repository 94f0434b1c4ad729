#include "app/Commands.h"
#include "core/io/BuiltInLessons.h"
#include "core/io/Files.h"
#include "core/io/results/ResultsReader.h"
#include "core/io/results/ResultsTable.h"
#include "core/text/ProblemText.h"
#include "ui/print/Worksheet.h"

namespace carom {

namespace {

QString describeTicks(const Versions& versions)
{
    QStringList names;
    for (const VersionValue& value : versions.values) {
        names << value.names.front();
    }
    return CommandLine::tr("--vary ticks one of: %1.").arg((names << ticks::ratios << ticks::all).join(", "));
}

void checkTicks(const Versions& versions)
{
    for (const QString& name : versions.lesson.ticked) {
        const auto hasIt = [&](const VersionValue& value) { return value.names.contains(name); };
        if (name != ticks::all && name != ticks::ratios && std::ranges::none_of(versions.values, hasIt)) {
            throw UsageError(CommandLine::tr("Versions cannot change “%1”.").arg(name) + ' ' + describeTicks(versions));
        }
    }
}

} // namespace

ExitStatus listLessons(const CommandLine& /*call*/)
{
    for (const QString& id : lessonIds()) {
        print((id.leftJustified(23) + ' ' + builtInLesson(id).lesson->title.text() + '\n').toUtf8());
    }
    return ExitStatus::Done;
}

ExitStatus writeWorksheet(const CommandLine& call)
{
    const QString path = call.text("output");
    const int count = call.has("versions") ? call.wholeNumber("versions", 1, mostVariants) : 1;
    std::set parts{SheetPart::Questions};
    for (const auto& [part, isWanted] : {std::pair(SheetPart::Solutions, call.has("answers")),
                                         {SheetPart::Key, call.has("key") || (call.has("answers") && count > 1)},
                                         {SheetPart::Teacher, call.has("teacher")}}) {
        if (isWanted) {
            parts.insert(part);
        }
    }
    call.checkOutputs({"output"});
    const LoadedScene loaded = call.scene();
    Lesson lesson = lessonToPrint(loaded.lesson);
    lesson.ticked = call.has("vary") ? call.texts("vary") : lesson.ticked;
    lesson.shuffles = lesson.shuffles || call.has("shuffle");
    const auto found = versionsOf(loaded.scene, lesson, count);
    if (const auto* problem = std::get_if<Problem>(&found)) {
        throw FileError(call.sceneName() + ": " + describe(*problem));
    }
    const auto& versions = std::get<Versions>(found);
    if (call.has("vary")) {
        checkTicks(versions);
    }
    if (const QString variation = describeVariation(versions); !variation.isEmpty()) {
        print((variation + '\n').toUtf8());
    }
    if (const QString shortfall = describeShortfall(versions); !shortfall.isEmpty()) {
        const bool lacksTicks = std::ranges::none_of(versions.values, &VersionValue::mayVary);
        complain(call.sceneName() + ": " + shortfall + (lacksTicks ? ' ' + describeTicks(versions) : QString()));
    }
    concerning(path, [&] {
        if (const auto file = worksheetPdf(versions, parts, [](double) { return true; })) {
            writeFile(path, file->pdf);
        }
    });
    return ExitStatus::Done;
}

ExitStatus printResults(const CommandLine& call)
{
    const ClassResults results = readResults(call.files()).value_or(ClassResults());
    for (const LeftOutFile& file : results.leftOut) {
        complain(file.file + ": " + file.cause);
    }
    if (!results.students.empty()) {
        print(resultsToCsv(results, CsvDialect::Plain));
    }
    return std::ranges::any_of(results.leftOut, &LeftOutFile::isFault) ? ExitStatus::BadFile : ExitStatus::Done;
}

} // namespace carom
