#pragma once

#include "core/physics/BeforeAndAfter.h"
#include "core/text/Quantity.h"
#include "core/text/numbers/DisplayUnit.h"
#include "core/text/numbers/Formatting.h"

#include <QAbstractTableModel>
#include <QColor>

namespace carom {

/// The before-and-after table of one moment. After the name and the mass, the columns come in threes: one
/// quantity before, after, and its change.
class BeforeAndAfterModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int firstTriple = 2;
    /// A header role: the rich-text title over a column's group.
    static constexpr int groupRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void show(const Scene& scene, std::vector<Impact> impacts);
    static bool isChange(int column) { return column >= firstTriple && (column - firstTriple) % 3 == 2; }
    const std::vector<Impact>& impacts() const { return m_impacts; }
    Dimension dimensionAt(int column) const;
    /// The first so many rows are balls.
    int ballCount() const { return static_cast<int>(std::ranges::count(m_rows, RowKind::Ball, &Row::kind)); }

    /// Tab-separated and in SI units, with the language's decimal mark and all digits that matter.
    QString toSpreadsheet() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    enum class RowKind : std::uint8_t { Ball, Walls, Total };
    struct Row {
        RowKind kind;
        BeforeAndAfterRow values;
        QString name;
        QColor color{};
        QStringList cells{}; ///< From the mass on.
    };

    /// In the unit that the column shows.
    Sum sumAt(int column) const;
    /// `texts` has one for each row with a value.
    void addCells(int column, QStringList texts);
    void writeCells(const Scene& scene);

    std::optional<double> valueAt(int row, int column) const;
    Quantity quantityAt(int column) const { return m_quantities[(column - firstTriple) / 3]; }
    QString symbolAt(int column) const;
    /// What a screen reader calls the column.
    QString wordsAt(int column) const;
    const DisplayUnit& unitAt(int column) const { return m_units.at(dimensionAt(column)); }
    static QString phaseAt(int column);

    bool m_onTrack = false;
    std::vector<Impact> m_impacts;
    std::vector<Row> m_rows;
    std::vector<Quantity> m_quantities;
    std::map<Dimension, DisplayUnit> m_units;
    Motion m_sizes; ///< The largest of each quantity in the table, beside which a value may be only rounding.
};

} // namespace carom
