#include "ui/shell/files/FileMenu.h"

#include "ui/measure/MeasurementChange.h"
#include "ui/shell/Gallery.h"
#include "ui/shell/classroom/NameDialog.h"
#include "ui/widgets/Actions.h"

#include <QDir>
#include <QMenu>

namespace carom {

namespace {

void offerSetUps(SceneOpener& opener, SceneSaver& saver, QWidget* window)
{
    std::vector<Gallery::Card> cards;
    std::ranges::transform(SceneOpener::setUps(), std::back_inserter(cards), [&](const StandardSetUp& setUp) {
        return Gallery::Card{"new-" + setUp.id, setUp.name(), setUp.scene,
                             [&opener, &saver, setUp] {
                                 if (saver.mayDiscard()) {
                                     opener.openSetUp(setUp);
                                 }
                             },
                             setUp.group()};
    });
    (new Gallery(window, FileMenu::tr("New set-up"), cards))->open();
}

void listRecentFiles(QMenu& menu, const Settings& settings, SceneOpener& opener, SceneSaver& saver)
{
    menu.clear();
    for (const QString& path : settings.recentFiles()) {
        const QString shown = menu.fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideMiddle,
                                                            60 * menu.fontMetrics().averageCharWidth());
        menu.addAction(QString(shown).replace('&', "&&"), &menu, [&opener, &saver, path] {
            if (saver.mayDiscard()) {
                opener.open(path);
            }
        });
    }
    if (menu.isEmpty()) {
        menu.addAction(FileMenu::tr("No files yet"))->setEnabled(false);
    }
}

QMenu* makeMeasureMenu(Lab& lab, SceneOpener& opener, QWidget* window)
{
    const Text showAgain = [] { return FileMenu::tr("Show the measurement again"); };
    QAction* back = makeAction(window, {"showMeasurement", showAgain}, [&lab, window, showAgain] {
        changeMeasurement(lab, window, showAgain, [](Measurement& measurement) { measurement.isSetAside = false; });
    });
    const auto offerBack = [&lab, back] {
        const MeasurementPointer measurement = lab.document().revision().recorded();
        back->setVisible(measurement && measurement->isSetAside);
    };
    QObject::connect(&lab.document(), &Document::revisionChanged, back, offerBack);
    offerBack();
    return makeMenu(window, [] { return FileMenu::tr("&Measurement"); },
                    {makeAction(window, {"openRecording", [] { return FileMenu::tr("Open a recording…"); }},
                                [&opener] { opener.chooseRecordings(); }),
                     makeAction(window, {"lightGates", [] { return FileMenu::tr("Table for light gates"); }},
                                [&opener] { opener.openLightGates(); }),
                     back});
}

} // namespace

FileMenu::FileMenu(Lab& lab, const Settings& settings, SceneOpener& opener, SceneSaver& saver, QMenu* exports,
                   QWidget* window)
{
    newSetUp = makeAction(window, {"new", LIVE_TR("&New set-up…"), "set-up", {QKeySequence::New}},
                          [&, window] { offerSetUps(opener, saver, window); });

    QAction* recovery =
        makeAction(window, {"recover", LIVE_TR("Recover unsaved work")}, [&opener] { opener.chooseAndRecover(); });
    const auto changeName = [&, window] { askWhoIsThere(NameOccasion::Naming, lab, opener, saver, window); };

    QMenu* recent = makeMenu(window, LIVE_TR("Open &recent"), {});
    recent->setObjectName("recentFiles");
    QObject::connect(recent, &QMenu::aboutToShow, recent,
                     [&, recent] { listRecentFiles(*recent, settings, opener, saver); });
    menu = makeMenu(
        window, LIVE_TR("&File"),
        {newSetUp,
         makeAction(window, {"openFile", LIVE_TR("&Open…"), {}, {QKeySequence::Open}},
                    [&opener] { opener.chooseAndOpen(); }),
         recent->menuAction(), makeMeasureMenu(lab, opener, window)->menuAction(), recovery, nullptr,
         makeAction(window, {"save", LIVE_TR("&Save"), {}, {QKeySequence::Save}}, [&saver] { saver.save(); }),
         makeAction(window, {"saveAs", LIVE_TR("Save &as…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
                    [&saver] { saver.saveAs(); }),
         makeAction(window, {"handIn", LIVE_TR("Hand in…")}, [&saver, changeName] { saver.handIn(changeName); }),
         exports->menuAction(), nullptr,
         makeAction(window, {"quit", LIVE_TR("&Quit"), {}, {Qt::CTRL | Qt::Key_Q}}, [window] { window->close(); })});
    QObject::connect(menu, &QMenu::aboutToShow, recovery,
                     [&opener, recovery] { recovery->setVisible(opener.canRecover()); });
}

} // namespace carom
