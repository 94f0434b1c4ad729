#pragma once

#include "core/model/Lab.h"
#include "ui/lesson/ChoiceButton.h"
#include "ui/widgets/NumberField.h"

#include <QGridLayout>
#include <QLabel>

namespace carom {

/// The choices of the present question, for one student to pick from or with the class's show of hands.
class ChoiceGrid : public QWidget {
    Q_OBJECT

public:
    explicit ChoiceGrid(Lab& lab);
    /// Only for a question that has choices.
    void refresh();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Cell {
        QWidget* whole;
        ChoiceButton* button;
        QWidget* counter;
        NumberField* count;
    };

    Cell makeCell(std::size_t place);
    bool isCounting() const;
    void changeHands(const std::function<void(ShowOfHands&)>& change);
    void addHands(std::size_t place, int more);
    QString takeCount(std::size_t place, double count);
    /// The largest type, beside the usual one, in which so many columns cut no word.
    double largestSize(int columns) const;
    void arrange(int count);
    void showChoice(std::size_t place);

    Lab& m_lab;
    const LessonState& m_run;
    AnswerRecorder& m_answers;
    QGridLayout* m_grid;
    int m_columns = 0;
    std::vector<Cell> m_cells;
    QLabel* m_total;
    QAbstractButton* m_askAgain;
    QWidget* m_countingRow;
};

} // namespace carom
