#include "ui/editors/BallList.h"

#include "core/text/Formatting.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/Shapes.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace carom {

class BallList::Model : public QAbstractListModel {
public:
    Model(const Lab& lab, QObject* parent) : QAbstractListModel(parent), m_lab(lab) {}

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const auto ball = static_cast<BallIndex>(index.row());
        if (ball >= m_lab.scene().ballCount()) {
            return {};
        }
        const Ball& given = m_lab.scene().balls[ball];
        switch (role) {
        case Qt::DisplayRole:
            if (!given.name.empty()) {
                return ballName(m_lab.scene(), ball).simplified();
            }
            return given.fixed ? BallList::tr("fixed") : withUnit(formatNumber(given.mass, 3), units::mass);
        case Qt::AccessibleTextRole:
            return ballName(m_lab.scene(), ball);
        case Qt::DecorationRole:
            return QColor::fromRgb(given.color);
        default:
            return {};
        }
    }

    void keepUp()
    {
        const auto rows = static_cast<int>(m_lab.scene().ballCount());
        if (rows != m_rows) {
            beginResetModel();
            m_rows = rows;
            endResetModel();
        }
    }

private:
    const Lab& m_lab;
    int m_rows = 0;
};

namespace {

class ChipDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return static_cast<const QListView*>(option.widget)->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const PaintStyle style(*option.widget);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QRectF chip = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5);
        const double radius = chip.height() / 2;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(style.pen(selected ? style.accent : option.palette.color(QPalette::Mid),
                                  option.state.testFlag(QStyle::State_HasFocus) ? 2 : 1));
        painter->setBrush(blend(style.paper, style.accent, selected ? 0.16 : 0));
        painter->drawRoundedRect(chip, radius, radius);
        drawBadge(*painter, chip.topLeft() + QPointF(radius, radius), radius - 3 * style.unit, index.row(),
                  index.data(Qt::DecorationRole).value<QColor>().rgb(), style);
        const QRectF text = chip.adjusted(2 * radius + style.unit, 0, -3 * style.unit, 0);
        painter->setFont(style.font);
        painter->setPen(style.ink);
        painter->drawText(text, Qt::AlignLeft | Qt::AlignVCenter,
                          QFontMetricsF(style.font).elidedText(index.data().toString(), Qt::ElideRight, text.width()));
        painter->restore();
    }
};

} // namespace

BallList::BallList(Lab& lab) : m_lab(lab), m_model(new Model(lab, this))
{
    setObjectName("ballList");
    nameForAccess(this, LIVE_TR("Balls"));
    setModel(m_model);
    setItemDelegate(new ChipDelegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setLayoutMode(Batched);
    setBatchSize(20'000);
    setSelectionMode(ExtendedSelection);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    new Refresher(this, lab, [this] { refresh(); }, std::chrono::milliseconds(200));
}

void BallList::refresh()
{
    constexpr int columns = 3;
    const QScopedValueRollback guard(m_refreshing, true);
    m_model->keepUp();
    const int rows = std::clamp((m_model->rowCount() + columns - 1) / columns, 1, 2);
    const int scrollBar =
        m_model->rowCount() > rows * columns ? this->style()->pixelMetric(QStyle::PM_ScrollBarExtent) : 0;
    const QSize chip((width() - scrollBar - 1) / columns, fingerHeight(*this, qRound(30 * PaintStyle(*this).unit)));
    setVerticalScrollBarPolicy(scrollBar > 0 ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    if (chip != gridSize()) {
        setGridSize(chip);
    }
    setFixedHeight(rows * chip.height() + 1);

    std::vector<BallIndex> balls = m_lab.selection().balls();
    std::ranges::sort(balls);
    QItemSelection selection;
    for (const BallIndex ball : balls) {
        const QModelIndex index = m_model->index(static_cast<int>(ball));
        const bool continues = !selection.isEmpty() && selection.back().bottom() + 1 == index.row();
        selection.append({continues ? QModelIndex(selection.takeLast().topLeft()) : index, index});
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (const auto current = m_lab.selection().current()) {
        selectionModel()->setCurrentIndex(m_model->index(static_cast<int>(*current)), QItemSelectionModel::NoUpdate);
    }
    viewport()->update();
}

void BallList::resizeEvent(QResizeEvent* event)
{
    QListView::resizeEvent(event);
    if (!m_refreshing) {
        refresh();
    }
}

void BallList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QListView::selectionChanged(selected, deselected);
    if (m_refreshing) {
        return;
    }
    std::vector<BallIndex> balls;
    for (const QModelIndex& index : selectedIndexes()) {
        balls.push_back(index.row());
    }
    std::erase_if(balls, [&](BallIndex ball) { return ball >= m_lab.scene().ballCount(); });
    std::ranges::stable_partition(balls,
                                  [&](BallIndex ball) { return static_cast<int>(ball) != currentIndex().row(); });
    if (balls.empty()) {
        refresh(); // The editor always has a ball.
    } else {
        m_lab.selection().set(std::move(balls));
    }
}

} // namespace carom
