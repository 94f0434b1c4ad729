#pragma once

#include "core/task/Givens.h"
#include "core/task/solving/Deduction.h"

#include <memory>
#include <optional>
#include <vector>

namespace carom {

/// All that follows from a task's givens.
class TaskAnswer {
public:
    /// Values that fit the laws, but not what happens in a collision.
    struct RuledOut {
        Deduction values;
        Conflict reason;
    };

    explicit TaskAnswer(const Task& task);

    /// Tidied.
    const Task& task() const { return m_task; }
    const Theory& theory() const { return *m_theory; }
    const Givens& givens() const { return m_givens; }
    /// At least one. If there is a conflict, it has only the givens.
    const std::vector<Deduction>& solutions() const { return m_solutions; }
    /// The one that the task has chosen.
    const Deduction& shown() const;
    const std::optional<Conflict>& conflict() const { return m_conflict; }
    const std::vector<RuledOut>& ruledOut() const { return m_ruledOut; }
    /// Givens that follow from the others, and agree with them only as far as they were typed.
    const std::vector<TaskGiven>& rounded() const { return m_rounded; }
    /// The cell whose direction was taken as the positive one, since the givens fit their mirror image too.
    std::optional<CellIndex> mirroredCell() const { return m_mirroredCell; }

    /// In the shown solution; nothing for a name that is no cell, or is not determined.
    std::optional<double> valueOf(const QString& name) const;
    /// The cells that are marked as sought.
    std::vector<CellIndex> sought() const;
    /// Sets of cells, any one of which would determine this one.
    std::vector<CellSet> whatWouldSettle(CellIndex cell) const;

private:
    void solve();
    void search(Deduction deduction, int depth);
    void keepLikeliest();
    void dropMirrorImages();
    bool dropRoundedGivens(int most);

    Task m_task;
    std::shared_ptr<Theory> m_theory; ///< The deductions of all copies point to it.
    Givens m_givens;
    std::vector<Deduction> m_solutions;
    std::optional<Conflict> m_conflict;
    std::vector<RuledOut> m_ruledOut;
    std::vector<TaskGiven> m_rounded;
    std::optional<CellIndex> m_mirroredCell;
};

/// The first cell that both know, and in which they differ. Sought and basic cells come first.
std::optional<CellIndex> firstDifference(const TaskAnswer& answer, const Deduction& a, const Deduction& b);

} // namespace carom
