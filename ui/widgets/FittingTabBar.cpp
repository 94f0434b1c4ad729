#include "ui/widgets/FittingTabBar.h"

#include "ui/drawing/PaintStyle.h"

#include <QCoreApplication>
#include <QStyleOptionTab>
#include <QStylePainter>

namespace carom {

int FittingTabBar::usualGap() const
{
    return style()->pixelMetric(QStyle::PM_TabBarTabHSpace, nullptr, parentWidget());
}

int FittingTabBar::widthOfTitles(const QFont& type, int gap) const
{
    int sum = 0;
    for (int tab = 0; tab < count(); ++tab) {
        sum += isTabVisible(tab) ? QFontMetrics(type).horizontalAdvance(tabText(tab)) + gap : 0;
    }
    return sum;
}

int FittingTabBar::usualWidth() const
{
    return widthOfTitles(parentWidget()->font(), usualGap());
}

void FittingTabBar::fitInto(int width)
{
    const PaintStyle usual(*parentWidget());
    const int leastGap = usualGap() / 2;
    QFont type = usual.font;
    for (const double scale : {0.93, 0.86, 0.8, 0.72, 0.65}) {
        type = widthOfTitles(type, leastGap) > width ? usual.scaledFont(scale) : type;
    }
    int gap = usualGap();
    while (gap > leastGap && widthOfTitles(type, gap) > width) {
        --gap;
    }
    if (std::exchange(m_gap, gap) != gap || type != font()) {
        setFont(type == usual.font ? QFont() : type);
        QEvent change(QEvent::FontChange); // Qt has no other way to ask a tab bar for a new layout.
        QCoreApplication::sendEvent(this, &change);
    }
}

QSize FittingTabBar::tabSizeHint(int index) const
{
    return {fontMetrics().horizontalAdvance(tabText(index)) + m_gap, QTabBar::tabSizeHint(index).height()};
}

void FittingTabBar::paintEvent(QPaintEvent* /*event*/)
{
    QStylePainter painter(this);
    for (int tab = 0; tab < count(); ++tab) {
        if (!isTabVisible(tab)) {
            continue;
        }
        QStyleOptionTab option;
        initStyleOption(&option, tab);
        painter.drawControl(QStyle::CE_TabBarTabShape, option);
        // The style keeps its usual distance free, and would clip the title.
        const int missing = (usualGap() - m_gap) / 2 + 1;
        option.rect.adjust(-missing, 0, missing, 0);
        option.text = tabText(tab);
        if (tab != currentIndex()) {
            option.palette.setColor(QPalette::WindowText, palette().color(QPalette::PlaceholderText));
        }
        painter.drawControl(QStyle::CE_TabBarTabLabel, option);
    }
}

} // namespace carom
