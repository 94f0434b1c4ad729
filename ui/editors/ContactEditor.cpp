#include "core/scene/Rounding.h"
#include "core/text/numbers/Formatting.h"
#include "core/timeline/ContactTime.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/editors/Editor.h"

namespace carom {

namespace {

struct TypedTime {
    double time;      ///< s.
    double stiffness; ///< N/m that it gave.
};

/// The spring constant is what is stored, so another edit may change a time that a task gives. That is then said.
void watchTypedTime(Lab& lab, std::optional<TypedTime>& typed)
{
    const std::optional<double> round = typedContactTime(lab.editedScene());
    if (!typed || typed->stiffness != lab.editedScene().stiffness || lab.lesson().leads() || lab.editsNow()) {
        typed = round ? std::optional(TypedTime{*round, lab.editedScene().stiffness}) : std::nullopt;
        return;
    }
    const auto seconds = [unit = unitIn(lab.editedScene(), Dimension::Time)](double time) {
        return withUnit(formatNumber(roundedToDigits(unit.fromSi(time), 4), 4), unit.symbol());
    };
    const double before = typed->time;
    const double now = round == before ? before : contactTimeOf(lab.editedScene());
    if (seconds(now) != seconds(before)) {
        emit lab.offerMade(
            [=] { return Editor::tr("With the same spring constant, the contact now lasts %1.").arg(seconds(now)); },
            [=] { return Editor::tr("Keep %1").arg(seconds(before)); },
            [&lab, before] {
                announce(lab, lab.edit([] { return Editor::tr("Change contact"); }, edits::setContactTime(before)));
            });
    }
}

} // namespace

Editor* Editor::forContact(Lab& lab)
{
    auto* editor = new Editor(lab, 0);
    editor->m_grid->setVerticalSpacing(2);
    const Text label = LIVE_TR("Change contact");
    const auto choice = [&](bool soft, const QString& id, const Text& text, const Text& tip) {
        const auto isChosen = [&lab, soft] { return (lab.editedScene().stiffness != rigid) == soft; };
        QAbstractButton* button = editor->makeChoice(label, {id, text, tip, edits::setSoft(soft), isChosen});
        button->setProperty(primaryProperty, true);
        return button;
    };
    editor->addRow({makeHeading(LIVE_TR("Contact")), LayoutPart::space(8),
                    choice(false, "rigid", LIVE_TR("Rigid"), LIVE_TR("A collision takes no time.")),
                    choice(true, "soft", LIVE_TR("Soft"), LIVE_TR("A collision takes time, and shows its forces."))},
                   0);

    auto* time = new NumberField("contactTime", LIVE_TR("Contact time"), Dimension::Time);
    time->setAccept(
        [=, &lab](double seconds) { return tryEdit(lab, label, time->keepingUnit(edits::setContactTime(seconds))); });
    tieToLab(*time, lab);
    NumberField* stiffness = new ValueField(lab, "stiffness", LIVE_TR("Spring constant"), label, sceneValue(lab, u"k"));
    const auto underCaption = [editor](NumberField* field, const Text& text) {
        QLabel* caption = makeCaption(text);
        editor->onRefresh([caption] { caption->setVisible(hasRoomForCaptions(*caption)); });
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        return LayoutPart(layOutColumn(nullptr, {caption, field}, 0), 1);
    };
    QWidget* values =
        makeRow({underCaption(time, LIVE_TR("Contact time")), underCaption(stiffness, LIVE_TR("Spring constant"))});
    editor->addRow({values});
    editor->onRefresh([=, &lab, timed = ScenePointer(), seconds = 0.0]() mutable {
        const bool isSoft = lab.editedScene().stiffness != rigid;
        values->setVisible(isSoft);
        if (isSoft && std::exchange(timed, lab.playback().leg().scene) != lab.playback().leg().scene) {
            seconds = roundedToDigits(contactTimeOf(lab.editedScene()), 8);
        }
        time->showText(formatNumber(unitIn(lab.editedScene(), Dimension::Time).fromSi(seconds)));
    });

    const auto typed = std::make_shared<std::optional<TypedTime>>();
    connect(&lab, &Lab::opened, editor, [typed] { typed->reset(); });
    connect(&lab, &Lab::settled, editor, [typed, &lab] { watchTypedTime(lab, *typed); });
    return editor;
}

} // namespace carom
