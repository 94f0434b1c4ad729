#pragma once

#include "core/model/Lab.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QScrollBar;

namespace carom {

class ValueField;

/// Every ball's mass and velocity at the start, one ball to a row. Among many balls, a few rows stand in for all.
class StartTable : public QWidget {
    Q_OBJECT

public:
    explicit StartTable(Lab& lab);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    class Badge;

    struct Row {
        BallIndex ball = 0;
        Badge* badge = nullptr;
        std::array<ValueField*, 3> fields{}; ///< Mass, and velocity along x and y.
    };

    static constexpr std::size_t mostRows = 6;

    void addRow(QGridLayout& grid, std::size_t place);
    /// What a screen reader calls a field.
    QString nameOf(BallIndex ball, std::size_t column) const;
    void showRow(Row& row, BallIndex ball);
    void refresh();

    Lab& m_lab;
    std::array<QLabel*, 3> m_headings{};
    std::array<Row, mostRows> m_rows;
    QGridLayout* m_grid;
    QScrollBar* m_scrollBar;
    std::optional<BallIndex> m_selected;
};

} // namespace carom
