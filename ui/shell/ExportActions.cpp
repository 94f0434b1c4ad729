#include "ui/shell/ExportActions.h"

#include "core/io/Files.h"
#include "core/io/RunExport.h"
#include "core/text/Formatting.h"
#include "core/timeline/SimulationChoice.h"
#include "ui/print/Pictures.h"
#include "ui/shell/FileDialogs.h"
#include "ui/shell/WorksheetDialog.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/ProgressDialog.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QMenu>
#include <QScopeGuard>

namespace carom {

ExportActions::ExportActions(Lab& lab, SceneSaver& saver, Translation& translation, const ResultTabs& results,
                             QWidget* window)
    : m_lab(lab), m_saver(saver), m_translation(translation), m_results(results), m_window(window),
      m_worksheet(makeAction(window, {"worksheet", LIVE_TR("Worksheet…"), {}, {QKeySequence::Print}},
                             [this] { saveWorksheet(); }))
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
    m_lab.playback().pause();
    const QString path = m_saver.askForPath(tr("Save the picture"), {"PNG (*.png)", "SVG (*.svg)", "PDF (*.pdf)"});
    if (!path.isEmpty()) {
        tryToSave(m_window, path, [&] {
            savePicture(picture, path);
            confirm(path);
        });
    }
}

void ExportActions::saveTable(bool samples)
{
    Playback& playback = m_lab.playback();
    playback.pause();
    // Before any run, "so far" would be nothing; the slider's length is the likely wish.
    const double until = playback.horizon() > 0 ? playback.horizon() : playback.span();
    const QString title = tr("Save the table from 0 to %1").arg(withUnit(formatNumber(until), units::time));
    const QString path = m_saver.askForPath(title, {"CSV (*.csv)"});
    if (path.isEmpty()) {
        return;
    }
    const CsvDialect dialect = QLocale().decimalPoint() == "," ? CsvDialect::Semicolons : CsvDialect::Commas;
    const ExportRequest request{until, samples ? path : QString(), playback.frameLength(), samples ? QString() : path,
                                dialect};
    const ScenePointer scene = std::make_shared<const Scene>(m_lab.scene());
    tryToSave(m_window, path, [&] {
        const auto simulation = simulationFor(scene);
        bool isWritten = false;
        withProgress(m_window, title, [&](const ReportProgress& report) {
            isWritten = exportRun(*scene, *simulation, request, report);
        });
        if (isWritten) {
            confirm(path);
        }
        announce(m_lab, simulation->stopReason());
    });
}

void ExportActions::confirm(const QString& path)
{
    emit m_lab.noticeGiven([name = QFileInfo(path).fileName()] { return tr("“%1” was saved.").arg(name); });
}

void ExportActions::saveWorksheet()
{
    confirmTyping(*m_window);
    m_lab.playback().pause();
    const Revision revision = m_lab.document().revision();
    WorksheetDialog dialog(revision.lesson, m_window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString path = m_saver.askForPath(tr("Save the worksheet"), {"PDF (*.pdf)"});
    if (!path.isEmpty()) {
        tryToSave(m_window, path, [&] {
            drawWithProgress(m_window, tr("Save the worksheet"), [&](const ReportProgress& report) {
                const auto switchBack = qScopeGuard([this, own = currentLanguage()] { m_translation.switchTo(own); });
                m_translation.switchTo(dialog.language());
                if (const auto pdf = worksheetPdf(*revision.scene, revision.lesson, dialog.options(), report)) {
                    writeFile(path, *pdf);
                    confirm(path);
                }
            });
        });
    }
}

} // namespace carom
