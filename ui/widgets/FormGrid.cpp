#include "ui/widgets/FormGrid.h"

#include <QLabel>

namespace carom {

FormGrid::FormGrid(QWidget* parent) : QGridLayout(parent)
{
    setColumnStretch(1, 1);
}

void FormGrid::addRow(const QString& label, QWidget* field)
{
    const int row = rowCount();
    auto* caption = new QLabel(label);
    caption->setBuddy(field);
    addWidget(caption, row, 0);
    addWidget(field, row, 1);
}

void FormGrid::addRow(QWidget* widget)
{
    addWidget(widget, rowCount(), 0, 1, 2);
}

void FormGrid::showRow(QWidget* field, bool visible)
{
    for (int item = 0; item < count(); ++item) {
        if (auto* caption = qobject_cast<QLabel*>(itemAt(item)->widget()); caption && caption->buddy() == field) {
            caption->setVisible(visible);
        }
    }
    field->setVisible(visible);
}

} // namespace carom
