#include "core/text/Ledger.h"
#include "core/text/Quantity.h"
#include "tests/support/Checks.h"
#include "tests/support/Scenes.h"
#include "tests/support/TrackScenes.h"

using namespace carom;
using namespace carom::test;

namespace {

QStringList entriesOf(const Scene& scene, Dimension dimension)
{
    const Ledger ledger = Ledger::of(scene, dimension, true);
    QStringList names{ledger.bodies.name};
    std::ranges::transform(ledger.stores, std::back_inserter(names), &Ledger::Entry::name);
    return ledger.supply ? names << ledger.supply->name : names;
}

/// The total less the supply, which no run may change.
Vec2 balanceIn(const Ledger& ledger, const Ledger::Sums& sums)
{
    return ledger.upTo(ledger.stores.size())(sums) - (ledger.supply ? ledger.supply->amount(sums) : Vec2{});
}

} // namespace

class LedgerTest : public QObject {
    Q_OBJECT

private slots:
    void aSceneHasOnlyTheEntriesThatItCanFill()
    {
        SceneBuilder builder = SceneBuilder::open().cart(1, 1).cart(3);
        QCOMPARE(entriesOf(builder, Dimension::Energy), QStringList{"kinetic"});
        QCOMPARE(entriesOf(builder, Dimension::Momentum), QStringList{"total momentum"});
        QVERIFY(Ledger::of(builder, Dimension::Momentum, true).conservesBodies);

        builder.soft(100).restitution(0.5);
        QCOMPARE(entriesOf(builder, Dimension::Energy), QStringList({"kinetic", "spring", "internal"}));
        const Ledger lossy = Ledger::of(builder, Dimension::Energy, true);
        QVERIFY(lossy.conservesTotal && !lossy.conservesBodies);

        builder.sections({{6, 10, 0.1}}).push({0, 1, 0, 1});
        QCOMPARE(entriesOf(builder, Dimension::Energy),
                 QStringList({"kinetic", "potential", "spring", "internal", "heat of friction", "work done"}));
        QCOMPARE(entriesOf(builder, Dimension::Momentum).back(), "from outside");
        QVERIFY(!Ledger::of(builder, Dimension::Energy, true).conservesTotal);
        QVERIFY(!Ledger::of(builder, Dimension::Momentum, true).conservesTotal);
    }

    /// A store that the ledger lacked would show as a drift.
    void theTotalChangesOnlyByTheSupply()
    {
        for (std::uint32_t seed = 1; seed <= 60; ++seed) {
            const auto scene = std::make_shared<const Scene>(anyTrack(seed));
            Timeline timeline(scene);
            timeline.seek(2, withinSteps(20'000));
            std::vector<Ledger::Sums> history = Ledger::sumsOver(timeline, {}, 0, timeline.timeReached());
            history.push_back(Ledger::sumsIn(*scene, timeline.frame()));
            for (const Dimension dimension : {Dimension::Energy, Dimension::Momentum}) {
                const Ledger ledger = Ledger::of(*scene, dimension, true);
                const Vec2 atStart = balanceIn(ledger, Ledger::sumsIn(*scene, startFrame(*scene)));
                const double size = typicalSize(*scene, scalesOf(*scene), dimension);
                for (const Ledger::Sums& sums : history) {
                    QVERIFY2(maxNorm(balanceIn(ledger, sums) - atStart) <= 1e-5 * size,
                             qPrintable(QStringLiteral("seed %1 at %2 s").arg(seed).arg(sums.time)));
                }
            }
        }
    }
};

CAROM_SUITE(LedgerTest)
#include "tst_Ledger.moc"
