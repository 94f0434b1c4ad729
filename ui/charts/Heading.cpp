#include "ui/charts/Heading.h"

#include "ui/drawing/Shapes.h"

namespace carom {

namespace {

/// In the style's units.
constexpr double headingMargin = 8;

} // namespace

Heading::Heading(const PaintStyle& style, double width, const QString& name, const QString& axis, QSizeF control)
    : m_width(width), m_title("<b>" + name + "</b>&nbsp; " + axis)
{
    const double margin = headingMargin * style.unit;
    control = control.expandedTo({0, 0});
    const double forControl = control.isEmpty() ? 0 : margin + control.width();
    if (margin + richTextSize(m_title, style.font).width() + forControl > width) {
        m_title = axis;
    }
    m_height = std::max(headingHeight(style), control.height() + 3 * style.unit);
    m_titleBox = {{margin, 3 * style.unit + (m_height - headingHeight(style)) / 2}, richTextSize(m_title, style.font)};
    m_controlBox = {{m_titleBox.right() + forControl - control.width(), (m_height - control.height()) / 2}, control};
}

bool Heading::placeBeside(ChartLabel label, const PaintStyle& style)
{
    const double baseline = m_titleBox.top() + QFontMetricsF(style.font).ascent();
    label.box.moveTopRight({m_width - 6 * style.unit, baseline - label.font.pixelSize()});
    // With less between them, the two would read as one phrase.
    const double gap = (m_controlBox.isEmpty() ? 20 : headingMargin) * style.unit;
    if (label.box.left() < m_controlBox.right() + gap) {
        return false;
    }
    m_remark = std::move(label);
    return true;
}

bool Heading::addNote(const PaintStyle& style, const QString& note)
{
    return note.isEmpty() || placeBeside({note, style.scaledFont(0.88), style.muted}, style);
}

void Heading::addVerdict(const PaintStyle& style, const QStringList& wordings, Place place)
{
    constexpr double usual = 0.92;
    const auto labelOf = [&](const QString& text, double scale) {
        return ChartLabel(text, style.scaledFont(scale, true), style.ink);
    };
    for (const double scale : {1.0, usual, 0.85}) {
        if (place == Place::BesideIfItFits && std::ranges::any_of(wordings, [&](const QString& text) {
                return placeBeside(labelOf(text, scale), style);
            })) {
            return;
        }
    }
    if (wordings.isEmpty()) {
        return;
    }
    // A control that fits a finger is as high as both lines, and stands behind them.
    const double margin = headingMargin * style.unit;
    const bool spansBoth = m_controlBox.height() > headingHeight(style);
    if (spansBoth) {
        m_controlBox.moveRight(m_width - margin / 2);
        m_titleBox.moveTop(3 * style.unit);
    }
    const double room = (spansBoth ? m_controlBox.left() : m_width) - 2 * margin;
    const auto fitting =
        std::ranges::find_if(wordings, [&](const QString& text) { return labelOf(text, usual).box.width() <= room; });
    const QString& text = fitting != wordings.end() ? *fitting : wordings.back();
    // Fonts come in whole pixels, so one that is shrunk to fit needs some slack.
    ChartLabel label =
        labelOf(text, fitting != wordings.end() ? usual : 0.92 * usual * room / labelOf(text, usual).box.width());
    label.box.moveTopLeft({margin, std::max(m_titleBox.bottom(), spansBoth ? 0 : m_controlBox.bottom())});
    m_height = std::max(m_height, label.box.top() + 17 * style.unit);
    m_remark = std::move(label);
}

void Heading::draw(QPainter& painter, const PaintStyle& style) const
{
    painter.setFont(style.font);
    painter.setPen(style.ink);
    drawRichText(painter, m_titleBox.topLeft(), Qt::AlignLeft | Qt::AlignTop, m_title);
    if (m_remark) {
        m_remark->draw(painter);
    }
}

void drawHeading(QPainter& painter, const PaintStyle& style, double width, const QString& name, const QString& axis,
                 const QString& note)
{
    Heading heading(style, width, name, axis);
    heading.addNote(style, note);
    heading.draw(painter, style);
}

double headingHeight(const PaintStyle& style)
{
    return 24 * style.unit;
}

} // namespace carom
