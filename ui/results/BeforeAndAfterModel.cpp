#include "ui/results/BeforeAndAfterModel.h"

#include "core/text/BallNames.h"
#include "core/text/Barrier.h"
#include "ui/widgets/UnitMenu.h"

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
    std::map<Dimension, std::vector<double>> values;
    for (int column = firstTriple; column < columnCount(); ++column) {
        for (int row = 0; row < rowCount(); ++row) {
            values[dimensionAt(column)].push_back(isChange(column) ? 0 : valueAt(row, column).value_or(0));
        }
    }
    m_units = {{Dimension::Mass, unitIn(scene, Dimension::Mass)}};
    for (const Dimension dimension : {Dimension::Speed, Dimension::Momentum, Dimension::Energy}) {
        m_units[dimension] = unitIn(scene, dimension, values[dimension]);
    }
    writeCells(scene);
    endResetModel();
}

Sum BeforeAndAfterModel::sumAt(int column) const
{
    Sum sum;
    for (int row = 0; row < rowCount(); ++row) {
        if (const std::optional<double> value = valueAt(row, column); value && m_rows[row].kind == RowKind::Total) {
            sum.total = unitAt(column).fromSi(*value);
        } else if (value) {
            sum.parts.push_back(unitAt(column).fromSi(*value));
        }
    }
    return sum;
}

void BeforeAndAfterModel::addCells(int column, QStringList texts)
{
    for (int row = 0; row < rowCount(); ++row) {
        m_rows[row].cells << (valueAt(row, column) ? texts.takeFirst() : QString());
    }
}

void BeforeAndAfterModel::writeCells(const Scene& scene)
{
    const Sum masses = sumAt(1);
    addCells(1, formatSum(masses.parts, masses.total.value_or(0)));
    for (int column = firstTriple; column < columnCount(); column += 3) {
        std::vector<double> givens;
        for (const Row& row : m_rows) {
            const Vec2 velocity = row.values.before.velocity;
            if (dimensionAt(column) == Dimension::Speed && row.kind == RowKind::Ball &&
                velocity == scene.balls[row.values.ball].velocity) {
                givens.push_back(
                    unitAt(column).fromSi(withoutNoise(componentOf(quantityAt(column), velocity), maxNorm(velocity))));
            }
        }
        for (int next = column; const QStringList& texts : formatChange(sumAt(column), sumAt(column + 1), givens)) {
            addCells(next++, texts);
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
    if (dimensionOf(quantity) == Dimension::Speed) {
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
    const QString& text = index.column() == 0 ? row.name : row.cells.at(index.column() - 1);
    switch (role) {
    case Qt::DisplayRole:
        return text;
    case Qt::AccessibleTextRole:
        if (index.column() == 0) {
            return text;
        }
        return tr("%1, %2: %3")
            .arg(row.name, wordsAt(index.column()),
                 text.isEmpty() ? tr("no value") : withUnit(text, unitAt(index.column()).symbol()));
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
    const Dimension dimension = dimensionAt(column);
    const QString axis = m_onTrack ? QString() : (isAlongY(quantityAt(column)) ? " y" : " x");
    return (dimension == Dimension::Energy ? tr("kinetic energy")
                                           : (dimension == Dimension::Speed ? tr("velocity") : tr("momentum")) + axis) +
           ", " + phaseAt(column);
}

Dimension BeforeAndAfterModel::dimensionAt(int column) const
{
    return column < firstTriple ? Dimension::Mass : dimensionOf(quantityAt(column));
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
        return axisTitle(symbolAt(section), unitAt(section).symbol());
    }
    if (role == Qt::ToolTipRole) {
        return unitHint();
    }
    return role == Qt::DisplayRole ? phaseAt(section) : QVariant();
}

QString BeforeAndAfterModel::toSpreadsheet() const
{
    QStringList cells{QString()};
    for (int column = 1; column < columnCount(); ++column) {
        const QString name = QTextDocumentFragment::fromHtml(symbolAt(column)).toPlainText() + ' ' + phaseAt(column);
        cells << axisTitle(name.trimmed(), DisplayUnit(dimensionAt(column)).symbol());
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
