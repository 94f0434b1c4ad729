#include "ui/editors/Editor.h"

#include <QActionGroup>
#include <QColorDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace carom {

namespace {

QIcon swatch(const QColor& color)
{
    constexpr int size = 96;
    QPixmap pixmap(size, size);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, size / 20.0));
    painter.setBrush(color);
    painter.drawEllipse(QPointF(size, size) / 2, 0.42 * size, 0.42 * size);
    return pixmap;
}

} // namespace

QWidget* Editor::makeNameField()
{
    auto* field = new QLineEdit;
    field->setObjectName("name");
    filterEvents(field, [field](const QEvent& event) {
        return event.type() == QEvent::ShortcutOverride &&
               belongsToWindow(*field, static_cast<const QKeyEvent&>(event));
    });
    bindTexts(field, [field] {
        field->setAccessibleName(tr("Name"));
        field->setPlaceholderText(tr("Name"));
    });
    const auto named = std::make_shared<BallIndex>(); // The ball whose name is in the field.
    const auto showName = [this, field, named] {
        if (const std::optional<BallIndex> ball = m_lab.selection().current()) {
            const QString name = QString::fromStdString(m_lab.editedScene().balls[*ball].name);
            if ((std::exchange(*named, *ball) != *ball || !field->isModified()) && name != field->text()) {
                field->setText(name);
            }
        }
    };
    onRefresh(showName);
    connect(field, &QLineEdit::editingFinished, this, [this, field, named] {
        if (field->isModified()) {
            field->setModified(false);
            const auto rename = [name = field->text().trimmed().toStdString()](Ball& ball) { ball.name = name; };
            announce(m_lab, m_lab.edit(LIVE_TR("Rename ball"), edits::changeBall(*named, rename)));
        }
    });
    connect(&m_lab, &Lab::opened, this, [field, showName] {
        field->setModified(false);
        showName();
    });
    return field;
}

QWidget* Editor::makeColorButton()
{
    auto* button = makeButton<QToolButton>(LIVE_TR("Colour"), "color");
    onRefresh([this, button, shown = QColor()]() mutable {
        const std::optional<BallIndex> ball = m_lab.selection().current();
        if (const QColor color = ball ? QColor::fromRgb(m_lab.editedScene().balls[*ball].color) : shown;
            color != shown) {
            shown = color;
            button->setIcon(swatch(color));
        }
        button->setToolTip(m_lab.editedScene().track ? tr("Colour and look") : tr("Colour"));
    });
    connect(button, &QToolButton::clicked, this, [this, button] {
        if (const std::optional<BallIndex> ball = m_lab.selection().current()) {
            makeLooksMenu(*ball)->popup(button->mapToGlobal(button->rect().bottomLeft()));
        }
    });
    return button;
}

QMenu* Editor::makeLooksMenu(BallIndex index)
{
    const Scene& scene = m_lab.editedScene();
    const auto change = [this, index](const Text& label, auto member, auto value) {
        announce(m_lab, m_lab.edit(label, edits::changeBall(index, [=](Ball& ball) { ball.*member = value; })));
    };
    const auto setColor = [change](Rgb color) { change(LIVE_TR("Change colour"), &Ball::color, color); };
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (BallIndex place = 0; const QString& name : {tr("Blue"), tr("Orange"), tr("Green"), tr("Pink")}) {
        const Rgb color = paletteColor(place++);
        menu->addAction(swatch(QColor::fromRgb(color)), name, this, [=] { setColor(color); });
    }
    menu->addAction(tr("Another colour…"), this, [this, setColor, present = scene.balls[index].color] {
        if (const QColor color = QColorDialog::getColor(QColor::fromRgb(present), this, tr("Colour"));
            color.isValid()) {
            setColor(color.rgb() & RGB_MASK);
        }
    });
    if (!scene.track) {
        return menu;
    }

    auto* group = new QActionGroup(menu);
    menu->addSeparator();
    for (const auto& [look, name] : {std::pair(Look::Cart, tr("Cart")),
                                     {Look::Block, tr("Block")},
                                     {Look::Ball, tr("Ball")},
                                     {Look::Bullet, tr("Bullet")}}) {
        QAction* action = group->addAction(menu->addAction(
            name, this, [change, chosen = look] { change(LIVE_TR("Change look"), &Ball::look, chosen); }));
        action->setCheckable(true);
        action->setChecked(lookOf(scene, index) == look);
        // A body that hangs or falls cannot be a cart.
        Ball changed = scene.balls[index];
        changed.look = look;
        action->setEnabled(lookOf(scene, changed) == look);
    }
    return menu;
}

} // namespace carom
