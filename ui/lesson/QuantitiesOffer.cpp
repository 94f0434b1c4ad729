#include "ui/lesson/QuantitiesOffer.h"

#include "ui/widgets/Widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace carom {

QuantitiesOffer::QuantitiesOffer() : m_changes(makeParagraph("typedValues"))
{
    setObjectName("quantitiesOffer");
    QLabel* reason = makeParagraph({});
    reason->setText(tr("As quantities, these typed numbers would follow the scene and could change between the "
                       "versions of a worksheet:"));
    QFont bold;
    bold.setBold(true);
    m_changes->setFont(bold);
    auto* grid = new QGridLayout(this);
    grid->addWidget(reason, 0, 0);
    grid->addWidget(m_changes, 1, 0);
    grid->setColumnStretch(0, 1);
    const auto addButton = [&](const char* id, const QString& text, void (QuantitiesOffer::*signal)()) {
        auto* button = new QPushButton(text);
        button->setObjectName(id);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, signal);
        grid->addWidget(button, 0, grid->columnCount(), 2, 1);
    };
    addButton("makeQuantities", tr("Make them quantities"), &QuantitiesOffer::accepted);
    addButton("keepTyped", tr("Keep as typed"), &QuantitiesOffer::declined);
    hide();
}

void QuantitiesOffer::offer(const QStringList& changes)
{
    constexpr qsizetype mostShown = 12;
    m_changes->setText(changes.mid(0, mostShown).join(";  ") + (changes.size() > mostShown ? " …" : ""));
    setVisible(!changes.isEmpty());
}

} // namespace carom
