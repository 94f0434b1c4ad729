#include "ui/playback/TransportBar.h"

#include "core/model/playback/SlowMotion.h"
#include "core/scene/Limits.h"
#include "core/text/numbers/Formatting.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/playback/TimeFields.h"
#include "ui/playback/TimeSlider.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/Refresher.h"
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

} // namespace carom
