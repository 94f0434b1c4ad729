#include "ui/shell/files/ExportActions.h"

#include "core/io/Files.h"
#include "core/io/results/ResultsTable.h"
#include "core/io/tables/RunExport.h"
#include "core/text/numbers/DisplayUnit.h"
#include "ui/print/LabReport.h"
#include "ui/print/Pictures.h"
#include "ui/shell/classroom/ClassResultsDialog.h"
#include "ui/shell/classroom/WorksheetDialog.h"
#include "ui/shell/files/FileDialogs.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/ProgressDialog.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QFileInfo>
#include <QMenu>

namespace carom {

namespace {

/// Says which pages hold what, so that nobody hands out the solutions.
QString describePages(const QString& path, const std::map<SheetPart, int>& lastPages)
{
    const QStringList names{ExportActions::tr("sheets: %1"), ExportActions::tr("solutions: %1"),
                            ExportActions::tr("all answers: %1"), ExportActions::tr("notes for the teacher: %1")};
    QStringList parts;
    for (int first = 1; const auto& [part, last] : lastPages) {
        const QString from = first < last ? QString::number(first) + "–" : QString();
        parts << names.at(static_cast<int>(part)).arg(from + QString::number(last));
        first = last + 1;
    }
    return ExportActions::tr("“%1” was saved. Pages with %2.").arg(QFileInfo(path).fileName(), parts.join("; "));
}

void exportPicture(const Picture& picture, Lab& lab, SceneSaver& saver, QWidget* window)
{
    lab.player().pause();
    const QString path =
        saver.askForPath(ExportActions::tr("Save the picture"), {"PNG (*.png)", "SVG (*.svg)", "PDF (*.pdf)"});
    tryToSave(window, path, [&] {
        savePicture(picture, path);
        saver.announceSaved(path);
    });
}

void exportTable(bool samples, Lab& lab, SceneSaver& saver, QWidget* window)
{
    const Playback& playback = lab.playback();
    lab.player().pause();
    // Before any run, "so far" would be nothing; the slider's length is the likely wish.
    const double until = playback.horizon() > 0 ? playback.horizon() : playback.span();
    const QString title =
        ExportActions::tr("Save the table from 0 to %1").arg(unitIn(lab.scene(), Dimension::Time).reading(until));
    const QString path = saver.askForPath(title, {"CSV (*.csv)"});
    if (path.isEmpty()) {
        return;
    }
    const ExportRequest request{until, samples ? path : QString(), lab.seeker().frameLength(),
                                samples ? QString() : path, spreadsheetDialect()};
    tryToSave(window, path, [&] {
        ChangingSimulation simulation(lab.startScene(), lab.changes());
        bool isWritten = false;
        withProgress(window, title,
                     [&](const ReportProgress& report) { isWritten = exportRun(simulation, request, report); });
        if (isWritten) {
            saver.announceSaved(path);
        }
        announce(lab, simulation.stopReason());
    });
}

void exportWorksheet(Lab& lab, SceneSaver& saver, Translation& translation, QWidget* window)
{
    confirmTyping(*window);
    lab.player().pause();
    const Revision revision = lab.document().revision();
    WorksheetDialog dialog(revision.scene, revision.lesson, translation, window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    // A teacher's own lesson keeps the ticks, so that its versions can be printed again.
    if (revision.lesson && revision.lesson->id.isEmpty() && dialog.lesson() != lessonToPrint(revision.lesson)) {
        lab.setLesson(std::make_shared<const Lesson>(dialog.lesson()));
    }
    const QString path = saver.askForPath(ExportActions::tr("Save the worksheet"), {"PDF (*.pdf)"});
    tryToSave(window, path, [&] {
        drawWithProgress(window, ExportActions::tr("Save the worksheet"), [&](const ReportProgress& report) {
            if (const auto file = dialog.pdf(report)) {
                writeFile(path, file->pdf);
                emit lab.offerMade([path, pages = file->lastPages] { return describePages(path, pages); },
                                   [] { return ExportActions::tr("Open it to print"); },
                                   [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
            }
        });
    });
}

void exportRuns(const Lab& lab, SceneSaver& saver, QWidget* window)
{
    const QString path = saver.askForPath(ExportActions::tr("Save the table"), {"CSV (*.csv)"});
    tryToSave(window, path, [&] {
        writeFile(path, runsToCsv(runPointsOf(lab.measured().evaluation()), spreadsheetDialect()));
        saver.announceSaved(path);
    });
}

void exportLabReport(Lab& lab, SceneSaver& saver, QWidget* window)
{
    confirmTyping(*window);
    lab.player().pause();
    const QString path = saver.askForPath(ExportActions::tr("Save the lab report"), {"PDF (*.pdf)"});
    tryToSave(window, path, [&] {
        savePicture(labReport(lab), path);
        emit lab.offerMade([name = QFileInfo(path).fileName()] { return SceneSaver::tr("“%1” was saved.").arg(name); },
                           [] { return ExportActions::tr("Open it to print"); },
                           [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
    });
}

} // namespace

ExportActions::ExportActions(Lab& lab, SceneSaver& saver, Translation& translation, const ResultTabs& results,
                             QWidget* window)
{
    worksheet = makeAction(window, {"worksheet", LIVE_TR("Worksheet…"), {}, {QKeySequence::Print}}, [&, this, window] {
        // What there is to print of a measurement is its report.
        lab.measured().isShown() && !lab.document().revision().lesson
            ? labReport->trigger()
            : exportWorksheet(lab, saver, translation, window);
    });
    classResults = makeAction(window, {"classResults", LIVE_TR("The class's results…")},
                              [&saver, window] { ClassResultsDialog::showFor({}, saver.folder(), window); });

    labReport =
        makeAction(window, {"labReport", LIVE_TR("Lab report…")}, [&, window] { exportLabReport(lab, saver, window); });
    QAction* runs = makeAction(window, {"exportRuns", LIVE_TR("All measured runs, as a table…")},
                               [&, window] { exportRuns(lab, saver, window); });
    const auto offerReport = [&lab, report = labReport, runs] {
        const MeasuredView& measured = lab.measured();
        report->setEnabled(measured.isShown() && measured.hasContent());
        runs->setEnabled(measured.isShown() && measured.knowsMasses() && !measured.measurement().hidesResults);
    };
    QObject::connect(&lab, &Lab::measuredChanged, labReport, offerReport);
    offerReport();

    const auto arena = [&lab] { return arenaPicture(lab, {900, 600}); };
    // On A4 at full width, the text has about 8 pt. A gas has its histograms side by side.
    const auto charts = [&lab, &results] {
        const Page page = lab.measured().isShown() ? Page::Measured : results.page();
        return chartsPicture(lab, page, page == Page::Gas ? QSize(960, 400) : QSize(720, 760));
    };
    const auto table = [&, window](bool samples) { exportTable(samples, lab, saver, window); };
    const auto save = [&, window](const Picture& picture) { exportPicture(picture, lab, saver, window); };
    const auto copy = [](const Picture& picture) { QApplication::clipboard()->setImage(picture.image()); };
    menu = makeMenu(
        window, LIVE_TR("E&xport"),
        {makeAction(window, {"exportSamples", LIVE_TR("Every frame so far, as a table…")}, [=] { table(true); }),
         makeAction(window, {"exportCollisions", LIVE_TR("Every collision so far, as a table…")},
                    [=] { table(false); }),
         nullptr, makeAction(window, {"exportArena", LIVE_TR("The arena as a picture…")}, [=] { save(arena()); }),
         makeAction(window, {"exportCharts", LIVE_TR("The charts as a picture…")}, [=] { save(charts()); }), nullptr,
         labReport, runs, nullptr,
         makeAction(window, {"copyArena", LIVE_TR("The arena to the clipboard")}, [=] { copy(arena()); }),
         makeAction(window, {"copyCharts", LIVE_TR("The charts to the clipboard")}, [=] { copy(charts()); })});
    QObject::connect(menu, &QMenu::aboutToShow, menu, [window] { confirmTyping(*window); });
    // Tables and charts would give a hidden value away.
    QObject::connect(&lab.guide(), &LessonGuide::phaseChanged, menu,
                     [&lab, entry = menu->menuAction()] { entry->setEnabled(!lab.lesson().hidesValues()); });
}

} // namespace carom
