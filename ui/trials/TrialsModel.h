#pragma once

#include "core/model/BackgroundJob.h"
#include "core/model/Lab.h"
#include "core/study/Outcome.h"
#include "core/text/numbers/DisplayUnit.h"

#include <QAbstractTableModel>

#include <map>

namespace carom {

/// The trials, and the present run as the last of them. The columns are a button that deletes the row, the number,
/// what differs between the rows, and the outcomes.
class TrialsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Row {
        Trial trial;
        bool isPresent = false;
        bool wasSeen = true; ///< Only then does it tell its outcomes.
    };

    TrialsModel(const Lab& lab, QObject* parent);

    /// Resets the model if the lab has other trials, another run or other units.
    void refresh();
    const std::vector<Row>& rows() const { return m_rows; }
    /// The start values that differ, then the outcomes.
    const std::vector<ValueName>& values() const { return m_values; }
    /// The balls whose values can be plotted: all of a few, and of many those that have a column.
    std::vector<BallIndex> ballsToPlot() const;
    std::optional<double> valueIn(const Row& row, const ValueName& name) const;
    /// A column without a value has the unit of a plain number.
    DisplayUnit unitAt(int column) const;
    bool deletes(const QModelIndex& index) const;
    /// Tab-separated and in SI units, with the language's decimal mark and all digits that matter.
    QString toSpreadsheet() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Source {
        Trials trials;
        ScenePointer present;
        bool wasSeen = false;
        Language language = Language::English;
        DisplayUnits units{};
        bool editsNow = false;
        std::vector<BallIndex> singledOut{}; ///< The selected balls, where there are too many to offer all.

        friend bool operator==(const Source&, const Source&) = default;
    };

    void chooseRows();
    void chooseColumns();
    void computeOutcomes();
    void chooseUnits();
    int firstValueColumn() const { return m_rules.isEmpty() ? 2 : 3; }
    const ValueName* valueAt(int column) const;
    QString textAt(int row, int column, bool forSpreadsheet) const;

    const Lab& m_lab;
    Source m_source;
    std::vector<Row> m_rows;
    QStringList m_rules;
    std::vector<ValueName> m_values;
    std::vector<DisplayUnit> m_units; ///< For each of the values.
    bool m_isOnTrack = false;
    std::map<ScenePointer, Outcome> m_outcomes;
    std::map<ScenePointer, Outcome> m_fromJob;
    BackgroundJob m_job;
};

} // namespace carom
