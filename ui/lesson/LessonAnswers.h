#pragma once

// LessonQuestion and LessonAnswers show where the model's LessonState stands, with a ChoiceGrid for choices and the
// show of hands. LessonActions move it on, and StudentBar takes a name. LessonEditor writes a lesson in a LessonForm
// and one QuestionForm at a time, beside a LessonPreview. The forms' parts offer quantities in words and make formulas
// of them.

#include "core/model/Lab.h"
#include "ui/lesson/ChoiceGrid.h"
#include "ui/widgets/NumberField.h"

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
    void showInputs();

    /// Why the question cannot be asked as it stands; empty if it can.
    QString misfit() const;
    QString challengeStatus() const;
    QString comparison() const;

    Lab& m_lab;
    const LessonState& m_run;
    QLabel* m_result;
    QLabel* m_misfit;
    QAbstractButton* m_restore;
    QLabel* m_remark;
    ChoiceGrid* m_choices;
    QLineEdit* m_words = nullptr;
    NumberField* m_number = nullptr;
    std::array<NumberField*, 2> m_components{};
    QWidget* m_numberRow = nullptr;
    QWidget* m_arrowRow = nullptr;
    std::vector<QLabel*> m_componentLabels;
};

} // namespace carom
