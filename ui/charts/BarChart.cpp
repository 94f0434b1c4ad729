#include "ui/charts/BarChart.h"

#include "core/text/numbers/Formatting.h"
#include "ui/widgets/Widgets.h"

namespace carom {

namespace {

struct TextWidths {
    double names = 0;
    double numbers = 0;
};

TextWidths widthsOf(const Balance& balance, const QFont& font)
{
    const QFontMetricsF metrics(font);
    TextWidths widths{0, metrics.horizontalAdvance("0.00")};
    for (const Balance::Row& row : balance.rows) {
        widths.names = std::max(widths.names, metrics.horizontalAdvance(row.name));
        for (const Balance::Amount& amount : row.amounts) {
            widths.numbers = std::max(widths.numbers, metrics.horizontalAdvance(amount.text));
        }
    }
    return widths;
}

/// The bar from zero to the value, on either side.
QRectF barOf(const BarChart::Layout& layout, std::size_t row, std::size_t stage, double value)
{
    const QRectF& line = layout.rows[row];
    return QRectF(layout.zeros[stage], line.top() + 0.18 * line.height(), value * layout.pixelsPerUnit,
                  0.64 * line.height())
        .normalized();
}

} // namespace

BarChart::BarChart(Lab& lab, Quantity quantity) : Diagram(lab), m_quantity(quantity)
{
    nameForAccess(this, quantity == Quantity::Energy ? LIVE_TR("Energy") : LIVE_TR("Momentum"));
}

Balance BarChart::balance() const
{
    return balanceOf(lab(), m_quantity, PaintStyle(*this));
}

BarChart::Layout BarChart::layOut(const Balance& shown) const
{
    constexpr double shareOfText = 0.52; // The most of the width that names and numbers may take.
    const PaintStyle style(*this);
    const double gap = 8 * style.unit;
    const QRectF room = QRectF(rect()).adjusted(gap, headingHeight(style), -gap, -gap / 2);
    const auto stages = static_cast<double>(shown.stages.size());
    const double rowHeight = std::min(room.height() / (static_cast<double>(shown.rows.size()) + 0.8), 52 * style.unit);

    // Smaller type is better than bars that are too short to compare.
    const QFont usual = style.scaledFont(1, true);
    const TextWidths wanted = widthsOf(shown, usual);
    const double scale = std::min({1.0, shareOfText * room.width() / (wanted.names + stages * wanted.numbers),
                                   0.75 * rowHeight / ChartLabel::lineHeight(usual.pixelSize())});
    const QFont bold = style.scaledFont(scale, true);
    const TextWidths widths = widthsOf(shown, bold);
    const double space = gap * scale;
    const double columnWidth = (room.width() - widths.names) / stages;

    double lowest = 0;
    double highest = 0;
    for (const Balance::Row& row : shown.rows) {
        for (const Balance::Amount& amount : row.amounts) {
            lowest = std::min(lowest, amount.value);
            highest = std::max(highest, amount.value);
        }
    }
    Layout layout;
    const double barsWidth = std::max(1.0, columnWidth - widths.numbers - 3 * space);
    layout.pixelsPerUnit = highest > lowest ? barsWidth / (highest - lowest) : 0;
    const auto addLabel = [&](ChartLabel label, double x, double shareLeftOfX, double y) {
        label.box.moveTopLeft({x - shareLeftOfX * label.box.width(), y - label.box.height() / 2});
        layout.labels.push_back(label);
    };
    for (const Balance::Row& row : shown.rows) {
        const double top = room.top() + (static_cast<double>(layout.rows.size()) + 0.8) * rowHeight;
        layout.rows.emplace_back(room.left(), top, room.width(), rowHeight);
        addLabel({row.name, bold, row.color}, room.left(), 0, top + rowHeight / 2);
    }
    for (int stage = 0; stage < shown.stages.size(); ++stage) {
        const double left = room.left() + widths.names + stage * columnWidth + 2 * space;
        layout.zeros.push_back(left + widths.numbers + space - lowest * layout.pixelsPerUnit);
        addLabel({shown.stages[stage], bold, style.muted}, left, 0, room.top() + 0.4 * rowHeight);
        for (std::size_t row = 0; row < shown.rows.size(); ++row) {
            addLabel({shown.rows[row].amounts[stage].text, style.scaledFont(scale, shown.rows[row].isSum), style.ink},
                     left + widths.numbers, 1, layout.rows[row].center().y());
        }
    }
    return layout;
}

std::vector<TooltipRow> BarChart::describe(const Balance& shown, const Balance::Row& row) const
{
    std::vector<TooltipRow> lines{{row.color, row.name, {}}};
    for (int stage = 0; stage < shown.stages.size(); ++stage) {
        const auto total = std::ranges::find(shown.rows.rbegin(), shown.rows.rend(), true, &Balance::Row::isSum);
        const double whole = (total != shown.rows.rend() ? *total : shown.rows.front()).amounts[stage].value;
        QString text = withUnit(row.amounts[stage].text, shown.unit.symbol());
        if (m_quantity == Quantity::Energy && whole > 0) {
            text = tr("%1, or %2 % of all")
                       .arg(text, formatNumber(withoutNoise(100 * row.amounts[stage].value / whole, 100)));
        }
        lines.push_back({PaintStyle(*this).ink, shown.stages[stage], text});
    }
    return lines;
}

std::vector<TooltipRow> BarChart::draw(QPainter& painter, const PaintStyle& style, std::optional<QPointF> pointer)
{
    const Balance shown = balance();
    const QString symbol = m_quantity == Quantity::Energy ? "<i>E</i>" : "<i>p</i>";
    drawHeading(painter, style, width(), accessibleName(), axisTitle(symbol, shown.unit.symbol()), shown.collision);
    if (shown.rows.empty()) {
        return {};
    }
    const Layout layout = layOut(shown);
    std::vector<TooltipRow> readout;
    for (std::size_t place = 0; place < shown.rows.size(); ++place) {
        const Balance::Row& row = shown.rows[place];
        const QRectF& line = layout.rows[place];
        if (row.isSum) {
            painter.fillRect(QRectF(line.topLeft(), QSizeF(line.width(), style.unit)).toRect(),
                             withAlpha(style.muted, 0.45));
        }
        for (std::size_t stage = 0; stage < row.amounts.size(); ++stage) {
            painter.fillRect(barOf(layout, place, stage, row.amounts[stage].value), row.color);
        }
        // The outline of what was there before shows the change, and that a total has none.
        if (row.amounts.size() > 1 && row.amounts.front().value != 0) {
            painter.setPen(style.pen(blend(style.paper, row.color, 0.55), 1.2));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(barOf(layout, place, 1, row.amounts.front().value));
        }
        if (pointer && line.contains(*pointer)) {
            readout = describe(shown, row);
        }
    }
    painter.setPen(style.pen(style.muted, 1));
    for (const double zero : layout.zeros) {
        painter.drawLine(QPointF(zero, layout.rows.front().top()), QPointF(zero, layout.rows.back().bottom()));
    }
    for (const ChartLabel& label : layout.labels) {
        label.draw(painter);
    }
    return readout;
}

} // namespace carom
