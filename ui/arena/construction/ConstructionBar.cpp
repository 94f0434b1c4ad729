#include "ui/arena/construction/ConstructionBar.h"

#include "core/physics/BeforeAndAfter.h"
#include "core/text/ImpactText.h"
#include "core/text/numbers/DisplayUnit.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QLabel>
#include <QToolButton>

namespace carom {

ConstructionBar::ConstructionBar(Lab& lab) : m_lab(lab)
{
    setObjectName("construction");
    QAbstractButton* back =
        makeIconButton("back", LIVE_TR("Previous step of the construction"), [&lab] { lab.stepConstruction(-1); });
    QAbstractButton* on =
        makeIconButton("forward", LIVE_TR("Next step of the construction"), [&lab] { lab.stepConstruction(1); });
    auto* why = makeButton<QToolButton>(LIVE_TR("Why?"), "explainCollision",
                                        [&lab] { lab.options().setReveal(Reveal::Lines); });
    bindTexts(why, [why] { why->setToolTip(tr("Explain this collision step by step")); });
    auto* place = new QLabel;
    QLabel* label = makeParagraph("constructionCaption");
    // The button that goes on takes the place of the one that began.
    layOutRow(this, {{label, 1}, LayoutPart::space(8), back, place, on, why}, 0, {10, 0, 2, 0});

    new Refresher(this, lab, [=, this] {
        if (const std::vector<Reveal> steps = m_lab.constructionSteps(); !steps.empty()) {
            const auto step = std::ranges::find(steps, m_lab.constructionStep());
            const bool isResult = *step == steps.back();
            place->setText(QStringLiteral("%1/%2").arg(step - steps.begin() + 1).arg(steps.size()));
            back->setEnabled(step != steps.begin());
            for (QWidget* part : std::initializer_list<QWidget*>{back, place, on}) {
                part->setVisible(!isResult);
            }
            why->setVisible(isResult);
            label->setText(caption());
        }
    });
}

QString ConstructionBar::caption() const
{
    const std::vector<Impact> impacts = m_lab.playback().lastCollision();
    const bool one = impacts.size() == 1 && impacts.front().contacts.size() == 1;
    // The velocities are split into parts only at a single contact in the plane, where the balls do not stick.
    const bool single = one && !m_lab.scene().track && !m_lab.scene().stick;
    const bool atWall = one && !impacts.front().contacts.front().other;
    const std::optional<double> angle = single ? openingAngle(impacts.front()) : std::nullopt;
    switch (m_lab.constructionStep()) {
    case Reveal::Result:
        return describeHit(m_lab.scene(), impacts);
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
                .arg(readingIn(m_lab.scene(), Dimension::Angle, *angle, 1e3));
        }
        [[fallthrough]];
    case Reveal::After:
        return single ? tr("Only the normal parts change. The tangential parts stay as they were.")
                      : tr("The velocities after the collision.");
    }
    return {};
}

} // namespace carom
