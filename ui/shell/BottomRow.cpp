#include "ui/shell/BottomRow.h"

#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/Layouts.h"

#include <QToolButton>

namespace carom {

BottomRow::BottomRow(const Lab& lab, const LessonActions& lesson, const PresenterActions& presenter, QWidget* student)
    : m_lab(lab), m_student(student), m_middle(layOutRow(nullptr, {LayoutPart::spare(), student, LayoutPart::space(8)}))
{
    auto* row = layOutRow(this, {}, 0, {2, 0, 4, 0});
    const auto add = [row](QAction* action) {
        QToolButton* button = makeToolButton(action);
        button->setObjectName(action->objectName() + "Button");
        row->addWidget(button);
        return button;
    };
    m_previous = add(lesson.previous);
    m_restore = add(lesson.restore);
    m_hands = add(lesson.hands);
    m_hands->setToolButtonStyle(Qt::ToolButtonTextOnly);
    row->addLayout(m_middle, 1);
    std::ranges::transform(presenter.spare, std::back_inserter(m_spare), add);
    std::ranges::transform(presenter.needed, std::back_inserter(m_needed), add);
    m_next = add(lesson.next);
    m_nextLesson = add(lesson.nextLesson);
    for (QToolButton* button : {m_next, m_nextLesson}) {
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setAutoRaise(false);
        button->setProperty(primaryProperty, true);
    }
}

void BottomRow::arrange(QWidget* clock)
{
    const LessonState& lesson = m_lab.lesson();
    const bool presenting = clock != nullptr;
    if (presenting && m_middle->indexOf(clock) < 0) {
        m_middle->insertWidget(0, clock, 1);
    }
    m_previous->setToolButtonStyle(presenting ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    m_previous->setVisible(lesson.isActive());
    m_restore->setVisible(lesson.isActive() && !presenting);
    m_hands->setVisible(lesson.hidesResults() && lesson.question().kind == Question::Kind::Choice);
    m_student->setVisible(lesson.isActive() && !lesson.lesson().questions.empty() && !presenting);
    for (QWidget* button : std::as_const(m_spare)) {
        button->setVisible(presenting && !lesson.isActive());
    }
    for (QWidget* button : std::as_const(m_needed)) {
        button->setVisible(presenting);
    }
    m_next->setVisible(lesson.leads());
    m_nextLesson->setVisible(lesson.isActive() && !lesson.leads() && m_nextLesson->isEnabled());
    // Wide enough for each of its texts, so that it stays under the finger.
    const int width = m_nextLesson->sizeHint().width() + fontMetrics().averageCharWidth() * 3;
    for (QToolButton* button : {m_next, m_nextLesson}) {
        button->setFixedWidth(width);
        button->setMinimumHeight(fingerHeight(*this, qRound(30 * PaintStyle(*this).unit)));
    }
    setFixedHeight(presenting || lesson.isActive() ? m_next->minimumHeight() + 4 : 0);
}

} // namespace carom
