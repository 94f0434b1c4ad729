#include "ui/charts/Balance.h"

#include "core/physics/BeforeAndAfter.h"
#include "core/text/Formatting.h"
#include "core/text/ImpactText.h"
#include "core/text/NumberInput.h"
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
};

struct Books {
    /// For each mover, the ball if it gets a row of its own. The others share one.
    std::vector<std::optional<BallIndex>> balls;
    std::vector<Stage> stages;
    bool hasWalls = false;
};

Books booksOfPresent(const Lab& lab)
{
    const Scene& scene = lab.scene();
    const Frame& frame = lab.playback().seenFrame();
    Stage now{QCoreApplication::translate("Balance", "now")};
    now.total = {{}, frame.totals.momentum, frame.totals.kineticEnergy};
    const double loaded = energyIn(loadedSprings(scene, frame));
    now.spring = loaded + frame.totals.elasticEnergy;
    now.internal = frame.totals.energyConverted + energyIn(scene.springs) - loaded;
    Books books;
    Motion rest = now.total;
    for (const BallIndex ball : chartedBalls(lab)) {
        const Vec2 velocity = frame.balls[ball].velocity;
        const double mass = scene.balls[ball].mass;
        now.movers.push_back({velocity, velocity * mass, kineticEnergy(mass, velocity)});
        rest = {{}, rest.momentum - now.movers.back().momentum, rest.energy - now.movers.back().energy};
        books.balls.emplace_back(ball);
    }
    if (books.balls.size() < movingBallCount(scene)) {
        now.movers.push_back(rest);
        books.balls.emplace_back();
    }
    books.stages = {now};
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
            size = std::max(size, isEnergy ? mover.energy : maxNorm(mover.momentum));
        }
    }
    std::vector<double> values;
    values.reserve(stage.movers.size() + 2);
    for (const Motion& mover : stage.movers) {
        values.push_back(withoutNoise(isEnergy ? mover.energy : componentOf(quantity, mover.momentum), size));
    }
    if (!isEnergy && books.hasWalls) {
        values.push_back(withoutNoise(componentOf(quantity, stage.walls), size));
    }
    const double total = isEnergy ? withoutNoise(stage.total.energy, size)
                                  : withoutNoise(componentOf(quantity, stage.total.momentum + stage.walls), 30 * size);
    const QStringList texts = formatSum(values, total);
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

/// The spring's, the internal and the total energy, to go under a column of kinetic energies.
std::vector<Balance::Amount> otherEnergies(const Stage& stage, const std::vector<Balance::Amount>& kinetic)
{
    const double total = kinetic.back().value + stage.spring + stage.internal;
    const double internal = withoutNoise(stage.internal, 10 * total);
    std::vector<double> parts(kinetic.size() - 1);
    std::ranges::transform(kinetic.begin(), kinetic.end() - 1, parts.begin(), &Balance::Amount::value);
    parts.insert(parts.end(), {stage.spring, internal});
    const QStringList texts = formatSum(parts, total);
    // The sum may need a digit that the table does not show. The table's numbers stay, so the total is then rounded.
    const auto readsAlike = [](const Balance::Amount& amount, const QString& text) {
        return parseNumber(amount.text) == parseNumber(text);
    };
    const QStringList own =
        std::equal(kinetic.begin(), kinetic.end() - 1, texts.begin(), readsAlike)
            ? texts.last(3)
            : QStringList{formatNumber(stage.spring), formatNumber(internal), "≈\u2009" + formatNumber(total)};
    return {{stage.spring, own[0]}, {internal, own[1]}, {total, own[2]}};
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
            addRow(ballCalled(*ball, scene.track), style.legible(scene.balls[*ball].color), cell(place)).ball = ball;
        }
    }
    if (rows.size() < books.balls.size()) {
        addRow(QCoreApplication::translate("Balance", "others"), style.muted,
               [&](std::size_t stage) { return amountOfOthers(books, columns[stage]); });
    }
    const bool hasSeveral = books.balls.size() > 1;
    if (quantity != Quantity::Energy) {
        if (books.hasWalls) {
            addRow(wallsName(), style.muted, cell(books.balls.size()));
            addRow(withWallsName(hasSeveral, scene.track), style.ink, sum).isSum = true;
        } else if (hasSeveral) {
            addRow(totalMomentumName(), style.ink, sum).isSum = true;
        }
        return rows;
    }

    const auto energy = [&](std::size_t place) {
        return [&, place](std::size_t stage) { return otherEnergies(books.stages[stage], columns[stage])[place]; };
    };
    const bool hasSpring = books.stages.front().spring > 0;
    const bool hasInternal = energy(1)(columns.size() - 1).value != 0;
    if (hasSeveral && (hasSpring || hasInternal)) {
        addRow(kineticEnergyName(), style.muted, sum).isSum = true;
    }
    if (hasSpring) {
        addRow(springEnergyName(), springColor(style), energy(0));
    }
    if (hasInternal) {
        addRow(internalEnergyName(), internalEnergyColor(style), energy(1));
    }
    if (rows.size() > 1) {
        addRow(totalEnergyName(), style.ink, energy(2)).isSum = true;
    }
    return rows;
}

} // namespace

Balance balanceOf(const Lab& lab, Quantity quantity, const PaintStyle& style)
{
    const std::vector<Impact> impacts =
        lab.playback().frame().contacts.empty() ? lab.playback().lastCollision() : std::vector<Impact>();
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
