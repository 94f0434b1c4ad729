#include "ui/trials/TrialsModel.h"

#include "core/study/ValueChoices.h"
#include "core/text/numbers/Formatting.h"
#include "ui/widgets/UnitMenu.h"

#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QPalette>

#include <set>

namespace carom {

TrialsModel::TrialsModel(const Lab& lab, QObject* parent) : QAbstractTableModel(parent), m_lab(lab)
{
    connect(&m_job, &BackgroundJob::finished, this, [this] {
        beginResetModel();
        m_outcomes.merge(m_fromJob);
        chooseUnits();
        endResetModel();
    });
}

void TrialsModel::refresh()
{
    const bool hasMany = m_lab.startScene()->balls.size() > mostBallsToChooseFrom;
    const Source source{m_lab.document().trials(),
                        m_lab.runningScene(),
                        m_lab.trials().wasSeen(),
                        currentLanguage(),
                        m_lab.scene().units,
                        m_lab.editsNow(),
                        hasMany ? m_lab.featuredBallsOfStart(mostBallsToChooseFrom) : std::vector<BallIndex>()};
    if (source == m_source) {
        return;
    }
    beginResetModel();
    m_job.drop();
    m_outcomes.merge(m_fromJob);
    m_fromJob.clear();
    if (source.trials.end != m_source.trials.end) {
        m_outcomes.clear();
    }
    m_source = source;
    chooseRows();
    chooseColumns();
    computeOutcomes();
    chooseUnits();
    endResetModel();
}

void TrialsModel::chooseRows()
{
    m_rows.clear();
    const Trials all = m_source.trials.with(m_source.present);
    const Trial* present = all.find(*m_source.present);
    for (const Trial& trial : all.rows) {
        m_rows.push_back({trial, &trial == present, m_source.wasSeen || trial.number < m_source.trials.nextNumber()});
    }
}

void TrialsModel::chooseColumns()
{
    constexpr std::size_t mostDiffering = 12;
    std::vector<ScenePointer> scenes;
    std::ranges::transform(m_rows, std::back_inserter(scenes), [](const Row& row) { return row.trial.scene; });
    m_isOnTrack = std::ranges::all_of(scenes, [](const ScenePointer& scene) { return scene->track; });
    m_rules = differingRules(scenes);
    m_values = differingValues(scenes);
    m_values.resize(std::min(m_values.size(), mostDiffering));
    std::ranges::copy(usualOutcomes(scenes), std::back_inserter(m_values));
    for (const BallIndex ball : m_source.singledOut) {
        const ValueName name = ValueName::of(m_isOnTrack ? u"vx" : u"v", ball).afterwards();
        if (!m_rows.empty() && std::ranges::count(m_values, name) == 0) {
            m_values.push_back(name);
        }
    }
    for (const QString& added : std::as_const(m_source.trials.addedColumns)) {
        if (const auto name = ValueName::parse(added); name && std::ranges::count(m_values, *name) == 0) {
            m_values.push_back(*name);
        }
    }
    std::ranges::stable_partition(m_values, [](const ValueName& name) { return !name.atEnd; });
}

std::vector<BallIndex> TrialsModel::ballsToPlot() const
{
    const std::vector<BallIndex> featured = m_lab.featuredBallsOfStart(mostBallsToChooseFrom);
    std::set<BallIndex> balls(featured.begin(), featured.end());
    for (const ValueName& name : m_values) {
        if (name.isOfBall() && name.index < m_lab.startScene()->balls.size()) {
            balls.insert(static_cast<BallIndex>(name.index));
        }
    }
    return {balls.begin(), balls.end()};
}

/// Computes short runs at once, and the others in the background.
void TrialsModel::computeOutcomes()
{
    constexpr std::int64_t stepsAtOnce = 2000;
    std::map<ScenePointer, Outcome> earlier = std::exchange(m_outcomes, {});
    const QDeadlineTimer budget(10, Qt::PreciseTimer);
    std::vector<ScenePointer> longer;
    for (const Row& row : m_rows) {
        const ScenePointer& scene = row.trial.scene;
        if (m_outcomes.insert(earlier.extract(scene)).inserted) {
            continue;
        }
        if (!budget.hasExpired() || row.isPresent) {
            if (Outcome quick(scene, m_source.trials.end, false, withinSteps(stepsAtOnce)); quick.isComplete()) {
                m_outcomes.emplace(scene, std::move(quick));
                continue;
            }
        }
        longer.push_back(scene);
    }
    if (longer.empty()) {
        return;
    }
    m_job.start([this, longer, end = m_source.trials.end](const ReportProgress& report) {
        for (const ScenePointer& scene : longer) {
            const KeepGoing patient = withinSteps(longestRunForAnswer);
            Outcome outcome(scene, end, false, [&] { return report(0) && patient(); });
            if (!report(0)) {
                return;
            }
            m_fromJob.emplace(scene, std::move(outcome));
        }
    });
}

void TrialsModel::chooseUnits()
{
    m_units.clear();
    for (const ValueName& name : m_values) {
        double size = 0;
        for (const Row& row : m_rows) {
            size = std::max(size, name.atEnd ? std::abs(valueIn(row, name).value_or(0)) : 0);
        }
        m_units.push_back(unitIn(m_lab.scene(), name.value->dimension, size));
    }
}

DisplayUnit TrialsModel::unitAt(int column) const
{
    return valueAt(column) ? m_units.at(column - firstValueColumn()) : DisplayUnit();
}

std::optional<double> TrialsModel::valueIn(const Row& row, const ValueName& name) const
{
    const auto known = m_outcomes.find(row.trial.scene);
    if (name.atEnd && (!row.wasSeen || known == m_outcomes.end() || !known->second.hasHappened())) {
        return std::nullopt;
    }
    const double value = name.atEnd ? known->second.valueOf(name) : name.shownIn(*row.trial.scene);
    return std::isnan(value) ? std::nullopt : std::optional(value);
}

int TrialsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int TrialsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : firstValueColumn() + static_cast<int>(m_values.size());
}

