#include "ui/results/CollisionList.h"

#include "core/study/ValueChoices.h"
#include "core/text/ImpactText.h"
#include "core/text/SpokenText.h"
#include "core/text/numbers/DisplayUnit.h"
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
constexpr int timeRole = Qt::UserRole;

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
                this, [this, time = item->data(0, timeRole).toDouble()] { m_lab.seeker().goToCollision(time); },
                Qt::QueuedConnection);
        }
    };
    connect(this, &QTreeWidget::itemPressed, this, goTo);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this, goTo] { goTo(selectedItems().value(0)); });
    new Refresher(this, lab, [this] { refresh(); }, std::chrono::milliseconds(200));
}

void CollisionList::refresh()
{
    if (!isVisible()) {
        return;
    }
    const QScopedValueRollback guard(m_refreshing, true);
    const Playback& playback = m_lab.playback();
    const ImpactLog& impactLog = playback.timeline().impactLog();
    const auto countUpTo = [&](double time) { return time > 0 ? impactLog.firstAfter(endOfMoment(time)) : 0; };
    const std::size_t past = countUpTo(playback.time());
    const std::size_t first = past / page > 0 ? (past / page - 1) * page : 0;
    const std::size_t last = std::min<std::size_t>(countUpTo(playback.horizon()), first + 3 * page);
    const std::uint64_t firstNumber = first < last ? impactLog.impacts()[first].number : 0;
    const bool hasMovedOn = std::exchange(m_firstNumber, firstNumber) != firstNumber;
    if (std::exchange(m_isStale, false) || hasMovedOn || first + topLevelItemCount() > last) {
        clear();
    }
    for (std::size_t place = first + topLevelItemCount(); place < last; ++place) {
        const Impact& impact = impactLog.impacts()[place];
        const Scene& scene = *playback.timeline().legs().of(impact).scene;
        auto* item = new QTreeWidgetItem(
            {QString::number(impact.number + 1), timeText(m_lab.scene(), impact.time, playback.scales().timeUnit),
             describeParticipants({&impact, 1}, scene), velocitiesAfter(playback, impact)});
        item->setData(0, timeRole, impact.time);
        if (QAccessible::isActive()) {
            item->setData(0, Qt::AccessibleDescriptionRole, describeCollision(scene, {impact}));
        }
        addTopLevelItem(item);
    }
    QTreeWidgetItem* latest = past > first ? topLevelItem(static_cast<int>(past - first - 1)) : nullptr;
    // Of several at one time, the one that was chosen stays so.
    if (!latest || !currentItem() ||
        currentItem()->data(0, timeRole).toDouble() < startOfMoment(latest->data(0, timeRole).toDouble()) ||
        indexOfTopLevelItem(currentItem()) > indexOfTopLevelItem(latest)) {
        setCurrentItem(latest);
    }
}

} // namespace carom
