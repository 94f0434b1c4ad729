#include "ui/shell/classroom/HandInDialog.h"

#include "ui/widgets/FormGrid.h"
#include "ui/widgets/Widgets.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace carom {

HandInDialog::HandInDialog(const Document& document, const std::function<void()>& changeName, QWidget* parent)
    : QDialog(parent), m_document(document), m_name(new QLineEdit(document.work().name)),
      m_finding(makeTextBox("finding", 4))
{
    setWindowTitle(tr("Hand in"));
    m_name->setObjectName("handInName");
    m_name->setMaxLength(longestStudentName);
    m_name->setAccessibleName(tr("Your name"));
    m_name->setReadOnly(!m_name->text().isEmpty() && document.isBegun());
    m_finding->setPlainText(document.work().finding);
    auto* change = new QPushButton(tr("Change…"));
    change->setObjectName("changeName");
    change->setAutoDefault(false);
    connect(change, &QPushButton::clicked, this, [this, changeName] {
        const bool isUntouched = m_finding->toPlainText() == m_document.work().finding;
        changeName();
        m_name->setText(m_document.work().name);
        m_name->setReadOnly(m_document.isBegun());
        if (isUntouched) {
            m_finding->setPlainText(m_document.work().finding);
        }
    });
    auto* nameRow = new QWidget;
    layOutRow(nameRow, {m_name, change});
    change->setVisible(m_name->isReadOnly());
    nameRow->setFocusProxy(m_name);
    QLabel* note = makeParagraph(
        {}, tr("Your answers, trials and plot are saved with this in one file. Give it to your teacher."));
    QDialogButtonBox* buttons = makeDialogButtons(*this, QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    const auto allowSaving = [this, save = buttons->button(QDialogButtonBox::Save)] {
        save->setEnabled(!m_name->text().trimmed().isEmpty());
    };
    connect(m_name, &QLineEdit::textChanged, this, allowSaving);
    allowSaving();

    auto* form = new FormGrid(this);
    form->addRow(tr("Your name"), nameRow);
    form->addRow(tr("What did you find?"), m_finding);
    form->addRow(note);
    form->addRow(buttons);
    if (m_name->isReadOnly()) {
        m_finding->setFocus();
    }
    resizeToFit(*this, {600, 240});
}

StudentWork HandInDialog::work() const
{
    return {m_name->text().simplified(), m_document.work().responses, m_finding->toPlainText().trimmed()};
}

} // namespace carom
