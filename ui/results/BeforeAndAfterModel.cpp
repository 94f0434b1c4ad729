#include "ui/results/BeforeAndAfterModel.h"

#include "core/text/BallNames.h"
#include "core/text/Barrier.h"
#include "core/text/numbers/Formatting.h"

#include <QColor>
#include <QFont>
#include <QTextDocumentFragment>

namespace carom {

void BeforeAndAfterModel::show(const Scene& scene, std::vector<Impact> impacts)
{
    beginResetModel();
    m_impacts = std::move(impacts);
    m_onTrack = scene.track;
    m_quantities = {Quantity::VelocityX, Quantity::VelocityY, Quantity::MomentumX, Quantity::MomentumY,
                    Quantity::Energy};
    if (scene.track) {
        std::erase_if(m_quantities, isAlongY);
    }
    m_rows.clear();
    m_sizes = {};
    const BeforeAndAfter balance = beforeAndAfterOf(scene, m_impacts);
    for (const BeforeAndAfterRow& row : balance.rows) {
        m_rows.push_back(
            {RowKind::Ball, row, numberedName(scene, row.ball), QColor::fromRgb(scene.balls[row.ball].color)});
        for (const Motion& entry : {row.before, row.after}) {
            m_sizes = {{std::max(m_sizes.velocity.x, maxNorm(entry.velocity))},
                       {std::max(m_sizes.momentum.x, maxNorm(entry.momentum))},
                       std::max(m_sizes.energy, entry.energy)};
        }
    }
    if (!balance.rows.empty()) {
        BeforeAndAfterRow total = balance.total;
        if (const auto taken = balance.momentumToWalls) {
            m_rows.push_back({RowKind::Walls, {0, 0, {}, {{}, *taken}}, barrierOf(scene, m_impacts).name});
            total.after.momentum += *taken;
        }
        m_rows.push_back({RowKind::Total, total, tr("Total")});
    }
    writeCells(scene);
    endResetModel();
}

void BeforeAndAfterModel::writeCells(const Scene& scene)
{
    const auto sumAt = [this](int column) {
        std::vector<double> parts;
        for (int row = 0; row + 1 < rowCount(); ++row) {
            if (const auto value = valueAt(row, column)) {
                parts.push_back(*value);
            }
        }
        return Sum{parts, valueAt(rowCount() - 1, column).value_or(0)};
    };
    for (int column = 1; column < columnCount() && !m_rows.empty(); ++column) {
        const std::optional<double> total = valueAt(rowCount() - 1, column);
        QStringList summed;
        if (const int stage = (column - firstTriple) % 3; total && column >= firstTriple) {
            summed = formatChange(sumAt(column - stage), sumAt(column - stage + 1)).at(stage);
        } else if (total) {
            summed = formatSum(sumAt(column).parts, *total, true);
        }
        for (int row = 0; row < rowCount(); ++row) {
            QString& cell = m_rows[row].cells.emplace_back();
            if (const auto value = valueAt(row, column); value && total) {
                cell = summed.takeFirst();
            } else if (value) {
                cell = formatLike(componentOf(quantityAt(column), scene.balls[m_rows[row].values.ball].velocity),
                                  *value, 0);
            }
        }
    }
}

int BeforeAndAfterModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int BeforeAndAfterModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : firstTriple + 3 * static_cast<int>(m_quantities.size());
}

/// Nothing where a number would mislead: velocities do not add up, and a wall only has momentum.
std::optional<double> BeforeAndAfterModel::valueAt(int row, int column) const
{
    const RowKind kind = m_rows[row].kind;
    const BeforeAndAfterRow& values = m_rows[row].values;
    if (column < firstTriple) {
        return column == 0 || kind == RowKind::Walls ? std::nullopt : std::optional(values.mass);
    }
    const Motion entry = std::array{values.before, values.after, values.change()}.at((column - firstTriple) % 3);
    const Quantity quantity = quantityAt(column);
    const auto along = [&](Vec2 vector, double size) { return withoutNoise(componentOf(quantity, vector), size); };
    if (quantity == Quantity::Energy) {
        // Only a change can be noise. An energy goes with the square, so a true one can be far smaller than the others.
        const double size = (column - firstTriple) % 3 == 2 ? m_sizes.energy : 0;
        return kind == RowKind::Walls ? std::nullopt : std::optional(withoutNoise(entry.energy, size));
    }
    if (unitOf(quantity) == units::speed) {
        return kind == RowKind::Ball ? std::optional(along(entry.velocity, m_sizes.velocity.x)) : std::nullopt;
    }
    return along(entry.momentum, m_sizes.momentum.x * (kind == RowKind::Total ? 30 : 1));
}

QVariant BeforeAndAfterModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Row& row = m_rows[index.row()];

    switch (role) {
    case Qt::DisplayRole:
        return index.column() == 0 ? row.name : row.cells.at(index.column() - 1);
    case Qt::AccessibleTextRole:
        return index.column() == 0 ? row.name
                                   : tr("%1, %2: %3")
                                         .arg(row.name, wordsAt(index.column()),
                                              row.cells.at(index.column() - 1).isEmpty()
                                                  ? tr("no value")
                                                  : withUnit(row.cells.at(index.column() - 1), unitAt(index.column())));
    case Qt::DecorationRole:
        return index.column() == 0 && row.kind == RowKind::Ball ? row.color : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>((index.column() == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    case Qt::FontRole: {
        QFont font;
        font.setBold(row.kind == RowKind::Total);
        return font;
    }
    default:
        return {};
    }
}

QString BeforeAndAfterModel::symbolAt(int column) const
{
    return column < firstTriple ? "<i>m</i>" : symbolOf(quantityAt(column), m_onTrack);
}

QString BeforeAndAfterModel::wordsAt(int column) const
{
    if (column < firstTriple) {
        return tr("mass");
    }
    const QStringView unit = unitAt(column);
    const QString axis = m_onTrack ? QString() : (isAlongY(quantityAt(column)) ? " y" : " x");
    return (unit == units::energy ? tr("kinetic energy")
                                  : (unit == units::speed ? tr("velocity") : tr("momentum")) + axis) +
           ", " + phaseAt(column);
}

QStringView BeforeAndAfterModel::unitAt(int column) const
{
    return column < firstTriple ? units::mass : unitOf(quantityAt(column));
}

QString BeforeAndAfterModel::phaseAt(int column)
{
    return column < firstTriple ? QString()
                                : std::array{tr("before"), tr("after"), tr("change")}.at((column - firstTriple) % 3);
}

QVariant BeforeAndAfterModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || section <= 0 || section >= columnCount()) {
        return {};
    }
    if (role == groupRole) {
        return axisTitle(symbolAt(section), unitAt(section));
    }
    return role == Qt::DisplayRole ? phaseAt(section) : QVariant();
}

QString BeforeAndAfterModel::toSpreadsheet() const
{
    QStringList cells{QString()};
    for (int column = 1; column < columnCount(); ++column) {
        const QString name = QTextDocumentFragment::fromHtml(symbolAt(column)).toPlainText() + ' ' + phaseAt(column);
        cells << axisTitle(name.trimmed(), unitAt(column));
    }
    QString table = cells.join('\t') + '\n';
    for (int row = 0; row < rowCount(); ++row) {
        cells = {m_rows[row].name};
        for (int column = 1; column < columnCount(); ++column) {
            const std::optional<double> value = valueAt(row, column);
            cells << (value ? formatForSpreadsheet(*value) : QString());
        }
        table += cells.join('\t') + '\n';
    }
    return table;
}

} // namespace carom
