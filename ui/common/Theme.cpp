#include "ui/common/Theme.h"

#include "ui/common/FlatStyle.h"
#include "ui/common/Look.h"

#include <QApplication>
#include <QFontDatabase>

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
    palette.setColor(QPalette::Midlight, blend(colors.line, colors.paper, 0.55));
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::HighlightedText, textColorOn(colors.accent));
    palette.setColor(QPalette::BrightText, colors.warning);
    return palette;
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

} // namespace

void applyTheme()
{
    QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(paletteOf({0xffffff, 0xf3f5f8, 0x16202b, 0x566270, 0xc3cad4, 0x1f5fbf, 0xc0202c}));
    QApplication::setFont(baseFont());
}

} // namespace carom
