#include "core/task/scenes/TaskScene.h"

#include "core/scene/Rounding.h"
#include "core/scene/Validation.h"
#include "core/study/Outcome.h"
#include "core/task/TaskText.h"
#include "core/task/scenes/Staging.h"
#include "core/text/ProblemText.h"
#include "core/text/numbers/Formatting.h"
#include "core/timeline/ContactTime.h"

#include <cmath>
#include <set>

namespace carom {

Task::Kind Staging::kind() const
{
    const Task::Kind own = answer->task().kind;
    return own == Task::Kind::Unknown && bodies.front().before == bodies.back().before ? Task::Kind::Apart : own;
}

double Staging::speed() const
{
    double greatest = 0;
    for (const Mover& body : bodies) {
        greatest = std::max({greatest, length(body.before), length(body.after)});
    }
    return greatest;
}

namespace {

class TaskStager {
    Q_DECLARE_TR_FUNCTIONS(carom::TaskScene)

public:
    explicit TaskStager(const TaskAnswer& answer)
        : m_answer(answer), m_task(answer.task()), m_text(answer), m_staging{&answer}
    {
    }

    TaskScene build()
    {
        if (m_task.kind == Task::Kind::Jet) {
            return {.notes = m_answer.valueOf("meanForce'") ? QStringList{tr("No run can show a steady jet.")}
                                                            : QStringList()};
        }
        if (m_answer.conflict() || !m_answer.givens().refusals.empty() || !takeBodies()) {
            return {};
        }
        if (const QString obstacle = takeHit(); !obstacle.isEmpty()) {
            return {.notes = {obstacle}};
        }
        // What a run cannot show together is left out, the least important first.
        const Staging whole = m_staging;
        for (const int leftOut :
             std::initializer_list<int>{0, Soft, Before, Soft | Before, After, Soft | Before | After}) {
            m_staging = whole;
            const QStringList omissions = leaveOut(leftOut);
            if (leftOut != 0 && omissions.isEmpty()) {
                continue;
            }
            if (tryScene()) {
                m_built.notes += omissions;
                m_built.notes += isPairOnRamp() ? QStringList{tr("The height reached is that of their centre of mass.")}
                                                : QStringList();
                return m_built;
            }
        }
        return {.notes = {(tr("No run can show this task.") + ' ' + m_problem).trimmed()}};
    }

private:
    using Phase = Task::Phase;
    enum Part : std::uint8_t { Soft = 1, Before = 2, After = 4 };

    bool knows(const QString& name) const { return m_answer.valueOf(name).has_value(); }

    void noteChoice(const QString& name, double value)
    {
        m_built.notes << tr("The task leaves it open, so the run takes %1.")
                             .arg(m_text.equationOf(m_answer.theory().indexOf(name), value));
    }

    /// False if too little is known.
    bool takeBodies()
    {
        for (int body = 0; body < m_task.bodies(); ++body) {
            const QString number = QString::number(body + 1);
            const auto velocity = [&](const QString& end) {
                return Vec2{m_staging.valueOf("vx" + end), m_staging.valueOf("vy" + end)};
            };
            for (const QString& end : {number, QString(number + '\'')}) {
                if (!knows("vx" + end) || (m_task.isInPlane() && !knows("vy" + end))) {
                    return false;
                }
            }
            const double mass = m_answer.valueOf('m' + number).value_or(body == 0 ? 1 : m_staging.valueOf("massRatio"));
            const Phase after = m_task.after.at(body) == Phase::Coast ? Phase::None : m_task.after.at(body);
            m_staging.bodies.push_back(
                {mass, velocity(number), velocity(number + '\''), m_task.before.at(body), after});
        }
        if (!knows("m1")) {
            noteChoice("m1", 1);
        }
        if (!m_answer.givens().letters.isEmpty()) {
            m_built.notes << tr("The run takes 1 for each letter.");
        }
        return m_staging.bodies.back().mass > 0 && m_answer.valueOf("impulse'") != 0 &&
               m_staging.bodies.front().before != m_staging.bodies.front().after;
    }

