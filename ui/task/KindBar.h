#pragma once

#include "core/task/Task.h"

#include <QWidget>

#include <functional>

class QBoxLayout;
class QButtonGroup;
class QComboBox;
class QMenu;

namespace carom {

class MomentBox;

/// Chooses what a task is about: its bodies, what they do, the line or the plane, and its phases.
class KindBar : public QWidget {
    Q_OBJECT

public:
    /// `tools` go at the end of its second row.
    explicit KindBar(QWidget* tools);

    /// Without `mayBuild`, the task can only be about the document's scene.
    void showTask(const Task& task, const Scene& scene, bool mayBuild, bool isLocked);

signals:
    /// It has only the entries that it still has cells for.
    void chosen(const carom::Task& task);

private:
    void choose(const std::function<void(Task&)>& change);
    void chooseBodies(int place);
    QWidget* makeSwitch();
    void listPhases(QMenu& menu, bool isAfter);
    void fitSwitch();

    Task m_task;
    QComboBox* m_bodies;
    QButtonGroup* m_kinds;
    QWidget* m_switch;
    QComboBox* m_kindList; ///< In place of the switch, where that has no room.
    QComboBox* m_space;
    QList<QWidget*> m_phaseButtons;
    MomentBox* m_end;
};

} // namespace carom
