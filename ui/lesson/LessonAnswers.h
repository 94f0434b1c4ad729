#pragma once

// LessonQuestion and LessonAnswers show where the model's LessonRun stands, with a ChoiceButton for each choice, and
// LessonActions move it on. LessonEditor writes a lesson, one QuestionForm at a time.

#include "core/model/Lab.h"
#include "ui/lesson/ChoiceButton.h"
#include "ui/widgets/NumberField.h"

#include <QGridLayout>
#include <QLabel>

namespace carom {

/// The bottom of the screen in a lesson: the prediction, and then the result.
class LessonAnswers : public QWidget {
    Q_OBJECT

public:
    explicit LessonAnswers(Lab& lab);

private:
    QWidget* makeInputs();
    void refresh();
    void showChoices(bool wanted);

    QString comparison() const;

    const Lab& m_lab;
    LessonRun& m_run;
    QLabel* m_result;
    QGridLayout* m_choiceGrid;
    int m_columns = 0;
    std::vector<ChoiceButton*> m_choices;
    NumberField* m_number = nullptr;
    std::array<NumberField*, 2> m_components{};
    QWidget* m_numberRow = nullptr;
    QWidget* m_arrowRow = nullptr;
    std::vector<QLabel*> m_componentLabels;
};

} // namespace carom