    /// Returns why no run can show it, if that is clear.
    QString takeHit()
    {
        const Staging::Mover& first = m_staging.bodies.front();
        const Vec2 change = first.after - first.before;
        const bool isForce = m_task.kind == Task::Kind::Force;
        m_staging.hasSecondHit = m_task.hasSecondHit;
        m_staging.contactTime = m_staging.kind() == Task::Kind::Apart ? 0 : m_staging.valueOf("contactTime'");
        // In the plane, a wall at right angles to the impulse stands for the force.
        m_staging.elasticity = isForce && m_task.isInPlane() ? -dot(first.after, change) / dot(first.before, change)
                                                             : m_answer.valueOf("e").value_or(1);
        if (isForce && !m_task.isInPlane() && m_staging.contactTime == 0) {
            m_staging.contactTime = niceAtLeast(0.5 / m_staging.speed());
            noteChoice("contactTime'", m_staging.contactTime);
        }
        const double elasticity = std::exchange(m_staging.elasticity, std::clamp(m_staging.elasticity, 0.0, 1.0));
        if (std::abs(elasticity - m_staging.elasticity) < tolerance::fit) {
            return {};
        }
        return isForce          ? tr("No run can show this force in the plane.")
               : elasticity < 0 ? tr("No run can show one body passing through another.")
                                : tr("No run can show a collision that sets energy free.");
    }

    /// Returns a sentence for each part that the task had.
    QStringList leaveOut(int parts)
    {
        QStringList omissions;
        const bool needsTime = m_task.kind == Task::Kind::Force && !m_task.isInPlane();
        if ((parts & Soft) != 0 && !needsTime && std::exchange(m_staging.contactTime, 0) > 0) {
            omissions << tr("In the run, the contact takes no time.");
        }
        for (Staging::Mover& body : m_staging.bodies) {
            if ((parts & Before) != 0 && std::exchange(body.phaseBefore, Phase::None) != Phase::None) {
                omissions << tr("The run leaves out what comes before the collision.");
            }
            if ((parts & After) != 0 &&
                (std::exchange(body.phaseAfter, Phase::None) != Phase::None || m_staging.hasSecondHit)) {
                omissions << tr("The run leaves out what comes after the collision.");
            }
        }
        m_staging.hasSecondHit = m_staging.hasSecondHit && (parts & After) == 0;
        omissions.removeDuplicates();
        return omissions;
    }

    /// Whether the task determines each of its phases, and a scene can have them.
    bool hasAllPhases() const
    {
        // By Phase.
        constexpr std::array before{"vx%1", "h%1", "approach%1", "h%1", "pushTime%1", "vx%1"};
        constexpr std::array after{"vx%1'", "hmax%1'", "slide%1'", "hmax%1'", "vx%1'", "rebound%1'"};
        for (std::size_t number = 1; const Staging::Mover& body : m_staging.bodies) {
            const bool slides = body.phaseBefore == Phase::Slide || body.phaseAfter == Phase::Slide;
            if (!knows(QString(before.at(static_cast<std::size_t>(body.phaseBefore))).arg(number)) ||
                !knows(QString(after.at(static_cast<std::size_t>(body.phaseAfter))).arg(number)) ||
                (slides && !knows("friction")) || (m_task.isInPlane() && body.phaseBefore == Phase::Slide)) {
                return false;
            }
            ++number;
        }
        return !m_staging.hasSecondHit ||
               (knows("vx2''") && knows("eSecond") && (knows("vx1''") || (knows("m3") && knows("vx3"))));
    }

    /// The units in which all of the task's masses, or velocities, are given.
    DisplayUnits typedUnits() const
    {
        std::map<Dimension, std::set<QString>> symbols;
        for (const TaskGiven& given : m_answer.givens().values) {
            const Dimension dimension = m_answer.theory().cells[given.cell].dimension;
            if (given.value != 0 && (dimension == Dimension::Mass || dimension == Dimension::Speed)) {
                symbols[dimension].insert(given.unit && !given.unit->isSi() ? given.unit->symbol() : QString());
            }
        }
        DisplayUnits units;
        for (const auto& [dimension, all] : symbols) {
            if (all.size() == 1 && !all.begin()->isEmpty()) {
                units[dimension] = all.begin()->toStdString();
            }
        }
        return units;
    }

