#include "ui/arena/NoticeBar.h"

#include "core/scene/Rounding.h"
#include "core/scene/track/TrackEdits.h"
#include "core/text/BallNames.h"
#include "core/text/ImpactText.h"
#include "core/text/ProblemText.h"
#include "core/text/numbers/Formatting.h"
#include "core/text/working/ContactText.h"
#include "core/timeline/ContactTime.h"
#include "ui/widgets/Speech.h"
#include "ui/widgets/Widgets.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace carom {

namespace {

/// The stage of a soft contact at which the clock stands, or else that it runs slowly there.
QString describeContact(const Lab& lab)
{
    const Playback& playback = lab.playback();
    if (const auto stage = playback.contactStage()) {
        return describeStage(playback.scene(), playback.seenFrame(), *stage, playback.run().phases());
    }
    const double slowdown = lab.player().slowMotion();
    return slowdown > 1 ? NoticeBar::tr("Slow motion for this short contact: about %1 times slower.")
                              .arg(formatNumber(roundedToDigits(slowdown, 2)))
                        : QString();
}

/// What to do if the clock runs and nothing will ever move. That all is at rest is for the arena to say.
QString adviseOnStandstill(const Lab& lab)
{
    const Scene& scene = lab.scene();
    const auto rests = [](const auto& ball) { return ball.velocity == Vec2{}; };
    if (!lab.playback().isPlaying() || lab.isInGesture() || scene.balls.empty() || !scene.springs.empty() ||
        !scene.pushes.empty() || hasHeights(scene) || scene.isFromSide) {
        return {};
    }
    if (!lab.editsNow()) {
        return !std::ranges::all_of(scene.balls, rests)
                   ? QString()
                   : (hasCarts(scene) ? NoticeBar::tr("Pause, and give a cart a velocity.")
                                      : NoticeBar::tr("Pause, and give a ball a velocity."));
    }
    const Changes& changes = lab.playback().run().changes();
    const bool isOver = changes.empty() || changes.last().time <= endOfMoment(lab.playback().time());
    if (!isOver || !std::ranges::all_of(lab.playback().frame().balls, rests)) {
        return {};
    }
    return hasCarts(scene) ? NoticeBar::tr("Shove a cart, or type a velocity for it.")
                           : NoticeBar::tr("Throw a ball, or type a velocity for it.");
}

} // namespace

NoticeBar::NoticeBar(Lab& lab, ArenaView& arena)
    : FloatingNote(arena), m_lab(lab), m_label(makeParagraph({})), m_progress(new QProgressBar),
      m_offer(new QToolButton), m_close(makeIconButton("close", LIVE_TR("Close")))
{
    setObjectName("notice");
    m_offer->setObjectName("noticeOffer");
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(80, 8);
    m_label->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_label->setContentsMargins(0, 4, 6, 4);
    for (QAbstractButton* button : {m_offer, m_close}) {
        button->setCursor(Qt::ArrowCursor);
    }
    nameForAccess(m_progress, LIVE_TR("Progress"));
    layOutRow(this, {{m_label, 1}, m_progress, m_offer, m_close}, 2, {10, 2, 3, 2});

    for (const auto& [button, action] : {std::pair(m_offer, &Notice::accept), {m_close, &Notice::dismiss}}) {
        connect(button, &QAbstractButton::clicked, this, [this, action = action] {
            // The function is copied, because it replaces its notice.
            if (const std::function<void()> act = m_notice.value_or(Notice()).*action) {
                act();
            }
        });
    }
    m_briefTimer.setSingleShot(true);
    connect(&m_briefTimer, &QTimer::timeout, this, &NoticeBar::dismissOffer);
    m_paceTimer.setSingleShot(true);
    connect(&m_paceTimer, &QTimer::timeout, this, &NoticeBar::refresh);
    connect(&lab, &Lab::paceRestored, this, [this] { m_usualPace = 0; }); // Any pace is then news.
    connect(&lab, &Lab::settled, this, &NoticeBar::watchPace);
    connect(&lab, &Lab::opened, this, &NoticeBar::forgetPace);
    connect(&lab.guide(), &LessonGuide::phaseChanged, this, &NoticeBar::forgetPace);
    connect(&lab, &Lab::noticeGiven, this, &NoticeBar::sayBriefly);
    connect(&lab, &Lab::offerMade, this,
            [this](const Text& text, const Text& button, const std::function<void()>& accept) {
                sayBriefly({});
                const auto dismiss = [this] { sayBriefly({}); };
                const auto acceptOnce = [dismiss, accept] {
                    dismiss();
                    accept();
                };
                m_offeredAt = m_lab.playback().time();
                m_offered = [=] {
                    return Notice{text(), false, accept ? button() : QString(),
                                  accept ? std::function<void()>(acceptOnce) : nullptr, dismiss};
                };
                refresh();
            });
    connect(&lab.seeker(), &Seeker::noFurtherCollision, this, &NoticeBar::sayThatNoCollisionComes);
    connect(&lab.seeker(), &Seeker::blocked, this,
            [this] { sayBriefly(LIVE_TR("First predict what will happen, then press Observe.")); });
    connect(&lab.guide(), &LessonGuide::phaseChanged, this, &NoticeBar::dismissOffer);
    connect(&lab.playback(), &Playback::collisionReached, this, [this] {
        if (!m_offered || !m_lab.awaitsFirstHit()) { // Whoever looks for it among the others still needs the offer.
            dismissOffer();
        }
    });
    connect(&lab.playback(), &Playback::stateChanged, this, &NoticeBar::refresh);
    connect(&lab.player(), &Player::paceChanged, this, &NoticeBar::refresh);
    connect(&lab.options(), &Options::changed, this, [this] {
        m_hasPlaced = m_hasPlaced && m_lab.options().isOn(Option::PlaceBalls);
        refresh();
    });
    connect(&lab, &Lab::settled, this, [this] { m_hasPlaced = m_lab.options().isOn(Option::PlaceBalls); });
    connect(&lab, &Lab::settled, this, [this] {
        const bool welcomes = m_welcomes && m_lab.editsNow(); // Whoever has added a ball may still want to throw it.
        dismissOffer();
        if (welcomes) {
            welcome();
        }
    });
    connect(&lab, &Lab::sceneChanged, this, &NoticeBar::refresh);
    connect(&lab, &Lab::opened, this, [this] {
        m_mindsTarget = true;
        sayBriefly({});
    });

    bindTexts(this, [this] { refresh(); });
}

