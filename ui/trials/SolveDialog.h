#pragma once

#include "core/model/Lab.h"
#include "core/study/Solver.h"
#include "ui/widgets/MomentBox.h"
#include "ui/widgets/ValueBox.h"

#include <QDialog>
#include <QLabel>

namespace carom {

/// Asks for unknown start values and for facts about the outcome, and makes the values that fit the start. It stays
/// open to say why none do, and remembers its task for the next time.
class SolveDialog : public QDialog {
    Q_OBJECT

public:
    SolveDialog(Lab& lab, QWidget* parent);
    void accept() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// One unknown and one fact.
    struct Pair {
        ValueBox* unknown;
        ValueBox* outcome;
        NumberField* field;
        QWidget* factRow;
        std::optional<double> value{};
    };

    Pair makePair(std::size_t place);
    void showUnit(const Pair& pair) const;
    void setCount(std::size_t count);
    /// Nothing if the fields are not filled in as they must be, which it then says.
    std::optional<Task> task();
    /// Makes one of the solutions the start, and offers the next.
    std::optional<Problem> take(const Task& task, const Solutions& solutions, std::size_t which);

    Lab& m_lab;
    std::vector<Pair> m_pairs;
    std::size_t m_count = 1;
    MomentBox* m_end;
    QWidget* m_more;
    QWidget* m_fewer;
    QLabel* m_reason;
};

} // namespace carom
