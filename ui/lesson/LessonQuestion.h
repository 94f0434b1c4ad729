#pragma once

#include "core/model/Lab.h"

#include <QScrollArea>

class QLabel;

namespace carom {

/// The top of the screen in a lesson: where it stands, and the question, its explanation or the key statement, as large
/// as there is room for.
class LessonQuestion : public QScrollArea {
    Q_OBJECT

public:
    explicit LessonQuestion(Lab& lab);

protected:
    bool event(QEvent* event) override;

private:
    QString stageName() const;
    void refresh();
    void showEnding();
    QString worded(const Wording& wording) const;
    void fitText();

    const Lab& m_lab;
    const LessonState& m_run;
    QLabel* m_title;
    QLabel* m_stage;
    QLabel* m_notes;
    QLabel* m_text;
    QLabel* m_below; ///< The working under an explanation, or what to try under the key statement.
};

} // namespace carom
