#pragma once

#include "tests/ui/support/Desk.h"
#include "ui/results/SolutionSheet.h"

namespace carom::test {

/// Typing a textbook's task into the window, and reading its answer off the screen.
struct TaskSteps {
    struct Cart {
        QString mass;
        QString velocity;
    };

    /// From the scene that Carom opens on.
    static void lineUp(Desk& desk, const Cart& first, const Cart& second)
    {
        desk.click("track");
        desk.type("mass1", first.mass);
        desk.type("vx1", first.velocity);
        desk.type("mass2", second.mass);
        desk.type("vx2", second.velocity);
    }

    /// In the before-and-after table on a track.
    static QString velocityAfter(Desk& desk, int row)
    {
        return desk.find<QTableView>("balance")->model()->index(row, 3).data().toString();
    }

    /// In the present row of the trials.
    static QString trialCell(Desk& desk, const QString& heading)
    {
        desk.showTab("results", static_cast<int>(Page::Trials));
        const QAbstractItemModel& table = *desk.find<QTableView>("trials")->model();
        for (int column = 0; column < table.columnCount(); ++column) {
            if (table.headerData(column, Qt::Horizontal).toString() == heading) {
                return table.index(table.rowCount() - 1, column).data().toString();
            }
        }
        return "no such column";
    }

    static QString working(Desk& desk)
    {
        if (!desk.find<QWidget>("working")->isVisible()) {
            desk.trigger("showWorking");
        }
        return desk.find<QWidget>("working")
            ->findChild<QTabWidget*>()
            ->currentWidget()
            ->findChild<SolutionSheet*>()
            ->accessibleDescription()
            .simplified();
    }

    static void choose(Desk& desk, const QString& id, int place)
    {
        auto* list = desk.find<QComboBox>(id);
        list->setCurrentIndex(place);
        emit list->activated(place);
        desk.settle();
    }

    /// Each is such as "m1=2 kg", or "vx1'" for one that is sought.
    static void typeCells(Desk& desk, const QStringList& entries)
    {
        for (const QString& entry : entries) {
            desk.type("task:" + entry.section('=', 0, 0), entry.contains('=') ? entry.section('=', 1) : "?");
            desk.settle();
        }
    }

    /// In the Task tab, for the scene as it is.
    static void find(Desk& desk, const QStringList& entries)
    {
        desk.showTab("results", static_cast<int>(Page::Task));
        choose(desk, "taskBodies", 2);
        typeCells(desk, entries);
        desk.window().activateWindow();
        desk.settle();
    }
};

} // namespace carom::test
