#include "ui/editors/ShuffleAction.h"

#include "core/scene/Shuffle.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/TextBinding.h"

#include <QAction>
#include <QCoreApplication>
#include <QRandomGenerator>
#include <QWidget>

namespace carom {

QAction* makeShuffleAction(Lab& lab, QWidget* window)
{
    const Text name = [] { return QCoreApplication::translate("ShuffleAction", "Shuffle"); };
    QAction* action = makeAction(window, {"shuffleBalls", name, "shuffle"}, [&lab, name] {
        const bool wasPlaying = lab.playback().isPlaying();
        announce(lab, lab.editStart(name, edits::shuffle(QRandomGenerator::global()->generate64(), lab.editedScene())));
        if (wasPlaying && !lab.playback().isPlaying()) {
            lab.player().play();
        }
    });
    bindTexts(window, [action] {
        action->setToolTip(
            QCoreApplication::translate("ShuffleAction", "Begin anew with other masses, places and velocities"));
    });
    const auto refresh = [action, &lab] {
        action->setEnabled(!lab.lesson().isActive() && canShuffle(lab.editedScene()));
    };
    QObject::connect(&lab, &Lab::sceneChanged, action, refresh);
    QObject::connect(&lab, &Lab::opened, action, refresh);
    QObject::connect(&lab.guide(), &LessonGuide::changed, action, refresh);
    refresh();
    return action;
}

} // namespace carom
