#include "core/text/ImpactText.h"

#include "core/physics/BeforeAndAfter.h"
#include "core/text/BallNames.h"
#include "core/text/Barrier.h"
#include "core/text/numbers/DisplayUnit.h"
#include "core/text/numbers/Formatting.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <set>

namespace carom {

namespace {

struct HitWords {
    Q_DECLARE_TR_FUNCTIONS(carom::ImpactText)
};

/// Neither of two balls is said to hit the other: the one that was thrown need not be the faster along the line of
/// centres.
QString whoMet(const Scene& scene, const Impact::Contact& contact)
{
    if (!contact.other) {
        return HitWords::tr("%1 hit a wall.").arg(ballCalled(scene, contact.ball));
    }
    const auto [first, second] = std::minmax(contact.ball, *contact.other);
    return HitWords::tr("%1 collided.").arg(ballsCalled(scene, {first, second}));
}

/// The size of each row's change of energy and then of the total's, in the unit and the decimals that the table has.
QStringList amountsOfChangeIn(const Scene& scene, const BeforeAndAfter& table)
{
    std::vector<double> energies{table.total.before.energy, table.total.after.energy};
    for (const BeforeAndAfterRow& row : table.rows) {
        energies.insert(energies.end(), {row.before.energy, row.after.energy});
    }
    const DisplayUnit unit = unitIn(scene, Dimension::Energy, energies);
    Sum before{{}, unit.fromSi(table.total.before.energy)};
    Sum after{{}, unit.fromSi(table.total.after.energy)};
    for (const BeforeAndAfterRow& row : table.rows) {
        before.parts.push_back(unit.fromSi(row.before.energy));
        after.parts.push_back(unit.fromSi(row.after.energy));
    }
    static const QRegularExpression sign("^[^0-9]+");
    QStringList changes = formatChange(before, after).back();
    for (QString& change : changes) {
        change = withUnit(change.remove(sign), unit.symbol());
    }
    return changes;
}

QString whereEnergyWent(const Scene& scene, const BeforeAndAfter& table)
{
    const double noise = 1e-9 * table.total.before.energy; // J.
    const auto gainOf = [](const BeforeAndAfterRow& row) { return row.change().energy; };
    const QStringList amounts = amountsOfChangeIn(scene, table);
    const auto amountOf = [&](const BeforeAndAfterRow& row) { return amounts.at(&row - table.rows.data()); };
    const BeforeAndAfterRow& giver = *std::ranges::min_element(table.rows, {}, gainOf);
    const BeforeAndAfterRow& taker = *std::ranges::max_element(table.rows, {}, gainOf);
    const double lost = -gainOf(table.total);
    if (lost < -noise) {
        return {}; // Only the errors of a frame-by-frame method make energy.
    }
    if (gainOf(giver) >= -noise) {
        return table.rows.size() == 1 ? HitWords::tr("It kept its kinetic energy.")
                                      : HitWords::tr("Each kept its kinetic energy.");
    }
    if (gainOf(taker) <= noise) {
        return HitWords::tr("%1 of kinetic energy became internal energy.").arg(amounts.back());
    }
    return lost > noise ? HitWords::tr("%1 lost %2 of energy: %3 gained %4, and the rest became internal energy.")
                              .arg(ballCalled(scene, giver.ball), amountOf(giver), ballInSentence(scene, taker.ball),
                                   amountOf(taker))
                        : HitWords::tr("%1 gave %2 of energy to %3.")
                              .arg(ballCalled(scene, giver.ball), amountOf(giver), ballInSentence(scene, taker.ball));
}

} // namespace

std::vector<EnergyChange> energyChangesIn(const Scene& scene, std::span<const Impact> impacts)
{
    const BeforeAndAfter table = beforeAndAfterOf(scene, impacts);
    const QStringList amounts = amountsOfChangeIn(scene, table);
    std::vector<EnergyChange> changes;
    changes.reserve(table.rows.size());
    for (const BeforeAndAfterRow& row : table.rows) {
        changes.push_back(
            {row.ball, withoutNoise(row.change().energy, std::max(table.total.before.energy, table.total.after.energy)),
             amounts.at(std::ssize(changes))});
    }
    std::ranges::stable_sort(changes, {}, &EnergyChange::joules);
    return changes;
}

QString describeHit(const Scene& scene, std::span<const Impact> impacts)
{
    const BeforeAndAfter table = impacts.empty() ? BeforeAndAfter() : beforeAndAfterOf(scene, impacts);
    if (table.rows.empty()) {
        return {};
    }
    const Impact& first = impacts.front();
    if (first.kind == Impact::Kind::Spring) {
        return HitWords::tr("%1.", "a sentence").arg(describeParticipants(impacts, scene));
    }
    if (impacts.size() == 1 && first.contacts.size() == 1) {
        return HitWords::tr("%1 %2", "two sentences")
            .arg(whoMet(scene, first.contacts.front()), whereEnergyWent(scene, table))
            .trimmed();
    }
    return HitWords::tr("Several hits at once: %1.").arg(describeParticipants(impacts, scene));
}

QString describeParticipants(std::span<const Impact> impacts, const Scene& scene)
{
    std::set<BallIndex> balls;
    int walls = 0;
    for (const Impact& impact : impacts) {
        for (const Impact::Participant& participant : impact.participants) {
            balls.insert(participant.ball);
        }
        walls += static_cast<int>(
            std::ranges::count_if(impact.contacts, [](const Impact::Contact& contact) { return !contact.other; }));
    }

    if (balls.size() == 1) {
        return (walls > 1 && !scene.track ? QCoreApplication::translate("Impact", "%1 in a corner")
                                          : barrierOf(scene, impacts).hitBy)
            .arg(ballCalled(scene, *balls.begin()));
    }
    const QString all = ballsCalled(scene, {balls.begin(), balls.end()});
    if (impacts.size() == 1 && impacts.front().kind != Impact::Kind::Bounce) {
        return (impacts.front().kind == Impact::Kind::Stick
                    ? QCoreApplication::translate("Impact", "%1 stick together")
                    : QCoreApplication::translate("Impact", "%1, pushed apart by a spring"))
            .arg(all);
    }
    return walls > 0 ? barrierOf(scene, impacts).beside.arg(all) : all;
}

QString collisionTitle(const Impact& impact, const Scene& scene, double timeUnit)
{
    return QCoreApplication::translate("Impact", "Collision %1 at t = %2")
        .arg(impact.number + 1)
        .arg(timeText(scene, impact.time, timeUnit));
}

} // namespace carom
