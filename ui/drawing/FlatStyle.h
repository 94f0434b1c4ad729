#pragma once

#include <QProxyStyle>

namespace carom {

/// Fusion without gradients, and with sizes that grow with the font.
class FlatStyle : public QProxyStyle {
public:
    /// Every control is at least `leastTarget` pixels high, and a button as wide.
    explicit FlatStyle(int leastTarget);

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int m_leastTarget;
};

/// `height`, or more where targets must fit a finger.
int fingerHeight(const QWidget& widget, int height);

/// Marks the one button that the eye should find first. Such buttons that can be checked, and stand in a row without
/// gaps, are drawn as one switch.
inline constexpr const char* primaryProperty = "primary";
/// Marks a field that looks like plain text until it is pointed at or has the focus.
inline constexpr const char* quietProperty = "quiet";
/// Marks a field whose content was refused.
inline constexpr const char* refusedProperty = "refused";

} // namespace carom
