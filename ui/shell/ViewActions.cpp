#include "ui/shell/ViewActions.h"

#include "ui/drawing/Icons.h"
#include "ui/widgets/Actions.h"

#include <QMenu>

namespace carom {

ViewActions::ViewActions(Lab& lab, ArenaView& arena, QWidget* window)
{
    Options& options = lab.options();
    const auto toggle = [&](Option option, const ActionSpec& spec) {
        QAction* action = makeToggle(window, spec, [&options, option](bool on) { options.set(option, on); });
        const auto refresh = [action, &options, option] { action->setChecked(options.isOn(option)); };
        QObject::connect(&options, &Options::changed, action, refresh);
        refresh();
        return action;
    };
    place = toggle(Option::PlaceBalls, {"place", LIVE_TR("Place by clicking"), "place", {Qt::CTRL | Qt::Key_L}});
    drawWalls = toggle(Option::DrawWalls, {"drawWalls", LIVE_TR("Draw walls by dragging"), "wall"});
    move = makeToggle(window, {"move", LIVE_TR("Move by dragging")}, [&options](bool) {
        options.set(Option::PlaceBalls, false);
        options.set(Option::DrawWalls, false);
    });
    const auto followTools = [move = move, drawWalls = drawWalls, &lab] {
        drawWalls->setEnabled(!lab.scene().track && !lab.lesson().leads());
        lab.options().set(Option::DrawWalls, drawWalls->isEnabled() && lab.options().isOn(Option::DrawWalls));
        move->setChecked(!lab.options().isOn(Option::PlaceBalls) && !lab.options().isOn(Option::DrawWalls));
    };
    QObject::connect(move, &QAction::triggered, move, followTools);
    QObject::connect(&options, &Options::changed, move, followTools);
    QObject::connect(&lab, &Lab::sceneChanged, move, followTools);
    QObject::connect(&lab.guide(), &LessonGuide::phaseChanged, move, followTools);
    followTools();
    selectSeveral = toggle(Option::SelectSeveral, {"selectSeveral", LIVE_TR("Tap to select several")});
    snap = toggle(Option::Snap, {"snap", LIVE_TR("Snap to the grid"), {}, {Qt::CTRL | Qt::Key_G}});

    constexpr double zoomStep = 1.4;
    zoomIn = makeAction(window,
                        {"zoomIn", LIVE_TR("Zoom in"), "zoom-in", {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}},
                        [&arena] { arena.zoom(zoomStep); });
    zoomOut = makeAction(window, {"zoomOut", LIVE_TR("Zoom out"), "zoom-out", {Qt::CTRL | Qt::Key_Minus}},
                         [&arena] { arena.zoom(1 / zoomStep); });
    fit =
        makeAction(window, {"fit", LIVE_TR("Fit the view"), "fit", {Qt::CTRL | Qt::Key_0}}, [&arena] { arena.fit(); });

    const auto reveal = [&lab](int steps) {
        if (!lab.stepConstruction(steps)) { // Beyond one end, it goes round to the other.
            lab.stepConstruction(-steps * static_cast<int>(std::ssize(lab.constructionSteps()) - 1));
        }
    };
    revealMore = makeAction(window, {"revealMore", LIVE_TR("Next step of the construction"), {}, {Qt::Key_F8}},
                            [reveal] { reveal(1); });
    revealLess = makeAction(window, {"revealLess", LIVE_TR("Previous step of the construction"), {}, {Qt::Key_F7}},
                            [reveal] { reveal(-1); });

    QAction* follow = makeToggle(window, {"centreOfMassFrame", LIVE_TR("Centre-of-mass frame")}, [&lab](bool on) {
        lab.playback().followCentreOfMass(on);
        if (on && !lab.changes().empty()) {
            emit lab.noticeGiven(
                LIVE_TR("A hand has changed this run, so its centre of mass does not move uniformly."));
        } else if (on && lab.playback().viewpoint().isLab()) {
            emit lab.noticeGiven(LIVE_TR("The centre-of-mass frame needs balls in an open arena, on which nothing "
                                         "outside acts. Otherwise the centre of mass does not move uniformly."));
        }
    });
    QObject::connect(&lab.playback(), &Playback::frameChanged, follow,
                     [follow, &lab] { follow->setChecked(!lab.playback().viewpoint().isLab()); });
    QAction* ghosts = toggle(Option::EarlierTrial, {"earlierTrial", LIVE_TR("The start and the trial before")});
    const auto offerGhosts = [ghosts, &lab] { ghosts->setEnabled(!lab.editsNow()); };
    QObject::connect(&lab.playback(), &Playback::frameChanged, ghosts, offerGhosts);
    offerGhosts();
    overlays = makeMenu(window, LIVE_TR("Show"),
                        {toggle(Option::VelocityArrows, {"velocityArrows", LIVE_TR("Velocity arrows")}),
                         toggle(Option::MomentumArrows, {"momentumArrows", LIVE_TR("Momentum arrows")}),
                         toggle(Option::Values, {"values", LIVE_TR("Values")}),
                         toggle(Option::CentreOfMass, {"centreOfMass", LIVE_TR("Centre of mass")}), nullptr,
                         toggle(Option::Trails, {"trails", LIVE_TR("Trails")}),
                         toggle(Option::Strobe, {"strobe", LIVE_TR("Strobe images")}),
                         toggle(Option::Preview, {"preview", LIVE_TR("Preview of the paths")}),
                         toggle(Option::Construction, {"showConstruction", LIVE_TR("Construction at a collision")}),
                         ghosts, toggle(Option::Grid, {"grid", LIVE_TR("Grid")}), nullptr,
                         toggle(Option::ColorBySpeed, {"colorBySpeed", LIVE_TR("Colour by speed")}),
                         toggle(Option::ColorByKind, {"colorByKind", LIVE_TR("Colour by kind")}),
                         toggle(Option::Follow, {"followBall", LIVE_TR("Follow the selected ball")}), nullptr, follow});
    overlays->setIcon(icon("show"));
}

} // namespace carom
