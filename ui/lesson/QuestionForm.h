#pragma once

#include "core/lesson/Lesson.h"
#include "ui/widgets/FormGrid.h"
#include "ui/widgets/MomentBox.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace carom {

/// The fields for one question of a lesson. What it has no field for stays as it was.
class QuestionForm : public QWidget {
    Q_OBJECT

public:
    explicit QuestionForm(BallIndex ballCount);

    void load(const Question& question);
    /// False if what is half typed is refused.
    bool confirm();
    Question question() const;
    /// Whether a choice has lost the formula that said when it is right, and no star has taken its place.
    bool droppedFormula() const;
    void showAnswer(const QString& answer);

signals:
    void changed();

private:
    void showFieldsOfKind();

    Question m_loaded;
    FormGrid* m_form;
    QPlainTextEdit* m_text;
    QComboBox* m_kind;
    QPlainTextEdit* m_choices;
    QComboBox* m_quantity;
    QSpinBox* m_ball;
    MomentBox* m_end;
    QPlainTextEdit* m_explanation;
    QLabel* m_answer;
    QCheckBox* m_starHolds;
};

} // namespace carom
