#pragma once

#include "core/lesson/WorksheetVariants.h"
#include "core/model/Lab.h"
#include "ui/lesson/QuestionForm.h"

#include <QCheckBox>
#include <QDialog>
#include <QTabBar>
#include <QTimer>

namespace carom {

/// Adds a title, notes and questions to the open scene, as one undo step. It deletes itself when closed.
class LessonEditor : public QDialog {
    Q_OBJECT

public:
    LessonEditor(Lab& lab, QWidget* parent);
    void accept() override;
    /// Asks first if something was changed.
    void reject() override;
    void done(int result) override;

private:
    QLayout* makePermissions();
    QLayout* makeQuestionBar();
    void keepQuestion();
    /// As it now stands in the fields.
    Lesson written() const;
    bool differsFromDocument(const Lesson& lesson) const;
    void takeStock();
    void showQuestion(int place);
    void workOutAnswer();
    void showAnswer();

    Lab& m_lab;
    Lesson m_lesson;
    int m_shown = -1;
    std::optional<Exercise> m_exercise; ///< The shown question with its scene, unless that is impossible.
    OutcomeSource m_outcomes;
    QTimer m_pause; ///< After a change; then the draft is kept and the answer worked out.
    QLineEdit* m_title;
    QPlainTextEdit* m_notes;
    QPlainTextEdit* m_tryThis;
    QTabBar* m_tabs;
    QuestionForm* m_form;
    QLabel* m_warnings;
    QAbstractButton* m_remove = nullptr;
    std::vector<QCheckBox*> m_permissions;
};

} // namespace carom
