#pragma once

#include "ui/trials/TrialsModel.h"

#include <QTableView>

namespace carom {

/// A click on a row brings its scene back, and one on its cross deletes it. A heading offers the units.
class TrialsTable : public QTableView {
    Q_OBJECT

public:
    TrialsTable(Lab& lab, TrialsModel& model);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void act(const QModelIndex& index);
    void bringBack(const Trial& trial);
    void fitColumns();

    Lab& m_lab;
    TrialsModel& m_model;
};

} // namespace carom
