#pragma once

#include "core/text/Language.h"
#include "ui/results/BeforeAndAfterModel.h"

#include <QScrollArea>
#include <QTableView>

namespace carom {

/// Shows a BeforeAndAfterModel under a header of two levels. Where it is too narrow for all columns, it breaks into
/// bands: the energies, under them the momenta, and then the velocities.
class BeforeAndAfterTable : public QScrollArea {
    Q_OBJECT

public:
    /// `hint` is shown while the model is empty. `footer` stands under the last row, and scrolls with it.
    BeforeAndAfterTable(BeforeAndAfterModel& model, const Text& hint, QWidget* footer);

    /// Chooses the bands and the type, gives each column the room that it needs, and shares out the rest.
    void fit();

signals:
    void headingClicked(int column);

private:
    enum class Bands : std::uint8_t { One, ByDimension, ByComponent };

    void showBands(Bands bands);
    /// Lays the bands out in type of that size, and says how much room they need at least.
    QSize layOutAt(double scale, int room);

    const BeforeAndAfterModel& m_model;
    QWidget* m_footer;
    std::vector<QTableView*> m_bands;
    std::vector<int> m_rowCounts; ///< Of each band that is shown.
};

} // namespace carom
