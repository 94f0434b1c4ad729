#include "ui/charts/Balance.h"

#include "core/physics/BeforeAndAfter.h"
#include "core/text/BallNames.h"
#include "core/text/ImpactText.h"
#include "core/text/numbers/Formatting.h"
#include "ui/charts/Curves.h"

#include <QCoreApplication>

#include <numeric>

namespace carom {

namespace {

/// The one or two moments that a balance compares.
struct Stages {
    struct Stage {
        QString name;
        Ledger::Sums sums;
        std::vector<Motion> bodies{};
    };

    std::vector<Stage> all;
    /// For each body, the ball if it gets a row of its own. The others share one.
    std::vector<std::optional<BallIndex>> balls;
    bool isOfSome = false; ///< Other balls move too, so the sums are not the totals of the charts.
};

/// Whether a hand has given or taken anything up to the time on the clock.
bool hasHandGiven(const Playback& playback)
{
    const Totals& totals = playback.frame().totals;
    return totals.workByHand != 0 || totals.momentumByHand != Vec2{};
}

Stages stagesOfPresent(const Lab& lab)
{
    const Playback& playback = lab.playback();
    const Leg& first = playback.timeline().legs().all().front();
    const std::vector<BallIndex> balls = chartedBalls(lab);
    Stages stages{{}, {balls.begin(), balls.end()}};
    bool hasOthers = false;
    const auto add = [&](const QString& name, const Leg& leg, const Frame& frame) {
        std::vector<Motion> bodies;
        Motion rest{{}, frame.totals.momentum, frame.totals.kineticEnergy};
        std::size_t listed = 0;
        for (const BallIndex present : balls) {
            Motion& body = bodies.emplace_back(); // A ball that was added later had nothing at the start.
            if (const std::optional<BallIndex> ball = leg.indexOf(playback.leg().idOf(present))) {
                const Vec2 velocity = frame.balls[*ball].velocity;
                const double mass = leg.scene->balls[*ball].mass;
                body = {velocity, velocity * mass, kineticEnergy(mass, velocity)};
                listed += canMove(leg, *ball) ? 1 : 0;
            }
            rest.momentum -= body.momentum;
            rest.energy = withoutNoise(rest.energy - body.energy, frame.totals.kineticEnergy);
        }
        bodies.push_back(rest);
        hasOthers = hasOthers || listed < movingBallCount(leg);
        stages.all.push_back({name, Ledger::sumsIn(*first.scene, frame), bodies});
    };
    if (hasOutsideForces(lab.scene()) || hasHandGiven(playback)) {
        add(QCoreApplication::translate("Balance", "start"), first,
            playback.viewpoint().seen(startFrame(*first.scene)));
    }
    add(QCoreApplication::translate("Balance", "now"), playback.leg(), playback.seenFrame());
    stages.balls.resize(balls.size() + (hasOthers ? 1 : 0));
    for (Stages::Stage& stage : stages.all) {
        stage.bodies.resize(stages.balls.size());
    }
    return stages;
}

Ledger ledgerOf(const Playback& playback, const Stages& stages, Dimension dimension)
{
    std::vector<Ledger::Sums> sums(stages.all.size());
    std::ranges::transform(stages.all, sums.begin(), &Stages::Stage::sums);
    return Ledger::of(playback.timeline().legs(), playback.leg(), sums, dimension, stages.balls.size() > 1);
}

Stages stagesOfCollision(const Scene& scene, const std::vector<Impact>& impacts)
{
    const std::vector<BeforeAndAfterRow> rows = beforeAndAfterOf(scene, impacts).rows;
    const auto [before, after] = Ledger::sumsAround(scene, impacts);
    Stages stages{{{QCoreApplication::translate("Balance", "before"), before},
                   {QCoreApplication::translate("Balance", "after"), after}},
                  std::vector<std::optional<BallIndex>>(rows.size())};
    for (const BeforeAndAfterRow& row : rows) {
        stages.all.front().bodies.push_back(row.before);
        stages.all.back().bodies.push_back(row.after);
    }

    // Of many balls, those with the most energy tell the story: in Newton's cradle, the first and the last.
    const auto energyAt = [&](std::size_t place) { return rows[place].before.energy + rows[place].after.energy; };
    std::vector<std::size_t> places(rows.size());
    std::iota(places.begin(), places.end(), 0);
    if (places.size() > fewBalls + 1) {
        std::ranges::stable_sort(places, std::greater(), energyAt);
        places.resize(fewBalls);
        const double total = before.totals.kineticEnergy;
        std::erase_if(places, [&](std::size_t place) { return withoutNoise(energyAt(place), total) == 0; });
    }
    for (const std::size_t place : places) {
        stages.balls[place] = rows[place].ball;
    }
    return stages;
}

/// Turns the ledger's amounts at the stages into rows of numbers.
class BalanceWriter {
public:
    BalanceWriter(const Playback& playback, Stages stages, Quantity quantity)
        : m_scene(playback.scene()), m_stages(std::move(stages)), m_quantity(quantity),
          m_ledger(ledgerOf(playback, m_stages, dimensionOf(quantity)))
    {
        for (const Stages::Stage& stage : m_stages.all) {
            for (const Motion& body : stage.bodies) {
                m_size = std::max(m_size, isEnergy() ? m_ledger.upTo(m_ledger.stores.size())(stage.sums).x
                                                     : maxNorm(body.momentum));
            }
        }
        m_unit = steadyUnit(m_scene, playback.scales(), dimensionOf(quantity), m_size);
        std::erase_if(m_ledger.stores, [&](const Ledger::Entry& store) {
            return !store.isListedWhenEmpty && std::ranges::all_of(m_stages.all, [&](const Stages::Stage& stage) {
                return withoutNoise(maxNorm(store.amount(stage.sums)), 10 * m_size) == 0;
            });
        });
    }

