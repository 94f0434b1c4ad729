#pragma once

#include "core/model/Lab.h"
#include "core/study/Solver.h"
#include "ui/task/CellForm.h"

#include <QCoreApplication>

namespace carom {

/// Lists the start values and outcomes of the document's own scene as the cells of a task. Once as many outcomes are
/// typed as start values are sought, it searches for those by running the scene.
class SceneTable {
    Q_DECLARE_TR_FUNCTIONS(carom::SceneTable)

public:
    SceneTable(Lab& lab, CellForm& form) : m_lab(lab), m_form(form) {}

    /// Returns what there is to say.
    QString show(int columns);
    /// Returns why the text is refused.
    QString accept(const QString& name, const QString& text);
    void search(bool isLong = false);
    bool hasGivenUp() const { return hasFailed() && m_solutions.wasCutShort; }
    bool hasFailed() const { return !m_failure.isEmpty() && m_searched == m_lab.task().task(); }
    bool hasOtherSolution() const
    {
        return m_solutions.values.size() > 1 && !m_solutions.areMany() && m_searched == m_lab.task().task();
    }
    void takeOtherSolution() { take((m_taken + 1) % m_solutions.values.size()); }

private:
    StartSearch asked() const;
    CellPlan planFor(int columns) const;
    QString status(const StartSearch& search, bool holds) const;
    void take(std::size_t solution);

    Lab& m_lab;
    CellForm& m_form;
    Task m_searched; ///< The following are about this one.
    Solutions m_solutions;
    std::size_t m_taken = 0;
    QString m_failure;
};

} // namespace carom
