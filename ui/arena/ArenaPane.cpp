#include "ui/arena/ArenaPane.h"

#include "ui/arena/ConstructionBar.h"

#include <QEvent>

namespace carom {

ArenaPane::ArenaPane(Lab& lab)
    : m_view(new ArenaView(lab)), m_top(new NoticeBar(lab)), m_bottom(new ConstructionBar(lab))
{
    for (QWidget* child : std::initializer_list<QWidget*>{m_view, m_top, m_bottom}) {
        child->setParent(this);
    }
    m_top->hide();
    m_bottom->hide();
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(m_view->minimumSizeHint());
}

/// A layout would make the pane's own size depend on the bars' wrapped text.
bool ArenaPane::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        constexpr int gap = 4;
        const int wide = width() - 2 * gap;
        const auto heightOf = [&](const QWidget* bar) {
            return bar->isHidden() ? 0 : std::max(bar->heightForWidth(wide), bar->minimumSizeHint().height());
        };
        m_view->setGeometry(rect());
        m_top->setGeometry(gap, 0, wide, heightOf(m_top));
        m_bottom->setGeometry(gap, height() - heightOf(m_bottom), wide, heightOf(m_bottom));
        m_view->setCovered({0, heightOf(m_top), 0, heightOf(m_bottom)});
    }
    return QWidget::event(event);
}

} // namespace carom
