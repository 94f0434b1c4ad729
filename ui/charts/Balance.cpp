#include "ui/charts/Balance.h"

#include "core/physics/BeforeAndAfter.h"
#include "core/physics/Heights.h"
#include "core/text/BallNames.h"
#include "core/text/ImpactText.h"
#include "core/text/numbers/Formatting.h"
#include "core/text/numbers/NumberInput.h"
#include "ui/charts/Curves.h"

#include <QCoreApplication>

#include <numeric>

namespace carom {

namespace {

struct Stage {
    QString name;
    std::vector<Motion> movers{};
    Motion total{};
    Vec2 walls{};
    double spring = 0;
    double internal = 0;
    double potential = 0;
    double heat = 0;
    double work = 0;
    Vec2 outside{};
};

struct Books {
    /// For each mover, the ball if it gets a row of its own. The others share one.
    std::vector<std::optional<BallIndex>> balls;
    std::vector<Stage> stages;
    bool hasWalls = false;
    bool isDriven = false; ///< By forces from outside.
};

Stage stageAt(const Scene& scene, const Frame& frame, const std::vector<BallIndex>& balls, const QString& name)
{
    const Totals& totals = frame.totals;
    const double loaded = energyIn(loadedSprings(scene, frame));
    Stage stage{.name = name,
                .total = {{}, totals.momentum, totals.kineticEnergy},
                .walls = hasOutsideForces(scene) ? totals.momentumToWalls : Vec2{},
                .spring = loaded + totals.elasticEnergy,
                .internal = totals.energyConverted - totals.frictionHeat + energyIn(scene.springs) - loaded,
                .potential = potentialEnergyAtStart(scene) + totals.potentialEnergy,
                .heat = totals.frictionHeat,
                .work = totals.workDone,
                .outside = totals.momentumFromOutside};
    Motion rest = stage.total;
    for (const BallIndex ball : balls) {
        const Vec2 velocity = frame.balls[ball].velocity;
        const double mass = scene.balls[ball].mass;
        stage.movers.push_back({velocity, velocity * mass, kineticEnergy(mass, velocity)});
        rest = {{}, rest.momentum - stage.movers.back().momentum, rest.energy - stage.movers.back().energy};
    }
    if (balls.size() < movingBallCount(scene)) {
        stage.movers.push_back(rest);
    }
    return stage;
}

Books booksOfPresent(const Lab& lab)
{
    const Scene& scene = lab.scene();
    const std::vector<BallIndex> balls = chartedBalls(lab);
    Books books{{balls.begin(), balls.end()},
                {stageAt(scene, lab.playback().seenFrame(), balls, QCoreApplication::translate("Balance", "now"))}};
    books.balls.resize(books.stages.back().movers.size());
    books.hasWalls = books.stages.back().walls != Vec2{};
    books.isDriven = hasOutsideForces(scene);
    if (books.isDriven) {
        books.stages.insert(books.stages.begin(),
                            stageAt(scene, startFrame(scene), balls, QCoreApplication::translate("Balance", "start")));
    }
    return books;
}

Books booksOfCollision(const Scene& scene, const std::vector<Impact>& impacts)
{
    const BeforeAndAfter table = beforeAndAfterOf(scene, impacts);
    Stage before{QCoreApplication::translate("Balance", "before"), {}, table.total.before};
    Stage after{QCoreApplication::translate("Balance", "after"), {}, table.total.after};
    before.spring =
        energyReleased(scene.springs, startOfMoment(impacts.front().time), endOfMoment(impacts.back().time));
    // The books count a release as negative converted energy.
    after.internal = table.energyConverted + before.spring;
    after.walls = table.momentumToWalls.value_or(Vec2{});
    for (const BeforeAndAfterRow& row : table.rows) {
        before.movers.push_back(row.before);
        after.movers.push_back(row.after);
    }

    // Of many balls, those with the most energy tell the story: in Newton's cradle, the first and the last.
    const auto energyAt = [&](std::size_t place) { return before.movers[place].energy + after.movers[place].energy; };
    std::vector<std::size_t> places(table.rows.size());
    std::iota(places.begin(), places.end(), 0);
    if (places.size() > fewBalls + 1) {
        std::ranges::stable_sort(places, std::greater(), energyAt);
        places.resize(fewBalls);
        std::erase_if(places,
                      [&](std::size_t place) { return withoutNoise(energyAt(place), before.total.energy) == 0; });
    }
    Books books{
        std::vector<std::optional<BallIndex>>(table.rows.size()), {before, after}, table.momentumToWalls.has_value()};
    for (const std::size_t place : places) {
        books.balls[place] = table.rows[place].ball;
    }
    return books;
}

/// A column of the before-and-after table: the movers, the walls if they count, and the total.
std::vector<Balance::Amount> columnOf(const Books& books, const Stage& stage, Quantity quantity)
{
    const bool isEnergy = quantity == Quantity::Energy;
    double size = 0;
    for (const Stage& each : books.stages) {
        for (const Motion& mover : each.movers) {
            size = std::max(size, maxNorm(mover.momentum));
        }
    }
    const auto sumOf = [&](const Stage& own) {
        std::vector<double> parts;
        parts.reserve(own.movers.size() + 2);
        for (const Motion& mover : own.movers) {
            parts.push_back(isEnergy ? mover.energy : withoutNoise(componentOf(quantity, mover.momentum), size));
        }
        if (!isEnergy && books.hasWalls) {
            parts.push_back(withoutNoise(componentOf(quantity, own.walls), size));
        }
        return Sum{parts, isEnergy ? own.total.energy
                                   : withoutNoise(componentOf(quantity, own.total.momentum + own.walls), 30 * size)};
    };
    const QStringList texts = formatChange(sumOf(books.stages.front()), sumOf(books.stages.back()))
                                  .at(&stage == &books.stages.front() ? 0 : 1);
    auto [values, total] = sumOf(stage);
    values.push_back(total);
    std::vector<Balance::Amount> column(values.size());
    std::ranges::transform(values, texts, column.begin(),
                           [](double value, const QString& text) { return Balance::Amount{value, text}; });
    return column;
}

Balance::Amount amountOfOthers(const Books& books, const std::vector<Balance::Amount>& column)
{
    std::vector<Balance::Amount> others;
    double sum = 0;
    double size = 0;
    for (std::size_t place = 0; place < books.balls.size(); ++place) {
        if (!books.balls[place]) {
            others.push_back(column[place]);
            sum += column[place].value;
            size += std::abs(column[place].value);
        }
    }
    sum = withoutNoise(sum, size);
    return others.size() == 1 ? others.front() : Balance::Amount{sum, formatNumber(sum)};
}

/// The potential, the spring's and the internal energy, friction's heat and the total, to go under a column of kinetic
/// energies.
std::vector<Balance::Amount> otherEnergies(const Stage& stage, const std::vector<Balance::Amount>& kinetic)
{
    const double total = kinetic.back().value + stage.potential + stage.spring + stage.internal + stage.heat;
    const std::array forms{withoutNoise(stage.potential, 10 * total), stage.spring,
                           withoutNoise(stage.internal, 10 * total), stage.heat};
    std::vector<double> parts(kinetic.size() - 1);
    std::ranges::transform(kinetic.begin(), kinetic.end() - 1, parts.begin(), &Balance::Amount::value);
    parts.insert(parts.end(), forms.begin(), forms.end());
    const QStringList texts = formatSum(parts, total);
    // The sum may need a digit that the table does not show. The table's numbers stay, so the total is then rounded.
    const auto readsAlike = [](const Balance::Amount& amount, const QString& text) {
        return parseNumber(amount.text) == parseNumber(text);
    };
    const bool addsUp = std::equal(kinetic.begin(), kinetic.end() - 1, texts.begin(), readsAlike);
    std::vector<Balance::Amount> amounts;
    amounts.reserve(forms.size() + 1);
    for (qsizetype place = std::ssize(kinetic) - 1; const double form : forms) {
        amounts.push_back({form, addsUp ? texts[place++] : formatNumber(form)});
    }
    amounts.push_back({total, addsUp ? texts.back() : "≈\u2009" + formatNumber(total)});
    return amounts;
}

std::vector<Balance::Row> rowsOf(const Books& books, const Scene& scene, Quantity quantity, const PaintStyle& style)
{
    std::vector<std::vector<Balance::Amount>> columns;
    columns.reserve(books.stages.size());
    for (const Stage& stage : books.stages) {
        columns.push_back(columnOf(books, stage, quantity));
    }
    std::vector<Balance::Row> rows;
    const auto addRow = [&](const QString& name, const QColor& color, const auto& amountAt) -> Balance::Row& {
        rows.push_back({name, color, {}});
        for (std::size_t stage = 0; stage < columns.size(); ++stage) {
            rows.back().amounts.push_back(amountAt(stage));
        }
        return rows.back();
    };
    const auto cell = [&](std::size_t place) {
        return [&, place](std::size_t stage) { return columns[stage][place]; };
    };
    const auto sum = cell(columns.front().size() - 1);

    for (std::size_t place = 0; place < books.balls.size(); ++place) {
        if (const auto ball = books.balls[place]) {
            addRow(ballCalled(scene, *ball), style.legible(scene.balls[*ball].color), cell(place)).ball = ball;
        }
    }
    if (rows.size() < books.balls.size()) {
        addRow(QCoreApplication::translate("Balance", "others"), style.muted,
               [&](std::size_t stage) { return amountOfOthers(books, columns[stage]); });
    }
    const bool hasSeveral = books.balls.size() > 1;
    // What came from outside stands under the total whose change it is.
    const auto given = [&](double value) {
        const double clean = withoutNoise(value, 10 * typicalSize(scalesOf(scene), quantity));
        return Balance::Amount{clean, formatNumber(clean)};
    };
    if (quantity != Quantity::Energy) {
        if (books.hasWalls) {
            addRow(wallsName(scene), style.muted, cell(books.balls.size()));
            addRow(withWallsName(scene, hasSeveral), style.ink, sum).isSum = true;
        } else if (hasSeveral) {
            addRow(totalMomentumName(), style.ink, sum).isSum = true;
        }
        if (books.isDriven) {
            addRow(fromOutsideName(), outsideColor(style),
                   [&](std::size_t stage) { return given(books.stages[stage].outside.x); });
        }
        return rows;
    }

    const auto energy = [&](std::size_t place) {
        return [&, place](std::size_t stage) { return otherEnergies(books.stages[stage], columns[stage])[place]; };
    };
    const std::array<std::pair<QString, QColor>, 4> forms{{{potentialEnergyName(), potentialEnergyColor(style)},
                                                           {springEnergyName(), springColor(style)},
                                                           {internalEnergyName(), internalEnergyColor(style)},
                                                           {frictionHeatName(), frictionHeatColor(style)}}};
    const std::array occurs{hasHeights(scene), books.stages.front().spring > 0 || books.stages.back().spring > 0,
                            energy(2)(columns.size() - 1).value != 0, hasFriction(scene)};
    if (hasSeveral && !books.isDriven && std::ranges::count(occurs, true) > 0) {
        addRow(kineticEnergyName(), style.muted, sum).isSum = true;
    }
    for (std::size_t form = 0; form < forms.size(); ++form) {
        if (occurs.at(form)) {
            addRow(forms.at(form).first, forms.at(form).second, energy(form));
        }
    }
    if (rows.size() > 1) {
        addRow(totalEnergyName(), style.ink, energy(forms.size())).isSum = true;
    }
    if (!scene.pushes.empty()) {
        addRow(workDoneName(), outsideColor(style), [&](std::size_t stage) { return given(books.stages[stage].work); });
    }
    return rows;
}

} // namespace

Balance balanceOf(const Lab& lab, Quantity quantity, const PaintStyle& style)
{
    const std::vector<Impact> impacts = lab.playback().frame().contacts.empty() && !hasOutsideForces(lab.scene())
                                            ? lab.playback().lastCollision()
                                            : std::vector<Impact>();
    const Books books = impacts.empty() ? booksOfPresent(lab) : booksOfCollision(lab.scene(), impacts);
    Balance balance;
    for (const Stage& stage : books.stages) {
        balance.stages << stage.name;
    }
    if (!impacts.empty()) {
        balance.collision = collisionTitle(impacts.front(), lab.playback().scales().timeUnit);
    }
    balance.rows = rowsOf(books, lab.scene(), quantity, style);
    return balance;
}

} // namespace carom
