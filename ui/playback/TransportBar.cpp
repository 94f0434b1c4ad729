#include "ui/playback/TransportBar.h"

#include "core/scene/Limits.h"
#include "core/scene/Rounding.h"
#include "core/text/numbers/Formatting.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/playback/TimeSlider.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QScreen>
#include <QToolButton>

namespace carom {

namespace {

/// As a multiple of real time, so that a bullet's slow motion says so.
void nameSpeeds(QComboBox& box, const Playback& playback)
{
    for (int place = 0; place < box.count(); ++place) {
        const QString name = formatGiven(playbackSpeeds.at(place) * playback.scales().timeUnit) + u'×';
        if (box.itemText(place) != name) {
            box.setItemText(place, name);
        }
    }
}

QComboBox* makeSpeedBox(Playback& playback)
{
    auto* box = new QComboBox;
    box->setObjectName("playbackSpeed");
    box->addItems(QStringList(playbackSpeeds.size()));
    box->setMaxVisibleItems(playbackSpeeds.size());
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    bindTexts(box, [box, &playback] {
        nameSpeeds(*box, playback);
        box->setCurrentIndex(placeOfSpeed(playback.speed()));
        box->setAccessibleName(TransportBar::tr("Playback speed"));
        box->setToolTip(box->accessibleName());
    });
    QObject::connect(box, &QComboBox::activated, box,
                     [&playback](int place) { playback.setSpeed(playbackSpeeds.at(place)); });
    return box;
}

} // namespace

TransportBar::TransportBar(Lab& lab, const ClockActions& actions)
    : m_nextCollision(makeToolButton(actions.nextCollision))
{
    Playback& playback = lab.playback();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 2, 4, 2);
    row->setSpacing(3);

    QToolButton* play = makeToolButton(actions.play, Qt::ToolButtonTextBesideIcon);
    play->setObjectName("playButton");
    play->setAutoRaise(false);
    play->setProperty(primaryProperty, true);
    auto* buttons = new QWidget;
    auto* buttonRow = new QHBoxLayout(buttons);
    buttonRow->setContentsMargins({});
    buttonRow->setSpacing(row->spacing());
    for (QToolButton* button :
         {makeToolButton(actions.restart), makeToolButton(actions.previousCollision),
          makeToolButton(actions.previousFrame), play, makeToolButton(actions.nextFrame), m_nextCollision}) {
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        buttonRow->addWidget(button);
    }
    auto* slider = new TimeSlider(lab);
    row->addWidget(buttons, 0, Qt::AlignVCenter);
    row->addWidget(slider, 1);

    auto* time = new NumberField("time", LIVE_TR("Time"), units::time, [&playback](double seconds) {
        if (seconds < 0 || seconds > limits::maxTime) {
            return tr("The time must be from 0 to %1 s.").arg(formatNumber(limits::maxTime));
        }
        playback.seek(seconds);
        return QString();
    });
    QComboBox* speed = makeSpeedBox(playback);
    time->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    row->addWidget(makeRichLabel([] { return "<i>t</i> ="; }));
    row->addWidget(time);
    row->addWidget(speed);

    new Refresher(this, lab, [=, this, &playback] {
        time->showText(formatTime(playback.time(), playback.clockUnit()));

        nameSpeeds(*speed, playback);
        speed->setCurrentIndex(placeOfSpeed(playback.speed()));
        // A button that changed its width with its caption would move the others under the pointer.
        const bool roomy = fingerHeight(*this, 0) == 0 || screen()->size().width() > 62 * fontMetrics().height();
        play->setToolButtonStyle(roomy ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        play->setMinimumWidth(roomy ? fontMetrics().height() * 5 : 0);
    });
}

/// No icon tells what that button does, so it has its name wherever the slider can spare the room.
void TransportBar::resizeEvent(QResizeEvent* /*event*/)
{
    const bool roomy = fingerHeight(*this, 0) == 0 && width() > 42 * fontMetrics().height();
    m_nextCollision->setToolButtonStyle(roomy ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
}

} // namespace carom
