#include "ui/shell/Gallery.h"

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

namespace {

/// A tool button does not wrap its text.
QString inTwoLines(QString title, const QFontMetrics& metrics, int width)
{
    const qsizetype fitting = metrics.elidedText(title, Qt::ElideRight, width).size() - 1;
    const qsizetype space = metrics.horizontalAdvance(title) > width ? title.lastIndexOf(' ', fitting) : -1;
    return space > 0 ? title.replace(space, 1, '\n') : title;
}

} // namespace

Gallery::Gallery(QWidget* parent, const QString& title, const std::vector<Card>& cards) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    const PaintStyle style(*this);
    const QSize room = parent->screen()->availableSize() * 0.92;
    // Cards without notes are meant to be seen all at once, with a row for each group.
    const bool hasNotes = !cards.front().note.isEmpty();
    const int widest = qRound(200 * style.unit);
    const int columns = hasNotes ? std::clamp((room.width() - 60) / (widest + 16), 1, 4) : 8;
    const int width = std::min(widest, (room.width() - 50) / columns - 16);
    const QSize picture(width, width * 116 / 200);

    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    QString group;
    int place = 0;
    for (const Card& given : cards) {
        if (std::exchange(group, given.group) != given.group) {
            auto* heading = new QLabel(group);
            heading->setFont(style.scaledFont(1.15, true));
            const int row = (place + columns - 1) / columns;
            grid->addWidget(heading, row, 0, 1, columns);
            place = (row + 1) * columns;
        }
        auto* card = new QToolButton;
        card->setObjectName(given.id);
        card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        card->setText(hasNotes ? given.title : inTwoLines(given.title, fontMetrics(), width));
        card->setAccessibleName(given.title);
        card->setIconSize(picture);
        card->setIcon(QPixmap::fromImage(thumbnail(given.scene, QSize(300, 174), width / 200.0 * devicePixelRatio())));
        card->setSizePolicy(QSizePolicy::Expanding, hasNotes ? QSizePolicy::Fixed : QSizePolicy::Preferred);
        connect(card, &QToolButton::clicked, this, [this, parent, choose = given.choose] {
            accept();
            QMetaObject::invokeMethod(parent, choose, Qt::QueuedConnection);
        });
        card->installEventFilter(this);
        m_cards << card;
        auto* cell = layOutColumn(nullptr, {card}, 2);
        if (!given.note.isEmpty()) {
            card->setAccessibleDescription(given.note);
            QLabel* note = makeParagraph(given.id + "Note", given.note);
            note->setAlignment(Qt::AlignTop);
            note->setContentsMargins(6, 0, 6, 10);
            cell->addWidget(note, 1);
        }
        grid->addLayout(cell, place / columns, place % columns);
        ++place;
    }
    auto* buttons = makeDialogButtons(*this, QDialogButtonBox::Cancel);
    layOutPage(this, {scrolling(content), buttons});
    m_cards.front()->setFocus();
    resize((content->sizeHint() + QSize(70, 50 + buttons->sizeHint().height())).boundedTo(room));
}

void Gallery::pointAt(qsizetype card)
{
    setAttribute(Qt::WA_KeyboardFocusChange); // Without it, no frame would show which card has the focus.
    m_cards.at(card)->setFocus();
    // The margin has room for the note under it.
    findChild<QScrollArea*>()->ensureWidgetVisible(m_cards.at(card), 0, 4 * fontMetrics().lineSpacing());
}

void Gallery::expectRemote()
{
    m_expectsRemote = true;
    QLabel* hint = makeLabel(LIVE_TR("The remote’s arrows choose, and its start button opens."));
    hint->setWordWrap(true);
    findChild<QVBoxLayout*>({}, Qt::FindDirectChildrenOnly)->insertWidget(1, hint);
}

bool Gallery::eventFilter(QObject* card, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) {
        pointAt((m_cards.indexOf(card) + (key == Qt::Key_PageDown ? 1 : m_cards.size() - 1)) % m_cards.size());
        return true;
    }
    if (key == Qt::Key_F5 || key == Qt::Key_Return || key == Qt::Key_Enter ||
        (key == Qt::Key_Escape && m_expectsRemote)) {
        static_cast<QToolButton*>(card)->click();
        return true;
    }
    return false;
}

} // namespace carom
