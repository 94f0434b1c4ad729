#include "ui/print/SheetBalance.h"

#include "core/physics/Viewpoint.h"
#include "core/text/working/ContactText.h"
#include "ui/print/Paper.h"
#include "ui/print/SheetGivens.h"
#include "ui/results/BeforeAndAfterModel.h"

namespace carom {

namespace {

class CollisionTable {
    Q_DECLARE_TR_FUNCTIONS(carom::Worksheet)

public:
    CollisionTable(const Scene& scene, const std::vector<Impact>& impacts, bool isFilled)
        : m_scene(scene), m_isFilled(isFilled)
    {
        m_model.show(scene, impacts);
    }

    QString html(bool isInLab) const;

private:
    QString rows() const;
    QString conversion() const;
    QString contactFigures() const;
    QString orBlank(const DisplayUnit& unit, double value) const
    {
        return m_isFilled ? unit.reading(value) : QString(14, '_') + u'\u00a0' + unit.symbol();
    }

    const Scene& m_scene;
    bool m_isFilled;
    BeforeAndAfterModel m_model;
};

QString CollisionTable::html(bool isInLab) const
{
    const auto lacksGivens = [](const Impact& impact) { return impact.participants.back().ball >= mostRowsOnSheet; };
    if (m_model.rowCount() == 0 || std::ranges::any_of(m_model.impacts(), lacksGivens)) {
        return {};
    }
    return "<h4>" +
           (isInLab ? tr("Before and after the first collision")
                    : tr("Before and after the first collision, in the centre-of-mass frame")) +
           "</h4>" + tableOf(rows(), 5) + conversion() + contactFigures();
}

QString CollisionTable::rows() const
{
    QString rows = "<tr><th rowspan='2'></th>";
    std::vector<int> columns;
    QStringList phases;
    for (int column = BeforeAndAfterModel::firstTriple; column < m_model.columnCount(); ++column) {
        if (BeforeAndAfterModel::isChange(column)) {
            rows += "<th colspan='2'>" +
                    m_model.headerData(column, Qt::Horizontal, BeforeAndAfterModel::groupRole).toString() + "</th>";
        } else {
            columns.push_back(column);
            phases << m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        }
    }
    rows += "</tr>" + tableRow(phases).replace("<td ", "<td style='white-space:nowrap' ");

    for (int row = 0; row < m_model.rowCount(); ++row) {
        QStringList values{escaped(m_model.index(row, 0).data().toString())};
        for (const int column : columns) {
            const QString value = m_model.index(row, column).data().toString();
            values << (value.isEmpty() ? "–" : (m_isFilled ? value : "&nbsp;"));
        }
        rows += tableRow(values);
    }
    return rows;
}

/// Accounts for the kinetic energy that the table's total gains or loses.
QString CollisionTable::conversion() const
{
    const BeforeAndAfter table = beforeAndAfterOf(m_scene, m_model.impacts());
    const double converted = withoutNoise(table.energyConverted, scalesOf(m_scene).energy);
    if (converted == 0) {
        return {};
    }
    return "<p>" +
           (converted > 0 ? tr("Turned into internal energy: %1") : tr("Stored in the spring before, and released: %1"))
               .arg(orBlank(
                   unitIn(m_scene, Dimension::Energy, std::max(table.total.before.energy, table.total.after.energy)),
                   std::abs(converted))) +
           "</p>";
}

/// The time is given, and the impulse and the mean force are to be worked out.
QString CollisionTable::contactFigures() const
{
    constexpr qsizetype shown = 3;
    const std::optional<ContactSummary>& soft = m_model.impacts().front().soft;
    QStringList parts;
    for (const ContactFigure& figure : soft ? figuresOf(*soft) : std::vector<ContactFigure>()) {
        const DisplayUnit unit = unitIn(m_scene, figure.dimension, figure.value);
        parts << figure.name + ": " + (parts.isEmpty() ? unit.reading(figure.value) : orBlank(unit, figure.value));
    }
    return parts.isEmpty() ? QString() : "<p>" + parts.mid(0, shown).join(" &nbsp; &nbsp; ") + "</p>";
}

} // namespace

QString balanceTable(const ScenePointer& scene, bool centreOfMassFrame, bool isFilled)
{
    return CollisionTable(*scene, Outcome(scene, {}, centreOfMassFrame).impacts(), isFilled)
        .html(Viewpoint::of(*scene, centreOfMassFrame).isLab());
}

} // namespace carom
