#pragma once

#include <QGridLayout>

namespace carom {

/// Labels beside their fields, in rows that can be hidden. QFormLayout::setRowVisible() of Qt 6.4 writes beyond a
/// heap block.
class FormGrid : public QGridLayout {
public:
    explicit FormGrid(QWidget* parent = nullptr);

    void addRow(const QString& label, QWidget* field);
    /// Across both columns.
    void addRow(QWidget* widget);
    void showRow(QWidget* field, bool visible);
};

} // namespace carom
