#include "ui/shell/files/RecoveryDialog.h"

#include "ui/widgets/Messages.h"
#include "ui/widgets/Widgets.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace carom {

RecoveryDialog::RecoveryDialog(std::vector<Leftover> leftovers, QWidget* parent)
    : QDialog(parent), m_leftovers(std::move(leftovers)), m_list(new QListWidget)
{
    setWindowTitle(tr("Recover unsaved work"));
    QLabel* note = makeParagraph({}, tr("Choose your own work. That of others is kept for them."));
    m_list->setObjectName("leftovers");
    m_list->setAccessibleName(windowTitle());
    m_list->setWordWrap(true);
    for (const Leftover& leftover : m_leftovers) {
        const QString nameless = leftover.hasOnlyHands ? tr("Counted hands") : tr("Without a name");
        QStringList parts{leftover.student.isEmpty() ? nameless : leftover.student, leftover.title,
                          QLocale().toString(leftover.time, QLocale::ShortFormat)};
        parts.removeAll(QString());
        m_list->addItem(parts.join("  ·  "));
    }
    QDialogButtonBox* buttons =
        makeDialogButtons(*this, QDialogButtonBox::Open | QDialogButtonBox::Discard | QDialogButtonBox::Cancel);
    connect(buttons->button(QDialogButtonBox::Discard), &QPushButton::clicked, this, &RecoveryDialog::discardChosen);
    const auto allowChoices = [this, buttons] {
        for (const auto button : {QDialogButtonBox::Open, QDialogButtonBox::Discard}) {
            buttons->button(button)->setEnabled(!m_list->selectedItems().isEmpty());
        }
    };
    connect(m_list, &QListWidget::itemSelectionChanged, this, allowChoices);
    connect(m_list, &QListWidget::itemDoubleClicked, buttons->button(QDialogButtonBox::Open), &QPushButton::click);
    allowChoices();

    layOutPage(this, {note, m_list, buttons});
    resizeToFit(*this, {560, 260});
}

const Leftover& RecoveryDialog::chosen() const
{
    return m_leftovers.at(static_cast<std::size_t>(m_list->row(m_list->selectedItems().at(0))));
}

void RecoveryDialog::discardChosen()
{
    const QListWidgetItem* item = m_list->selectedItems().at(0);
    if (!ask(this, tr("This work will be lost for good:"), item->text(), tr("Discard it"))) {
        return;
    }
    Recovery::discard(chosen().stem);
    m_leftovers.erase(m_leftovers.begin() + m_list->row(item));
    delete item;
    m_list->clearSelection();
    if (m_leftovers.empty()) {
        reject();
    }
}

} // namespace carom
