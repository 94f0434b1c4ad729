#include "ui/results/BeforeAndAfterTable.h"

#include "ui/drawing/Shapes.h"
#include "ui/widgets/Widgets.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <numeric>

namespace carom {

namespace {

constexpr int firstTriple = BeforeAndAfterModel::firstTriple;

bool startsGroup(int column)
{
    return column < firstTriple || (column - firstTriple) % 3 == 0;
}

class GroupedHeader : public QHeaderView {
public:
    GroupedHeader() : QHeaderView(Qt::Horizontal)
    {
        setSectionsClickable(true);
        viewport()->setCursor(Qt::PointingHandCursor);
    }

    QSize sizeHint() const override { return {0, qRound(38 * PaintStyle(*this).unit)}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const PaintStyle style(*this);
        QPainter painter(viewport());
        painter.fillRect(viewport()->rect(), style.paper);
        for (int column = 1; column < count(); ++column) {
            const QRectF cell(sectionViewportPosition(column), 0, sectionSize(column), height());
            painter.setFont(style.scaledFont(0.85));
            painter.setPen(style.muted);
            const QString title = model()->headerData(column, Qt::Horizontal).toString();
            const bool fits = painter.fontMetrics().horizontalAdvance(title) + 5 * style.unit <= cell.width();
            painter.drawText(cell.adjusted(0, 0, -3 * style.unit, -2), Qt::AlignRight | Qt::AlignBottom,
                             BeforeAndAfterModel::isChange(column) && !fits ? "Δ" : title);
            if (startsGroup(column)) {
                const int last = column < firstTriple ? column : column + 2;
                painter.setFont(style.font);
                painter.setPen(style.ink);
                drawRichText(painter,
                             {(cell.left() + sectionViewportPosition(last) + sectionSize(last)) / 2, 2 * style.unit},
                             Qt::AlignHCenter | Qt::AlignTop,
                             model()->headerData(column, Qt::Horizontal, BeforeAndAfterModel::groupRole).toString());
                painter.setPen(palette().color(QPalette::Mid));
                painter.drawLine(cell.topLeft(), cell.bottomLeft());
            }
        }
        painter.setPen(style.ink);
        painter.drawLine(0, height() - 1, width(), height() - 1);
    }
};

/// Tints the changes, and rules off the groups and the total.
class RuledDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const PaintStyle style(*option.widget);
        if (BeforeAndAfterModel::isChange(index.column())) {
            painter->fillRect(option.rect, blend(style.paper, style.accent, 0.07));
        }
        if (index.column() == 0) {
            QStyledItemDelegate::paint(painter, option, index);
        } else {
            paintNumber(*painter, option, index);
        }
        painter->setPen(option.palette.color(QPalette::Mid));
        if (index.column() > 0 && startsGroup(index.column())) {
            painter->drawLine(option.rect.topLeft(), option.rect.bottomLeft());
        }
        if (index.row() + 1 == index.model()->rowCount()) {
            painter->setPen(style.ink);
            painter->drawLine(option.rect.topLeft(), option.rect.topRight());
        }
    }

private:
    /// On the font's own baseline: a minus sign from another font would pull the number down.
    void paintNumber(QPainter& painter, QStyleOptionViewItem option, const QModelIndex& index) const
    {
        initStyleOption(&option, index);
        const QString text = std::exchange(option.text, {});
        option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &option, &painter, option.widget);
        const QFontMetricsF metrics(option.font);
        const int margin = option.widget->style()->pixelMetric(QStyle::PM_FocusFrameHMargin) + 1;
        painter.setFont(option.font);
        painter.setPen(option.palette.color(QPalette::Text));
        painter.drawText(QPointF(option.rect.right() + 1 - margin - metrics.horizontalAdvance(text),
                                 QRectF(option.rect).center().y() + (metrics.ascent() - metrics.descent()) / 2),
                         text);
    }
};

} // namespace

BeforeAndAfterTable::BeforeAndAfterTable(BeforeAndAfterModel& model)
{
    setObjectName("balance");
    nameForAccess(this, LIVE_TR("Before and after"));
    setHorizontalHeader(new GroupedHeader);
    setItemDelegate(new RuledDelegate(this));
    setModel(&model);
    makePlain(*this);
    // Not resizeEvent(), which is the viewport's: fitting makes scroll bars come and go, and would call for itself.
    onEvents(this, {QEvent::Resize}, [this] { fitColumns(); });
}

std::vector<int> BeforeAndAfterTable::columnWidths(bool abbreviated) const
{
    const PaintStyle style(*this);
    const QFontMetricsF captionMetrics(style.scaledFont(0.85));
    std::vector<int> widths;
    for (int column = 0; column < model()->columnCount(); ++column) {
        const QString caption = abbreviated && BeforeAndAfterModel::isChange(column)
                                    ? "Δ"
                                    : model()->headerData(column, Qt::Horizontal).toString();
        const double title = column == 1 ? 46 * style.unit : captionMetrics.horizontalAdvance(caption) + 6 * style.unit;
        widths.push_back(
            std::clamp(sizeHintForColumn(column), qRound(title), qRound(std::max(title, 150 * style.unit))));
    }
    return widths;
}

/// Shorter captions come first, then smaller type: a projector has no use for a table that must be scrolled.
void BeforeAndAfterTable::fitColumns()
{
    if (!parentWidget()) {
        return;
    }
    constexpr int usualRows = 3;
    const auto sumOf = [](const std::vector<int>& widths) { return std::reduce(widths.begin(), widths.end()); };
    const PaintStyle usual(*parentWidget());
    std::vector<int> widths;
    for (const double scale : {4.0 / 3, 1.15, 1.0, 0.93, 0.86, 0.8, 0.72}) {
        setFont(usual.scaledFont(scale));
        const double unit = usual.unit * scale;
        setIconSize(QSize(11, 11) * unit);
        widths = columnWidths(false);
        widths = sumOf(widths) <= width() ? widths : columnWidths(true);
        const int room = height() - horizontalHeader()->sizeHint().height();
        verticalHeader()->setDefaultSectionSize(
            std::clamp(room / std::max(model()->rowCount(), 1), qRound(18 * unit), qRound(23 * unit)));
        if ((sumOf(widths) <= width() &&
             (scale > 1 ? std::max(usualRows, model()->rowCount()) : usualRows) * qRound(18 * unit) <= room) ||
            unit < 0.9) {
            break;
        }
    }
    const int bar = model()->rowCount() > usualRows ? verticalScrollBar()->sizeHint().width() : 0;
    const int spare = std::max(0, width() - bar - sumOf(widths)) / static_cast<int>(widths.size());
    for (int column = 0; column < model()->columnCount(); ++column) {
        setColumnWidth(column, widths[column] + spare);
    }
}

} // namespace carom
