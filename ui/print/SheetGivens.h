#pragma once

#include "core/lesson/versions/WorksheetVariants.h"
#include "core/text/HiddenValues.h"

#include <QCoreApplication>

namespace carom {

/// A table on a sheet has no more balls.
inline constexpr std::size_t mostRowsOnSheet = 6;

/// The start values of one version's questions, as rich text.
class SheetGivens {
    Q_DECLARE_TR_FUNCTIONS(carom::Worksheet)

public:
    /// Unless it `reveals`, a value that a question hides reads "?" in every question in which it is the same.
    SheetGivens(const Lesson& lesson, const std::vector<Exercise>& exercises, bool reveals);

    /// All start values of the first question.
    QString atFirst() const;
    /// The start values that differ from the question before; empty if none does.
    QString changesFor(std::size_t question) const;
    const HiddenValues& hiddenIn(std::size_t question) const { return m_hidden.at(question); }

private:
    struct Column {
        const NamedValue* value;
        QString symbol;
        DisplayUnit unit;
    };

    void chooseColumns(const Lesson& lesson);
    /// A start value with the digits that a text gives it, or "?". Empty if the scene has no such value.
    QString number(std::size_t question, const ValueName& name, const DisplayUnit& unit) const;
    QString cell(std::size_t question, BallIndex ball, const Column& column) const;
    /// The number with the scene's unit.
    QString given(std::size_t question, const ValueName& name) const;
    QStringList contactFacts(std::size_t question) const;
    QStringList sectionFacts(std::size_t question) const;
    QStringList facts(std::size_t question) const;

    const std::vector<Exercise>& m_exercises;
    bool m_isInLab;
    std::vector<HiddenValues> m_hidden;
    std::vector<Column> m_columns;
};

} // namespace carom
