#include "ui/editors/EditDialog.h"

#include "core/text/ProblemText.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/editors/EditControls.h"
#include "ui/widgets/Widgets.h"

#include <QScreen>

namespace carom {

EditDialog::EditDialog(Lab& lab, QWidget* parent, Text title)
    : QDialog(parent), m_lab(lab), m_title(std::move(title)), m_form(new FormGrid),
      m_refusal(makeParagraph({}, {}, QPalette::BrightText))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(m_title());

    m_refusal->setMinimumSize(fontMetrics().averageCharWidth() * 50, 2 * fontMetrics().lineSpacing());
    auto* buttons = makeDialogButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    if (fingerHeight(*this, 0) > 0) {
        // Rows that fit a finger may not fit the screen.
        auto* rows = new QWidget;
        rows->setLayout(m_form);
        column->addWidget(scrolling(rows), 1);
        resize(screen()->availableSize() * 0.9);
    } else {
        column->setSizeConstraint(QLayout::SetFixedSize);
        column->addLayout(m_form);
    }
    column->addWidget(m_refusal);
    column->addWidget(buttons);
}

NumberField* EditDialog::addNumber(const QString& id, const Text& name, const DisplayUnit& unit, double value,
                                   const NumberField::Accept& check)
{
    const Dimension dimension = unit.dimension();
    auto* field = new NumberField(id, name, dimension == Dimension::None ? unit : unitIn(m_lab.scene(), dimension));
    field->setAccept([field, check](double typed) {
        QString refusal = check(typed);
        if (refusal.isEmpty()) {
            field->showValue(typed);
        }
        return refusal;
    });
    m_fields.push_back(field);
    field->showValue(value);
    m_form->addRow(name(), field);
    if (m_fields.size() == 1) {
        field->setFocus();
        field->selectAll();
    }
    return field;
}

QString EditDialog::positive(double value)
{
    return value > 0 ? QString() : tr("This must be more than 0.");
}

QString EditDialog::validSpeed(double value)
{
    return value >= 0 ? QString() : tr("A speed cannot be negative.");
}

void EditDialog::accept()
{
    if (!std::ranges::all_of(m_fields, &NumberField::confirm)) {
        return;
    }
    Edit whole = m_edit();
    for (const NumberField* field : m_fields) {
        whole = field->unit().dimension() == Dimension::None ? whole : field->keepingUnit(whole);
    }
    if (m_replacesBalls) { // The arena and the rules stay as they are now.
        whole = edits::inTurn({edits::replaceScene(m_lab.editedScene()), whole});
    }
    if (const auto problem = m_replacesBalls ? m_lab.editStart(m_title, whole) : m_lab.edit(m_title, whole)) {
        m_refusal->setText(describe(*problem));
    } else {
        QDialog::accept();
    }
}

} // namespace carom
