#pragma once

#include "core/model/Lab.h"

#include <QScrollArea>

class QLabel;

namespace carom {

/// The top of the screen in a lesson: where it stands, and the question or its explanation, as large as there is room
/// for.
class LessonQuestion : public QScrollArea {
    Q_OBJECT

public:
    explicit LessonQuestion(Lab& lab);

protected:
    bool event(QEvent* event) override;

private:
    QString stageName() const;
    void refresh();
    void fitText();

    const LessonRun& m_run;
    QLabel* m_title;
    QLabel* m_stage;
    QLabel* m_notes;
    QLabel* m_text;
};

} // namespace carom
