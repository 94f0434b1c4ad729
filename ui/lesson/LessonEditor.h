#pragma once

#include "ui/lesson/LessonForm.h"
#include "ui/lesson/LessonPreview.h"
#include "ui/lesson/QuestionForm.h"

#include <QDialog>
#include <QPointer>
#include <QTabBar>
#include <QTimer>

namespace carom {

/// Writes a lesson for the open scene, as one undo step. It deletes itself when closed.
class LessonEditor : public QDialog {
    Q_OBJECT

public:
    LessonEditor(Lab& lab, QWidget* parent);
    ~LessonEditor() override;
    /// Asks first if a formula is faulty.
    void accept() override;
    /// Asks first if something was changed.
    void reject() override;
    void done(int result) override;

private:
    QLayout* makeQuestionBar();
    QWidget* makeInsertButton();
    /// A bar that shows which typed numbers could become quantities, and asks whether they should.
    QWidget* makeOffer();
    /// Inserts it in the unit that the lesson uses for such quantities.
    void insert(const QuantityChoice& quantity);
    void makeQuantities();
    /// Nothing while the page of the whole lesson is shown.
    std::optional<std::size_t> shownQuestion() const;
    void keepQuestion();
    void swapWith(std::size_t place);
    /// The page of the whole lesson comes after the questions.
    void showPage(std::size_t place);
    /// The lesson as it now stands in the fields, blank questions included.
    Lesson inFields() const;
    /// What would go into the document.
    Lesson written() const;
    void refresh();

    Lab& m_lab;
    Authoring m_authoring;
    Lesson m_opened;
    Lesson m_lesson;
    std::size_t m_shown = 0;
    QTimer m_pause; ///< After a change; then the draft is kept and the preview made.
    WordingBox* m_title;
    QTabBar* m_tabs;
    QuestionForm* m_questionForm;
    LessonForm* m_lessonForm;
    LessonPreview* m_preview;
    QLabel* m_typedValues;
    QWidget* m_offer;
    QLabel* m_warnings;
    QPointer<WordingBox> m_lastText; ///< Where a quantity is inserted.
    QAbstractButton* m_earlier = nullptr;
    QAbstractButton* m_later = nullptr;
    QAbstractButton* m_remove = nullptr;
};

} // namespace carom
