#include "ui/widgets/RefusalBubble.h"

#include "ui/drawing/Shapes.h"
#include "ui/widgets/Speech.h"
#include "ui/widgets/TextBinding.h"

#include <QLabel>
#include <QPainter>
#include <QTimer>

namespace carom {

namespace {

using namespace std::chrono_literals;

constexpr const char* bubbleName = "refusal";

class Bubble : public QLabel {
public:
    explicit Bubble(QWidget* window) : QLabel(window)
    {
        setObjectName(bubbleName);
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        m_expiry.setSingleShot(true);
        connect(&m_expiry, &QTimer::timeout, this, &QWidget::hide);
        bindTexts(this, [this] { hide(); }); // Its reason is in one language.
    }

    void showBeside(const QWidget* control, const QString& reason)
    {
        const double unit = PaintStyle(*this).unit;
        const int gap = qRound(3 * unit);
        setMargin(qRound(7 * unit));
        setText(reason);
        const int wide = std::min(
            {fontMetrics().horizontalAdvance(reason) + 3 * margin(), qRound(270 * unit), parentWidget()->width()});
        resize(wide, heightForWidth(wide));
        const QRect beside(control->mapTo(parentWidget(), QPoint()), control->size());
        const bool fitsBelow = beside.bottom() + gap + height() < parentWidget()->height();
        move(std::max(0, std::min(beside.left(), parentWidget()->width() - wide - gap)),
             fitsBelow ? beside.bottom() + gap : beside.top() - gap - height());
        raise();
        show();
        m_expiry.start(7s);
        speak(control, [&] { return reason; });
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        const PaintStyle style(*this);
        QPainter painter(this);
        drawPanel(painter, rect(), 5 * style.unit, blend(style.paper, style.warning, 0.08), style.warning);
        painter.end();
        QLabel::paintEvent(event);
    }

private:
    QTimer m_expiry;
};

Bubble* bubbleOf(const QWidget* widget)
{
    return static_cast<Bubble*>(widget->window()->findChild<QLabel*>(bubbleName, Qt::FindDirectChildrenOnly));
}

} // namespace

void showRefusal(QWidget* control, const QString& reason)
{
    Bubble* bubble = bubbleOf(control);
    (bubble ? bubble : new Bubble(control->window()))->showBeside(control, reason);
}

void hideRefusal(const QWidget* anyInWindow)
{
    if (Bubble* bubble = bubbleOf(anyInWindow)) {
        bubble->hide();
    }
}

} // namespace carom
