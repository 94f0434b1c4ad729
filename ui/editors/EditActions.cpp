#include "ui/editors/EditActions.h"

#include "core/io/scenes/SceneReader.h"
#include "core/io/scenes/SceneWriter.h"
#include "core/scene/groups/Groups.h"
#include "core/scene/groups/NewBalls.h"
#include "core/scene/plane/PlaneEdits.h"
#include "core/study/NamedValues.h"
#include "core/text/ProblemText.h"
#include "ui/editors/EditDialog.h"
#include "ui/editors/ShuffleAction.h"
#include "ui/widgets/Actions.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace carom {

namespace {

/// Copied balls are a scene file of their own. This type tells them from a scene that is to replace the open one.
constexpr const char* copiedBallsType = "application/x-carom-balls";

/// The text that suits what is selected now.
Text worded(const Lab& lab, const Text& forBall, const Text& forCart, const Text& forSeveral = {})
{
    return forSeveral && lab.selection().balls().size() > 1 ? forSeveral : (hasCarts(lab.scene()) ? forCart : forBall);
}

struct Wordings {
    Q_DECLARE_TR_FUNCTIONS(carom::EditActions)

public:
    static Text add(const Lab& lab) { return worded(lab, LIVE_TR("Add ball"), LIVE_TR("Add cart")); }
    static Text addHere(const Lab& lab) { return worded(lab, LIVE_TR("Add ball here"), LIVE_TR("Add cart here")); }
    static Text duplicate(const Lab& lab)
    {
        return worded(lab, LIVE_TR("Duplicate ball"), LIVE_TR("Duplicate cart"), LIVE_TR("Duplicate selection"));
    }
    static Text remove(const Lab& lab)
    {
        return lab.selectedWall()
                   ? Text(LIVE_TR("Delete wall"))
                   : worded(lab, LIVE_TR("Delete ball"), LIVE_TR("Delete cart"), LIVE_TR("Delete selection"));
    }
};

/// Makes an edit that adds balls, and selects them. One that `isPointed` at a place happens where that is seen.
void addBalls(Lab& lab, const Text& label, const Edit& edit, bool isPointed = false)
{
    lab.cancelGesture();
    const BallIndex before = lab.scene().ballCount();
    const double width = lab.scene().arena.width;
    if (isPointed && (!lab.editsNow() || lab.playback().time() == 0)) {
        if (const auto added = lab.beginGestureByAdding(edit); const auto* problem = std::get_if<Problem>(&added)) {
            announce(lab, *problem);
        }
        lab.commitGesture(label);
    } else {
        announce(lab, lab.edit(label, edit));
        if (std::vector<BallIndex> added = firstBalls(lab.scene().balls.size()); added.size() > before) {
            added.erase(added.begin(), added.begin() + before);
            lab.selection().set(std::move(added));
        }
    }
    if (lab.scene().arena.width > width) {
        emit lab.noticeGiven([] { return EditActions::tr("The track was made longer, to have room."); });
    }
}

void removeSelected(Lab& lab, const Text& label)
{
    const std::vector<BallIndex> balls = lab.selection().balls();
    const std::optional<Problem> problem = lab.edit(label, edits::removeBalls(balls));
    announce(lab, problem);
    if (!problem && !balls.empty() && lab.scene().ballCount() > 0) {
        lab.selection().set({std::min(std::ranges::min(balls), lab.scene().ballCount() - 1)});
    }
}

/// Puts the selected balls on the clipboard as they are seen.
void copySelected(Lab& lab)
{
    lab.cancelGesture();
    const QByteArray file = sceneToJson(withOnly(lab.sceneNow(), lab.selection().balls()));
    auto content = std::make_unique<QMimeData>();
    content->setData(copiedBallsType, file);
    content->setText(QString::fromUtf8(file));
    QGuiApplication::clipboard()->setMimeData(content.release());
}

void pasteBalls(Lab& lab, const QByteArray& file, std::optional<Vec2> place)
{
    try {
        addBalls(
            lab, [] { return EditActions::tr("Paste"); }, edits::addCopies(parseScene(file).scene, place),
            place.has_value());
    } catch (const FileError& error) {
        emit lab.noticeGiven([reason = error.message()] {
            return EditActions::tr("The balls on the clipboard cannot be read: %1").arg(reason);
        });
    }
}

/// Makes one undo step of an edit for each selected ball.
void editSelected(Lab& lab, const Text& label, const std::function<Edit(BallIndex, const Ball&)>& make)
{
    std::vector<Edit> steps;
    steps.reserve(lab.selection().balls().size());
    for (const BallIndex ball : lab.selection().balls()) {
        steps.push_back(edits::fromBall(ball, std::bind_front(make, ball)));
    }
    announce(lab, lab.edit(label, edits::givingWay(edits::inTurn(std::move(steps)))));
}

} // namespace

