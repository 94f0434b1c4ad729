#pragma once

#include "core/model/Lab.h"

#include <QWidget>

class QAbstractButton;
class QGridLayout;
class QLabel;

namespace carom {

/// The table of the collision that is shown, with what can be said about it.
class MeasuredResults : public QWidget {
    Q_OBJECT

public:
    explicit MeasuredResults(Lab& lab);

    void refresh();

private:
    void fillTable();
    /// Why there is no table, if so.
    QString excuse() const;
    void markByHand();

    Lab& m_lab;
    QGridLayout* m_table;
    std::vector<std::array<QLabel*, 3>> m_rows;
    QAbstractButton* m_components;
    QLabel* m_momentum;
    QLabel* m_aboutMomentum;
    QLabel* m_causes;
    QLabel* m_sentences;
    QLabel* m_remarks;
    QAbstractButton* m_byHand;
};

} // namespace carom
