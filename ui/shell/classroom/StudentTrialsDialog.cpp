#include "ui/shell/classroom/StudentTrialsDialog.h"

#include "core/measure/MeasurementEdits.h"
#include "core/study/ValueChoices.h"
#include "ui/measure/MeasuredPanel.h"
#include "ui/trials/TrialsPage.h"
#include "ui/widgets/ProgressDialog.h"
#include "ui/widgets/Widgets.h"

#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace carom {

namespace {

struct StudentTrialsDialog {
    Q_DECLARE_TR_FUNCTIONS(carom::StudentTrialsDialog)
};

/// The main start values that the table leaves out, since they are the same in all trials.
QString constantsIn(const Scene& scene, const std::vector<Trial>& trials)
{
    QString text;
    for (const char16_t* formula : {u"m1", u"m2", u"vx1", u"vx2", u"e", u"k"}) {
        const std::optional<ValueName> name = ValueName::parse(formula);
        if (name && name->existsIn(scene) && std::isfinite(name->atStartOf(scene)) &&
            std::ranges::all_of(
                trials, [&](const Trial& trial) { return name->atStartOf(*trial.scene) == name->atStartOf(scene); })) {
            text += equationFor(*name, name->atStartOf(scene), scene) + "  ·  ";
        }
    }
    return text;
}

} // namespace

bool showStudentTrials(const LoadedScene& handedIn, const QString& fileName, QWidget* window)
{
    Lab lab;
    QDialog dialog(window);
    EvaluationPointer measurement;
    Measurement open = handedIn.measurement ? *handedIn.measurement : Measurement();
    dropSimulated(open);
    if (!open.recordings.empty() || !open.gates.runs.empty()) {
        open.isSetAside = open.hidesResults = false;
        whileWaiting(window, StudentTrialsDialog::tr("Looking for collisions…"),
                     [&] { measurement = std::make_shared<const Evaluation>(open); });
    }
    QWidget* trials = measurement ? static_cast<QWidget*>(new MeasuredPanel(lab)) : new TrialsPage(lab);
    dialog.setWindowTitle(handedIn.work.name.isEmpty() ? fileName : handedIn.work.name);
    // The last trial as the present run, or the file's scene would add a row that the student never saw.
    const std::vector<Trial>& rows = handedIn.trials.rows;
    lab.open(rows.empty() ? handedIn.scene : *rows.back().scene, {}, {}, handedIn.trials, {}, {}, {}, measurement);
    QPlainTextEdit* finding = makeTextBox("finding", 3);
    finding->setReadOnly(true);
    finding->setAccessibleName(StudentTrialsDialog::tr("Finding"));
    finding->setPlaceholderText(StudentTrialsDialog::tr("The student wrote no finding."));
    finding->setPlainText(handedIn.work.finding);
    QLabel* note =
        makeParagraph("constants", (measurement ? QString() : constantsIn(lab.scene(), rows)) +
                                       StudentTrialsDialog::tr("Nothing that you do here changes the student’s file."));
    QDialogButtonBox* buttons = makeDialogButtons(dialog, QDialogButtonBox::Close);
    buttons->addButton(StudentTrialsDialog::tr("Next student"), QDialogButtonBox::AcceptRole)->setDefault(true);
    layOutPage(&dialog, {finding, {trials, 1}, note, buttons});
    resizeToFit(dialog, measurement ? QSize(800, 860) : QSize(1100, 560));
    return dialog.exec() == QDialog::Accepted;
}

} // namespace carom
