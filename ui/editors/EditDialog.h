#pragma once

#include "core/model/Lab.h"
#include "ui/widgets/FormGrid.h"
#include "ui/widgets/NumberField.h"

#include <QDialog>
#include <QLabel>

namespace carom {

/// A form whose OK makes one edit, and which stays open to explain a refusal. It deletes itself when closed.
class EditDialog : public QDialog {
    Q_OBJECT

public:
    /// Scatters some more balls among those that are there.
    static EditDialog* forRandomBalls(Lab& lab, QWidget* parent);
    /// Fills the arena with a gas. Number, radius and packing depend on each other, so the user gives two of them.
    static EditDialog* forGas(Lab& lab, QWidget* parent);

    void accept() override;

private:
    /// The title also names the undo step.
    EditDialog(Lab& lab, QWidget* parent, Text title);

    /// A value with a dimension is shown in the document's unit, and a unit that is typed with it becomes the
    /// document's.
    NumberField* addNumber(const QString& id, const Text& name, const DisplayUnit& unit, double value,
                           const NumberField::Accept& check);
    static QString positive(double value);
    static QString validSpeed(double value);

    Lab& m_lab;
    Text m_title;
    std::function<Edit()> m_edit; ///< It is asked once the fields are confirmed.
    bool m_replacesBalls = false; ///< Then it edits the start, since the run so far means nothing.
    FormGrid* m_form;
    QLabel* m_refusal;
    std::vector<NumberField*> m_fields;
};

} // namespace carom
