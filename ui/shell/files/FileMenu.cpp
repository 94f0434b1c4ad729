#include "ui/shell/files/FileMenu.h"

#include "core/io/BuiltInLessons.h"
#include "core/lesson/StandardSetUps.h"
#include "ui/shell/Gallery.h"
#include "ui/shell/classroom/NameDialog.h"
#include "ui/widgets/Actions.h"

#include <QDir>
#include <QMenu>

namespace carom {

FileMenu::FileMenu(Lab& lab, Settings& settings, SceneOpener& opener, SceneSaver& saver, QWidget* window)
    : m_settings(settings), m_opener(opener), m_saver(saver)
{
    m_new = makeAction(window, {"new", LIVE_TR("&New set-up…"), "set-up", {QKeySequence::New}},
                       [this, &lab, window] { offerSetUps(lab, window); });
    m_paste = makeAction(window, {"paste", LIVE_TR("Paste a table of balls"), {}, {QKeySequence::Paste}},
                         [this] { m_opener.paste(); });
    QAction* recovery =
        makeAction(window, {"recover", LIVE_TR("Recover unsaved work")}, [this] { m_opener.chooseAndRecover(); });
    const auto changeName = [this, &lab, window] {
        NameDialog::askWhoIsThere(NameDialog::Occasion::Naming, lab, m_opener, m_saver, window);
    };

    QMenu* recent = makeMenu(window, LIVE_TR("Open &recent"), {});
    recent->setObjectName("recentFiles");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
    m_menu = makeMenu(
        window, LIVE_TR("&File"),
        {m_new,
         makeAction(window, {"openFile", LIVE_TR("&Open…"), {}, {QKeySequence::Open}},
                    [this] { m_opener.chooseAndOpen(); }),
         recent->menuAction(), recovery, nullptr,
         makeAction(window, {"save", LIVE_TR("&Save"), {}, {QKeySequence::Save}}, [this] { m_saver.save(); }),
         makeAction(window, {"saveAs", LIVE_TR("Save &as…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
                    [this] { m_saver.saveAs(); }),
         makeAction(window, {"handIn", LIVE_TR("Hand in…")}, [this, changeName] { m_saver.handIn(changeName); }),
         nullptr,
         makeAction(window, {"quit", LIVE_TR("&Quit"), {}, {Qt::CTRL | Qt::Key_Q}}, [window] { window->close(); })});
    connect(m_menu, &QMenu::aboutToShow, this, [this, recovery] { recovery->setVisible(m_opener.canRecover()); });
}

void FileMenu::offerSetUps(Lab& lab, QWidget* window)
{
    std::vector<Gallery::Card> cards;
    const auto add = [&](const QString& id, const QString& title, const Scene& scene) {
        cards.push_back({"new-" + id, title, scene, [this, &lab, scene] {
                             if (m_saver.mayDiscard()) {
                                 lab.open(scene);
                             }
                         }});
    };

    add("two-balls", tr("Two balls"), openingScene());
    for (const StandardSetUp& setUp : standardSetUps()) {
        add(setUp.id, setUp.name(), setUp.scene);
    }
    add("empty", tr("Empty"), {});
    (new Gallery(window, tr("New set-up"), cards))->open();
}

void FileMenu::addExports(QMenu* exports)
{
    const QList<QAction*> all = m_menu->actions();
    m_menu->insertMenu(*std::ranges::find_if(all.rbegin(), all.rend(), &QAction::isSeparator), exports);
}

void FileMenu::listRecentFiles(QMenu& menu)
{
    menu.clear();
    for (const QString& path : m_settings.recentFiles()) {
        const QString shown = menu.fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideMiddle,
                                                            60 * menu.fontMetrics().averageCharWidth());
        menu.addAction(QString(shown).replace('&', "&&"), this, [this, path] {
            if (m_saver.mayDiscard()) {
                m_opener.open(path);
            }
        });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("No files yet"))->setEnabled(false);
    }
}

} // namespace carom
