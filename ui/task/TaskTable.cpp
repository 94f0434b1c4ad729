#include "ui/task/TaskTable.h"

#include "core/task/TaskText.h"
#include "core/text/expression/MarkupText.h"
#include "core/text/numbers/Formatting.h"
#include "core/text/numbers/NumberInput.h"

#include <QColor>

namespace carom {

namespace {

/// A bare number gets the unit in which it is read. In a file or a call, a share is a plain number.
QString withOwnUnit(const QString& text, const Cell& cell, bool isTyped)
{
    const std::variant<double, NumberError> number = parseNumber(text);
    const double* bare = std::get_if<double>(&number);
    const bool needsUnit = bare && (*bare != 0 || cell.dimension == Dimension::Angle);
    return needsUnit ? withUnit(text, cell.isShare && isTyped ? "%" : DisplayUnit(cell.dimension).symbol()) : text;
}

class TablePlanner {
    Q_DECLARE_TR_FUNCTIONS(carom::TaskTable)

public:
    TablePlanner(const TaskAnswer& answer, int columns)
        : m_task(answer.task()), m_theory(answer.theory()), m_plan{columns}
    {
    }

    CellPlan plan()
    {
        if (m_task.kind == Task::Kind::Jet) {
            addGroup(tr("Jet"), {"massRate", "vx1", "vx1'", "meanForce'"});
            return m_plan;
        }
        addHeadings();
        for (int body = 0; body < m_task.bodies(); ++body) {
            const QString name = m_task.bodies() == 2 ? tr("Body %1").arg(body + 1) : tr("Body");
            addRows(QString::number(body + 1),
                    QStringLiteral("<span style='color:%1'>●</span>&nbsp;").arg(QColor(paletteColor(body)).name()) +
                        name);
        }
        m_task.bodies() == 2 ? addRows({}, tr("Total")) : void();
        const bool isForce = m_task.kind == Task::Kind::Force;
        const bool hasFixedE = m_task.kind == Task::Kind::Elastic || m_task.kind == Task::Kind::Stick;
        const bool hasImpulseParts = m_task.space == Task::Space::Components && m_task.bodies() == 1;
        const bool isApart = m_task.kind == Task::Kind::Apart;
        const bool hasOwnLine = m_task.space != Task::Space::FromLine && m_task.kind != Task::Kind::Stick;
        addGroup(isForce ? tr("Force") : tr("Contact"),
                 {hasFixedE ? "" : "e", isApart ? "released'" : "Q'", isApart ? "" : "share'", "transfer'", "impulse'",
                  hasImpulseParts ? "impulseX'" : "", hasImpulseParts ? "impulseY'" : "", "contactTime'", "meanForce'",
                  "distance'", !hasOwnLine ? "" : (m_task.bodies() == 2 ? "phi" : "wallAngle"), "turn1'", "theta'"});
        addPhases();
        const QString momentum = m_task.space >= Task::Space::Directions ? "p" : "px";
        addGroup(tr("Momentum"),
                 beforeAndAfter(momentum) + beforeAndAfter(m_task.space == Task::Space::Components ? "py" : momentum));
        addGroup(tr("Energy"), beforeAndAfter("E"));
        QStringList typed;
        std::ranges::transform(m_task.entries, std::back_inserter(typed), &Task::Entry::name);
        addGroup(tr("Also"), typed);
        return m_plan;
    }

private:
    const Cell& cellCalled(const QString& name) const { return m_theory.cells[m_theory.indexOf(name)]; }

    QStringList beforeAndAfter(const QString& stem) const
    {
        const QStringList first{stem + '1', stem + "1'"};
        return m_task.bodies() == 1 ? first : first + QStringList{stem + '2', stem + "2'", stem, stem + '\''};
    }

    void addHeadings()
    {
        const QStringList headings{
            tr("mass"),           tr("velocity before"), tr("velocity after"), tr("momentum before"),
            tr("momentum after"), tr("energy before"),   tr("energy after")};
        for (int column = 0; column < m_plan.columns; ++column) {
            m_plan.labels.push_back({headings[column], 0, column + 1, true});
        }
        m_plan.rows = 1;
    }

    /// A vector in the plane takes two rows. The totals have no number.
    void addRows(const QString& number, const QString& title)
    {
        const bool byComponents = m_task.space == Task::Space::Components;
        const bool bySize = m_task.isInPlane() && !byComponents;
        const QString velocity = number.isEmpty() ? "-" : (bySize ? "v" : "vx");
        const QString momentum = bySize ? "p" : "px";
        const QString first = !m_task.isInPlane() ? QString() : (byComponents ? "<i>x</i>" : tr("magnitude"));
        addRow(title, first, number, {"m", velocity, velocity, momentum, momentum, "E", "E"});
        if (byComponents) {
            addRow({}, "<i>y</i>", number, {"-", "vy", "vy", "py", "py", "-", "-"});
        } else if (bySize && !number.isEmpty()) {
            addRow({}, tr("direction"), number, {"-", "angle", "angle", "-", "-", "-", "-"});
        }
    }

