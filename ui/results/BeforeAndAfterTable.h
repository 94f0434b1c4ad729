#pragma once

#include "ui/results/BeforeAndAfterModel.h"

#include <QTableView>

namespace carom {

/// Shows a BeforeAndAfterModel under a header of two levels.
class BeforeAndAfterTable : public QTableView {
    Q_OBJECT

public:
    explicit BeforeAndAfterTable(BeforeAndAfterModel& model);
    /// Gives each column the room that it needs, and shares out the rest.
    void fitColumns();

private:
    std::vector<int> columnWidths(bool abbreviated) const;
};

} // namespace carom