    bool tryScene()
    {
        if (!hasAllPhases()) {
            return false;
        }
        Scene scene = m_task.isInPlane() ? planeSceneOf(m_staging) : trackSceneOf(m_staging);
        scene.units = typedUnits();
        const bool isPush = m_task.kind == Task::Kind::Force && scene.track;
        m_built.end = isPush ? Moment::atTime(scene.pushes.back().until) : Moment();
        std::optional<Problem> problem = findProblem(scene);
        if (!problem && !isPush && m_staging.contactTime > 0) {
            problem = edits::setContactTime(m_staging.contactTime)(scene);
            problem = problem ? problem : findProblem(scene);
        }
        m_problem = problem && problem->kind == Problem::Kind::MassRatio ? describe(*problem) : QString();
        m_built.scene = problem ? nullptr : std::make_shared<const Scene>(std::move(scene));
        return m_built.scene && isConfirmedByRun();
    }

    /// Holds the task's value against the run's, and notes that in words.
    bool matches(const Outcome& outcome, const QString& inRun, const QString& inTask, QStringList& found) const
    {
        constexpr double sameShare = 1e-6;
        const std::optional<double> wanted = m_answer.valueOf(inTask);
        const std::optional<double> value = outcome.hasHappened() ? outcome.evaluate(inRun) : std::nullopt;
        if (!wanted || !value) {
            return !wanted;
        }
        const CellIndex cell = m_answer.theory().indexOf(inTask);
        const double size =
            m_answer.theory().cells[cell].dimension == Dimension::Speed ? m_staging.speed() : std::abs(*wanted);
        found << m_text.equationOf(cell, *wanted);
        return std::abs(*value - *wanted) <= sameShare * size;
    }

    /// Each of the two then has a height of its own.
    bool isPairOnRamp() const
    {
        return m_task.kind == Task::Kind::Stick && m_staging.bodies.back().phaseAfter == Phase::Ramp;
    }

    bool isConfirmedByRun()
    {
        constexpr std::int64_t mostSteps = 20'000;
        const Outcome hit(m_built.scene, m_built.end, false, withinSteps(mostSteps));
        QStringList found;
        bool holds = true;
        const auto check = [&](const Outcome& outcome, const QString& inRun, const QString& inTask) {
            holds = holds && matches(outcome, inRun, inTask, found);
        };
        int collisions = 1;
        for (std::size_t number = 1; const Staging::Mover& body : m_staging.bodies) {
            const QString end = QString::number(number++) + '\'';
            QStringList names{"vx" + end, "vy" + end};
            names += body.phaseAfter == Phase::None || body.phaseAfter == Phase::Wall || isPairOnRamp()
                         ? QStringList()
                         : QStringList{(body.phaseAfter == Phase::Slide ? "slide" : "hmax") + end};
            if (m_task.isInPlane() && body.phaseAfter == Phase::Slide) {
                const Outcome atRest(m_built.scene, Moment::atTime(2 * m_staging.speed() / pullOf(*m_built.scene)),
                                     false, withinSteps(mostSteps));
                check(atRest, QStringLiteral("sqrt((x%1'-x%1)^2+(y%1'-y%1)^2)").arg(number - 1), names.takeLast());
            }
            for (const QString& name : std::as_const(names)) {
                check(hit, name, name);
            }
            if (body.phaseAfter == Phase::Wall) {
                check(Outcome(m_built.scene, Moment::atCollision(++collisions), false, withinSteps(mostSteps)),
                      "vx" + end, "rebound" + end);
            }
        }
        if (m_staging.hasSecondHit) {
            const Outcome second(m_built.scene, Moment::atCollision(collisions + 1), false, withinSteps(mostSteps));
            for (const QString name : {"vx1'", "vx2'", "vx3'"}) {
                check(second, name, name + '\'');
            }
        }
        found.removeDuplicates();
        m_built.confirmation = tr("The run confirms it: %1.").arg(listInWords(found));
        return holds;
    }

    const TaskAnswer& m_answer;
    const Task& m_task;
    TaskText m_text;
    Staging m_staging;
    TaskScene m_built;
    QString m_problem;
};

} // namespace

TaskScene TaskScene::of(const TaskAnswer& answer)
{
    return TaskStager(answer).build();
}

} // namespace carom