    Balance balance(const PaintStyle& style) const;

private:
    using Column = std::vector<double>; ///< The parts at one stage, and then their total.
    using Amounts = std::vector<Balance::Amount>;

    bool isEnergy() const { return m_quantity == Quantity::Energy; }
    double cleaned(Vec2 amount, double leeway) const
    {
        return withoutNoise(componentOf(m_quantity, amount), leeway * m_size);
    }
    std::vector<Column> columns(std::size_t stores) const;
    std::vector<Amounts> written(const std::vector<Column>& columns) const;
    Amounts writtenAlone(const std::function<double(std::size_t stage)>& valueAt) const;
    std::vector<Amounts> writtenUnder(const std::vector<Amounts>& bodies) const;

    const Scene& m_scene;
    Stages m_stages;
    Quantity m_quantity;
    Ledger m_ledger;   ///< With only the stores that get a row.
    double m_size = 0; ///< The total energy, or the largest momentum of a body.
    DisplayUnit m_unit;
};

/// For each stage: the bodies and so many of the stores, with their total.
std::vector<BalanceWriter::Column> BalanceWriter::columns(std::size_t stores) const
{
    std::vector<Column> result;
    for (const Stages::Stage& stage : m_stages.all) {
        Column& column = result.emplace_back();
        for (const Motion& body : stage.bodies) {
            column.push_back(isEnergy() ? body.energy : cleaned(body.momentum, 1));
        }
        for (const Ledger::Entry& store : std::span(m_ledger.stores).first(stores)) {
            column.push_back(cleaned(store.amount(stage.sums), 10));
        }
        // An energy goes with the square, so a true one can be far smaller than the others.
        column.push_back(cleaned(m_ledger.upTo(stores)(stage.sums), isEnergy() ? 0 : 30));
    }
    return result;
}

/// A row for each part and one for the total, with the same decimals at all stages.
std::vector<BalanceWriter::Amounts> BalanceWriter::written(const std::vector<Column>& columns) const
{
    const auto inUnit = [this](Column column) {
        std::ranges::transform(column, column.begin(), [this](double value) { return m_unit.fromSi(value); });
        return Sum{{column.begin(), column.end() - 1}, column.back()};
    };
    const std::array texts = formatChange(inUnit(columns.front()), inUnit(columns.back()));
    std::vector<Amounts> rows(columns.front().size());
    for (std::size_t stage = 0; stage < columns.size(); ++stage) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            rows[row].push_back({columns[stage][row], texts.at(stage).at(static_cast<qsizetype>(row))});
        }
    }
    return rows;
}

/// A row that is no part of a sum.
BalanceWriter::Amounts BalanceWriter::writtenAlone(const std::function<double(std::size_t)>& valueAt) const
{
    std::vector<Column> sums(m_stages.all.size());
    for (std::size_t stage = 0; stage < sums.size(); ++stage) {
        sums[stage] = Column(2, withoutNoise(valueAt(stage), 10 * m_size));
    }
    return written(sums).front();
}

