#include "core/task/scenes/SceneTask.h"

#include "core/task/TaskWorking.h"
#include "core/text/HiddenValues.h"
#include "core/text/numbers/DisplayUnit.h"

namespace carom {

namespace {

/// Takes a run for the kind of task that it looks like. Whether it is one, the values show.
class RunReader {
public:
    RunReader(const Outcome& outcome, const QStringList& named) : m_outcome(outcome), m_scene(outcome.scene())
    {
        using enum Task::Kind;
        const bool isPair = m_scene.ballCount() == 2;
        task.kind = !isPair ? (m_scene.pushes.empty() ? Wall : Force)
                            : (!m_scene.springs.empty() ? Apart : (m_scene.stick ? Stick : Bounce));
        task.space = m_scene.track ? Task::Space::Line : Task::Space::Components;
        for (BallIndex ball = 0; ball < m_scene.ballCount(); ++ball) {
            readPhases(ball, named);
        }
        task = task.tidied();
    }

    /// The start values that a task of this kind would give.
    QStringList startValues() const
    {
        QStringList names{task.kind == Task::Kind::Wall ? "eWall" : "e", "spring1", "push1", "pushTime1", m_friction};
        names += m_scene.gravity == usualGravity ? QStringList() : QStringList{"g"};
        for (BallIndex ball = 0; ball < m_scene.ballCount(); ++ball) {
            const bool falls = task.before.at(ball) == Task::Phase::Ramp || task.before.at(ball) == Task::Phase::Swing;
            for (const QString& stem :
                 QStringList{"m", "thread"} + (falls ? QStringList{"h"} : QStringList{"vx", "vy"})) {
                names << stem + QString::number(ball + 1);
            }
        }
        names.removeAll(task.kind == Task::Kind::Stick ? "e" : "");
        return names;
    }

    /// The cell for a name in formulas.
    QString cellFor(const QString& name) const
    {
        const QMap<QString, QString> others{{"eWall", "e"},
                                            {"spring1", "released'"},
                                            {"push1", "meanForce'"},
                                            {"pushTime1", "contactTime'"},
                                            {m_friction, "friction"}};
        return others.value(name, name);
    }

    void give(const QString& cell, double value, Dimension dimension)
    {
        const DisplayUnit unit = unitIn(m_scene, dimension);
        task = task.with(cell, QString::number(unit.fromSi(value), 'g', 17) + ' ' + unit.symbol());
    }

    Task task;

private:
    void readPhases(BallIndex ball, const QStringList& named)
    {
        using enum Task::Phase;
        const Ball& body = m_scene.balls[ball];
        const QString number = QString::number(ball + 1);
        const auto names = [&](const QString& stem) { return named.contains(stem + number + '\''); };
        const bool falls =
            body.velocity == Vec2{} && m_outcome.evaluate('h' + number) > m_outcome.evaluate('h' + number + '\'');
        task.before.at(ball) = !falls ? None : (body.thread ? Swing : Ramp);
        task.after.at(ball) =
            names("slide") ? Slide : (names("hmax") || names("swingmax") ? (body.thread ? Swing : Ramp) : None);
        const auto rough =
            std::ranges::find_if(m_scene.sections, [](const Section& section) { return section.friction > 0; });
        m_friction = "friction" + QString::number(rough - m_scene.sections.begin() + 1);
    }

    const Outcome& m_outcome;
    const Scene& m_scene;
    QString m_friction; ///< That of the first rough section.
};

bool hasOneEvent(const Outcome& outcome)
{
    const Scene& scene = outcome.scene();
    const Totals& totals = outcome.after().totals;
    const bool isPair = scene.ballCount() == 2;
    return outcome.hasHappened() && (isPair || (scene.ballCount() == 1 && scene.track)) &&
           std::ranges::none_of(scene.balls, &Ball::fixed) && (!isPair || scene.pushes.empty()) &&
           std::max<std::uint64_t>(totals.ballCollisions, scene.springs.size()) + totals.wallCollisions +
                   scene.pushes.size() ==
               1;
}

} // namespace

std::optional<TaskAnswer> taskOfRun(const Outcome& outcome, const QStringList& sought, const QStringList& told,
                                    const QStringList& hidden, const QString& unit)
{
    if (!hasOneEvent(outcome)) {
        return std::nullopt;
    }
    RunReader reader(outcome, sought + told);
    if (reader.task.isInPlane() && reader.task.kind == Task::Kind::Bounce) {
        reader.give("phi", degreesOf(outcome.after().balls.back().position - outcome.after().balls.front().position),
                    Dimension::Angle);
        reader.task.entries.back().isFromScene = true;
    }
    const HiddenValues unknown(hidden);
    for (const ValueName& name : valuesNamedIn(reader.startValues() + told)) {
        const bool isOwned = name.value->owner != NamedValue::Owner::Scene;
        const bool isHidden =
            !name.atEnd && (isOwned ? unknown.hides(name.value->name, name.index) : unknown.hides(name.value->name));
        if (const double value = outcome.valueOf(name);
            !isHidden && std::isfinite(value) && !sought.contains(name.text())) {
            reader.give(reader.cellFor(name.text()), value, name.value->dimension);
        }
    }
    for (const QString& name : sought) {
        reader.task = reader.task.with(reader.cellFor(name), "? " + unit);
    }
    // The run tells which way it goes where the givens tell only sizes.
    for (TaskAnswer answer(reader.task);; answer = TaskAnswer(reader.task)) {
        const auto isFound = [&](const QString& name) {
            const std::optional<double> own = answer.valueOf(reader.cellFor(name));
            const std::optional<double> right = outcome.evaluate(name);
            return own && right && std::abs(*own - *right) <= 1e-7 * std::abs(*right);
        };
        if (answer.givens().refusals.empty() && !goalsOf(answer).empty() && std::ranges::all_of(sought, isFound)) {
            return answer;
        }
        if (++reader.task.solution >= std::ssize(answer.solutions())) {
            return std::nullopt;
        }
    }
}

} // namespace carom
