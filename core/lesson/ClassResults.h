#pragma once

#include "core/lesson/Lesson.h"
#include "core/lesson/StudentWork.h"
#include "core/measure/MeasuredTable.h"

namespace carom {

/// An answer, marked by running the scene that it was given for.
struct MarkedAnswer {
    Prediction value;
    QString text;                ///< Plain: the choice as the student saw it, the number with its unit, or the words.
    std::optional<bool> isRight; ///< Nothing if that cannot be told.
    bool hadOwnValues = false;   ///< The scene was not the one that the lesson sets up.
};

/// An answer is given before the run was seen, or after.
enum class Round : std::uint8_t { First, Later };
inline constexpr std::array bothRounds{Round::First, Round::Later};

struct StudentResult {
    QString name;
    QString file;
    std::size_t trials = 0;
    std::vector<std::array<std::optional<MarkedAnswer>, 2>> answers{}; ///< By question and round.
    QStringList varied{}; ///< Symbols of the start values that differ between the trials.
    QString finding{};
    std::vector<RunPoint> measured{}; ///< The collisions of the measurement that was handed in.

    const std::optional<MarkedAnswer>& answer(std::size_t question, Round round) const
    {
        return answers.at(question).at(static_cast<std::size_t>(round));
    }
    /// A student who gave no later answer stands by the first.
    const std::optional<MarkedAnswer>& standing(std::size_t question, Round round) const;
    int countRight(Round round) const;
};

/// A file that gave no row.
struct LeftOutFile {
    QString file;
    QString cause;
    bool isFault = true; ///< False for a file in a folder that is of another kind, such as a picture.
};

struct ClassResults {
    /// Plain texts, with the lesson's own values.
    struct Asked {
        Question::Kind kind = Question::Kind::Open;
        QString text{};
        QStringList choices{};
        std::vector<bool> areRight{}; ///< For each choice.
    };

    QString title{};
    std::vector<Asked> questions{};
    std::vector<StudentResult> students{}; ///< By name.
    std::vector<LeftOutFile> leftOut{};
    QString folder{}; ///< The innermost one that has all the files.

    /// From that folder on, since each student's file may have the same name in a folder of their own.
    QString shortPathOf(const QString& file) const;
};

/// One bar of the spread of answers to a question.
struct AnswerCount {
    QString text;
    std::optional<bool> isRight;
    std::array<int, 2> counts{}; ///< By round.
};

/// Every choice in its order, every answer in words, or the most frequent values. Those without an answer come last.
std::vector<AnswerCount> spreadOf(const ClassResults& results, std::size_t question);

/// The letter of a choice: "A" for the first.
QString letterOf(std::size_t choice);

} // namespace carom
