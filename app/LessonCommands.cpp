#include "app/Commands.h"
#include "core/io/BuiltInLessons.h"
#include "core/io/Files.h"
#include "core/lesson/WorksheetVariants.h"
#include "ui/print/Worksheet.h"

namespace carom {

ExitStatus listLessons(const CommandLine& /*call*/)
{
    for (const QString& id : lessonIds()) {
        print((id.leftJustified(23) + ' ' + builtInLesson(id).lesson->title.text() + '\n').toLocal8Bit());
    }
    return ExitStatus::Done;
}

ExitStatus writeWorksheet(const CommandLine& call)
{
    const QString path = call.text("output");
    const WorksheetOptions options{call.has("answers"),
                                   call.has("versions") ? call.wholeNumber("versions", 1, mostVariants) : 1};
    call.checkOutputs({"output"});
    const LoadedScene loaded = call.scene();
    if (const QString reason = loaded.lesson ? whyVariantsCannotDiffer(*loaded.lesson) : QString();
        options.versions > 1 && !reason.isEmpty()) {
        complain(call.sceneName() + ": " + reason);
    }
    concerning(path, [&] {
        if (const auto pdf = worksheetPdf(loaded.scene, loaded.lesson, options, [](double) { return true; })) {
            writeFile(path, *pdf);
        }
    });
    return ExitStatus::Done;
}

} // namespace carom
