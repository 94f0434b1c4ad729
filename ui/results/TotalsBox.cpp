#include "ui/results/TotalsBox.h"

#include "core/text/Formatting.h"
#include "core/text/Quantity.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/widgets/Refresher.h"

#include <QBoxLayout>
#include <QLabel>

namespace carom {

TotalsBox::TotalsBox(Lab& lab)
    : m_lab(lab), m_layout(new QBoxLayout(QBoxLayout::LeftToRight, this)), m_title(new QLabel), m_values(new QLabel)
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_title->setForegroundRole(QPalette::PlaceholderText);
    m_values->setObjectName("totals");
    m_values->setTextFormat(Qt::RichText);
    m_values->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_layout->setContentsMargins(8, 2, 4, 2);
    m_layout->addWidget(m_title);
    m_layout->addWidget(m_values, 1);
    new Refresher(this, lab, [this] { refresh(); });
}

void TotalsBox::setLarge(bool large)
{
    m_large = large;
    refresh();
}

void TotalsBox::refresh()
{
    const Totals& totals = m_lab.playback().seenFrame().totals;
    const auto [momentum, energy] =
        momentumAndEnergy(m_lab.playback().scales(), m_lab.scene().track, totals.momentum, totals.kineticEnergy);
    m_layout->setDirection(m_large ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_layout->setSpacing(m_large ? 0 : 12);
    m_title->setText(m_lab.playback().viewpoint().isLab() ? allBallsName() : tr("All balls, from the\ncentre of mass"));
    m_values->setFont(PaintStyle(*this).scaledFont(m_large ? 4.0 / 3 : 1));
    // The totals would give away the answer to a prediction.
    m_values->setText(m_lab.lesson().hidesResults() ? "<i>p</i> = ?<br>" + kineticEnergySymbol() + " = ?"
                                                    : momentum + "<br>" + energy);
}

} // namespace carom
