#pragma once

#include "core/lesson/versions/Exercise.h"
#include "core/lesson/versions/OutcomePattern.h"
#include "core/lesson/versions/ScalingDraw.h"

namespace carom {

/// Finds one version after another.
class VersionSearch {
public:
    /// What is asked of a version. The search goes on to the next when it finds no more.
    struct Standard {
        int digitCost;
        double spread;
        bool keepsTextsRound; ///< The computed numbers that a question gives must stay round.
        double gap;           ///< The share by which answers differ, so that a copied one is not right by rounding.
    };
    /// `mostSteps` is for each run.
    VersionSearch(const Exercises& own, const Lesson& lesson, std::int64_t mostSteps, KeepGoing keepGoing);

    /// If there is no new one, an earlier one again.
    Exercises next();
    /// The questions whose answers so far are neither all different nor, by their nature, all the same.
    std::vector<std::size_t> repeating() const;

private:
    /// What the search knows of one question.
    struct QuestionRecord {
        OutcomePattern pattern;
        OutcomePattern phases;
        QStringList roundNumbers;                 ///< Formulas in its text whose values are round in the lesson.
        std::vector<std::vector<double>> answers; ///< Of the versions so far.
        std::set<std::size_t> variesWith{};       ///< Places in `freedoms`. None if it need not differ.
        int clashes = 0;
        bool isGivenUp = false; ///< It should differ, but has run out of answers.
    };

    void probe(std::size_t freedom);
    /// Nothing unless all its questions keep their pattern. Without a standard, answers may repeat.
    std::optional<Exercises> tryOut(const Scaling& scaling, const Freedom& freedom, const Standard* standard);
    bool runAlike(const Scaling& scaling, const Freedom& freedom, const Standard* standard, Exercises& version,
                  std::size_t place) const;
    std::shared_ptr<const Outcome> run(const ScenePointer& scene, Moment end) const;
    bool scaleSolution(const Scaling& scaling, Exercise& exercise) const;
    bool meets(const Standard& standard, QuestionRecord& record, const Exercise& exercise) const;
    std::optional<Exercises> search();

    const Lesson& m_lesson;
    std::vector<Exercises> m_found;

    ScalingDraw m_draw;
    std::size_t m_firstToChange = 0; ///< The question in which any two versions must differ.
    std::int64_t m_mostSteps;
    KeepGoing m_keepGoing;
    bool m_isChaotic;
    std::vector<QuestionRecord> m_records;
    std::vector<std::size_t> m_freedoms; ///< Places of those that the lesson allows.

    Random m_random{1};
    std::size_t m_step = 0; ///< Counts through the freedoms for each standard.
    std::size_t m_reused = 0;
};

} // namespace carom
