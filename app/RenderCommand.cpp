#include "app/Commands.h"
#include "core/text/ProblemText.h"
#include "ui/drawing/Theme.h"
#include "ui/print/Pictures.h"

#include <QCoreApplication>
#include <QPainter>

namespace carom {

ExitStatus renderScene(const CommandLine& call)
{
    const double time = call.number("at", 0, limits::maxTime);
    const QString path = call.text("output");
    if (pictureFormatOf(path).isEmpty()) {
        throw UsageError(CommandLine::tr("--output must end in .png, .svg or .pdf."));
    }
    call.checkOutputs({"output"});
    const LoadedScene loaded = call.scene();
    applyTheme();
    Lab lab;
    lab.open(loaded.scene);
    if (loaded.lesson) {
        lab.takeViewOf(*loaded.lesson);
    }
    lab.seeker().seek(time);
    while (lab.playback().isSeeking()) {
        QCoreApplication::processEvents();
    }

    const Picture arena = arenaPicture(lab, {1200, 660});
    const Picture whole{{1200, 900}, [&](QPainter& painter) {
                            arena.paint(painter);
                            painter.translate(0, arena.size.height());
                            chartsPicture(lab, Page::Charts, {1200, 240}).paint(painter);
                        }};
    concerning(path, [&] { savePicture(whole, path); });
    if (const auto& reason = lab.playback().stopReason()) {
        complain(call.sceneName() + ": " + describe(*reason));
        return ExitStatus::StoppedEarly;
    }
    return ExitStatus::Done;
}

} // namespace carom
