#include "ui/shell/ExportActions.h"

#include "core/io/Files.h"
#include "ui/common/Actions.h"
#include "ui/shell/FileDialogs.h"
#include "ui/shell/WorksheetDialog.h"

#include <QScopeGuard>

namespace carom {

ExportActions::ExportActions(Lab& lab, const FileActions& files, Translation& translation, QWidget* window)
    : m_lab(lab), m_files(files), m_translation(translation), m_window(window),
      m_worksheet(makeAction(window, {"worksheet", LIVE_TR("Worksheet…"), {}, {QKeySequence::Print}},
                             [this] { saveWorksheet(); }))
{
}

void ExportActions::saveWorksheet()
{
    WorksheetDialog dialog(m_window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString path = askWhereToSave(m_window, tr("Save the worksheet"), m_files.folder(), {"PDF (*.pdf)"});
    if (!path.isEmpty()) {
        tryToSave(m_window, path, [&] {
            const auto switchBack = qScopeGuard([this, own = currentLanguage()] { m_translation.switchTo(own); });
            m_translation.switchTo(dialog.language());
            writeFile(path, worksheetPdf(m_lab.scene(), m_lab.document().revision().lesson, dialog.options()));
        });
    }
}

} // namespace carom
