#include "core/model/lesson/QuestionSetUp.h"

#include "core/lesson/SetUp.h"

namespace carom {

ScenePointer QuestionSetUp::startOf(const Revision& revision)
{
    m_problem.reset();
    if (!m_state.isOf(revision.lesson)) {
        return revision.scene;
    }
    if (showsSolutionOver(revision) && m_beforeChallenge) {
        const auto asked = std::span(m_beforeChallenge->lesson->questions).first(questionsInForce());
        auto solved = applied(solutionFor(asked), *m_beforeChallenge->scene);
        if (auto* scene = std::get_if<Scene>(&solved)) {
            scene->units = revision.scene->units;
            return std::make_shared<const Scene>(std::move(*scene));
        }
    }
    const auto asked = std::span(revision.lesson->questions).first(questionsInForce());
    if (!setsValues(asked)) {
        return revision.scene;
    }
    auto result = applied(setUpFor(asked), *revision.scene);
    if (auto* problem = std::get_if<Problem>(&result)) {
        m_problem = std::move(*problem);
        return revision.scene;
    }
    return std::make_shared<const Scene>(std::get<Scene>(std::move(result)));
}

ScenePointer QuestionSetUp::withValues(const Revision& revision) const
{
    const ScenePointer scene =
        editedScene(setUpFor(std::span(revision.lesson->questions).first(questionsInForce())), *revision.scene);
    return scene ? scene : revision.scene;
}

std::size_t QuestionSetUp::questionsInForce() const
{
    return m_state.isActive() && !m_problem ? std::min(m_state.questionIndex() + 1, m_state.lesson().questions.size())
                                            : 0;
}

void QuestionSetUp::keepSolution(const ScenePointer& scene, const ScenePointer& relabelled)
{
    if (m_unsolved.contains(scene)) {
        m_unsolved.insert(relabelled);
    }
}

} // namespace carom
