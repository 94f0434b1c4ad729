#include "app/Commands.h"
#include "core/text/ProblemText.h"
#include "ui/charts/ChartPages.h"
#include "ui/common/Theme.h"
#include "ui/print/Pictures.h"

#include <QPainter>
#include <QWidget>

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
    lab.playback().seek(time);
    const std::unique_ptr<QWidget> charts(makeConservationPage(lab));
    charts->setAttribute(Qt::WA_DontShowOnScreen);
    charts->resize(1200, 240);
    charts->show();
    for (int round = 0; round < 2 || lab.playback().isSeeking(); ++round) {
        QCoreApplication::processEvents();
    }

    const Picture arena = arenaPicture(lab, {1200, 660});
    const Picture whole{{1200, 900}, [&](QPainter& painter) {
                            arena.paint(painter);
                            painter.translate(0, arena.size.height());
                            widgetPicture(*charts).paint(painter);
                        }};
    concerning(path, [&] { savePicture(whole, path); });
    if (const auto& reason = lab.playback().stopReason()) {
        complain(call.sceneName() + ": " + describe(*reason));
        return ExitStatus::StoppedEarly;
    }
    return ExitStatus::Done;
}

} // namespace carom
