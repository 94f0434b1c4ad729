#include "ui/print/SheetBalance.h"

#include "core/physics/Viewpoint.h"
#include "core/text/working/ContactText.h"
#include "ui/print/Paper.h"
#include "ui/print/SheetGivens.h"
#include "ui/results/BeforeAndAfterModel.h"

#include <QCoreApplication>

namespace carom {

namespace {

QString orBlank(const DisplayUnit& unit, double value, bool isFilled)
{
    return isFilled ? unit.reading(value) : QString(14, '_') + u'\u00a0' + unit.symbol();
}

QString balanceRows(const BeforeAndAfterModel& model, bool isFilled)
{
    QString rows = "<tr><th rowspan='2'></th>";
    std::vector<int> columns;
    QStringList phases;
    for (int column = BeforeAndAfterModel::firstTriple; column < model.columnCount(); ++column) {
        if (BeforeAndAfterModel::isChange(column)) {
            rows += "<th colspan='2'>" +
                    model.headerData(column, Qt::Horizontal, BeforeAndAfterModel::groupRole).toString() + "</th>";
        } else {
            columns.push_back(column);
            phases << model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        }
    }
    rows += "</tr>" + tableRow(phases).replace("<td ", "<td style='white-space:nowrap' ");

    for (int row = 0; row < model.rowCount(); ++row) {
        QStringList values{escaped(model.index(row, 0).data().toString())};
        for (const int column : columns) {
            const QString value = model.index(row, column).data().toString();
            values << (value.isEmpty() ? "–" : (isFilled ? value : "&nbsp;"));
        }
        rows += tableRow(values);
    }
    return rows;
}

/// Accounts for the kinetic energy that the table's total gains or loses.
QString conversionLine(const Scene& scene, const std::vector<Impact>& impacts, bool isFilled)
{
    const BeforeAndAfter table = beforeAndAfterOf(scene, impacts);
    const double converted = withoutNoise(table.energyConverted, scalesOf(scene).energy);
    if (converted == 0) {
        return {};
    }
    const DisplayUnit unit =
        unitIn(scene, Dimension::Energy, std::max(table.total.before.energy, table.total.after.energy));
    const QString text =
        converted > 0
            ? QCoreApplication::translate("carom::Worksheet", "Turned into internal energy: %1")
            : QCoreApplication::translate("carom::Worksheet", "Stored in the spring before, and released: %1");
    return "<p>" + text.arg(orBlank(unit, std::abs(converted), isFilled)) + "</p>";
}

/// The time is given, and the impulse and the mean force are to be worked out.
QString contactFiguresLine(const Scene& scene, const std::optional<ContactSummary>& soft, bool isFilled)
{
    constexpr qsizetype shown = 3;
    QStringList parts;
    for (const ContactFigure& figure : soft ? figuresOf(*soft) : std::vector<ContactFigure>()) {
        const DisplayUnit unit = unitIn(scene, figure.dimension, figure.value);
        parts << figure.name + ": " +
                     (parts.isEmpty() ? unit.reading(figure.value) : orBlank(unit, figure.value, isFilled));
    }
    return parts.isEmpty() ? QString() : "<p>" + parts.mid(0, shown).join(" &nbsp; &nbsp; ") + "</p>";
}

} // namespace

QString balanceTable(const ScenePointer& scene, bool centreOfMassFrame, bool isFilled)
{
    BeforeAndAfterModel model;
    model.show(*scene, Outcome(scene, {}, centreOfMassFrame).impacts());
    const auto lacksGivens = [](const Impact& impact) { return impact.participants.back().ball >= mostRowsOnSheet; };
    if (model.rowCount() == 0 || std::ranges::any_of(model.impacts(), lacksGivens)) {
        return {};
    }
    const QString heading =
        Viewpoint::of(*scene, centreOfMassFrame).isLab()
            ? QCoreApplication::translate("carom::Worksheet", "Before and after the first collision")
            : QCoreApplication::translate("carom::Worksheet",
                                          "Before and after the first collision, in the centre-of-mass frame");
    return "<h4>" + heading + "</h4>" + tableOf(balanceRows(model, isFilled), 5) +
           conversionLine(*scene, model.impacts(), isFilled) +
           contactFiguresLine(*scene, model.impacts().front().soft, isFilled);
}

} // namespace carom
