#pragma once

#include "core/model/Lab.h"
#include "ui/panels/QuestionForm.h"

#include <QCheckBox>
#include <QDialog>
#include <QTabBar>

namespace carom {

/// Adds a title, notes and questions to the open scene, as one undo step. It deletes itself when closed.
class LessonEditor : public QDialog {
    Q_OBJECT

public:
    LessonEditor(Lab& lab, QWidget* parent);
    void accept() override;
    /// Asks first if something was changed.
    void reject() override;

private:
    QLayout* makePermissions();
    QLayout* makeQuestionBar();
    void keepQuestion();
    void keepAll();
    void showQuestion(int place);

    Lab& m_lab;
    Lesson m_lesson;
    int m_shown = -1;
    QLineEdit* m_title;
    QPlainTextEdit* m_notes;
    QPlainTextEdit* m_tryThis;
    QTabBar* m_tabs;
    QuestionForm* m_form;
    QAbstractButton* m_remove = nullptr;
    std::vector<QCheckBox*> m_permissions;
};

} // namespace carom
