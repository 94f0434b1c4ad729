#include "ui/lesson/LessonForm.h"

#include "ui/lesson/QuestionForm.h"
#include "ui/widgets/FormGrid.h"
#include "ui/widgets/Widgets.h"

namespace carom {

LessonForm::LessonForm(const Lab& lab, const Lesson& lesson, Authoring& authoring)
    : m_lab(lab), m_minutes(new QSpinBox), m_page(makePageList("lessonPage", tr("Those that fit each question"))),
      m_takesView(makeButton<QCheckBox>(LIVE_TR("Take overlays, speed and frame from the window"), "takesView"))
{
    auto* form = new FormGrid(this);
    form->setContentsMargins({});
    const auto addText = [&](const QString& id, const QString& label, Wording Lesson::* part, int lines,
                             const QString& hint) {
        auto* box = new WordingBox(id, authoring, lines, hint);
        box->load(lesson.*part);
        form->addRow(label, box);
        m_texts.emplace_back(box, part);
    };
    addText("goal", tr("Goal", "of a lesson"), &Lesson::goal, 1, tr("What the class will be able to do"));
    addText("notes", tr("Notes"), &Lesson::notes, 2, tr("Shown before the first question"));
    addText("law", tr("Law"), &Lesson::law, 1, tr("The name of the law that it uses"));
    addText("keyStatement", tr("Key statement"), &Lesson::keyStatement, 2, tr("The sentence to write down at the end"));
    addText("tryThis", tr("Now try"), &Lesson::tryThis, 2,
            tr("Shown after the last question: something to change and watch"));

    m_minutes->setObjectName("minutes");
    m_minutes->setRange(0, 600);
    m_minutes->setSpecialValueText("–");
    m_minutes->setValue(lesson.minutes);
    choosePage(*m_page, lesson.page);
    auto* translates = new QCheckBox(tr("What I type is for %1 only").arg(nativeName(currentLanguage())));
    translates->setObjectName("translates");
    translates->setToolTip(tr("To translate a lesson, switch Carom's language, tick this and reword the texts."));
    form->addRow(tr("Minutes"), m_minutes);
    form->addRow(tr("Students may change"), makePermissions(lesson));
    form->addRow(tr("Charts shown"), m_page);
    form->addRow(tr("View"), m_takesView);
    form->addRow(tr("Language"), translates);
    connect(translates, &QCheckBox::toggled, this, [&authoring](bool on) { authoring.translates = on; });
}

QWidget* LessonForm::makePermissions(const Lesson& lesson)
{
    auto* all = new QWidget;
    auto* grid = new QGridLayout(all);
    grid->setContentsMargins({});
    for (const QString& name : {tr("Masses"), tr("Velocities"), tr("Positions"), tr("Radii"), tr("The number of balls"),
                                tr("Arena and restitution")}) {
        const auto place = static_cast<int>(m_permissions.size());
        m_permissions.push_back(new QCheckBox(name));
        m_permissions.back()->setObjectName(QStringLiteral("editable%1").arg(place));
        m_permissions.back()->setChecked(lesson.editable.contains(static_cast<Editable>(place)));
        grid->addWidget(m_permissions.back(), place / 2, place % 2);
    }
    return all;
}

void LessonForm::loadTexts(const Lesson& lesson)
{
    for (const auto& [box, part] : m_texts) {
        box->load(lesson.*part);
    }
}

Lesson LessonForm::applyTo(Lesson lesson) const
{
    for (const auto& [box, part] : m_texts) {
        lesson.*part = box->wording();
    }
    lesson.minutes = m_minutes->value();
    lesson.page = m_page->currentData().toString();
    lesson.editable.clear();
    for (std::size_t place = 0; place < m_permissions.size(); ++place) {
        if (m_permissions[place]->isChecked()) {
            lesson.editable.insert(static_cast<Editable>(place));
        }
    }
    if (m_takesView->isChecked()) {
        lesson.overlays = overlaysByName().keys();
        lesson.overlays.removeIf([this](const QString& name) { return !m_lab.options().isOn(overlaysByName()[name]); });
        lesson.speed = m_lab.player().speed();
        lesson.centreOfMassFrame = !m_lab.playback().viewpoint().isLab();
    }
    return lesson;
}

} // namespace carom
