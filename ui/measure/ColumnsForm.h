#pragma once

#include "core/model/Lab.h"
#include "ui/widgets/NumberField.h"

class QComboBox;
class QGridLayout;
class QLabel;

namespace carom {

/// The masses of the recording that is shown, and which of its columns is what, in which unit. It asks for what lacks.
class ColumnsForm : public QWidget {
    Q_OBJECT

public:
    explicit ColumnsForm(Lab& lab);

    void refresh();
    /// Hands the keys to the first mass that is not known, if any.
    void focusMissingMass();

private:
    struct BodyRow {
        NumberField* mass;
        QComboBox* x;
        QComboBox* y;
        QComboBox* unit;
    };

    BodyRow addBodyRow(QGridLayout& grid, std::size_t body);
    void addTimeRow(QGridLayout& grid);
    QWidget* makeUnitButtons();
    /// A field for a number of the recording that only frames or pixels need.
    NumberField* makeFactorField(const QString& id, Text name, const DisplayUnit& unit,
                                 std::optional<double> Recording::* factor);
    QComboBox* makeColumnBox(const QString& id, Text name,
                             std::function<std::optional<std::size_t>&(Recording&)> column);
    void takeLengthUnit(std::size_t body, const QString& unit);

    Lab& m_lab;
    std::vector<BodyRow> m_bodies;
    QComboBox* m_time = nullptr;
    QComboBox* m_timeUnit = nullptr;
    NumberField* m_frameRate;
    NumberField* m_scale;
    QLabel* m_request;
    QWidget* m_unitButtons;
};

} // namespace carom
