#include "ui/results/CollisionList.h"

#include "core/study/ValueChoices.h"
#include "core/text/ImpactText.h"
#include "core/text/SpokenText.h"
#include "core/text/numbers/DisplayUnit.h"
#include "ui/results/HandMoves.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QAccessible>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace carom {

namespace {

/// The list holds up to three pages: the playhead's, and one on either side.
constexpr std::uint64_t page = 100;

/// Leaves room between the columns.
class SpacedDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(option.fontMetrics.height(), 2);
    }
};

/// "v₁′ = −0.6 m/s;  v₂′ = 3.4 m/s", for the first few balls.
QString velocitiesAfter(const Playback& playback, const Impact& impact)
{
    constexpr qsizetype mostBalls = 3;
    const Scene& scene = *playback.timeline().legs().of(impact).scene;
    const Impact seen = playback.viewpoint().seen(impact);
    QStringList parts;
    for (const Impact::Participant& own : seen.participants) {
        if (parts.size() == mostBalls) {
            return parts.join(";   ") + ";   …";
        }
        if (const auto name = ValueName::parse(QStringLiteral("v%1'").arg(own.ball + 1));
            name && !scene.balls[own.ball].fixed) {
            const double scale = playback.scales().speed;
            const Vec2 after{withoutNoise(own.after.x, scale), withoutNoise(own.after.y, scale)};
            parts << symbolOf(*name, scene.track) + " = " + vectorText(after, scene, unitIn(scene, Dimension::Speed));
        }
    }
    return parts.join(";   ");
}

} // namespace

CollisionList::CollisionList(Lab& lab) : m_lab(lab)
{
    setObjectName("collisionList");
    nameForAccess(this, LIVE_TR("Collisions"));
    setRootIsDecorated(false);
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setItemDelegate(new SpacedDelegate(this));
    setFocusPolicy(Qt::TabFocus);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setResizeContentsPrecision(0);
    header()->setSectionsMovable(false);
    hintWhileEmpty(*this, LIVE_TR("No collision so far."));
    // A narrow list leaves the velocities to the table.
    onEvents(this, {QEvent::Resize}, [this] { setColumnHidden(3, width() < 36 * fontMetrics().height()); });

    const auto renew = [this] {
        m_isStale = true;
        if (!m_lab.playback().isPlaying()) {
            refresh();
        }
    };
    bindTexts(this, [this, renew] {
        setHeaderLabels({tr("No."), tr("Time"), tr("Participants"), tr("Velocities after")});
        renew();
    });
    connect(&lab, &Lab::sceneChanged, this, renew);
    connect(&lab, &Lab::settled, this, renew);               // A throw changes the collisions that follow it.
    connect(&lab.options(), &Options::changed, this, renew); // The viewpoint is one of the options.
    const auto goTo = [this](QTreeWidgetItem* item) {
        if (item && !m_refreshing) {
            // Going there may rebuild the list, which must wait until the view is done with the item.
            QMetaObject::invokeMethod(
                this,
                [this, row = m_rows[indexOfTopLevelItem(item)]] {
                    row.isByHand ? m_lab.seeker().seek(row.time) : m_lab.seeker().goToCollision(row.time);
                },
                Qt::QueuedConnection);
        }
    };
    connect(this, &QTreeWidget::itemPressed, this, goTo);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this, goTo] { goTo(selectedItems().value(0)); });
    new Refresher(this, lab, [this] { refresh(); }, std::chrono::milliseconds(200));
}

std::vector<CollisionList::Row> CollisionList::rowsAroundPlayhead() const
{
    const Playback& playback = m_lab.playback();
    const Legs& legs = playback.timeline().legs();
    const ImpactLog& impactLog = playback.timeline().impactLog();
    const auto& impacts = impactLog.impacts();
    const auto countUpTo = [&](double time) -> std::size_t {
        return time > 0 ? impactLog.firstAfter(endOfMoment(time)) : 0;
    };
    const std::size_t past = countUpTo(playback.time());
    const std::size_t seen = countUpTo(playback.horizon());
    const std::size_t first = past / page > 0 ? (past / page - 1) * page : 0;
    const std::size_t last = std::min<std::size_t>(seen, first + 3 * page);
    const HandMoves moves =
        handMovesAround(legs, first < last && impacts[first].number > 0 ? impacts[first].time : 0, playback.time(),
                        last < seen ? impacts[last - 1].time : playback.horizon(), 0.3 * playback.scales().timeUnit);

    std::vector<Row> rows;
    std::size_t place = first;
    const auto addImpactsWhile = [&](const auto& isDue) {
        for (; place < last && isDue(impacts[place]); ++place) {
            if (impacts[place].time >= moves.from) {
                rows.push_back({impacts[place].time, impacts[place].number, false});
            }
        }
    };
    for (const HandMove& move : moves.all) {
        addImpactsWhile([&](const Impact& impact) { return precedes(impact, move, legs); });
        rows.push_back({legs.changes()[move.last]->time, move.first, true});
    }
    addImpactsWhile([&](const Impact& impact) { return impact.time <= endOfMoment(moves.until); });
    return rows;
}

QTreeWidgetItem* CollisionList::makeItem(const Row& row) const
{
    const Playback& playback = m_lab.playback();
    const Legs& legs = playback.timeline().legs();
    const QString time = timeText(m_lab.scene(), row.time, playback.scales().timeUnit);
    if (row.isByHand) {
        auto* item = new QTreeWidgetItem({QString(), time, describeChange(legs, row.number)});
        QFont bold;
        bold.setBold(true);
        item->setFont(2, bold);
        return item;
    }
    const Impact& impact =
        *std::ranges::lower_bound(playback.timeline().impactLog().impacts(), row.number, {}, &Impact::number);
    const Scene& scene = *legs.of(impact).scene;
    auto* item = new QTreeWidgetItem({QString::number(impact.number + 1), time,
                                      describeParticipants({&impact, 1}, scene), velocitiesAfter(playback, impact)});
    if (QAccessible::isActive()) {
        item->setData(0, Qt::AccessibleDescriptionRole, describeCollision(scene, {impact}));
    }
    return item;
}

void CollisionList::refresh()
{
    if (!isVisible()) {
        return;
    }
    const QScopedValueRollback guard(m_refreshing, true);
    const std::vector<Row> shown = std::exchange(m_rows, rowsAroundPlayhead());
    const auto kept = std::exchange(m_isStale, false) ? 0 : std::ranges::mismatch(shown, m_rows).in1 - shown.begin();
    if (kept == 0) {
        clear();
    }
    while (topLevelItemCount() > kept) {
        delete takeTopLevelItem(topLevelItemCount() - 1);
    }
    for (auto row = m_rows.begin() + kept; row != m_rows.end(); ++row) {
        addTopLevelItem(makeItem(*row));
    }
    const double now = m_lab.playback().time();
    const auto isPast = [now](const Row& row) { return now > 0 && row.time <= endOfMoment(now); };
    const int latest = static_cast<int>(std::ranges::count_if(m_rows, isPast)) - 1;
    // Of several at one time, the one that was chosen stays so.
    const int chosen = indexOfTopLevelItem(currentItem());
    if (chosen < 0 || chosen > latest || m_rows[chosen].time < startOfMoment(m_rows[latest].time)) {
        setCurrentItem(topLevelItem(latest));
    }
}

} // namespace carom
