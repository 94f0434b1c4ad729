#include "ui/task/KindBar.h"

#include "core/task/Theory.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/widgets/Actions.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/MomentBox.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/TextBinding.h"
#include "ui/widgets/Widgets.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace carom {

namespace {

using TaskKind = Task::Kind;
using TaskPhase = Task::Phase;

constexpr std::array kindsInOrder{TaskKind::Elastic, TaskKind::Bounce, TaskKind::Stick, TaskKind::Apart,
                                  TaskKind::Unknown, TaskKind::Force,  TaskKind::Wall,  TaskKind::Jet};

QString nameOfKind(TaskKind kind)
{
    return QStringList{KindBar::tr("not known"),          KindBar::tr("bounce elastically"),
                       KindBar::tr("bounce with e"),      KindBar::tr("stick"),
                       KindBar::tr("are pushed apart"),   KindBar::tr("feels a force"),
                       KindBar::tr("bounces off a wall"), KindBar::tr("is a steady jet")}
        .at(static_cast<qsizetype>(kind));
}

QString nameOfPhase(TaskPhase phase, bool isAfter)
{
    const QStringList before{{},
                             KindBar::tr("%1 comes down a ramp, or drops"),
                             KindBar::tr("%1 slides over a rough floor"),
                             KindBar::tr("%1 swings down on a thread"),
                             KindBar::tr("%1 is pushed from rest"),
                             {}};
    const QStringList after{{},
                            KindBar::tr("%1 goes up a ramp, or rises"),
                            KindBar::tr("%1 slides to rest"),
                            KindBar::tr("%1 swings up on a thread"),
                            {},
                            KindBar::tr("%1 bounces off a wall"),
                            KindBar::tr("%1 moves on steadily")};
    return (isAfter ? after : before).at(static_cast<qsizetype>(phase));
}

/// A velocity that was typed along the line is the speed in the plane, and the other way round.
void carrySpeedsOver(Task& task, Task::Space before)
{
    const auto bySize = [](Task::Space space) {
        return space == Task::Space::Directions || space == Task::Space::FromLine;
    };
    const bool toSize = before == Task::Space::Line && bySize(task.space);
    for (Task::Entry& entry : task.entries) {
        static const QRegularExpression velocity("^vx([12]'?)$");
        static const QRegularExpression speed("^v([12]'?)$");
        if (toSize && !entry.text.startsWith(u'−')) {
            entry.name.replace(velocity, "v\\1");
        } else if (task.space == Task::Space::Line && bySize(before) &&
                   !task.gives(QString(entry.name).replace('v', "angle"))) {
            entry.name.replace(speed, "vx\\1");
        }
    }
}

} // namespace

KindBar::KindBar(QWidget* tools)
    : m_bodies(makeList("taskBodies", {{}, {}, {}})), m_kinds(new QButtonGroup(this)), m_switch(makeSwitch()),
      m_kindList(makeList("taskKind", {})), m_space(makeList("taskSpace", {})), m_end(new MomentBox("taskEnd"))
{
    nameForAccess(m_bodies, LIVE_TR("What the task is about"));
    nameForAccess(m_kindList, LIVE_TR("What happens"));
    nameForAccess(m_space, LIVE_TR("Line or plane"));
    bindTexts(m_bodies, [this] {
        for (int place = 0; const QString& text : {tr("Two bodies"), tr("One body"), tr("This scene")}) {
            m_bodies->setItemText(place++, text);
        }
    });
    for (QComboBox* list : {m_bodies, m_kindList, m_space}) {
        list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    }
    m_space->setMinimumWidth(60); // It gives way before any button does.
    connect(m_bodies, &QComboBox::activated, this, &KindBar::chooseBodies);
    const auto chooseKind = [this](int kind) {
        choose([kind](Task& task) { task.kind = static_cast<TaskKind>(kind); });
    };
    connect(m_kinds, &QButtonGroup::idClicked, this, chooseKind);
    connect(m_kindList, &QComboBox::activated, this,
            [this, chooseKind] { chooseKind(m_kindList->currentData().toInt()); });
    connect(m_space, &QComboBox::activated, this, [this](int place) {
        choose(
            [place](Task& task) { carrySpeedsOver(task, std::exchange(task.space, static_cast<Task::Space>(place))); });
    });
    connect(m_end, &MomentBox::changed, this,
            [this] { choose([end = m_end->moment()](Task& task) { task.end = end; }); });
    for (const bool isAfter : {false, true}) {
        QMenu* menu = makeMenu(this, isAfter ? Text(LIVE_TR("+ After")) : Text(LIVE_TR("+ Before")), {});
        menu->setObjectName(isAfter ? "taskAfter" : "taskBefore");
        connect(menu, &QMenu::aboutToShow, this, [this, menu, isAfter] { listPhases(*menu, isAfter); });
        m_phaseButtons << makeToolButton(menu->menuAction(), Qt::ToolButtonTextOnly);
    }
    layOutColumn(this,
                 {layOutRow(nullptr, {m_bodies, m_switch, m_kindList, m_end, LayoutPart::spare(1)}, 6),
                  layOutRow(nullptr, {m_space, m_phaseButtons[0], m_phaseButtons[1], LayoutPart::spare(1), tools}, 4)},
                 3);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    onEvents(this, {QEvent::Resize}, [this] { fitSwitch(); });
}

