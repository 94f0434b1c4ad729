#pragma once

#include "core/lesson/Lesson.h"
#include "core/lesson/StudentWork.h"
#include "core/model/lesson/ShowOfHands.h"

namespace carom {

/// The places of the questions whose answers, and whose counted hands, something would take away.
struct Loss {
    std::vector<std::size_t> answers{};
    std::vector<std::size_t> hands{};

    bool isEmpty() const { return answers.empty() && hands.empty(); }
    /// A sentence for each kind.
    QString describe() const;
};

/// What one student, and a class by its hands, has answered. An answer stays with its question when the lesson changes.
class AnswerSheet {
public:
    /// Moves each answer to where its question is in this lesson. One that has none is set aside until it is back.
    Loss turnTo(const LessonPointer& lesson);

    /// It has a response for every question, or for none.
    StudentWork work() const;
    void setWork(const StudentWork& work);
    /// One for each question.
    std::vector<ShowOfHands> hands() const;
    const ShowOfHands& handsAt(std::size_t place) const;
    void setHands(std::size_t place, const ShowOfHands& hands);

    /// What saving would leave out: counted hands, and answers without a name.
    Loss loose() const;
    void forgetLoose();

private:
    struct Entry {
        Question question;
        Response response{};
        ShowOfHands hands{};

        void addTo(Loss& loss, std::size_t place) const;
    };

    LessonPointer m_lesson;
    QString m_name;
    QString m_finding;
    std::vector<Entry> m_entries; ///< By question.
    std::vector<Entry> m_setAside;
};

} // namespace carom
