#include "ui/shell/Gallery.h"

#include "core/io/BuiltInLessons.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/print/Pictures.h"
#include "ui/widgets/Widgets.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QScreen>
#include <QScrollArea>
#include <QToolButton>

namespace carom {

QString Gallery::topicName(const QString& topic)
{
    const QMap<QString, QString> names{
        {"head-on", tr("Head-on collisions")}, {"energy", tr("Momentum and energy")},
        {"plane", tr("In two dimensions")},    {"many", tr("Many collisions")},
        {"gas", tr("From balls to a gas")},    {"computing", tr("Behind the simulation")}};
    return names.value(topic, topic);
}

Gallery::Gallery(QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Lessons"));
    const PaintStyle style(*this);
    const QSize room = parent->screen()->availableSize() * 0.92;
    const QSize picture = QSize(200, 116) * style.unit;
    const int columns = std::clamp((room.width() - 60) / (picture.width() + 16), 1, 4);

    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    QString topic;
    int place = 0;
    for (const QString& id : lessonIds()) {
        const LoadedScene loaded = builtInLesson(id);
        if (std::exchange(topic, loaded.lesson->topic) != loaded.lesson->topic) {
            auto* heading = new QLabel(topicName(topic));
            heading->setFont(style.scaledFont(1.15, true));
            const int row = (place + columns - 1) / columns;
            grid->addWidget(heading, row, 0, 1, columns);
            place = (row + 1) * columns;
        }
        auto* card = new QToolButton;
        card->setObjectName("lesson-" + id);
        card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        card->setText(loaded.lesson->title.text());
        card->setIconSize(picture);
        card->setIcon(
            QPixmap::fromImage(thumbnail(loaded.scene, picture / style.unit * 1.5, style.unit * devicePixelRatio())));
        card->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(card, &QToolButton::clicked, this, [this, id] {
            accept();
            emit chosen(id);
        });
        card->installEventFilter(this);
        grid->addWidget(card, place / columns, place % columns);
        ++place;
    }
    auto* buttons = makeDialogButtons(*this, QDialogButtonBox::Cancel);
    auto* column = new QVBoxLayout(this);
    column->addWidget(scrolling(content));
    column->addWidget(buttons);
    content->findChild<QToolButton*>()->setFocus();
    resize(QSize(content->sizeHint().width() + 70, room.height()).boundedTo(room));
}

bool Gallery::eventFilter(QObject* card, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) {
        const QList<QToolButton*> cards = card->parent()->findChildren<QToolButton*>();
        QToolButton* next =
            cards.at((cards.indexOf(card) + (key == Qt::Key_PageDown ? 1 : cards.size() - 1)) % cards.size());
        window()->setAttribute(Qt::WA_KeyboardFocusChange); // Or no frame would show which it is.
        next->setFocus();
        findChild<QScrollArea*>()->ensureWidgetVisible(next);
        return true;
    }
    if (key == Qt::Key_F5 || key == Qt::Key_Return || key == Qt::Key_Enter) {
        static_cast<QToolButton*>(card)->click();
        return true;
    }
    return false;
}

} // namespace carom
