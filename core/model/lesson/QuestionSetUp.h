#pragma once

#include "core/model/Document.h"
#include "core/model/lesson/LessonState.h"

namespace carom {

/// Lays the values of the questions so far over the document's scene, or a challenge's solution in its place.
class QuestionSetUp {
public:
    explicit QuestionSetUp(const LessonState& state) : m_state(state) {}

    /// The start of the run for that revision. It notes the problem().
    ScenePointer startOf(const Revision& revision);
    /// The revision's scene with the questions' values, whether or not a solution is shown.
    ScenePointer withValues(const Revision& revision) const;
    /// How many questions have set their values.
    std::size_t questionsInForce() const;
    /// Why the questions' values do not fit the document's scene, if so. None of them is set then.
    const std::optional<Problem>& problem() const { return m_problem; }

    /// The document as it was when the present challenge was posed; nothing at any other question.
    const std::optional<Revision>& beforeChallenge() const { return m_beforeChallenge; }
    void setBeforeChallenge(std::optional<Revision> revision) { m_beforeChallenge = std::move(revision); }
    /// The lesson's own solution stands in for as long as the document has this very scene. Null ends that.
    void showSolutionOver(const ScenePointer& scene) { m_unsolved = {scene}; }
    /// A solution that stands in for a scene does so for one that an edit of its looks has made of it.
    void keepSolution(const ScenePointer& scene, const ScenePointer& relabelled);
    bool showsSolutionOver(const Revision& revision) const { return m_unsolved.contains(revision.scene); }

private:
    const LessonState& m_state;
    std::optional<Revision> m_beforeChallenge;
    std::set<ScenePointer> m_unsolved;
    std::optional<Problem> m_problem;
};

} // namespace carom
