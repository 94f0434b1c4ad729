#include "ui/editors/BallIdentity.h"

#include "ui/drawing/PaintStyle.h"
#include "ui/widgets/NumberField.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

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

BallIdentity::BallIdentity(Lab& lab)
    : m_lab(lab), m_color(makeButton<QToolButton>(LIVE_TR("Colour"))), m_name(new QLineEdit)
{
    m_color->setObjectName("color");
    m_name->setObjectName("name");
    m_name->installEventFilter(this);
    bindTexts(this, [this] {
        m_name->setAccessibleName(tr("Name"));
        m_name->setPlaceholderText(tr("Name"));
    });
    layOutRow(this, {m_color, m_name});
    connect(m_color, &QToolButton::clicked, this, &BallIdentity::offerColors);
    connect(m_name, &QLineEdit::editingFinished, this, &BallIdentity::confirmName);
    connect(&lab, &Lab::opened, this, [this] {
        m_name->setModified(false);
        refresh();
    });
    new Refresher(this, lab, [this] { refresh(); });
}

void BallIdentity::refresh()
{
    const auto ball = m_lab.selection().current();
    if (!ball) {
        return;
    }
    const Ball& given = m_lab.scene().balls[*ball];
    if (std::exchange(m_swatch, QColor::fromRgb(given.color)) != QColor::fromRgb(given.color)) {
        m_color->setIcon(swatch(m_swatch));
    }
    m_color->setToolTip(m_lab.scene().track ? tr("Colour and look") : tr("Colour"));
    const QString name = QString::fromStdString(given.name);
    if ((std::exchange(m_ball, *ball) != *ball || !m_name->isModified()) && name != m_name->text()) {
        m_name->setText(name);
    }
}

void BallIdentity::confirmName()
{
    if (m_name->isModified()) {
        m_name->setModified(false);
        const std::string name = m_name->text().trimmed().toStdString();
        announce(m_lab, m_lab.edit(LIVE_TR("Rename ball"),
                                   edits::changeBall(m_ball, [name](Ball& ball) { ball.name = name; })));
    }
}

void BallIdentity::offerColors()
{
    const std::array names{tr("Blue"), tr("Orange"), tr("Green"), tr("Pink")};
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (BallIndex place = 0; place < names.size(); ++place) {
        menu->addAction(swatch(QColor::fromRgb(paletteColor(place))), names.at(place), this,
                        [this, place] { setColor(paletteColor(place)); });
    }
    menu->addAction(tr("Another colour…"), this, [this] {
        const QColor color = QColorDialog::getColor(m_swatch, this, tr("Colour"));
        if (color.isValid()) {
            setColor(color.rgb() & RGB_MASK);
        }
    });
    if (m_lab.scene().track) {
        offerLooks(*menu);
    }
    menu->popup(m_color->mapToGlobal(m_color->rect().bottomLeft()));
}

void BallIdentity::offerLooks(QMenu& menu)
{
    const Scene& scene = m_lab.scene();
    auto* group = new QActionGroup(&menu);
    menu.addSeparator();
    for (const auto& [look, name] : {std::pair(Look::Cart, tr("Cart")),
                                     {Look::Block, tr("Block")},
                                     {Look::Ball, tr("Ball")},
                                     {Look::Bullet, tr("Bullet")}}) {
        const Edit change = edits::changeBall(m_ball, [chosen = look](Ball& ball) { ball.look = chosen; });
        QAction* action = group->addAction(menu.addAction(
            name, this, [this, change] { announce(m_lab, m_lab.edit(LIVE_TR("Change look"), change)); }));
        action->setCheckable(true);
        action->setChecked(lookOf(scene, m_ball) == look);
        // A body that hangs or falls cannot be a cart.
        Ball changed = m_ball < scene.ballCount() ? scene.balls[m_ball] : Ball();
        changed.look = look;
        action->setEnabled(lookOf(scene, changed) == look);
    }
}

void BallIdentity::setColor(Rgb color)
{
    announce(m_lab, m_lab.edit(LIVE_TR("Change colour"),
                               edits::changeBall(m_ball, [color](Ball& ball) { ball.color = color; })));
}

bool BallIdentity::eventFilter(QObject* /*watched*/, QEvent* event)
{
    return event->type() == QEvent::ShortcutOverride && belongsToWindow(*m_name, *static_cast<QKeyEvent*>(event));
}

} // namespace carom
