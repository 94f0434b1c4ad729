#include "ui/drawing/PaintStyle.h"

#include <QFontInfo>
#include <QWidget>

namespace carom {

namespace {

constexpr double normalTextPixels = 13;

double luminance(const QColor& color)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

} // namespace

PaintStyle::PaintStyle(const QFont& baseFont, const QPalette& palette)
    : font(baseFont), unit(QFontInfo(baseFont).pixelSize() / normalTextPixels),
      ink(palette.color(QPalette::Active, QPalette::Text)), paper(palette.color(QPalette::Active, QPalette::Base)),
      surround(palette.color(QPalette::Active, QPalette::Window)),
      accent(palette.color(QPalette::Active, QPalette::Highlight)),
      muted(palette.color(QPalette::Active, QPalette::PlaceholderText)),
      faint(palette.color(QPalette::Active, QPalette::Midlight)),
      warning(palette.color(QPalette::Active, QPalette::BrightText))
{
}

PaintStyle::PaintStyle(const QWidget& widget) : PaintStyle(widget.font(), widget.palette()) {}

QColor PaintStyle::legible(Rgb color) const
{
    const double leastContrast = luminance(paper) < luminance(ink) ? 5 : 3; // Thin lines fade on a dark ground.
    constexpr int steps = 20;
    QColor result = QColor::fromRgb(color);
    for (int step = 1; step <= steps && contrast(result, paper) < leastContrast; ++step) {
        result = blend(QColor::fromRgb(color), ink, static_cast<double>(step) / steps);
    }
    return result;
}

QPen PaintStyle::pen(const QColor& color, double width, Qt::PenStyle style) const
{
    return {color, width * unit, style, Qt::RoundCap, Qt::RoundJoin};
}

QFont PaintStyle::scaledFont(double factor, bool bold) const
{
    QFont result = font;
    result.setPixelSize(std::max(1, qRound(normalTextPixels * unit * factor)));
    result.setBold(bold);
    return result;
}

QColor blend(const QColor& from, const QColor& to, double share)
{
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor withAlpha(QColor color, double alpha)
{
    color.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return color;
}

double contrast(const QColor& a, const QColor& b)
{
    const auto [darker, lighter] = std::minmax({luminance(a), luminance(b)});
    return (lighter + 0.05) / (darker + 0.05);
}

QColor textColorOn(const QColor& fill)
{
    // White looks better on strong colours, so it wins wherever it is legible in bold.
    return contrast(fill, Qt::white) >= 3 ? Qt::white : Qt::black;
}

} // namespace carom
