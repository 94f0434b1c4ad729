#pragma once

#include "core/lesson/Lesson.h"
#include "core/model/lesson/OutcomeSource.h"

#include <QLabel>

namespace carom {

/// A question as the class will read it, with its computed answer and what is amiss with it.
class LessonPreview : public QWidget {
    Q_OBJECT

public:
    explicit LessonPreview(const Scene& scene);

    /// Without a question, it shows the texts of the lesson as a whole.
    void present(const Lesson& lesson, std::optional<std::size_t> question);

private:
    /// A scene that stays the same object for as long as it has the same values, so that it is not run again.
    struct Case {
        ScenePointer scene;
        Moment end;
        bool centreOfMassFrame = false;
        OutcomeSource outcomes;
    };

    std::optional<Problem> setUp(Case& run, const Edit& edit, Moment end) const;
    void refresh();
    void showLesson(const Outcome& outcome);
    void showQuestion(const Question& question, const Outcome& asked, const Outcome& solved);
    QString remarkOn(const Question& question, const Outcome& asked, const Outcome& solved) const;

    const Scene& m_scene;
    Lesson m_lesson;
    std::optional<std::size_t> m_question;
    std::optional<Problem> m_problem;
    Case m_asked;
    Case m_solved; ///< A challenge with its solution set.
    QLabel* m_text;
    QLabel* m_choices;
    QLabel* m_answerCaption;
    QLabel* m_answer;
    QLabel* m_explanation;
    QLabel* m_remark;
};

} // namespace carom