void NoticeBar::sayThatNoCollisionComes()
{
    const Text text = LIVE_TR("No further collision is in sight.");
    if (m_lab.scene().ballCount() == 2 && m_lab.playback().frame().totals.ballCollisions == 0 &&
        !m_lab.lesson().isActive()) {
        emit m_lab.offerMade(text, LIVE_TR("Make them meet"), [this] { m_lab.makeBallsMeet(); });
    } else {
        sayBriefly(text);
    }
}

void NoticeBar::welcome()
{
    m_welcomes = true;
    refresh();
}

void NoticeBar::offer(Text text, Text button, std::function<void()> accept)
{
    m_standing = {};
    if (text) {
        m_standing = [this, text = std::move(text), button = std::move(button), accept = std::move(accept)] {
            return Notice{text(), true, button(), accept, [this] { offer({}, {}, {}); }};
        };
    }
    refresh();
}

void NoticeBar::sayBriefly(Text text)
{
    m_welcomes = false;
    m_offered = {};
    m_brief = std::move(text);
    if (m_brief) {
        m_briefTimer.start(std::chrono::seconds(5));
    } else {
        m_briefTimer.stop();
    }
    refresh();
}

void NoticeBar::watchPace()
{
    if (const double pace = m_lab.player().usualPace(); std::exchange(m_usualPace, pace) != pace) {
        m_paceTimer.start(std::chrono::seconds(8));
    } else {
        m_paceTimer.stop();
    }
}

void NoticeBar::forgetPace()
{
    m_usualPace = m_lab.player().usualPace();
    m_paceTimer.stop();
}

QString NoticeBar::describePace() const
{
    const QString text = m_usualPace < 1
                             ? tr("This is too fast to watch in real time, so it now plays at %1×.")
                             : (m_usualPace > 1 ? tr("This is too slow to watch in real time, so it now plays at %1×.")
                                                : tr("The playback speed is back at %1×."));
    return text.arg(formatGiven(m_lab.playback().scales().timeUnit * m_lab.player().speed()));
}

std::optional<NoticeBar::Notice> NoticeBar::choose()
{
    const Playback& playback = m_lab.playback();
    const auto restart = [this] { m_lab.seeker().seek(0); };
    if (playback.isSeeking()) {
        return Notice{tr("Computing the collisions on the way…"), false, tr("Stop here"),
                      [this] { m_lab.seeker().stop(); }};
    }
    if (m_brief) {
        return Notice{m_brief(), false, {}, {}, [this] { sayBriefly({}); }};
    }
    if (m_standing) {
        return m_standing();
    }
    if (const auto& reason = playback.stopReason(); reason && reason->stiffness) {
        return offerRoomForContact(*reason, *reason->stiffness);
    }
    if (const auto& reason = playback.stopReason()) {
        return Notice{describe(*reason, hasCarts(m_lab.scene())), true, tr("Back to the start"), restart};
    }
    if (m_lab.player().ballsHaveLeft()) {
        return Notice{tr("The run is over: all that moves is on its way out."), false, tr("Back to the start"),
                      restart};
    }
    if (m_lab.player().isSlowed()) {
        return Notice{tr("There are too many collisions for this speed, so playback is slowed. None is skipped.")};
    }
    if (m_lab.seeker().wasPutBack()) {
        return Notice{tr("This run takes too long to compute anew, so it is back at its start.")};
    }
    if (m_lab.options().isOn(Option::PlaceBalls) && (m_lab.scene().balls.empty() || !m_hasPlaced)) {
        return Notice{hasCarts(m_lab.scene())
                          ? tr("Click to place a cart. Keep the button down and drag to give it a velocity.")
                          : tr("Click to place a ball. Keep the button down and drag to give it a velocity.")};
    }
    if (m_lab.options().isOn(Option::DrawWalls) && m_lab.scene().walls.empty()) {
        return Notice{tr("Drag to draw a wall.")};
    }
    if (const QString advice = adviseOnStandstill(m_lab); !advice.isEmpty()) {
        return Notice{advice};
    }
    // A solver's result comes before the contact at which it leaves the clock.
    const QString contact = describeContact(m_lab);
    if (m_offered && (contact.isEmpty() || playback.time() == m_offeredAt)) {
        return m_offered();
    }
    if (std::optional<Notice> notice = offerToPlaceTarget()) {
        return notice;
    }
    if (!contact.isEmpty()) {
        return Notice{contact};
    }
    // A construction's bar says it otherwise.
    if (m_lab.tellsHit() && !m_lab.showsConstruction() && !m_lab.isInGesture()) {
        return Notice{describeHit(m_lab.scene(), playback.lastCollision())};
    }

    m_welcomes = m_welcomes && playback.time() == 0 && !playback.isPlaying();
    if (m_welcomes) {
        const QString text =
            m_lab.scene().editing == Editing::Now ? tr("Press Play, or grab a ball and throw it.")
            : hasCarts(m_lab.scene())
                ? tr("Press Play to watch the collision. You can drag the carts, and the tip of an arrow.")
                : tr("Press Play to watch the collision. You can drag the balls, and the tip of an arrow.");
        return Notice{.text = text, .dismiss = [this] { dismissOffer(); }};
    }
    return std::nullopt;
}

