#include "ui/playback/ClockButton.h"

#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/widgets/TextBinding.h"

#include <QAction>
#include <QStyleOptionToolButton>

namespace carom {

ClockButton::ClockButton(QAction* action, QList<Text> captions) : m_captions(std::move(captions))
{
    setObjectName(action->objectName() + "Button");
    setDefaultAction(action);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    bindTexts(this, [this] { updateGeometry(); });
}

int ClockButton::widthIn(Form form) const
{
    const double unit = PaintStyle(*this).unit;
    const bool isPrimary = property(primaryProperty).toBool();
    QFont captionFont = font();
    captionFont.setBold(isPrimary);
    const double padding = form.isTight ? 10 : (isPrimary ? 40 : 22);
    int width = fingerHeight(*this, qRound(26 * unit));
    for (const Text& text : form.hasCaption ? m_captions : QList<Text>()) {
        width = std::max(width, QFontMetrics(captionFont).horizontalAdvance(text()) + qRound(padding * unit));
    }
    return width;
}

void ClockButton::setForm(Form form)
{
    if (std::exchange(m_form, form) != form) {
        updateGeometry();
        update();
    }
}

QString ClockButton::caption() const
{
    if (!m_form.hasCaption || m_captions.isEmpty()) {
        return {};
    }
    return m_captions.size() == 1 ? m_captions.front()() : text();
}

QSize ClockButton::sizeHint() const
{
    return {widthIn(m_form), fingerHeight(*this, qRound(28 * PaintStyle(*this).unit))};
}

void ClockButton::initStyleOption(QStyleOptionToolButton* option) const
{
    QToolButton::initStyleOption(option);
    option->text = caption();
    option->toolButtonStyle = option->text.isEmpty() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextOnly;
}

} // namespace carom
