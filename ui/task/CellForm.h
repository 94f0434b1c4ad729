#pragma once

#include "ui/task/TaskCell.h"

#include <QMap>
#include <QWidget>

#include <functional>
#include <vector>

class QGridLayout;

namespace carom {

/// What a CellForm shows. Column 0 has the rows' names, and the others are equally wide.
struct CellPlan {
    struct Label {
        QString html;
        int row = 0;
        int column = 0;
        bool isHeading = false; ///< It stands over a cell.

        friend bool operator==(const Label&, const Label&) = default;
    };

    struct Place {
        QString name;
        QString words; ///< For a screen reader and the tool tip.
        int row = 0;
        int column = 0;

        friend bool operator==(const Place&, const Place&) = default;
    };

    /// Begins a row of cells that each have their own heading.
    void beginGroup(const QString& name);
    void addToGroup(const QString& name, const QString& words, const QString& headingHtml);
    bool has(const QString& name) const;

    int columns = 1; ///< Of cells.
    std::vector<Label> labels{};
    std::vector<Place> cells{}; ///< In the order of the Tab key.
    int rows = 0;
    int nextColumn = 0;

    friend bool operator==(const CellPlan&, const CellPlan&) = default;
};

/// The cells of a task with their headings. A cell keeps its focus and its half-typed text while the plan changes.
class CellForm : public QWidget {
    Q_OBJECT

public:
    using Accept = std::function<QString(const QString& name, const QString& text)>;

    explicit CellForm(Accept accept);

    void setPlan(const CellPlan& plan);
    /// It must be in the plan.
    TaskCell& cell(const QString& name) const { return *m_cells.value(name); }

    int rowsInPlan() const { return m_plan.rows; }

signals:
    /// A search that a cell began has ended.
    void searched();
    /// The text in a cell is not yet confirmed.
    void typing(const QString& name, const QString& text);

private:
    Accept m_accept;
    QGridLayout* m_layout;
    CellPlan m_plan;
    QMap<QString, TaskCell*> m_cells;
    QList<QWidget*> m_labels;
};

} // namespace carom