EditActions::EditActions(Lab& lab, QWidget* window, const Surroundings& surroundings)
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

    const auto switchTo = [&lab](bool toTrack, const Text& label) {
        const bool isOther = lab.scene().track != toTrack;
        const Text dropped = [scene = std::make_shared<const Scene>(lab.scene())] {
            return describeDroppedParts(*scene);
        };
        const std::optional<Problem> problem = lab.edit(label, edits::setTrack(toTrack));
        announce(lab, problem);
        if (isOther && !problem && !dropped().isEmpty()) {
            emit lab.offerMade(dropped, LIVE_TR("Undo"), [&lab] { lab.undo(); });
        }
    };
    track = makeToggle(window, {"track", LIVE_TR("Track")},
                       [switchTo](bool) { switchTo(true, LIVE_TR("Switch to the track")); });
    plane = makeToggle(window, {"plane", LIVE_TR("Plane")},
                       [switchTo](bool) { switchTo(false, LIVE_TR("Switch to the plane")); });

    makeWallCommands(lab, window);
    makeListCommands(lab, window, surroundings);
    makeBallCommands(lab, window);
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
        actions.followSelection(lab);
        actions.track->setChecked(lab.scene().track);
        actions.plane->setChecked(!lab.scene().track);
        setActionText(actions.undo, undoText());
        setActionText(actions.redo, redoText());
        actions.undo->setEnabled(lab.document().undoLabel().has_value());
        actions.redo->setEnabled(lab.document().redoLabel().has_value());
    };
    QObject::connect(&lab.document(), &Document::statusChanged, window, refresh);
    QObject::connect(&lab.selection(), &Selection::changed, window, refresh);
    QObject::connect(&lab, &Lab::settled, window, refresh);
    QObject::connect(&lab, &Lab::opened, window, refresh);
    QObject::connect(&lab.guide(), &LessonGuide::phaseChanged, window, refresh);
    for (QAction* toggle : {track, plane, fix}) { // The switch may have been refused.
        QObject::connect(toggle, &QAction::triggered, window, refresh);
    }
    refresh();
}

void EditActions::makeListCommands(Lab& lab, QWidget* window, const Surroundings& surroundings)
{
    const auto live = [&lab](Text (*wording)(const Lab&)) { return [&lab, wording] { return wording(lab)(); }; };
    add = makeAction(window, {"add", live(Wordings::add), "add", {Qt::CTRL | Qt::Key_B, Qt::Key_Insert}},
                     [&lab] { addBalls(lab, Wordings::add(lab), edits::addBall()); });
    addHere = makeAction(window, {"addHere", live(Wordings::addHere), "add"}, [&lab, surroundings] {
        const std::optional<Vec2> place = surroundings.pointedPosition();
        addBalls(lab, Wordings::add(lab), place ? edits::givingWay(edits::addBallAt(*place)) : edits::addBall(),
                 place.has_value());
    });
    cut = makeAction(window, {"cut", LIVE_TR("Cut"), {}, {QKeySequence::Cut}}, [&lab] {
        copySelected(lab);
        removeSelected(lab, LIVE_TR("Cut"));
    });
    copy = makeAction(window, {"copy", LIVE_TR("Copy"), "copy", {QKeySequence::Copy}}, [&lab] { copySelected(lab); });
    paste = makeAction(window, {"paste", LIVE_TR("Paste"), {}, {QKeySequence::Paste}}, [&lab, surroundings] {
        const QMimeData* content = QGuiApplication::clipboard()->mimeData();
        content && content->hasFormat(copiedBallsType)
            ? pasteBalls(lab, content->data(copiedBallsType), surroundings.pointedPosition())
            : surroundings.pasteText();
    });
    duplicate =
        makeAction(window, {"duplicate", live(Wordings::duplicate), "duplicate", {Qt::CTRL | Qt::Key_D}},
                   [&lab] { addBalls(lab, Wordings::duplicate(lab), edits::duplicateBalls(lab.selection().balls())); });
    remove = makeAction(window, {"delete", live(Wordings::remove), "delete", {QKeySequence::Delete, Qt::Key_Backspace}},
                        [&lab, ofWall = removeWall] {
                            lab.selectedWall() ? ofWall->trigger() : removeSelected(lab, Wordings::remove(lab));
                        });
}

