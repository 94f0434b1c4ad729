#include "ui/trials/VaryDialog.h"

#include "core/study/ValueChoices.h"
#include "core/study/ValueRange.h"
#include "ui/widgets/FormGrid.h"
#include "ui/widgets/RefusalBubble.h"
#include "ui/widgets/Widgets.h"

#include <QPushButton>

namespace carom {

VaryDialog::VaryDialog(const Lab& lab, const std::optional<ValueName>& varied, const std::optional<ValueName>& outcome,
                       QWidget* parent)
    : QDialog(parent), m_lab(lab), m_varied(new ValueBox("varied", LIVE_TR("Vary"))),
      m_outcome(new ValueBox("sweptOutcome", LIVE_TR("Plot"))),
      m_from(new NumberField("varyFrom", LIVE_TR("From"), {},
                             [this](double value) {
                                 m_from->showValue(m_sweep.from = value);
                                 return QString();
                             })),
      m_to(new NumberField("varyTo", LIVE_TR("To"), {}, [this](double value) {
          m_to->showValue(m_sweep.to = value);
          return QString();
      }))
{
    setWindowTitle(tr("Vary a value"));
    const std::vector<BallIndex> balls = lab.featuredBallsOfStart(mostBallsToChooseFrom);
    m_varied->setChoices(startValuesOf(*lab.startScene(), balls), *lab.startScene());
    m_outcome->setChoices(outcomesOf(*lab.startScene(), balls), *lab.startScene());
    for (const auto& [box, proposal] : {std::pair(m_varied, varied), std::pair(m_outcome, outcome)}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        if (proposal) {
            box->setValue(*proposal);
        }
    }
    connect(m_varied, &QComboBox::currentIndexChanged, this, &VaryDialog::proposeRange);
    proposeRange();

    QDialogButtonBox* buttons = makeDialogButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Draw the curve"));
    auto* form = new FormGrid(this);
    form->addRow(tr("Vary"), m_varied);
    form->addRow(tr("From"), m_from);
    form->addRow(tr("To"), m_to);
    form->addRow(tr("Plot"), m_outcome);
    form->addRow(buttons);
}

/// The range is wide enough for every trial.
void VaryDialog::proposeRange()
{
    if (const std::optional<ValueName> name = m_varied->value(); name && name->existsIn(*m_lab.startScene())) {
        m_sweep.varied = *name;
        std::tie(m_sweep.from, m_sweep.to) = ValueRange::of(*name, *m_lab.startScene()).toVary;
        for (const Trial& trial : m_lab.document().trials().rows) {
            m_sweep.from = std::fmin(m_sweep.from, name->atStartOf(*trial.scene));
            m_sweep.to = std::fmax(m_sweep.to, name->atStartOf(*trial.scene));
        }
        for (const auto& [field, value] : {std::pair(m_from, m_sweep.from), std::pair(m_to, m_sweep.to)}) {
            field->setUnit(unitIn(*m_lab.startScene(), name->value->dimension));
            field->showValue(value);
            field->revert();
        }
    }
}

void VaryDialog::accept()
{
    if (!m_from->confirm() || !m_to->confirm() || !m_sweep.varied.value) {
        return;
    }
    if (!canSweep(m_sweep.from, m_sweep.to)) {
        showRefusal(m_to, tr("The range needs two different ends of a sensible size."));
        return;
    }
    m_sweep.formulas = {m_outcome->currentData().toString()};
    QDialog::accept();
}

} // namespace carom
