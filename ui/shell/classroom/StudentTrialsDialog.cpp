#include "ui/shell/classroom/StudentTrialsDialog.h"

#include "core/study/ValueChoices.h"
#include "ui/trials/TrialsPage.h"
#include "ui/widgets/Widgets.h"

#include <QAction>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace carom {

namespace {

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

StudentTrialsDialog::StudentTrialsDialog(const LoadedScene& handedIn, const QString& fileName, QWidget* parent)
    : QDialog(parent), m_trials(new TrialsPage(m_lab, TrialsPage::Use::Reading))
{
    setWindowTitle(handedIn.work.name.isEmpty() ? fileName : handedIn.work.name);
    // The last trial as the present run, or the file's scene would add a row that the student never saw.
    const std::vector<Trial>& rows = handedIn.trials.rows;
    m_lab.open(rows.empty() ? handedIn.scene : *rows.back().scene, {}, {}, handedIn.trials);
    QPlainTextEdit* finding = makeTextBox("finding", 3);
    finding->setReadOnly(true);
    finding->setAccessibleName(tr("Finding"));
    finding->setPlaceholderText(tr("The student wrote no finding."));
    finding->setPlainText(handedIn.work.finding);
    QLabel* note = makeParagraph("constants", constantsIn(m_lab.scene(), rows) +
                                                  tr("Nothing that you do here changes the student’s file."));
    QDialogButtonBox* buttons = makeDialogButtons(*this, QDialogButtonBox::Close);
    buttons->addButton(tr("Next student"), QDialogButtonBox::AcceptRole)->setDefault(true);
    layOutPage(this, {finding, {m_trials, 1}, note, buttons});
    resizeToFit(*this, {1100, 560});
}

StudentTrialsDialog::~StudentTrialsDialog()
{
    delete m_trials; // It refers to the lab.
}

} // namespace carom
