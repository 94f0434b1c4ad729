#include "ui/widgets/UnitMenu.h"

#include "ui/drawing/PaintStyle.h"
#include "ui/drawing/Shapes.h"
#include "ui/widgets/TextBinding.h"

#include <QActionGroup>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace carom {

void offerUnits(Lab& lab, Dimension dimension, QWidget& parent, QPoint place)
{
    if (dimension == Dimension::None) {
        return;
    }
    confirmTyping(*parent.window()); // A half-typed number was meant in the old unit.
    auto* menu = new QMenu(&parent);
    menu->setObjectName("unitMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    auto* group = new QActionGroup(menu);
    const auto chosen = lab.scene().units.find(dimension);
    const std::string present = chosen == lab.scene().units.end() ? std::string() : chosen->second;
    const auto add = [&](const QString& text, const std::string& symbol) {
        QAction* action = group->addAction(menu->addAction(text, &parent, [&lab, dimension, symbol] {
            lab.edit([] { return UnitHeading::tr("Change unit"); }, edits::showIn(dimension, symbol));
        }));
        action->setCheckable(true);
        action->setChecked(symbol == present);
    };
    add(UnitHeading::tr("Automatic", "unit"), {});
    menu->addSeparator();
    for (const DisplayUnit& unit : DisplayUnit::all(dimension)) {
        add(unit.symbol(), unit.symbol().toStdString());
    }
    menu->popup(place);
}

QString unitHint()
{
    return UnitHeading::tr("Click to change the unit.");
}

void followUnits(NumberField& field, Lab& lab)
{
    const auto follow = [&field, &lab] { field.setUnit(unitIn(lab.scene(), field.unit().dimension())); };
    follow();
    QObject::connect(&lab, &Lab::sceneChanged, &field, follow);
}

UnitHeading::UnitHeading(Lab& lab, Dimension dimension) : m_lab(lab), m_dimension(dimension)
{
    if (dimension != Dimension::None) {
        setCursor(Qt::PointingHandCursor);
        bindTexts(this, [this] { setToolTip(unitHint()); });
        setAttribute(Qt::WA_Hover);
        leaveRoomForChevron();
    }
}

void UnitHeading::leaveRoomForChevron()
{
    setContentsMargins(0, 0, m_dimension == Dimension::None ? 0 : qRound(10 * PaintStyle(*this).unit), 0);
}

void UnitHeading::changeEvent(QEvent* event)
{
    QLabel::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        leaveRoomForChevron();
    }
}

void UnitHeading::paintEvent(QPaintEvent* event)
{
    if (m_dimension != Dimension::None) {
        const PaintStyle look(*this);
        QPainter painter(this);
        if (underMouse()) {
            drawPanel(painter, rect(), 4 * look.unit, blend(look.paper, look.accent, 0.08), Qt::transparent);
        }
        const QRect text = QStyle::alignedRect(layoutDirection(), alignment(), sizeHint().boundedTo(size()), rect());
        const QPointF tip(text.right() - 3 * look.unit, height() / 2.0 + 1.5 * look.unit);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(look.pen(look.accent, 1.4));
        painter.drawPolyline(QPolygonF{tip + QPointF(-3, -3) * look.unit, tip, tip + QPointF(3, -3) * look.unit});
    }
    QLabel::paintEvent(event);
}

void UnitHeading::mouseReleaseEvent(QMouseEvent* event)
{
    if (rect().contains(event->pos())) {
        offerUnits(m_lab, m_dimension, *this, mapToGlobal(rect().bottomLeft()));
    }
}

} // namespace carom
