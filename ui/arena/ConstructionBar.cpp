#include "ui/arena/ConstructionBar.h"

#include "core/physics/BeforeAndAfter.h"
#include "core/scene/Rounding.h"
#include "core/text/Formatting.h"
#include "ui/widgets/TextBinding.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace carom {

ConstructionBar::ConstructionBar(Lab& lab) : m_lab(lab)
{
    setObjectName("construction");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 2, 8, 2);
    row->setSpacing(2);
    auto* steps = new QButtonGroup(this);
    for (int step = 0; step <= static_cast<int>(Reveal::Angle); ++step) {
        auto* button = new QToolButton;
        button->setText(QStringLiteral(" %1 ").arg(step + 1));
        button->setCheckable(true);
        bindTexts(button, [button, step] {
            button->setAccessibleName(tr("Step %1 of the construction").arg(step + 1));
            button->setToolTip(button->accessibleName());
        });
        steps->addButton(button, step);
        row->addWidget(button);
    }
    connect(steps, &QButtonGroup::idClicked, this,
            [&lab](int step) { lab.options().setReveal(static_cast<Reveal>(step)); });
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    row->addSpacing(8);
    row->addWidget(label, 1);

    const auto refresh = [this, steps, label] {
        const bool shown = m_lab.showsConstruction();
        if (shown) {
            steps->button(static_cast<int>(m_lab.options().reveal()))->setChecked(true);
            label->setText(caption());
        }
        setVisible(shown && parentWidget());
    };
    connect(&lab.playback(), &Playback::stateChanged, this, refresh);
    connect(&lab.playback(), &Playback::frameChanged, this, refresh);
    connect(&lab.options(), &Options::changed, this, refresh);
    connect(&lab.lesson(), &LessonRun::changed, this, refresh);
    bindTexts(this, refresh);
}

QString ConstructionBar::caption() const
{
    const std::vector<Impact> impacts = m_lab.playback().lastCollision();
    const bool one = impacts.size() == 1 && impacts.front().contacts.size() == 1;
    // Only then are the velocities split into parts.
    const bool single = one && !m_lab.scene().track && !m_lab.scene().stick;
    const bool atWall = one && !impacts.front().contacts.front().other;
    const std::optional<double> angle = single ? openingAngle(impacts.front()) : std::nullopt;
    switch (m_lab.options().reveal()) {
    case Reveal::Lines:
        return atWall ? tr("The wall pushes only at right angles to itself.")
                      : tr("Balls push each other only along the line of centres.");
    case Reveal::Before:
        return single ? tr("Each velocity splits into a normal part (n) and a tangential part (t).")
                      : tr("The velocities before the collision.");
    case Reveal::Impulses:
        return tr("At each contact, the changes of momentum are equal and opposite.");
    case Reveal::Angle:
        if (angle) {
            return tr("The angle between the outgoing paths is %1.")
                .arg(withUnit(formatReading(*angle, 1e3), units::angle));
        }
        [[fallthrough]];
    case Reveal::After:
        return single ? tr("Only the normal parts change. The tangential parts stay as they were.")
                      : tr("Each ball's momentum changes by the sum of the impulses on it.");
    }
    return {};
}

} // namespace carom
