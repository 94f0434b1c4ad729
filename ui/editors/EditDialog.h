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
    void accept() override;

protected:
    /// Says why a value will not do; empty if it will.
    using Check = std::function<QString(double)>;

    /// The title also names the undo step.
    EditDialog(Lab& lab, QWidget* parent, Text title);

    virtual Edit edit() const = 0;
    Lab& lab() { return m_lab; }
    FormGrid& form() { return *m_form; }
    /// The field keeps `value` up to date, which must be a member of the dialog. A value with a dimension is shown in
    /// the document's unit, and a unit that is typed with it becomes the document's.
    NumberField* addNumber(const QString& id, const Text& name, const DisplayUnit& unit, double& value,
                           const Check& check);

    static QString positive(double value);
    static QString validSpeed(double value);
    static Check wholeNumber(int least, int most);

private:
    Lab& m_lab;
    Text m_title;
    FormGrid* m_form;
    QLabel* m_refusal;
    std::vector<NumberField*> m_fields;
};

} // namespace carom
