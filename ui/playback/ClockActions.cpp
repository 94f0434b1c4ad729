#include "ui/playback/ClockActions.h"

#include "ui/drawing/Icons.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/Refresher.h"

namespace carom {

ClockActions::ClockActions(Lab& lab, QWidget* window)
{
    const Playback& clock = lab.playback();
    Player& player = lab.player();
    Seeker& seeker = lab.seeker();
    const Text playText = [&clock] { return clock.isPlaying() ? tr("Pause") : tr("Play"); };
    const auto changeSpeed = [&player](int steps) {
        player.setSpeed(
            playbackSpeeds.at(std::clamp<int>(placeOfSpeed(player.speed()) + steps, 0, playbackSpeeds.size() - 1)));
    };
    // A drag under way is cancelled, or its next move would reset the clock.
    const auto steering = [&lab](const std::function<void()>& command) {
        return [&lab, command] {
            lab.cancelGesture();
            command();
        };
    };

    play = makeAction(window, {"play", playText, "play", {Qt::Key_Space}},
                      steering([&clock, &player] { clock.isPlaying() ? player.pause() : player.play(); }));
    play->setAutoRepeat(false);
    restart = makeAction(window, {"restart", LIVE_TR("Back to the start"), "restart", {Qt::Key_Home}},
                         steering([&seeker] { seeker.seek(0); }));
    nextFrame = makeAction(window, {"nextFrame", LIVE_TR("Next frame"), "frame-next", {Qt::Key_Right}},
                           steering([&seeker] { seeker.stepFrames(1); }));
    previousFrame = makeAction(window, {"previousFrame", LIVE_TR("Previous frame"), "frame-previous", {Qt::Key_Left}},
                               steering([&seeker] { seeker.stepFrames(-1); }));
    nextCollision =
        makeAction(window, {"nextCollision", LIVE_TR("Next collision"), "collision-next", {Qt::Key_PageDown}},
                   steering([&seeker] { seeker.nextCollision(); }));
    previousCollision =
        makeAction(window, {"previousCollision", LIVE_TR("Previous collision"), "collision-previous", {Qt::Key_PageUp}},
                   steering([&seeker] { seeker.previousCollision(); }));
    pauseAtCollisions = makeToggle(window, {"pauseAtCollisions", LIVE_TR("Pause at each collision")},
                                   [&player](bool on) { player.setPausesAtCollisions(on); });
    faster = makeAction(window, {"faster", LIVE_TR("Faster"), {}, {Qt::CTRL | Qt::Key_PageUp}},
                        [changeSpeed] { changeSpeed(1); });
    slower = makeAction(window, {"slower", LIVE_TR("Slower"), {}, {Qt::CTRL | Qt::Key_PageDown}},
                        [changeSpeed] { changeSpeed(-1); });

    const auto refresh = [actions = *this, &lab, &clock, &player, playText,
                          icons = std::array{icon("play"), icon("pause")}] {
        if (actions.play->text() != playText()) {
            setActionText(actions.play, playText());
            actions.play->setIcon(icons.at(clock.isPlaying() ? 1 : 0));
        }
        for (QAction* backwards : {actions.restart, actions.previousFrame, actions.previousCollision}) {
            backwards->setEnabled(clock.time() > 0 || clock.isPlaying() || clock.isSeeking() || lab.isInGesture());
        }
        actions.pauseAtCollisions->setChecked(player.pausesAtCollisions());
    };
    QObject::connect(&clock, &Playback::stateChanged, window, refresh);
    QObject::connect(&player, &Player::paceChanged, window, refresh);
    QObject::connect(&lab, &Lab::settled, window, refresh);
    refresh();
}

int placeOfSpeed(double speed)
{
    return static_cast<int>(std::ranges::lower_bound(playbackSpeeds, std::min(speed, playbackSpeeds.back())) -
                            playbackSpeeds.begin());
}

} // namespace carom
