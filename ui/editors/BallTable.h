#pragma once

#include "core/model/Lab.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QScrollBar;

namespace carom {

class EditSlider;
class ValueField;

/// Every ball's mass and velocity, one ball to a row. Among many balls, a few rows stand in for all.
class BallTable : public QWidget {
    Q_OBJECT

public:
    explicit BallTable(Lab& lab);

    /// Shows fewer rows at a time, to be lower by so many pixels if it can.
    void giveUpHeight(int pixels);
    /// Pixels by which it is lower than it would like to be.
    int heightGivenUp() const;
    /// Pixels of the whole rows that it would give up for so many.
    int heightToGiveUp(int pixels) const;
    int rowsWanted() const { return m_rowsWanted; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    class Badge;

    struct Row {
        BallIndex ball = 0; ///< None of the scene's while the row is hidden.
        Badge* badge = nullptr;
        EditSlider* slider = nullptr;
        std::array<ValueField*, 3> fields{}; ///< Mass, and velocity along x and y.
    };

    static constexpr std::size_t mostRows = 7;
    static constexpr int fewestRows = 2;

    void addRow(QGridLayout& grid, std::size_t place);
    /// What a screen reader calls a field.
    QString nameOf(BallIndex ball, std::size_t column) const;
    int rowHeight() const;
    /// How many rows it shows if it has to be lower by so many pixels.
    int rowsWithout(int pixels) const;
    void fitSliders(const Scene& scene);
    void showRow(Row& row, BallIndex ball, const Scene& scene);
    void refresh();
    void shareWidth();

    Lab& m_lab;
    std::array<QLabel*, 3> m_headings{};
    std::array<Row, mostRows> m_rows;
    QGridLayout* m_grid;
    QScrollBar* m_scrollBar;
    std::optional<BallIndex> m_selected;
    int m_rowsWanted = 0;
    int m_rowsAllowed = mostRows;
    /// The first and the last stop of all sliders, in the unit of mass.
    std::optional<std::pair<int, int>> m_stops;
};

} // namespace carom
