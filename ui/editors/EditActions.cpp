#include "ui/editors/EditActions.h"

#include "core/text/ProblemText.h"
#include "ui/editors/EditDialog.h"
#include "ui/editors/ShuffleAction.h"
#include "ui/widgets/Actions.h"

namespace carom {

namespace {

Text worded(const Lab& lab, Text forBall, Text forCart)
{
    return [&lab, forBall = std::move(forBall), forCart = std::move(forCart)] {
        return hasCarts(lab.scene()) ? forCart() : forBall();
    };
}

} // namespace

EditActions::EditActions(Lab& lab, QWidget* window)
{
    const Text undoText = [&lab] {
        const auto label = lab.document().undoLabel();
        return label ? tr("Undo: %1").arg(*label) : tr("Undo");
    };
    const Text redoText = [&lab] {
        const auto label = lab.document().redoLabel();
        return label ? tr("Redo: %1").arg(*label) : tr("Redo");
    };
    undo = makeAction(window, {"undo", undoText, "undo", {QKeySequence::Undo}}, [&lab] { lab.undo(); });
    redo = makeAction(window, {"redo", redoText, "redo", {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}},
                      [&lab] { lab.redo(); });
    const Text addText = worded(lab, LIVE_TR("Add ball"), LIVE_TR("Add cart"));
    const Text duplicateText = worded(lab, LIVE_TR("Duplicate ball"), LIVE_TR("Duplicate cart"));
    const Text removeText = worded(lab, LIVE_TR("Delete ball"), LIVE_TR("Delete cart"));

    track = makeToggle(window, {"track", LIVE_TR("Track")}, [&lab](bool) {
        announce(lab, lab.edit(LIVE_TR("Switch to the track"), edits::setTrack(true)));
    });
    plane = makeToggle(window, {"plane", LIVE_TR("Plane")}, [&lab](bool) {
        const Text dropped = [scene = lab.runningScene()] { return describeDroppedParts(*scene); };
        const std::optional<Problem> problem = lab.edit(LIVE_TR("Switch to the plane"), edits::setTrack(false));
        announce(lab, problem);
        if (!problem && !dropped().isEmpty()) {
            emit lab.offerMade(dropped, LIVE_TR("Undo"), [&lab] { lab.undo(); });
        }
    });
    add = makeAction(window, {"add", addText, "add", {Qt::CTRL | Qt::Key_B, Qt::Key_Insert}},
                     [&lab, addText] { announce(lab, lab.edit(addText, edits::addBall())); });
    duplicate =
        makeAction(window, {"duplicate", duplicateText, "duplicate", {Qt::CTRL | Qt::Key_D}}, [&lab, duplicateText] {
            announce(lab, lab.edit(duplicateText, edits::duplicateBall(lab.selection().current().value_or(0))));
        });
    remove = makeAction(window, {"delete", removeText, "delete", {QKeySequence::Delete, Qt::Key_Backspace}},
                        [&lab, removeText] {
                            const std::vector<BallIndex> balls = lab.selection().balls();
                            announce(lab, lab.edit(removeText, edits::removeBalls(balls)));
                            if (!balls.empty() && lab.scene().ballCount() > 0) {
                                lab.selection().set({std::min(std::ranges::min(balls), lab.scene().ballCount() - 1)});
                            }
                        });
    startHere = makeAction(window, {"startHere", LIVE_TR("Start from this moment")},
                           [&lab] { announce(lab, lab.startFromPresent()); });
    QObject::connect(&lab.playback(), &Playback::frameChanged, startHere, [action = startHere, &lab] {
        action->setEnabled(lab.playback().time() > 0 && !lab.lesson().leads());
    });
    shuffle = makeShuffleAction(lab, window);
    addRandom = makeAction(window, {"addRandom", LIVE_TR("Add random balls…"), "random"},
                           [&lab, window] { EditDialog::forRandomBalls(lab, window)->open(); });
    fillWithGas = makeAction(window, {"fillWithGas", LIVE_TR("Fill with a gas…"), "gas"},
                             [&lab, window] { EditDialog::forGas(lab, window)->open(); });
    selectAll = makeAction(window, {"selectAll", LIVE_TR("Select all"), {}, {QKeySequence::SelectAll}},
                           [&lab] { lab.selection().set(firstBalls(lab.scene().balls.size())); });

    const auto refresh = [=, actions = *this, &lab] {
        setActionText(actions.add, addText());
        setActionText(actions.duplicate, duplicateText());
        setActionText(actions.remove, removeText());
        actions.track->setChecked(lab.scene().track);
        actions.plane->setChecked(!lab.scene().track);
        setActionText(actions.undo, undoText());
        setActionText(actions.redo, redoText());
        actions.undo->setEnabled(lab.document().undoLabel().has_value());
        actions.redo->setEnabled(lab.document().redoLabel().has_value());
        for (QAction* action : {actions.duplicate, actions.remove, actions.selectAll}) {
            action->setEnabled(lab.selection().current().has_value());
        }
    };
    QObject::connect(&lab.document(), &Document::statusChanged, window, refresh);
    QObject::connect(&lab.selection(), &Selection::changed, window, refresh);
    QObject::connect(&lab, &Lab::settled, window, refresh);
    QObject::connect(&lab, &Lab::opened, window, refresh);
    for (QAction* place : {track, plane}) { // The switch may have been refused.
        QObject::connect(place, &QAction::triggered, window, refresh);
    }
    refresh();
}

} // namespace carom
