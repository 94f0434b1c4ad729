#pragma once

#include <QBoxLayout>

namespace carom {

/// What a row or a column holds: a widget, another layout, or free room. `stretch` is its share of the spare room.
class LayoutPart {
public:
    LayoutPart(QWidget* widget, int stretch = 0, Qt::Alignment alignment = {});
    LayoutPart(QLayout* layout, int stretch = 0);
    static LayoutPart space(int pixels);
    static LayoutPart spare(int stretch = 0);

    void addTo(QBoxLayout& box) const { m_add(box); }

private:
    explicit LayoutPart(std::function<void(QBoxLayout&)> add) : m_add(std::move(add)) {}

    std::function<void(QBoxLayout&)> m_add;
};
using LayoutParts = std::initializer_list<LayoutPart>;

// Each lays the parts out in `owner`. Without an owner, the result is to be a part of another layout. A `spacing` of -1
// is that of the outer layout or of the style.
QBoxLayout* layOutRow(QWidget* owner, LayoutParts parts, int spacing = -1, QMargins margins = {});
QBoxLayout* layOutColumn(QWidget* owner, LayoutParts parts, int spacing = -1, QMargins margins = {});
/// A column with the style's margins, as a dialog or the page of a tab has them.
QBoxLayout* layOutPage(QWidget* owner, LayoutParts parts);
// Each makes a widget of the parts, so that they can be hidden or scrolled together.
QWidget* makeRow(LayoutParts parts, int spacing = -1);
QWidget* makeColumn(LayoutParts parts, int spacing = -1, QMargins margins = {});

/// Whether the widget's window has so few lines of text that all else must make room for the arena.
bool isInLowWindow(const QWidget& widget);
/// Calls `react` after the window in which the widget is shown has changed its height.
void onWindowHeight(QWidget* widget, const std::function<void()>& react);

} // namespace carom
