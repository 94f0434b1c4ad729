#include "ui/widgets/Fold.h"

#include "ui/drawing/Icons.h"
#include "ui/widgets/Layouts.h"

#include <QToolButton>

namespace carom {

Fold::Fold(const QString& id, QWidget* content) : m_content(content)
{
    auto* heading = new QToolButton;
    heading->setObjectName(id);
    heading->setCheckable(true);
    heading->setAutoRaise(true);
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_heading = heading;
    layOutColumn(this, {heading, content}, 4);
    connect(heading, &QToolButton::clicked, this, &Fold::setOpen);
    setOpen(false);
}

void Fold::setOpen(bool open)
{
    m_heading->setChecked(open);
    m_heading->setIcon(icon(open ? "down" : "forward"));
    m_content->setVisible(open);
    emit toggled(open);
}

} // namespace carom
