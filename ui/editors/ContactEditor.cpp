#include "ui/editors/ContactEditor.h"

#include "core/scene/Rounding.h"
#include "core/text/numbers/Formatting.h"
#include "core/timeline/ContactTime.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/editors/ValueField.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace carom {

ContactEditor::ContactEditor(Lab& lab)
{
    const Text label = LIVE_TR("Change contact");
    const auto makeChoice = [&](const QString& id, const Text& text, const Text& tip) {
        auto* button = makeButton<QToolButton>(text);
        button->setObjectName(id);
        button->setCheckable(true);
        button->setProperty(primaryProperty, true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        bindTexts(button, [button, tip] { button->setToolTip(tip()); });
        return button;
    };
    QToolButton* hard = makeChoice("rigid", LIVE_TR("Rigid"), LIVE_TR("A collision takes no time."));
    QToolButton* soft = makeChoice("soft", LIVE_TR("Soft"), LIVE_TR("A collision takes time, and shows its forces."));
    NumberField* time =
        makeEditField(lab, "contactTime", LIVE_TR("Contact time"), Dimension::Time, label, edits::setContactTime);
    NumberField* stiffness = new ValueField(lab, "stiffness", LIVE_TR("Spring constant"), label, sceneValue(lab, u"k"));

    auto* choices = layOutRow(nullptr, {makeHeading(LIVE_TR("Contact")), LayoutPart::space(8), hard, soft}, 0);
    auto* values = new QWidget;
    auto* grid = new QGridLayout(values);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    const std::array captions{makeCaption(LIVE_TR("Contact time")), makeCaption(LIVE_TR("Spring constant"))};
    for (int place = 0; NumberField * field : {time, stiffness}) {
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(captions.at(place), 0, place);
        grid->addWidget(field, 1, place);
        grid->setColumnStretch(place++, 1);
    }
    layOutColumn(this, {choices, values}, 2);

    const auto refresh = [=, this, &lab] {
        const bool isSoft = lab.scene().stiffness != rigid;
        hard->setChecked(!isSoft);
        soft->setChecked(isSoft);
        values->setVisible(isSoft);
        for (QLabel* caption : captions) {
            caption->setVisible(hasRoomForCaptions(*this));
        }
        if (isSoft) {
            if (std::exchange(m_timed, lab.runningScene()) != lab.runningScene()) {
                m_contactTime = roundedToDigits(contactTimeOf(lab.scene()), 8);
            }
            time->showText(formatNumber(unitIn(lab.scene(), Dimension::Time).fromSi(m_contactTime)));
        }
        ValueField::refreshAllIn(*this);
    };
    for (QToolButton* button : {hard, soft}) {
        connect(button, &QToolButton::clicked, this, [=, &lab] {
            editOrExplain(lab, button, label, edits::setSoft(button == soft));
            refresh();
        });
    }
    connect(&lab, &Lab::opened, this, [this] { m_typed.reset(); });
    connect(&lab, &Lab::settled, this, [this, &lab] { watchTypedTime(lab); });
    new Refresher(this, lab, refresh, std::chrono::milliseconds(500));
}

void ContactEditor::watchTypedTime(Lab& lab)
{
    const std::optional<double> round = typedContactTime(lab.scene());
    if (!m_typed || m_typed->stiffness != lab.scene().stiffness || lab.lesson().leads()) {
        m_typed = round ? std::optional(Typed{*round, lab.scene().stiffness}) : std::nullopt;
        return;
    }
    const Typed typed = *m_typed;
    if (round == typed.time) {
        return;
    }
    const auto seconds = [unit = unitIn(lab.scene(), Dimension::Time)](double time) {
        return withUnit(formatNumber(roundedToDigits(unit.fromSi(time), 4), 4), unit.symbol());
    };
    const double now = contactTimeOf(lab.scene());
    if (seconds(now) == seconds(typed.time)) {
        return;
    }
    emit lab.offerMade(
        [seconds, now] { return tr("With the same spring constant, the contact now lasts %1.").arg(seconds(now)); },
        [seconds, typed] { return tr("Keep %1").arg(seconds(typed.time)); },
        [&lab, typed] { announce(lab, lab.edit(LIVE_TR("Change contact"), edits::setContactTime(typed.time))); });
}

} // namespace carom
