#include "ui/panels/BalanceTable.h"

#include "ui/common/Shapes.h"
#include "ui/common/Widgets.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

#include <numeric>

namespace carom {

namespace {

constexpr int firstTriple = BalanceModel::firstTriple;

bool startsGroup(int column)
{
    return column < firstTriple || (column - firstTriple) % 3 == 0;
}

bool isChange(int column)
{
    return column >= firstTriple && startsGroup(column + 1);
}

class GroupedHeader : public QHeaderView {
public:
    GroupedHeader() : QHeaderView(Qt::Horizontal) {}

    QSize sizeHint() const override { return {0, qRound(38 * Look(*this).unit)}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Look look(*this);
        QPainter painter(viewport());
        painter.fillRect(viewport()->rect(), look.paper);
        for (int column = 1; column < count(); ++column) {
            const QRectF cell(sectionViewportPosition(column), 0, sectionSize(column), height());
            painter.setFont(look.scaledFont(0.85));
            painter.setPen(look.muted);
            const QString title = model()->headerData(column, Qt::Horizontal).toString();
            const bool fits = painter.fontMetrics().horizontalAdvance(title) + 5 * look.unit <= cell.width();
            painter.drawText(cell.adjusted(0, 0, -3 * look.unit, -2), Qt::AlignRight | Qt::AlignBottom,
                             isChange(column) && !fits ? "Δ" : title);
            if (startsGroup(column)) {
                const int last = column < firstTriple ? column : column + 2;
                painter.setFont(look.font);
                painter.setPen(look.ink);
                drawRichText(painter,
                             {(cell.left() + sectionViewportPosition(last) + sectionSize(last)) / 2, 2 * look.unit},
                             Qt::AlignHCenter | Qt::AlignTop,
                             model()->headerData(column, Qt::Horizontal, BalanceModel::groupRole).toString());
                painter.setPen(palette().color(QPalette::Mid));
                painter.drawLine(cell.topLeft(), cell.bottomLeft());
            }
        }
        painter.setPen(look.ink);
        painter.drawLine(0, height() - 1, width(), height() - 1);
    }
};

/// Tints the changes, and rules off the groups and the total.
class RuledDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Look look(*option.widget);
        if (isChange(index.column())) {
            painter->fillRect(option.rect, blend(look.paper, look.accent, 0.07));
        }
        QStyledItemDelegate::paint(painter, option, index);
        painter->setPen(option.palette.color(QPalette::Mid));
        if (index.column() > 0 && startsGroup(index.column())) {
            painter->drawLine(option.rect.topLeft(), option.rect.bottomLeft());
        }
        if (index.row() + 1 == index.model()->rowCount()) {
            painter->setPen(look.ink);
            painter->drawLine(option.rect.topLeft(), option.rect.topRight());
        }
    }
};

} // namespace

BalanceTable::BalanceTable(BalanceModel& model)
{
    setObjectName("balance");
    nameForAccess(this, LIVE_TR("Before and after"));
    setHorizontalHeader(new GroupedHeader);
    setItemDelegate(new RuledDelegate(this));
    setModel(&model);
    setShowGrid(false);
    setWordWrap(false);
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->hide();
}

void BalanceTable::fitColumns()
{
    const Look look(*this);
    const QFontMetricsF captionMetrics(look.scaledFont(0.85));
    setIconSize(QSize(11, 11) * look.unit);
    verticalHeader()->setDefaultSectionSize(std::clamp(viewport()->height() / std::max(model()->rowCount(), 1),
                                                       qRound(18 * look.unit), qRound(23 * look.unit)));
    std::vector<int> widths;
    for (const bool abbreviated : {false, true}) {
        widths.clear();
        for (int column = 0; column < model()->columnCount(); ++column) {
            const QString caption =
                abbreviated && isChange(column) ? "Δ" : model()->headerData(column, Qt::Horizontal).toString();
            const double title =
                column == 1 ? 46 * look.unit : captionMetrics.horizontalAdvance(caption) + 6 * look.unit;
            widths.push_back(
                std::clamp(sizeHintForColumn(column), qRound(title), qRound(std::max(title, 150 * look.unit))));
        }
        if (std::reduce(widths.begin(), widths.end()) <= viewport()->width()) {
            break;
        }
    }
    const int spare =
        std::max(0, viewport()->width() - std::reduce(widths.begin(), widths.end())) / static_cast<int>(widths.size());
    for (int column = 0; column < model()->columnCount(); ++column) {
        setColumnWidth(column, widths[column] + spare);
    }
}

void BalanceTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void BalanceTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (model()->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Go to the next collision to fill this table."));
    }
}

} // namespace carom