NoticeBar::Notice NoticeBar::offerRoomForContact(const Problem& reason, double needed)
{
    // The compression falls with the root of the spring constant. Larger bodies have room for it in the time given.
    if (const Scene& scene = m_lab.scene(); typedContactTime(scene) && !hasOutsideForces(scene)) {
        const auto enlarge = [this, factor = std::ceil(std::sqrt(needed / scene.stiffness))] {
            announce(m_lab, m_lab.edit(LIVE_TR("Change size"), edits::enlarge(factor)));
        };
        return Notice{tr("In a contact this long, the bodies would be pressed in further than their size allows."),
                      true, tr("Make the set-up larger"), enlarge};
    }
    const auto stiffen = [this, needed] {
        announce(m_lab, m_lab.edit(LIVE_TR("Change contact"), edits::changeScene([needed](Scene& scene) {
                                       scene.stiffness = std::max(scene.stiffness, needed);
                                       for (Bumper& bumper : scene.bumpers) {
                                           bumper.stiffness = bumper.stiffness
                                                                  ? std::optional(std::max(*bumper.stiffness, needed))
                                                                  : std::nullopt;
                                       }
                                   })));
    };
    return Notice{describe(reason, hasCarts(m_lab.scene())), true, tr("Take that"), stiffen};
}

std::optional<NoticeBar::Notice> NoticeBar::offerToPlaceTarget()
{
    const Scene& scene = m_lab.scene();
    const Playback& playback = m_lab.playback();
    if (!m_mindsTarget || !scene.track || m_lab.lesson().isActive() || playback.isPlaying() ||
        playback.frame().lastImpactTime || !playback.run().changes().empty()) {
        return std::nullopt;
    }
    const std::optional<MisplacedTarget> target = misplacedTargetIn(scene);
    if (!target) {
        return std::nullopt;
    }
    const Edit move = edits::moveBall(target->cart, {target->x, scene.balls[target->cart].position.y});
    const QString cart = ballInSentence(scene, target->cart);
    return Notice{tr("%1 does not meet %2 at its lowest point.").arg(ballCalled(scene, target->ball), cart), false,
                  tr("Move %1 there").arg(cart),
                  [this, move] { announce(m_lab, m_lab.edit(LIVE_TR("Move cart"), move)); },
                  [this] {
                      m_mindsTarget = false;
                      refresh();
                  }};
}

void NoticeBar::refresh()
{
    const QString before = m_notice ? m_notice->text : QString();
    m_notice = choose();
    if (m_paceTimer.isActive()) { // It is said beside whatever else the edit has brought about.
        m_notice = m_notice.value_or(Notice());
        m_notice->text = (m_notice->text + ' ' + describePace()).trimmed();
    }
    if (m_notice) {
        const std::optional<double> progress = m_lab.seeker().progress();
        setWarning(m_notice->warning);
        if (m_notice->text != before && window()->isVisible()) {
            speak(this, [this] { return m_notice->text; });
        }
        m_label->setText(m_notice->text);
        m_progress->setVisible(m_lab.playback().isSeeking());
        m_progress->setRange(0, progress ? 100 : 0);
        m_progress->setValue(qRound(100 * progress.value_or(0)));
        m_offer->setText(m_notice->offer);
        m_offer->setVisible(static_cast<bool>(m_notice->accept));
        m_close->setVisible(static_cast<bool>(m_notice->dismiss));
        fitIn();
    }
    setVisible(m_notice.has_value());
}

} // namespace carom
