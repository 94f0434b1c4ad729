#include "ui/drawing/Theme.h"

#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/PaintStyle.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontInfo>
#include <QScreen>
#include <QStyleFactory>

namespace carom {

namespace {

struct Colors {
    QColor paper;
    QColor surround;
    QColor ink;
    QColor muted;
    QColor line;
    QColor accent;
    QColor warning;
};

QPalette paletteOf(const Colors& colors)
{
    QPalette palette(colors.paper, colors.surround);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.ink);
        palette.setColor(QPalette::Disabled, role, blend(colors.ink, colors.surround, 0.62));
    }
    palette.setColor(QPalette::Base, colors.paper);
    palette.setColor(QPalette::Disabled, QPalette::Base, colors.surround);
    palette.setColor(QPalette::ToolTipBase, colors.paper);
    palette.setColor(QPalette::AlternateBase, colors.surround);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Mid, colors.line);
    palette.setColor(QPalette::Midlight, blend(colors.line, colors.paper, 0.6));
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::HighlightedText, textColorOn(colors.accent));
    palette.setColor(QPalette::BrightText, colors.warning);
    return palette;
}

Colors colorsOf(Theme theme)
{
    switch (theme) {
    case Theme::Dark:
        return {0x1b222b, 0x10151c, 0xf0f3f7, 0xaab4c0, 0x4a5665, 0x6fb0ff, 0xff8080};
    case Theme::HighContrast:
        return {0xffffff, 0xffffff, Qt::black, 0x1c1c1c, 0x404040, 0x0030c0, 0xa00000};
    case Theme::Light:
        break;
    }
    return {0xffffff, 0xf3f5f8, 0x16202b, 0x566270, 0xc3cad4, 0x1f5fbf, 0xc0202c};
}

QString& systemStyle()
{
    static QString name;
    return name;
}

} // namespace

void useSystemStyle(const QString& name)
{
    systemStyle() = name;
}

QPalette lightPalette()
{
    return paletteOf(colorsOf(Theme::Light));
}

QFont baseFont()
{
    constexpr double leastPoints = 10;
    QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
    // Unless a Simplified font is named, Chinese text gets Japanese glyphs.
    font.setFamilies({"Noto Sans", font.family(), "Noto Sans CJK SC", "Microsoft YaHei UI", "PingFang SC"});
    font.setPointSizeF(std::max(font.pointSizeF(), leastPoints));
    return font;
}

void applyTheme(Theme theme, double textScale, std::optional<QSize> projector)
{
    constexpr double projectedShare = 24.0 / 1080;     // Of the screen's height.
    constexpr double screenWidthsPerLetter = 1.0 / 52; // With larger text, the controls would not fit side by side.
    constexpr int finger = 48;
    QFont font = baseFont();
    const QSize screen = projector.value_or(QApplication::primaryScreen()->size());
    const double usual = projector ? std::max(16.0, projectedShare * screen.height()) : QFontInfo(font).pixelSize();
    if (projector || textScale != 1) {
        font.setPixelSize(qRound(std::min(usual * textScale, std::max(usual, screenWidthsPerLetter * screen.width()))));
    }
    QApplication::setFont(font); // The font comes first, because the style's sizes follow it.
    const bool isOwn = projector || systemStyle().isEmpty();
    QApplication::setStyle(isOwn ? new FlatStyle(projector ? finger : 0) : QStyleFactory::create(systemStyle()));
    QApplication::setPalette(paletteOf(colorsOf(theme)));
}

} // namespace carom
