#include "ui/shell/files/ExportActions.h"

#include "core/io/Files.h"
#include "core/io/tables/RunExport.h"
#include "core/text/numbers/DisplayUnit.h"
#include "core/timeline/SimulationChoice.h"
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

} // namespace

ExportActions::ExportActions(Lab& lab, SceneSaver& saver, Translation& translation, const ResultTabs& results,
                             QWidget* window)
    : m_lab(lab), m_saver(saver), m_translation(translation), m_results(results), m_window(window),
      m_worksheet(makeAction(window, {"worksheet", LIVE_TR("Worksheet…"), {}, {QKeySequence::Print}},
                             [this] { saveWorksheet(); })),
      m_classResults(makeAction(window, {"classResults", LIVE_TR("The class's results…")},
                                [this] { ClassResultsDialog::showFor({}, m_saver.folder(), m_window); }))
{
    const auto copy = [](const Picture& picture) { QApplication::clipboard()->setImage(picture.image()); };
    m_menu = makeMenu(
        window, LIVE_TR("E&xport"),
        {makeAction(window, {"exportSamples", LIVE_TR("Every frame so far, as a table…")}, [this] { saveTable(true); }),
         makeAction(window, {"exportCollisions", LIVE_TR("Every collision so far, as a table…")},
                    [this] { saveTable(false); }),
         nullptr, makeAction(window, {"exportArena", LIVE_TR("The arena as a picture…")}, [this] { save(arena()); }),
         makeAction(window, {"exportCharts", LIVE_TR("The charts as a picture…")}, [this] { save(charts()); }), nullptr,
         makeAction(window, {"copyArena", LIVE_TR("The arena to the clipboard")}, [this, copy] { copy(arena()); }),
         makeAction(window, {"copyCharts", LIVE_TR("The charts to the clipboard")}, [this, copy] { copy(charts()); })});
    connect(m_menu, &QMenu::aboutToShow, this, [window] { confirmTyping(*window); });
    // Tables and charts would give a hidden value away.
    connect(&lab.guide(), &LessonGuide::phaseChanged, this,
            [this] { m_menu->menuAction()->setEnabled(!m_lab.lesson().hidesValues()); });
}

Picture ExportActions::arena() const
{
    return arenaPicture(m_lab, {900, 600});
}

Picture ExportActions::charts() const
{
    // On A4 at full width, the text has about 8 pt. A gas has its histograms side by side.
    const Page page = m_results.page();
    return chartsPicture(m_lab, page, page == Page::Gas ? QSize(960, 400) : QSize(720, 760));
}

void ExportActions::save(const Picture& picture)
{
    m_lab.player().pause();
    const QString path = m_saver.askForPath(tr("Save the picture"), {"PNG (*.png)", "SVG (*.svg)", "PDF (*.pdf)"});
    if (!path.isEmpty()) {
        tryToSave(m_window, path, [&] {
            savePicture(picture, path);
            m_saver.announceSaved(path);
        });
    }
}

void ExportActions::saveTable(bool samples)
{
    const Playback& playback = m_lab.playback();
    m_lab.player().pause();
    // Before any run, "so far" would be nothing; the slider's length is the likely wish.
    const double until = playback.horizon() > 0 ? playback.horizon() : playback.span();
    const QString title = tr("Save the table from 0 to %1").arg(unitIn(m_lab.scene(), Dimension::Time).reading(until));
    const QString path = m_saver.askForPath(title, {"CSV (*.csv)"});
    if (path.isEmpty()) {
        return;
    }
    const ExportRequest request{until, samples ? path : QString(), m_lab.seeker().frameLength(),
                                samples ? QString() : path, spreadsheetDialect()};
    const ScenePointer scene = std::make_shared<const Scene>(m_lab.scene());
    tryToSave(m_window, path, [&] {
        const auto simulation = simulationFor(scene);
        bool isWritten = false;
        withProgress(m_window, title, [&](const ReportProgress& report) {
            isWritten = exportRun(*scene, *simulation, request, report);
        });
        if (isWritten) {
            m_saver.announceSaved(path);
        }
        announce(m_lab, simulation->stopReason());
    });
}

void ExportActions::saveWorksheet()
{
    confirmTyping(*m_window);
    m_lab.player().pause();
    const Revision revision = m_lab.document().revision();
    WorksheetDialog dialog(revision.scene, revision.lesson, m_translation, m_window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    // A teacher's own lesson keeps the ticks, so that its versions can be printed again.
    if (revision.lesson && revision.lesson->id.isEmpty() && dialog.lesson() != lessonToPrint(revision.lesson)) {
        m_lab.setLesson(std::make_shared<const Lesson>(dialog.lesson()));
    }
    const QString path = m_saver.askForPath(tr("Save the worksheet"), {"PDF (*.pdf)"});
    if (!path.isEmpty()) {
        tryToSave(m_window, path, [&] {
            drawWithProgress(m_window, tr("Save the worksheet"), [&](const ReportProgress& report) {
                if (const auto file = dialog.pdf(report)) {
                    writeFile(path, file->pdf);
                    emit m_lab.offerMade([path, pages = file->lastPages] { return describePages(path, pages); },
                                         LIVE_TR("Open it to print"),
                                         [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
                }
            });
        });
    }
}

} // namespace carom
