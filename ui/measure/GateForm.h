#pragma once

#include "core/model/Lab.h"
#include "ui/widgets/NumberField.h"

class QComboBox;
class QGridLayout;
class QLabel;

namespace carom {

/// The table for light gates, with one row for each run. Typing in a row shows that run.
class GateForm : public QWidget {
    Q_OBJECT

public:
    explicit GateForm(Lab& lab);

    void refresh();
    /// Hands the keys to the first empty field of the run that is shown, if any.
    void focusEmptyField();

private:
    /// The two masses, and then the four readings.
    static constexpr std::size_t columns = 6;

    void addRow();
    void addRun();
    QString take(std::size_t row, std::size_t column, double value);
    void showRun(std::size_t row);

    Lab& m_lab;
    QComboBox* m_kind;
    NumberField* m_flag;
    QGridLayout* m_grid;
    QWidget* m_add;
    bool m_asksForFlag = false;
    std::array<QLabel*, columns> m_headings{};
    std::vector<std::pair<QLabel*, std::array<NumberField*, columns>>> m_rows;
};

} // namespace carom
