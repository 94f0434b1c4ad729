#include "ui/charts/Verdict.h"

#include "core/scene/Rounding.h"
#include "core/scene/Traits.h"
#include "core/text/BallNames.h"
#include "ui/charts/Curves.h"
#include "ui/charts/Marks.h"

#include <QCoreApplication>

namespace carom {

namespace {

class Verdict {
    Q_DECLARE_TR_FUNCTIONS(carom::Verdict)

public:
    Verdict(const Lab& lab, const Ledger& ledger, Quantity quantity, const DisplayUnit& unit)
        : m_lab(lab), m_ledger(ledger), m_quantity(quantity), m_unit(unit),
          m_sums(Ledger::sumsIn(lab.playback().timeline().scene(), lab.playback().seenFrame())),
          m_noise(10 * typicalSize(lab.playback().run(), quantity))
    {
    }

    QStringList wordings() const;

private:
    bool isEnergy() const { return m_quantity == Quantity::Energy; }
    double amountOf(const Ledger::Amount& amount) const
    {
        return withoutNoise(componentOf(m_quantity, amount(m_sums)), m_noise);
    }
    bool hasSomethingHappened() const;
    /// Why the total changes; empty if it does not.
    QString cause() const;

    const Lab& m_lab;
    const Ledger& m_ledger;
    Quantity m_quantity;
    const DisplayUnit& m_unit;
    Ledger::Sums m_sums;
    double m_noise;
};

bool Verdict::hasSomethingHappened() const
{
    const Frame& frame = m_lab.playback().frame();
    return frame.time > 0 && (frame.totals.ballCollisions + frame.totals.wallCollisions > 0 || frame.lastImpactTime ||
                              !frame.contacts.empty() || hasOutsideForces(m_lab.scene()));
}

QString Verdict::cause() const
{
    if (isEnergy() && m_ledger.supply) {
        return m_ledger.hand ? tr("pushes and the hand change it") : tr("only pushes change it");
    }
    if (m_ledger.supply) {
        return tr("outside forces change it");
    }
    if (isEnergy() || m_ledger.stores.empty()) {
        return m_ledger.hand ? tr("only the hand changes it") : QString();
    }
    const Scene& scene = m_lab.scene();
    if (!hasAnyWalls(scene) && movingBallCount(m_lab.playback().leg()) < scene.balls.size()) {
        return m_ledger.hand ? tr("fixed balls and the hand change it") : tr("only fixed balls change it");
    }
    return m_ledger.hand ? tr("walls and hand change it") : tr("only walls change it");
}

QStringList Verdict::wordings() const
{
    const QString total =
        tr("total %1").arg(m_unit.reading(amountOf(m_ledger.upTo(isEnergy() ? m_ledger.stores.size() : 0))));
    const auto said = [](const QString& subject, const QString& statement) {
        return tr("%1: %2", "a total, and what is said of it").arg(subject, statement);
    };
    if (m_lab.lesson().leads() || traitsOf(m_lab.scene()).hasFixedStep) {
        return {total};
    }
    // What the hand has given is told once it lets go: to catch a ball takes its energy first.
    if (const std::vector<BallIndex>& held = m_lab.playback().leg().held; !held.empty() && isEnergy()) {
        return {said(total, held.size() == 1 ? tr("%1 is held").arg(ballInSentence(m_lab.scene(), held.front()))
                                             : tr("several are held")),
                total};
    }
    const bool isOnlyHand = !m_ledger.supply && (isEnergy() || m_ledger.stores.empty());
    if (const double given = m_ledger.hand ? amountOf(m_ledger.hand->amount) : 0; given != 0 && isOnlyHand) {
        const QString brief = said(total, tr("%1 by hand").arg(withSign(m_unit.reading(given), given)));
        const QString words =
            (given > 0 ? tr("the hand gave %1") : tr("the hand took %1")).arg(m_unit.reading(std::abs(given)));
        return isEnergy() ? QStringList{said(total, words), brief} : QStringList{brief};
    }
    if (!hasSomethingHappened()) {
        return {total};
    }
    if (const QString why = cause(); !why.isEmpty()) {
        // A total momentum that changes stands at its curve's end, and would only make the heading restless.
        return {said(isEnergy() ? total : tr("total"), why)};
    }
    const QString conserved = said(total, tr("conserved"));
    if (isEnergy() && withoutNoise(m_sums.totals.energyConverted + m_sums.released, m_noise) > 0) {
        return {said(total, tr("conserved, partly as internal energy")), conserved};
    }
    return {conserved};
}

} // namespace

QStringList verdictOn(const Lab& lab, const Ledger& ledger, Quantity quantity, const DisplayUnit& unit)
{
    return Verdict(lab, ledger, quantity, unit).wordings();
}

} // namespace carom
