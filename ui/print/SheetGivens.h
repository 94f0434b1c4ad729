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

    /// All of the first question's.
    QString atFirst() const;
    /// Those that differ from the question before; empty if none does.
    QString changesFor(std::size_t question) const;
    const HiddenValues& hiddenIn(std::size_t question) const { return m_hidden.at(question); }

private:
    struct Column {
        QString name; ///< As in a formula.
        QString symbol;
        QString unit;
    };

    void chooseColumns(const Lesson& lesson);
    QString cell(std::size_t question, BallIndex ball, const Column& column) const;
    /// With its unit, or "?".
    QString given(std::size_t question, const QString& name, double value, QStringView unit = {}) const;
    QStringList contactFacts(std::size_t question) const;
    QStringList sectionFacts(std::size_t question) const;
    QStringList facts(std::size_t question) const;

    const std::vector<Exercise>& m_exercises;
    bool m_isInLab;
    std::vector<HiddenValues> m_hidden;
    std::vector<Column> m_columns;
};

} // namespace carom
