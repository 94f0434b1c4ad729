#include "ui/results/BeforeAndAfterTable.h"

#include "ui/drawing/Shapes.h"
#include "ui/widgets/Widgets.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <functional>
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

    QSize sizeHint() const override { return {0, qRound(35 * PaintStyle(*this).unit)}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const PaintStyle style(*this);
        QPainter painter(viewport());
        painter.fillRect(viewport()->rect(), style.paper);
        for (int column = 1; column < count(); ++column) {
            if (isSectionHidden(column)) {
                continue;
            }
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
                drawRichText(painter, {(cell.left() + sectionViewportPosition(last) + sectionSize(last)) / 2, 0},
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

/// Hidden columns have no width.
std::vector<int> columnWidths(const QTableView& band, bool abbreviated)
{
    const PaintStyle style(band);
    const QFontMetricsF captionMetrics(style.scaledFont(0.85));
    std::vector<int> widths(band.model()->columnCount());
    for (int column = 0; column < band.model()->columnCount(); ++column) {
        if (band.isColumnHidden(column)) {
            continue;
        }
        const QString caption = abbreviated && BeforeAndAfterModel::isChange(column)
                                    ? "Δ"
                                    : band.model()->headerData(column, Qt::Horizontal).toString();
        const double title = column == 1 ? 46 * style.unit : captionMetrics.horizontalAdvance(caption) + 6 * style.unit;
        const int content = static_cast<const QAbstractItemView&>(band).sizeHintForColumn(column);
        widths[column] = std::clamp(content, qRound(title), qRound(std::max(title, 150 * style.unit)));
    }
    return widths;
}

int sumOf(const std::vector<int>& widths)
{
    return std::reduce(widths.begin(), widths.end());
}

/// Shorter captions come before smaller type. The result is the width that the band needs at least.
int fitColumns(QTableView& band, int room)
{
    std::vector<int> widths = columnWidths(band, false);
    widths = sumOf(widths) <= room ? widths : columnWidths(band, true);
    const auto numbers = static_cast<int>(std::count_if(widths.begin() + 1, widths.end(), std::identity()));
    const int spare = std::max(0, room - sumOf(widths)) / std::max(numbers, 1);
    for (int column = 0; column < band.model()->columnCount(); ++column) {
        if (!band.isColumnHidden(column)) {
            band.setColumnWidth(column, widths[column] + (column > 0 ? spare : 0));
        }
    }
    return sumOf(widths);
}

} // namespace

BeforeAndAfterTable::BeforeAndAfterTable(BeforeAndAfterModel& model, const Text& hint, QWidget* footer)
    : m_model(model), m_footer(footer)
{
    setObjectName("balanceArea");
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setWidget(new QWidget);
    viewport()->setBackgroundRole(QPalette::Base);
    footer->setParent(widget());
    const QStringList ids{"balance", "balance2", "balance3", "balance4", "balance5"};
    m_bands.reserve(ids.size());
    for (const QString& id : ids) {
        auto* band = new QTableView(widget());
        band->setObjectName(id);
        nameForAccess(band, LIVE_TR("Before and after"));
        band->setHorizontalHeader(new GroupedHeader);
        band->setItemDelegate(new RuledDelegate(band));
        band->setModel(&model);
        band->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        band->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        makePlain(*band);
        connect(band->horizontalHeader(), &QHeaderView::sectionClicked, this, &BeforeAndAfterTable::headingClicked);
        connect(band->selectionModel(), &QItemSelectionModel::currentChanged, this,
                [this, band](const QModelIndex& cell) {
                    const QPoint place = band->viewport()->mapTo(widget(), band->visualRect(cell).center());
                    ensureVisible(place.x(), place.y());
                });
        m_bands.push_back(band);
    }
    hintWhileEmpty(*m_bands.front(), hint);
    // Not resizeEvent(), which is the viewport's: fitting makes scroll bars come and go, and would call for itself.
    onEvents(this, {QEvent::Resize}, [this] { fit(); });
}

void BeforeAndAfterTable::showBands(Bands bands)
{
    std::vector<int> bandOf(m_model.columnCount()); // The mass goes with the first band.
    m_rowCounts = {m_model.rowCount()};
    for (const Dimension dimension : {Dimension::Momentum, Dimension::Speed}) {
        bool isFirst = true;
        for (int column = firstTriple; column < m_model.columnCount() && bands != Bands::One; ++column) {
            if (m_model.dimensionAt(column) != dimension) {
                continue;
            }
            if (std::exchange(isFirst, false) || (bands == Bands::ByComponent && startsGroup(column))) {
                // Velocities do not add up, and a wall has none.
                m_rowCounts.push_back(dimension == Dimension::Speed ? m_model.ballCount() : m_model.rowCount());
            }
            bandOf[column] = static_cast<int>(m_rowCounts.size()) - 1;
        }
    }
    m_rowCounts.resize(m_model.rowCount() == 0 ? 1 : m_rowCounts.size());
    for (int place = 0; QTableView * band : m_bands) {
        band->setVisible(std::cmp_less(place, m_rowCounts.size()));
        for (int column = 1; column < m_model.columnCount(); ++column) {
            band->setColumnHidden(column, bandOf[column] != place);
        }
        for (int row = 0; row < m_model.rowCount() && !band->isHidden(); ++row) {
            band->setRowHidden(row, row >= m_rowCounts[place]);
        }
        ++place;
    }
}

QSize BeforeAndAfterTable::layOutAt(double scale, int room)
{
    const PaintStyle usual(*this);
    const double unit = usual.unit * scale;
    const int rowHeight = qRound((scale < 1 ? 18 : 19) * unit);
    const int gap = qRound(3 * unit);
    QSize needed(0, -gap);
    for (std::size_t place = 0; place < m_rowCounts.size(); ++place) {
        QTableView& band = *m_bands[place];
        band.setFont(usual.scaledFont(scale));
        band.setIconSize(QSize(11, 11) * unit);
        band.verticalHeader()->setDefaultSectionSize(rowHeight);
        const int rows = m_rowCounts[place];
        const int wide = fitColumns(band, room);
        const int high = rows == 0 ? height() : band.horizontalHeader()->sizeHint().height() + rows * rowHeight;
        band.setGeometry(0, needed.height() + gap, std::max(wide, room), high);
        needed = {std::max(needed.width(), wide), needed.height() + gap + high};
    }
    if (!m_footer->isHidden()) {
        m_footer->setFont(usual.scaledFont(std::min(scale, 1.0)));
        m_footer->setGeometry(0, needed.height() + gap, room, m_footer->heightForWidth(room));
        needed.setHeight(m_footer->geometry().bottom() + 1);
    }
    widget()->resize(std::max(needed.width(), room), needed.height());
    return needed;
}

/// Smaller type comes before scrolling, for which a projector has little use.
void BeforeAndAfterTable::fit()
{
    constexpr double narrowestColumn = 38; // Units.
    constexpr double smallestUnit = 0.9;
    const double unit = PaintStyle(*this).unit;
    const bool isWide = width() >= (m_model.columnCount() + 1) * narrowestColumn * unit;
    // Bands take no larger type than the usual, so that they hold still from one collision to the next.
    std::vector scales{4.0 / 3, 1.15, 1.0, 0.93, 0.86, 0.8, 0.72};
    std::erase_if(scales, [=](double scale) { return scale < 1 ? unit * scale < smallestUnit : scale > 1 && !isWide; });
    showBands(isWide ? Bands::One : Bands::ByDimension);
    for (const double scale : scales) {
        if (const QSize needed = layOutAt(scale, width()); needed.width() <= width() && needed.height() <= height()) {
            return;
        }
    }
    // Where it has to be scrolled anyway, more bands are better than the smallest type.
    std::erase_if(scales, [=](double scale) { return scale > 1 || (scale < 0.85 && !isWide); });
    const int room = width() - verticalScrollBar()->sizeHint().width();
    const auto fitsAcross = [&](double scale) { return layOutAt(scale, room).width() <= room; };
    for (const Bands bands : {isWide ? Bands::One : Bands::ByDimension, Bands::ByComponent}) {
        showBands(bands);
        if (std::ranges::any_of(scales, fitsAcross)) {
            return;
        }
    }
}

} // namespace carom
