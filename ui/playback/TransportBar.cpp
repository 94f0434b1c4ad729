#include "ui/playback/TransportBar.h"

#include "core/model/playback/SlowMotion.h"
#include "core/scene/Limits.h"
#include "core/scene/Traits.h"
#include "core/text/numbers/Formatting.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/playback/ClockButton.h"
#include "ui/playback/TimeSlider.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/UnitMenu.h"
#include "ui/widgets/Widgets.h"

#include <QComboBox>
#include <QPainter>

namespace carom {

namespace {

constexpr int gapInBar = 4; // Pixels.

/// Each is named as a multiple of real time, so that a bullet's slow motion says so. A speed that is not among the
/// usual ones, as a lesson may have, takes the place of the nearest.
void showSpeeds(QComboBox& box, const Lab& lab)
{
    const int present = placeOfSpeed(lab.player().speed());
    for (int place = 0; place < box.count(); ++place) {
        const double speed = place == present ? lab.player().speed() : playbackSpeeds.at(place);
        const QString name = formatGiven(speed * lab.playback().scales().timeUnit) + u'×';
        if (box.itemText(place) != name) {
            box.setItemText(place, name);
        }
    }
    box.setCurrentIndex(present);
}

QComboBox* makeSpeedBox(Lab& lab)
{
    QComboBox* box = makeList("playbackSpeed", QStringList(playbackSpeeds.size()));
    box->setFrame(false);
    box->setMaxVisibleItems(playbackSpeeds.size());
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    bindTexts(box, [box, &lab] {
        showSpeeds(*box, lab);
        box->setAccessibleName(TransportBar::tr("Playback speed"));
        box->setToolTip(box->accessibleName());
    });
    QObject::connect(box, &QComboBox::activated, box, [&lab](int place) {
        if (place != placeOfSpeed(lab.player().speed())) {
            lab.player().setSpeed(playbackSpeeds.at(place));
        }
    });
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

/// Reads "t = 1.25 s" like a label, until it is clicked to type a time.
class ClockField : public NumberField {
public:
    ClockField() : NumberField("time", [] { return TransportBar::tr("Time"); }, Dimension::Time)
    {
        setProperty(quietProperty, true);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return NumberField::sizeHint() + QSize(fontMetrics().averageCharWidth(), 0); }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        NumberField::paintEvent(event);
        const QString symbol = "t = ";
        const int right = width() - textMargins().right() - fontMetrics().horizontalAdvance(text()) - 4;
        if (const int left = right - fontMetrics().horizontalAdvance(symbol); left >= 2 && !hasFocus()) {
            QPainter(this).drawText(QRect(left, 0, right - left, height()), Qt::AlignVCenter, symbol);
        }
    }
};

/// For a time that is no part of the scene. The field shows the document's unit, which a typed one replaces.
void setUpTimeField(NumberField* field, Lab& lab, NumberField::Accept accept)
{
    field->setAccept([field, &lab, accept = std::move(accept)](double seconds) {
        QString refusal = accept(seconds);
        if (refusal.isEmpty() && field->typedUnit()) {
            lab.edit([] { return UnitHeading::tr("Change unit"); }, field->keepingUnit(edits::inTurn({})));
        }
        return refusal;
    });
    followUnits(*field, lab);
}

} // namespace

TransportBar::TransportBar(Lab& lab, const ClockActions& actions) : m_speed(makeSpeedBox(lab))
{
    setObjectName("transportBar");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QBoxLayout* row = layOutRow(this, {}, gapInBar, {gapInBar, 2, gapInBar, 2});
    const auto add = [&](QAction* action, QList<Text> captions, Saving losesWordAt) {
        auto* button = new ClockButton(action, std::move(captions));
        m_buttons.push_back({button, losesWordAt});
        row->addWidget(button);
        return button;
    };
    const QList<Text> playOrPause{[] { return ClockActions::tr("Play"); }, [] { return ClockActions::tr("Pause"); }};
    add(actions.restart, {}, Saving::Nothing)->setAutoRaise(true);
    add(actions.previousCollision, {LIVE_TR("« Collision")}, Saving::PreviousCollisionWord);
    add(actions.previousFrame, {LIVE_TR("‹ Frame")}, Saving::PreviousFrameWord)->setAutoRepeat(true);
    add(actions.play, playOrPause, Saving::PlayWord)->setProperty(primaryProperty, true);
    add(actions.nextFrame, {LIVE_TR("Frame ›")}, Saving::NextFrameWord)->setAutoRepeat(true);
    add(actions.nextCollision, {LIVE_TR("Collision »")}, Saving::NextCollisionWord);

    auto* time = new ClockField;
    setUpTimeField(time, lab, [&lab](double seconds) {
        const double start = lab.playback().clockStart();
        if (seconds < start || seconds > start + limits::maxTime) {
            const DisplayUnit unit = unitIn(lab.scene(), Dimension::Time);
            return tr("The time must be from %1 to %2.").arg(unit.reading(start), unit.given(limits::maxTime));
        }
        lab.seeker().seek(seconds - start);
        return QString();
    });
    m_time = time;
    row->addWidget(new TimeSlider(lab), 1);
    row->addWidget(m_time);
    row->addWidget(m_speed);

    onEvents(this, {QEvent::Resize, QEvent::LayoutRequest}, [this] { fitToWidth(); });
    new Refresher(this, lab, [this, time, &lab] {
        const DisplayUnit unit = unitIn(lab.scene(), Dimension::Time);
        time->setUnit(unit);
        time->showText(formatTime(unit.fromSi(lab.playback().clockStart() + lab.playback().time()),
                                  unit.fromSi(clockUnit(lab.playback()))));
        showSpeeds(*m_speed, lab);
    });
}

int TransportBar::roomLeftWith(Saving saving) const
{
    int room = width() - 2 * gapInBar;
    for (const Button& button : m_buttons) {
        room -= button.widget->widthIn({saving < button.losesWordAt, saving >= Saving::Padding}) + gapInBar;
    }
    room -= saving < Saving::Speed ? m_speed->sizeHint().width() + gapInBar : 0;
    return room - (saving < Saving::Time ? m_time->sizeHint().width() + gapInBar : 0);
}

void TransportBar::fitToWidth()
{
    // The slider's least length, in units of the paint style: padding is worth less than a long one, and a word more.
    const auto neededWith = [](Saving saving) { return saving == Saving::Nothing ? 170 : 72; };
    const double unit = PaintStyle(*this).unit;
    Saving saving = Saving::Nothing;
    while (saving < Saving::Time && roomLeftWith(saving) < neededWith(saving) * unit) {
        saving = static_cast<Saving>(static_cast<int>(saving) + 1);
    }
    for (const Button& button : m_buttons) {
        button.widget->setForm({saving < button.losesWordAt, saving >= Saving::Padding});
    }
    m_speed->setVisible(saving < Saving::Speed);
    m_time->setVisible(saving < Saving::Time);
}

QWidget* makeFrameLengthField(Lab& lab)
{
    const Text name = [] { return TransportBar::tr("Frame length"); };
    auto* field = new NumberField("frameLength", name, Dimension::Time);
    setUpTimeField(field, lab, [&lab](double seconds) { return takeFrameLength(lab, seconds); });
    QWidget* holder = makeRow({makeLabel(name), {field, 1}});
    new Refresher(holder, lab, [field, &lab] { field->showValue(lab.seeker().frameLength()); });
    return holder;
}

} // namespace carom