    void addRow(const QString& title, const QString& part, const QString& number, const QStringList& stems)
    {
        const std::size_t before = m_plan.cells.size();
        for (int column = 0; column < m_plan.columns; ++column) {
            const QString name = stems[column] + number + (column > 0 && column % 2 == 0 ? "'" : "");
            if (m_theory.find(name)) {
                m_plan.cells.push_back({name, cellCalled(name).words, m_plan.rows, column + 1});
            }
        }
        if (m_plan.cells.size() > before) {
            const QString html = part.isEmpty()
                                     ? title
                                     : "<table width='100%'><tr><td>" + title + "</td><td align='right'>&nbsp;<small>" +
                                           part + "</small></td></tr></table>";
            m_plan.labels.push_back({html, m_plan.rows++, 0});
        }
    }

    void addGroup(const QString& title, QStringList names)
    {
        names.removeDuplicates();
        names.removeIf([&](const QString& name) { return !m_theory.find(name) || m_plan.has(name); });
        names.isEmpty() ? void() : m_plan.beginGroup(title);
        for (const QString& name : std::as_const(names)) {
            const Cell& cell = cellCalled(name);
            const QString heading = name == "share'" ? tr("in per cent") : cell.words.toHtmlEscaped();
            m_plan.addToGroup(name, cell.words, name == "e" ? heading : heading + "&nbsp;" + htmlOf(cell.symbol));
        }
    }

    void addPhases()
    {
        const auto namesFor = [&](const QStringList& patterns) {
            QStringList names;
            for (const int body : {1, 2}) {
                for (const QString& pattern : patterns) {
                    const QString name = pattern.arg(body);
                    names += m_theory.reasonsForAliases.contains(name) ? QStringList() : QStringList{name};
                }
            }
            return names;
        };
        QStringList before =
            namesFor({"h%1", "swing%1", "start%1", "approach%1", "push%1", "pushTime%1", "pushDistance%1"});
        for (const int body : {0, 1}) {
            before += m_task.before.at(body) == Task::Phase::Swing ? QStringList{"thread" + QString::number(body + 1)}
                                                                   : QStringList();
        }
        const QStringList after =
            namesFor({"hmax%1'", "swingmax%1'", "thread%1", "slide%1'", "slideTime%1'", "rebound%1'", "wallImpulse%1'",
                      "way%1'"}) +
            QStringList{"wayTime'", "apart'", "eWall", "m3", "vx3", "eSecond", "vx1''", "vx2''", "vx3''"};
        const bool hasAfter = std::ranges::any_of(
            after, [&](const QString& name) { return !name.startsWith("thread") && m_theory.find(name); });
        const QStringList shared{"friction", "g"};
        addGroup(tr("Before"), hasAfter ? before : before + shared);
        addGroup(tr("After"), after + shared);
    }

    const Task& m_task;
    const Theory& m_theory;
    CellPlan m_plan;
};

} // namespace

void showTask(CellForm& form, const TaskAnswer& answer, int columns, bool isLocked,
              const std::optional<QStringList>& onlySymbols)
{
    const CellPlan plan = TablePlanner(answer, columns).plan();
    form.setPlan(plan);
    const TaskText text(answer);
    for (const CellPlan::Place& place : plan.cells) {
        const QString typed = answer.task().textOf(place.name);
        const bool isShown =
            !onlySymbols || onlySymbols->contains(answer.theory().cells[answer.theory().indexOf(place.name)].symbol);
        const std::optional<double> value = isShown ? answer.valueOf(place.name) : std::nullopt;
        TaskCell& cell = form.cell(place.name);
        cell.setReadOnly(isLocked);
        if (answer.task().gives(place.name)) {
            cell.showAs(TaskCell::Role::Typed,
                        withOwnUnit(typed, answer.theory().cells[answer.theory().indexOf(place.name)], false));
        } else {
            cell.showAs(typed.isEmpty() ? TaskCell::Role::Derived : TaskCell::Role::Sought,
                        value ? text.valueText(answer.theory().indexOf(place.name), *value) : QString());
        }
    }
}

Task withTyped(const TaskAnswer& answer, QString name, QString text)
{
    Task task = answer.task();
    const QString plain = withPlainSigns(text);
    if (name == "Q'" && plain.endsWith('%')) {
        task = task.with(name, {});
        name = "share'";
    }
    text = withOwnUnit(text, answer.theory().cells[answer.theory().indexOf(name)], true);
    return task.with(name, plain.startsWith('?') ? plain : text.replace(QRegularExpression("^-"), "−"));
}

} // namespace carom
