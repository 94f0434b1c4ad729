#include "ui/playback/TransportBar.h"

#include "core/model/playback/SlowMotion.h"
#include "core/scene/Limits.h"
#include "core/scene/Traits.h"
#include "core/text/numbers/Formatting.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/playback/TimeSlider.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/UnitMenu.h"
#include "ui/widgets/Widgets.h"

#include <QComboBox>
#include <QLabel>
#include <QScreen>
#include <QToolButton>

namespace carom {

namespace {

/// Each is named as a multiple of real time, so that a bullet's slow motion says so.
void showSpeeds(QComboBox& box, const Lab& lab)
{
    for (int place = 0; place < box.count(); ++place) {
        const QString name = formatGiven(playbackSpeeds.at(place) * lab.playback().scales().timeUnit) + u'×';
        if (box.itemText(place) != name) {
            box.setItemText(place, name);
        }
    }
    box.setCurrentIndex(placeOfSpeed(lab.player().speed()));
}

QComboBox* makeSpeedBox(Lab& lab)
{
    QComboBox* box = makeList("playbackSpeed", QStringList(playbackSpeeds.size()));
    box->setMaxVisibleItems(playbackSpeeds.size());
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    bindTexts(box, [box, &lab] {
        showSpeeds(*box, lab);
        box->setAccessibleName(TransportBar::tr("Playback speed"));
        box->setToolTip(box->accessibleName());
    });
    QObject::connect(box, &QComboBox::activated, box,
                     [&lab](int place) { lab.player().setSpeed(playbackSpeeds.at(place)); });
    return box;
}

QString takeFrameLength(Lab& lab, double seconds)
{
    if (traitsOf(lab.scene()).hasFixedStep) {
        return TransportBar::tr("With a frame-by-frame method, its frame rate sets the length of a frame.");
    }
    constexpr double shortestFrame = 1e-9; // Time units.
    constexpr double longestFrame = 1e3;   // Time units.
    const double least = shortestFrame * lab.playback().scales().timeUnit;
    const double most = longestFrame * lab.playback().scales().timeUnit;
    if (seconds < least || seconds > most) {
        const DisplayUnit unit = unitIn(lab.scene(), Dimension::Time);
        return TransportBar::tr("A frame must last from %1 to %2.").arg(unit.given(least), unit.given(most));
    }
    lab.seeker().setFrameLength(seconds);
    return {};
}

/// A field for a time that is no part of the scene. It shows the document's unit, which a typed one replaces.
NumberField* makeTimeField(Lab& lab, const QString& id, Text name, NumberField::Accept accept)
{
    auto* field = new NumberField(id, std::move(name), Dimension::Time);
    field->setAccept([field, &lab, accept = std::move(accept)](double seconds) {
        QString refusal = accept(seconds);
        if (refusal.isEmpty() && field->typedUnit()) {
            lab.edit([] { return UnitHeading::tr("Change unit"); }, field->keepingUnit(edits::inTurn({})));
        }
        return refusal;
    });
    followUnits(*field, lab);
    return field;
}

} // namespace

TransportBar::TransportBar(Lab& lab, const ClockActions& actions)
{
    QToolButton* play = makeToolButton(actions.play, Qt::ToolButtonTextBesideIcon);
    play->setObjectName("playButton");
    play->setAutoRaise(false);
    play->setProperty(primaryProperty, true);
    QToolButton* nextCollision = makeToolButton(actions.nextCollision);
    QWidget* buttons =
        makeRow({makeToolButton(actions.restart), makeToolButton(actions.previousCollision),
                 makeToolButton(actions.previousFrame), play, makeToolButton(actions.nextFrame), nextCollision},
                3);
    for (QToolButton* button : buttons->findChildren<QToolButton*>()) {
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    }
    // No icon tells what the button for the next collision does, so it has its name wherever the slider can spare room.
    onEvents(this, {QEvent::Resize}, [this, nextCollision] {
        const bool roomy = fingerHeight(*this, 0) == 0 && width() > 42 * fontMetrics().height();
        nextCollision->setToolButtonStyle(roomy ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    });
    auto* slider = new TimeSlider(lab);

    NumberField* time = makeTimeField(lab, "time", LIVE_TR("Time"), [&lab](double seconds) {
        if (seconds < 0 || seconds > limits::maxTime) {
            return tr("The time must be from 0 to %1.")
                .arg(unitIn(lab.scene(), Dimension::Time).given(limits::maxTime));
        }
        lab.seeker().seek(seconds);
        return QString();
    });
    QComboBox* speed = makeSpeedBox(lab);
    time->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    layOutRow(this,
              {{buttons, 0, Qt::AlignVCenter}, {slider, 1}, makeRichLabel([] { return "<i>t</i> ="; }), time, speed}, 3,
              {4, 2, 4, 2});

    new Refresher(this, lab, [=, this, &lab] {
        const DisplayUnit unit = unitIn(lab.scene(), Dimension::Time);
        time->setUnit(unit);
        time->showText(formatTime(unit.fromSi(lab.playback().time()), unit.fromSi(clockUnit(lab.playback()))));
        showSpeeds(*speed, lab);
        // A button that changed its width with its caption would move the others under the pointer.
        const bool roomy = fingerHeight(*this, 0) == 0 || screen()->size().width() > 62 * fontMetrics().height();
        play->setToolButtonStyle(roomy ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        play->setMinimumWidth(roomy ? fontMetrics().height() * 5 : 0);
    });
}

QWidget* makeFrameLengthField(Lab& lab)
{
    const Text name = [] { return TransportBar::tr("Frame length"); };
    NumberField* field =
        makeTimeField(lab, "frameLength", name, [&lab](double seconds) { return takeFrameLength(lab, seconds); });
    QWidget* holder = makeRow({makeLabel(name), {field, 1}});
    new Refresher(holder, lab, [field, &lab] { field->showValue(lab.seeker().frameLength()); });
    return holder;
}

} // namespace carom
