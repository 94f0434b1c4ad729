#pragma once

#include "core/task/TaskAnswer.h"
#include "core/text/working/Working.h"

#include <QCoreApplication>
#include <QStringList>

namespace carom {

/// Writes the values of a task, in its own units or letters, and says what there is to say about its answer.
class TaskText {
    Q_DECLARE_TR_FUNCTIONS(carom::TaskText)

public:
    /// The answer must outlive it.
    explicit TaskText(const TaskAnswer& answer) : m_answer(answer), m_theory(answer.theory()) {}

    /// The one that was asked for, or that the task uses for such values, or else SI with a prefix that suits.
    DisplayUnit unitOf(CellIndex cell, double value) const;
    Working::Spelling spellingOf(double value, const Unit::Powers& dimension) const;
    /// In SI units, as markup.
    QString markupOf(double value, const Unit::Powers& dimension, int digits) const;
    /// Such as "8.46 m/s", "8u/9" or "33.6° south of west".
    QString valueText(CellIndex cell, double value) const;
    /// For a program: in SI units with all digits, or such as "8*u/9".
    QString formulaOf(CellIndex cell, double value) const;
    QString symbolOf(CellIndex cell) const;
    /// Such as "v₁ = 200 m/s".
    QString equationOf(CellIndex cell, double value) const;

    /// Why there is no answer: a text that cannot be read, or givens that contradict a law. Empty if neither is so.
    QString fault() const;
    /// What would settle a cell that is not determined. `byNames` calls cells as formulas do.
    QString whatIsMissingFor(CellIndex cell, bool byNames = false) const;
    /// Sentences on what was assumed, ruled out or unusual.
    QStringList remarks() const;

private:
    QString amountText(double value, const Unit::Powers& dimension) const;
    QString describe(const Conflict& conflict) const;
    QString verdict() const;
    QString directionOfImpulse() const;

    const TaskAnswer& m_answer;
    const Theory& m_theory;
};

} // namespace carom