QWidget* KindBar::makeSwitch()
{
    QWidget* row = makeRow({}, 0);
    for (const TaskKind kind : kindsInOrder) {
        auto* button = makeButton<QToolButton>([kind] { return nameOfKind(kind); },
                                               "taskKind" + QString::number(static_cast<int>(kind)));
        button->setCheckable(true);
        button->setProperty(primaryProperty, true);
        m_kinds->addButton(button, static_cast<int>(kind));
        row->layout()->addWidget(button);
    }
    return row;
}

void KindBar::fitSwitch()
{
    const bool hasRoom = m_bodies->sizeHint().width() + m_switch->sizeHint().width() + 6 <= width();
    m_switch->setVisible(!m_task.end && hasRoom);
    m_kindList->setVisible(!m_task.end && !hasRoom);
}

void KindBar::showTask(const Task& task, const Scene& scene, bool mayBuild, bool isLocked)
{
    m_task = task;
    m_bodies->setCurrentIndex(task.end ? 2 : 2 - task.bodies());
    m_kindList->clear();
    for (const TaskKind kind : kindsInOrder) {
        const bool isOffered = Task{.kind = kind}.bodies() == task.bodies();
        m_kinds->button(static_cast<int>(kind))->setVisible(isOffered);
        isOffered ? m_kindList->addItem(nameOfKind(kind), static_cast<int>(kind)) : void();
    }
    m_kinds->button(static_cast<int>(task.kind))->setChecked(true);
    m_kindList->setCurrentIndex(m_kindList->findData(static_cast<int>(task.kind)));
    QStringList spaces{tr("on a line"), tr("in the plane: x and y"), tr("in the plane: speed and direction")};
    if (Task{.kind = task.kind, .space = Task::Space::FromLine}.tidied().space == Task::Space::FromLine) {
        spaces << (task.bodies() == 2 ? tr("in the plane: angles to the line of centres")
                                      : tr("in the plane: angles to the wall"));
    }
    m_space->clear();
    m_space->addItems(spaces);
    m_space->setCurrentIndex(static_cast<int>(task.space));
    for (QWidget* part : m_phaseButtons + QList<QWidget*>{m_space}) {
        part->setVisible(!task.end && task.kind != TaskKind::Jet);
    }
    for (QWidget* part : m_phaseButtons + QList<QWidget*>{m_space, m_switch, m_kindList}) {
        part->setEnabled(!isLocked);
    }
    m_bodies->setEnabled(mayBuild);
    m_end->setVisible(task.end.has_value());
    m_end->setScene(scene);
    m_end->setMoment(task.end.value_or(Moment()));
    fitSwitch();
}

void KindBar::choose(const std::function<void(Task&)>& change)
{
    confirmTyping(*window());
    Task task = m_task;
    change(task);
    task.solution = 0;
    if (!task.end) {
        task = task.tidied();
        const Theory theory = Theory::of(task);
        const bool fixesElasticity =
            task.kind != m_task.kind && (task.kind == TaskKind::Elastic || task.kind == TaskKind::Stick);
        std::erase_if(task.entries, [&](const Task::Entry& entry) {
            return !theory.find(entry.name) || (fixesElasticity && entry.name == "e");
        });
    }
    if (task != m_task) {
        emit chosen(task);
    }
}

void KindBar::chooseBodies(int place)
{
    choose([place](Task& task) {
        if (task.end.has_value() != (place == 2)) {
            task = {.end = place == 2 ? std::optional(Moment()) : std::nullopt};
        }
        if (place < 2 && task.bodies() != 2 - place) {
            task.kind = place == 0 ? TaskKind::Unknown : TaskKind::Force;
        }
    });
}

void KindBar::listPhases(QMenu& menu, bool isAfter)
{
    menu.clear();
    const auto addChoice = [&](const QString& text, bool isOn, const std::function<void(Task&, bool)>& change) {
        QAction* action = menu.addAction(text);
        action->setCheckable(true);
        action->setChecked(isOn);
        connect(action, &QAction::triggered, this,
                [this, change](bool on) { choose([&](Task& task) { change(task, on); }); });
    };
    const auto phases = isAfter ? &Task::after : &Task::before;
    for (int body = 0; body < m_task.bodies(); ++body) {
        const QString who =
            m_task.bodies() == 1
                ? tr("It")
                : (isAfter && m_task.kind == TaskKind::Stick ? tr("The pair") : tr("Body %1").arg(body + 1));
        for (const TaskPhase phase : {TaskPhase::Ramp, TaskPhase::Swing, TaskPhase::Slide, TaskPhase::Push,
                                      TaskPhase::Wall, TaskPhase::Coast}) {
            if (m_task.allows(phase, body, isAfter)) {
                addChoice(nameOfPhase(phase, isAfter).arg(who), (m_task.*phases).at(body) == phase,
                          [=](Task& task, bool on) { (task.*phases).at(body) = on ? phase : TaskPhase::None; });
            }
        }
        menu.addSeparator();
    }
    if (isAfter && m_task.allowsSecondHit()) {
        const bool hasWall = std::ranges::count(m_task.after, TaskPhase::Wall) > 0;
        addChoice(hasWall ? tr("They then meet again") : tr("Body 2 hits a third body"), m_task.hasSecondHit,
                  [](Task& task, bool on) { task.hasSecondHit = on; });
    }
    if (std::ranges::all_of(menu.actions(), &QAction::isSeparator)) {
        menu.addAction(tr("This kind of task has nothing here"))->setEnabled(false);
    }
}

} // namespace carom
