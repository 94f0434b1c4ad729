#include "ui/widgets/Layouts.h"

#include "ui/drawing/PaintStyle.h"
#include "ui/widgets/Widgets.h"

#include <QWidget>
#include <QWindow>

namespace carom {

namespace {

QBoxLayout* filled(QBoxLayout* box, LayoutParts parts, int spacing, std::optional<QMargins> margins)
{
    box->setSpacing(spacing);
    if (margins) {
        box->setContentsMargins(*margins);
    }
    for (const LayoutPart& part : parts) {
        part.addTo(*box);
    }
    return box;
}

} // namespace

LayoutPart::LayoutPart(QWidget* widget, int stretch, Qt::Alignment alignment)
    : m_add([=](QBoxLayout& box) { box.addWidget(widget, stretch, alignment); })
{
}

LayoutPart::LayoutPart(QLayout* layout, int stretch) : m_add([=](QBoxLayout& box) { box.addLayout(layout, stretch); })
{
}

LayoutPart LayoutPart::space(int pixels)
{
    return LayoutPart([=](QBoxLayout& box) { box.addSpacing(pixels); });
}

LayoutPart LayoutPart::spare(int stretch)
{
    return LayoutPart([=](QBoxLayout& box) { box.addStretch(stretch); });
}

QBoxLayout* layOutRow(QWidget* owner, LayoutParts parts, int spacing, QMargins margins)
{
    return filled(new QHBoxLayout(owner), parts, spacing, margins);
}

QBoxLayout* layOutColumn(QWidget* owner, LayoutParts parts, int spacing, QMargins margins)
{
    return filled(new QVBoxLayout(owner), parts, spacing, margins);
}

QBoxLayout* layOutPage(QWidget* owner, LayoutParts parts)
{
    return filled(new QVBoxLayout(owner), parts, -1, std::nullopt);
}

QWidget* makeRow(LayoutParts parts, int spacing)
{
    return layOutRow(new QWidget, parts, spacing)->parentWidget();
}

QWidget* makeColumn(LayoutParts parts, int spacing, QMargins margins)
{
    return layOutColumn(new QWidget, parts, spacing, margins)->parentWidget();
}

bool isInLowWindow(const QWidget& widget)
{
    constexpr double leastHeight = 450; // Units.
    return widget.window()->height() < leastHeight * PaintStyle(*widget.window()).unit;
}

void onWindowHeight(QWidget* widget, const std::function<void()>& react)
{
    onEvents(widget, {QEvent::Show}, [widget, react, link = QMetaObject::Connection()]() mutable {
        if (const QWindow* window = widget->window()->windowHandle(); window && !link) {
            link = QObject::connect(window, &QWindow::heightChanged, widget, react, Qt::QueuedConnection);
        }
    });
}

} // namespace carom
