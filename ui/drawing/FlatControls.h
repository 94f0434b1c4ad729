#pragma once

class QPainter;
class QRect;
class QStyleOption;
class QStyleOptionComboBox;
class QStyleOptionProgressBar;
class QWidget;

// How FlatStyle paints each kind of control. Sizes follow the widget's font.
namespace carom {

struct PaintStyle;

PaintStyle paintStyleOf(const QWidget* widget);
/// Whether it is one choice of a switch: a primary button that can be checked.
bool isSegment(const QWidget* widget);
/// Whether the button has the accent colour: a primary one, the chosen segment, or the one that Enter presses.
bool isFilled(const QStyleOption& option, const QWidget* widget);

void drawButton(const QStyleOption& option, QPainter& painter, const QWidget* widget);
/// The mark of a check box, or of a radio button if it is `round`.
void drawIndicator(const QStyleOption& option, QPainter& painter, const QWidget* widget, bool round);
void drawDropDown(const QStyleOptionComboBox& option, QPainter& painter, const QWidget* widget, const QRect& arrow);
/// It has the colour QPalette::Highlight of its own palette.
void drawSlider(const QStyleOption& option, QPainter& painter, const QWidget* widget, const QRect& handlePlace);
void drawScrollBar(const QStyleOption& option, QPainter& painter, const QWidget* widget, const QRect& handlePlace);
void drawProgress(const QStyleOptionProgressBar& option, QPainter& painter, const QWidget* widget);

} // namespace carom