/// All rows, with the bodies as they are already shown. A total that these rounded numbers miss is marked.
std::vector<BalanceWriter::Amounts> BalanceWriter::writtenUnder(const std::vector<Amounts>& bodies) const
{
    std::vector<Column> sums = columns(m_ledger.stores.size());
    for (std::size_t stage = 0; stage < sums.size(); ++stage) {
        for (std::size_t body = 0; body < m_stages.balls.size(); ++body) {
            const auto shown = parseNumber(bodies[body][stage].text);
            if (const double* number = std::get_if<double>(&shown)) {
                sums[stage][body] = m_unit.toSi(*number);
            }
        }
    }
    return written(sums);
}

Balance BalanceWriter::balance(const PaintStyle& style) const
{
    const std::size_t bodies = m_stages.balls.size();
    const std::size_t stores = m_ledger.stores.size();
    // The before-and-after table has the walls' momentum, but no energy other than the kinetic.
    const bool exceedsTable = isEnergy() && stores > 0;
    const std::vector<Amounts> table = written(columns(exceedsTable ? 0 : stores));
    const std::vector<Amounts> whole = exceedsTable ? writtenUnder(table) : table;

    Balance result{{}, {}, m_unit, {}};
    std::ranges::transform(m_stages.all, std::back_inserter(result.stages), &Stages::Stage::name);
    std::vector<Balance::Row>& rows = result.rows;
    std::vector<std::size_t> others;
    for (std::size_t body = 0; body < bodies; ++body) {
        if (const auto ball = m_stages.balls[body]) {
            rows.push_back(
                {ballCalled(m_scene, *ball), style.legible(m_scene.balls[*ball].color), table[body], false, ball});
        } else {
            others.push_back(body);
        }
    }
    if (!others.empty()) {
        const auto sumAt = [&](std::size_t stage) {
            const auto add = [&](double sum, std::size_t body) { return sum + table[body][stage].value; };
            return std::accumulate(others.begin(), others.end(), 0.0, add);
        };
        rows.push_back({QCoreApplication::translate("Balance", "others"), style.muted,
                        others.size() == 1 ? table[others.front()] : writtenAlone(sumAt)});
    }
    // The many forms of a scene with forces from outside leave no room for this subtotal.
    if (exceedsTable && bodies > 1 && !hasOutsideForces(m_scene)) {
        rows.push_back({m_ledger.bodies.name, style.muted, table.back(), true});
    }
    for (std::size_t store = 0; store < stores; ++store) {
        rows.push_back({m_ledger.stores[store].name, colorOf(m_ledger.stores[store], style), whole[bodies + store]});
    }
    if (rows.size() > 1) {
        const QString name = isEnergy() || stores > 0 ? m_ledger.totalName : m_ledger.bodies.name;
        const bool namesItsParts = !isEnergy() && stores > 0;
        rows.push_back({m_stages.isOfSome && !namesItsParts ? QCoreApplication::translate("Balance", "together") : name,
                        style.ink, whole.back(), true});
    }
    // What was given stands under the total whose change it is.
    for (const std::optional<Ledger::Entry>& supply : {m_ledger.supply, m_ledger.hand}) {
        if (supply) {
            const Ledger::Amount& amount = supply->amount;
            const auto valueAt = [&](std::size_t stage) {
                return componentOf(m_quantity, amount(m_stages.all[stage].sums));
            };
            rows.push_back({supply->name, colorOf(*supply, style), writtenAlone(valueAt), false, std::nullopt, true});
        }
    }
    return result;
}

} // namespace

Balance balanceOf(const Lab& lab, Quantity quantity, const PaintStyle& style)
{
    const Playback& playback = lab.playback();
    // A collision is no longer the last thing that has happened once a hand has acted.
    const std::optional<double> change = timeOfLastChange(playback);
    const bool showsPresent = !playback.frame().contacts.empty() || hasOutsideForces(lab.scene()) ||
                              !playback.leg().held.empty() || change > playback.frame().lastImpactTime;
    const std::vector<Impact> impacts = showsPresent ? std::vector<Impact>() : playback.lastCollision();
    Stages stages = impacts.empty() ? stagesOfPresent(lab) : stagesOfCollision(lab.scene(), impacts);
    stages.isOfSome = !impacts.empty() && stages.balls.size() < movingBallCount(playback.leg());
    Balance balance = BalanceWriter(playback, std::move(stages), quantity).balance(style);
    if (!impacts.empty()) {
        balance.collision = collisionTitle(impacts.front(), lab.scene(), playback.scales().timeUnit);
    }
    return balance;
}

} // namespace carom
