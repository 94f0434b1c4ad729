#pragma once

#include "core/model/Lab.h"
#include "ui/lesson/WordingBox.h"

#include <QCheckBox>
#include <QSpinBox>

namespace carom {

/// The fields for all of a lesson but its title and its questions.
class LessonForm : public QWidget {
    Q_OBJECT

public:
    LessonForm(const Lab& lab, const Lesson& lesson, Authoring& authoring);

    void loadTexts(const Lesson& lesson);
    /// The lesson with what stands in the fields.
    Lesson applyTo(Lesson lesson) const;

private:
    QWidget* makePermissions(const Lesson& lesson);

    const Lab& m_lab;
    std::vector<std::pair<WordingBox*, Wording Lesson::*>> m_texts;
    QSpinBox* m_minutes;
    QComboBox* m_page;
    QCheckBox* m_takesView;
    std::vector<QCheckBox*> m_permissions;
};

} // namespace carom
