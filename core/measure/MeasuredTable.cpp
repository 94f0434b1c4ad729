#include "core/measure/MeasuredTable.h"

#include "core/measure/MeasuredText.h"
#include "core/text/numbers/Formatting.h"

#include <QRegularExpression>

namespace carom {
namespace {

struct MeasuredTable {
    Q_DECLARE_TR_FUNCTIONS(carom::MeasuredTable)
};

/// Qt 6.4 would end a line in the middle of "1.4)", and any version before the per cent sign.
QString unbroken(QString text)
{
    static const QRegularExpression bracket(R"(\((\S+) ± (\S+)\))");
    return text.replace(bracket, "(\\1\u00a0±\u00a0\\2\u2060)").replace(" %", "\u00a0%");
}

bool isVague(const MeasuredCollision& collision)
{
    double speed = 0;
    double error = 0;
    for (const auto& [before, after] : collision.bodies) {
        speed = std::max({speed, length(before.flight.velocity), length(after.flight.velocity)});
        error = std::max({error, length(before.velocityError), length(after.velocityError)});
    }
    return error > 0.1 * speed;
}

QString cellOf(Uncertain number, const DisplayUnit& unit)
{
    return formatUncertain({unit.fromSi(number.value), unit.fromSi(number.error)});
}

/// Says what the per cent mean where they do not follow from the table, and what a small but clear change may come
/// from.
QStringList notesOnChange(const MeasuredBalance& balance)
{
    const auto [change, error] = balance.momentumChange;
    const double earlier = balance.before.momentumAmount.value;
    const double amount = change * balance.momentumBase;
    QStringList notes;
    if (change <= 2 * error && (change <= error || change < 0.02)) {
        return notes;
    }
    if (balance.momentumBase > 1.05 * earlier) {
        const DisplayUnit unit = measuredUnit(Dimension::Momentum, balance.momentumBase);
        notes << MeasuredTable::tr("That is %1 out of %2, the sum of the bodies’ momenta without their directions.")
                     .arg(withUnit(formatNumber(unit.fromSi(amount), fewestDigits), unit.symbol()),
                          unit.reading(balance.momentumBase));
    }
    if (amount > 1.05 * std::abs(balance.after.momentumAmount.value - earlier)) {
        notes << MeasuredTable::tr("That includes the change of its direction.");
    }
    if (error > 0 && change > 2 * error && balance.causes.empty()) {
        notes << MeasuredTable::tr(
            "The ± holds only the scatter of the points. A small error of a mass or a sensor can explain the rest.");
    }
    return notes;
}

} // namespace

DisplayUnit unitCalled(Dimension dimension, const QString& symbol)
{
    const std::vector<DisplayUnit> units = DisplayUnit::all(dimension);
    return *std::ranges::find(units, symbol, &DisplayUnit::symbol);
}

DisplayUnit measuredUnit(Dimension dimension, double size)
{
    static const std::map<Dimension, QString> small{
        {Dimension::Mass, "g"}, {Dimension::Momentum, "g·m/s"}, {Dimension::Energy, "mJ"}};

    const auto symbol = small.find(dimension);
    return symbol != small.end() && std::abs(size) < 1 ? unitCalled(dimension, symbol->second) : DisplayUnit(dimension);
}

std::vector<MeasuredRow> measuredRows(const Evaluation& evaluation, MeasuredPlace place, bool hasComponents)
{
    const MeasuredCollision* collision = evaluation.collisionAt(place);
    const std::optional<MeasuredBalance> weighed = evaluation.balanceAt(place);
    const std::optional<MeasuredBalance> balance = weighed || !collision ? weighed : balanceOf(*collision, {1, 1});
    if (!balance) {
        return {};
    }
    const MeasuredBalance::Side& before = balance->before;
    const MeasuredBalance::Side& after = balance->after;
    const Measurement& measurement = *evaluation.measurement();
    const bool givesVelocities = !evaluation.runs()[place.run].recording && !measurement.gates.readsTimes;
    std::vector<MeasuredRow> rows;
    const auto add = [&](const QString& name, Dimension dimension, Uncertain first, Uncertain second) {
        const bool isTotal = dimension != Dimension::Speed;
        const bool isKnown = weighed || !isTotal;
        const DisplayUnit unit = measuredUnit(dimension, std::max(std::abs(first.value), std::abs(second.value)));
        rows.push_back(
            {isKnown ? MeasuredTable::tr("%1 (%2)", "a quantity and its unit").arg(name, unit.symbol()) : name,
             isKnown ? cellOf(first, unit) : "?", isKnown ? cellOf(second, unit) : "?", isTotal,
             measurement.hidesResults && (isTotal || !givesVelocities)});
    };
    const bool isInPlane = evaluation.runs()[place.run].analysis->motion.isInPlane;
    const QStringList axes =
        !isInPlane ? QStringList{QString()} : (hasComponents ? QStringList{", <i>x</i>", ", <i>y</i>"} : QStringList());
    for (std::size_t body = 0; body < before.speeds.size(); ++body) {
        for (std::size_t axis = 0; const QString& suffix : axes) {
            add(MeasuredTable::tr("Velocity %1").arg(body + 1) + suffix, Dimension::Speed,
                before.velocities[body].at(axis), after.velocities[body].at(axis));
            ++axis;
        }
        if (axes.isEmpty()) {
            add(MeasuredTable::tr("Speed %1").arg(body + 1), Dimension::Speed, before.speeds[body], after.speeds[body]);
        }
    }
    for (std::size_t axis = 0; const QString& suffix : axes) {
        add(MeasuredTable::tr("Momentum") + suffix, Dimension::Momentum, before.momentum.at(axis),
            after.momentum.at(axis));
        ++axis;
    }
    if (axes.isEmpty()) {
        add(MeasuredTable::tr("Momentum"), Dimension::Momentum, before.momentumAmount, after.momentumAmount);
    }
    add(MeasuredTable::tr("Kinetic energy"), Dimension::Energy, before.energy, after.energy);
    return rows;
}

MeasuredFindings findingsAt(const Evaluation& evaluation, MeasuredPlace place)
{
    MeasuredFindings findings;
    const EvaluatedRun& run = evaluation.runs()[place.run];
    if (const std::optional<MeasuredBalance> balance = evaluation.balanceAt(place)) {
        findings = {unbroken(momentumSentence(*balance)), unbroken(notesOnChange(*balance).join(' ')),
                    unbroken(energySentence(*balance))};
        for (const LikelyCause& cause : balance->causes) {
            findings.causes << describe(cause);
        }
    } else if (const MeasuredCollision* collision = evaluation.collisionAt(place);
               collision && collision->restitution) {
        findings.energy = "e = " + formatUncertain(*collision->restitution) + '.';
    }
    if (run.recording && evaluation.measurement()->recordings[*run.recording].isSimulated) {
        findings.corrections << MeasuredTable::tr("This recording is simulated, with the noise of real sensors.");
    }
    if (const Recording* recording = run.recording ? &evaluation.measurement()->recordings[*run.recording] : nullptr;
        recording && recording->time && !recordedTimeUnits().contains(recording->columns[*recording->time].unit)) {
        findings.corrections << MeasuredTable::tr("The file names no unit of time, so seconds were taken.");
    }
    if (const MeasuredCollision* collision = evaluation.collisionAt(place); collision && isVague(*collision)) {
        findings.causes.prepend(MeasuredTable::tr("The velocities are very uncertain. A stretch may be too short, or "
                                                  "hold a push or a part of the collision."));
    }
    for (const Correction& correction : run.analysis->corrections) {
        findings.corrections << describe(correction);
    }
    return findings;
}

std::vector<RunPoint> runPointsOf(const Evaluation& evaluation)
{
    std::vector<RunPoint> points;
    for (const MeasuredPlace place : evaluation.places()) {
        if (const std::optional<MeasuredBalance> balance = evaluation.balanceAt(place)) {
            const auto momentumOf = [&](const MeasuredBalance::Side& side) {
                return evaluation.runs()[place.run].analysis->motion.isInPlane ? side.momentumAmount : side.momentum[0];
            };
            points.push_back({place,
                              evaluation.nameOf(place),
                              {momentumOf(balance->before), momentumOf(balance->after)},
                              {balance->before.energy, balance->after.energy},
                              balance->momentumChange,
                              balance->restitution});
        }
    }
    return points;
}

} // namespace carom
