#include "core/io/BuiltInLessons.h"
#include "tests/ui/lesson/Classroom.h"
#include "ui/print/LabReport.h"

#include <QAbstractButton>

using namespace carom;
using namespace carom::test;

/// Shows, resizes and paints every panel and dialog in each of its states. scripts/memcheck runs it under valgrind.
class EveryViewTest : public QObject {
    Q_OBJECT

    static void paintEveryTab(QWidget& window)
    {
        for (QTabBar* tabs : window.findChildren<QTabBar*>()) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                QCoreApplication::processEvents();
            }
        }
    }

    static void tryOut(QDialog& dialog)
    {
        for (const char* id : {"addQuestion", "moreOfQuestion", "assignmentsAdd", "assumesAdd", "solutionAdd"}) {
            if (auto* button = dialog.findChild<QAbstractButton*>(id)) {
                button->click();
            }
        }
        for (QCheckBox* box : dialog.findChildren<QCheckBox*>()) {
            box->toggle();
        }
        const bool isOurs = !qobject_cast<QFileDialog*>(&dialog);
        for (QComboBox* box : isOurs ? dialog.findChildren<QComboBox*>() : QList<QComboBox*>()) {
            for (int item = box->count() - 1; item >= 0; --item) {
                box->setCurrentIndex(item);
                dialog.resize(dialog.size() + QSize(item % 2 == 0 ? 20 : -20, 0));
                QCoreApplication::processEvents();
            }
        }
        paintEveryTab(dialog);
        dialog.done(QDialog::Rejected);
    }

private slots:
    void everyPanelIsShown()
    {
        Desk desk;
        for (const char* lesson : {"recoil", "how-computers-collide", "diffusion"}) {
            QVERIFY(desk.window().opener().openLesson(lesson));
            desk.settle();
            desk.lab().guide().skipQuestions();
            if (desk.window().isFullScreen()) {
                desk.trigger("showEditor");
            }
            desk.find<QAbstractButton>("moreEditors")->setChecked(true);
            desk.click("ballFold");
            desk.click("arenaFold");
            desk.trigger("nextCollision");
            paintEveryTab(desk.window());
            desk.trigger("showWorking");
            desk.trigger("showWorking");
            desk.trigger("present");
        }
        desk.trigger("showEditor");
        QVERIFY(desk.window().isFullScreen() && desk.find<QWidget>("sidePanel")->isVisible());
        desk.trigger("present");
    }

    void everyPartOfAMeasurementIsShown()
    {
        Desk desk;
        QVERIFY(desk.window().opener().openLesson("test-it-yourself"));
        desk.lab().guide().skipQuestions();
        for (int tab = 0; tab < 5; ++tab) {
            desk.find<QTabBar>("measuredTabs")->setCurrentIndex(tab);
            desk.settle();
        }
        QVERIFY(!labReport(desk.lab()).image(1).isNull());
        desk.trigger("lightGates");
        desk.click("addGateRun");
        QVERIFY(desk.find<QWidget>("gate2-6")->isVisible());
    }

    void everyStageOfALessonIsShown()
    {
        Desk desk;
        pose(desk, {whatCartOneDoes(), numberFor("m2", "kg", {"m2"}), stopCartOne(), {}});
        desk.type("studentName", "Ada");
        desk.click("stick");
        desk.click("restoreQuestion");
        for (const char* button : {"showOfHandsButton", "choice1", "nextStageButton", "askAgain", "choice2"}) {
            desk.click(button);
        }
        turnPages(desk, 17);
        QCOMPARE(desk.text("lessonStage"), "Key statement");
    }

    void everyDialogIsShown()
    {
        Desk desk;
        desk.trigger("nextCollision");
        QList<QAction*> openers = desk.window().findChildren<QAction*>();
        openers.removeIf([](const QAction* action) {
            return !action->text().endsWith("…") && !QStringList{"showGuide", "about"}.contains(action->objectName());
        });
        QVERIFY(openers.size() >= 12);
        const auto needsMeasurement = [](const QAction* action) { return !action->isEnabled(); };
        std::ranges::stable_partition(openers, std::not_fn(needsMeasurement));
        for (QAction* opener : std::as_const(openers)) {
            if (needsMeasurement(opener)) {
                desk.lab().open({}, {}, {}, {}, {}, {}, {}, evaluated(builtInLesson("test-it-yourself").measurement));
            }
            bool wasShown = false;
            QTimer watch;
            connect(&watch, &QTimer::timeout, this, [&] {
                for (QDialog* dialog : desk.window().findChildren<QDialog*>()) {
                    if (dialog->isVisible() && !std::exchange(wasShown, true)) {
                        tryOut(*dialog);
                    }
                }
            });
            watch.start();
            opener->trigger();
            QTRY_VERIFY2(wasShown, qPrintable(opener->text()));
        }
    }
};

CAROM_SUITE(EveryViewTest)
#include "tst_EveryView.moc"