void EditActions::makeWallCommands(Lab& lab, QWidget* window)
{
    addWall = makeAction(window, {"addWall", LIVE_TR("Add wall"), "add"}, [&lab] {
        const std::optional<Problem> problem = lab.edit(LIVE_TR("Add wall"), edits::addWall());
        announce(lab, problem);
        lab.selection().setWall(problem ? std::nullopt : std::optional<WallIndex>(lab.scene().walls.size() - 1));
    });
    removeWall = makeAction(window, {"deleteWall", LIVE_TR("Delete wall"), "delete"}, [&lab] {
        if (const std::optional<WallIndex> wall = lab.selectedWall()) {
            lab.selection().setWall(std::nullopt);
            announce(lab, lab.edit(LIVE_TR("Delete wall"), edits::removeWall(*wall)));
        }
    });
}

void EditActions::makeBallCommands(Lab& lab, QWidget* window)
{
    const auto scaleMass = [&lab](double factor) {
        editSelected(lab, LIVE_TR("Change mass"), [factor](BallIndex ball, const Ball& now) {
            return ValueName::of(u"m", ball).setTo(factor * now.mass);
        });
    };
    doubleMass = makeAction(window, {"doubleMass", LIVE_TR("Double the mass")}, [scaleMass] { scaleMass(2); });
    halveMass = makeAction(window, {"halveMass", LIVE_TR("Halve the mass")}, [scaleMass] { scaleMass(0.5); });
    stop = makeAction(window, {"setAtRest", LIVE_TR("Set at rest")}, [&lab] {
        editSelected(lab, LIVE_TR("Set at rest"),
                     [](BallIndex ball, const Ball& /*now*/) { return edits::setVelocity(ball, {}); });
    });
    meet = makeAction(window, {"makeMeet", LIVE_TR("Make two balls meet")}, [&lab] { lab.makeBallsMeet(); });
    fix = makeToggle(window, {"fixSelected", LIVE_TR("Fixed")}, [&lab](bool on) {
        editSelected(lab, LIVE_TR("Fixed"),
                     [on](BallIndex ball, const Ball& /*now*/) { return edits::setFixed(ball, on); });
    });
}

void EditActions::followSelection(const Lab& lab) const
{
    const std::optional<BallIndex> ball = lab.selection().current();
    setActionText(add, Wordings::add(lab)());
    setActionText(addHere, Wordings::addHere(lab)());
    setActionText(duplicate, Wordings::duplicate(lab)());
    setActionText(remove, Wordings::remove(lab)());
    for (QAction* action : {duplicate, selectAll}) {
        action->setEnabled(ball.has_value());
    }
    remove->setEnabled(ball || lab.selectedWall());
    removeWall->setVisible(lab.selectedWall().has_value());
    addWall->setEnabled(!lab.scene().track);
    // A copy would give a hidden value away, and the editor is hidden then too.
    for (QAction* action : {cut, copy, doubleMass, halveMass, stop, fix}) {
        action->setEnabled(ball && !lab.lesson().hidesValues());
    }
    meet->setEnabled(lab.scene().ballCount() > 1 && lab.selection().balls().size() <= 2 && !lab.lesson().hidesValues());
    fix->setChecked(ball && *ball < lab.scene().ballCount() && lab.scene().balls[*ball].fixed);
}

QList<QAction*> EditActions::forBalls() const
{
    return {doubleMass, halveMass, stop, fix, meet, nullptr, cut, copy, duplicate, remove};
}

QList<QAction*> EditActions::forFloor() const
{
    return {removeWall, addHere, addRandom, paste, nullptr, selectAll};
}

} // namespace carom