bool TrialsModel::deletes(const QModelIndex& index) const
{
    return index.isValid() && index.column() == 0 && !m_rows[index.row()].isPresent;
}

const ValueName* TrialsModel::valueAt(int column) const
{
    const int place = column - firstValueColumn();
    return place >= 0 && std::cmp_less(place, m_values.size()) ? &m_values[place] : nullptr;
}

QString TrialsModel::textAt(int row, int column, bool forSpreadsheet) const
{
    const ValueName* name = valueAt(column);
    if (!name) {
        return column == 1 ? QString::number(m_rows[row].trial.number) : m_rules.value(row);
    }
    if (const std::optional<double> value = valueIn(m_rows[row], *name)) {
        const double number = unitAt(column).fromSi(*value);
        return forSpreadsheet ? formatForSpreadsheet(*value)
                              : (name->atEnd ? formatNumber(number) : formatGiven(number));
    }
    if (forSpreadsheet) {
        return {};
    }
    return !name->atEnd ? "–"
                        : (!m_rows[row].wasSeen ? "?" : (m_outcomes.contains(m_rows[row].trial.scene) ? "–" : "…"));
}

QVariant TrialsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Row& row = m_rows[index.row()];
    const bool isButton = index.column() == 0;
    switch (role) {
    case Qt::DisplayRole:
        return isButton ? (deletes(index) ? "×" : "") : textAt(index.row(), index.column(), false);
    case Qt::AccessibleTextRole:
        if (const ValueName* name = valueAt(index.column())) {
            return tr("Trial %1, %2: %3")
                .arg(row.trial.number)
                .arg(wordsFor(*name, *m_source.present),
                     withUnit(textAt(index.row(), index.column(), false), unitAt(index.column()).symbol()));
        }
        [[fallthrough]];
    case Qt::ToolTipRole:
        return deletes(index) ? tr("Delete trial %1").arg(row.trial.number) : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignCenter);
    case Qt::BackgroundRole: {
        QColor tint = QGuiApplication::palette().color(QPalette::Highlight);
        tint.setAlphaF(0.14F);
        return row.isPresent ? tint : QVariant();
    }
    default:
        return {};
    }
}

QVariant TrialsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const ValueName* name = orientation == Qt::Horizontal ? valueAt(section) : nullptr;
    if (role == Qt::ToolTipRole && name) {
        return wordsFor(*name, *m_source.present) +
               (name->value->dimension == Dimension::None ? QString() : '\n' + unitHint());
    }
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    return name ? headingFor(*name, m_isOnTrack, unitAt(section))
                : QStringList{{}, tr("Trial"), tr("Set-up")}.value(section);
}

QString TrialsModel::toSpreadsheet() const
{
    QString table;
    for (int row = -1; row < rowCount(); ++row) {
        QStringList cells;
        for (int column = 1; column < columnCount(); ++column) {
            if (const ValueName* name = valueAt(column); row < 0 && name) {
                cells << headingFor(*name, m_isOnTrack, name->value->dimension);
            } else {
                cells << (row < 0 ? headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()
                                  : textAt(row, column, true));
            }
        }
        table += cells.join('\t') + '\n';
    }
    return table;
}

} // namespace carom
