#pragma once

#include <QTabBar>

namespace carom {

/// Tabs that cut no title short: they first move closer together, and then take smaller type.
class FittingTabBar : public QTabBar {
public:
    /// In pixels.
    void fitInto(int width);
    /// The width that the titles take in the usual type and at the usual distance.
    int usualWidth() const;

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override { return {0, tabSizeHint(index).height()}; }
    void paintEvent(QPaintEvent* event) override;

private:
    int widthOfTitles(const QFont& type, int gap) const;
    int usualGap() const;

    int m_gap = 0; ///< Pixels between two titles.
};

} // namespace carom
