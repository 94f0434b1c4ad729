#pragma once

// LessonPanel shows where the model's LessonRun stands, with a ChoiceButton for each choice, and LessonActions move it
// on. LessonEditor writes a lesson, one QuestionForm at a time.

#include "ui/lesson/ChoiceButton.h"
#include "ui/lesson/LessonActions.h"
#include "ui/widgets/NumberField.h"

#include <QLabel>

class QVBoxLayout;

namespace carom {

/// The lesson's present stage: what is asked, predicted, found and explained.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    LessonPanel(Lab& lab, const LessonActions& actions);

private:
    QWidget* makeInputs();
    void refresh();
    void showChoices(bool wanted);
    QString stageName() const;
    QString comparison() const;

    LessonRun& m_run;
    QLabel* m_title;
    QLabel* m_stage;
    QLabel* m_text;
    QLabel* m_result;
    QVBoxLayout* m_choiceColumn;
    std::vector<ChoiceButton*> m_choices;
    NumberField* m_number = nullptr;
    std::array<NumberField*, 2> m_components{};
    QWidget* m_numberRow = nullptr;
    QWidget* m_arrowRow = nullptr;
    QWidget* m_next = nullptr;
    QWidget* m_nextLesson = nullptr;
};

} // namespace carom
