#include "ui/widgets/NumberField.h"

#include "core/text/numbers/Formatting.h"
#include "core/text/numbers/ValueInput.h"
#include "ui/drawing/FlatStyle.h"
#include "ui/drawing/PaintStyle.h"
#include "ui/widgets/RefusalBubble.h"
#include "ui/widgets/Widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>

namespace carom {

namespace {

/// Pixels of its width that a line edit keeps for itself.
constexpr int frameAndCursor = 8;

} // namespace

NumberField::NumberField(const QString& id, Text name, DisplayUnit unit, Accept accept)
    : m_unit(std::move(unit)), m_accept(std::move(accept))
{
    constexpr int longestInput = 60;
    setObjectName(id);
    setMaxLength(longestInput);
    setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setInputMethodHints(Qt::ImhPreferNumbers);
    nameForAccess(this, std::move(name));
    setAccessibleDescription(m_unit.symbol());
    fitUnit();
    connect(this, &QLineEdit::textEdited, this, [this] {
        markRefused(false);
        hideRefusal(this);
    });
}

void NumberField::setUnit(const DisplayUnit& unit)
{
    if (m_unit != unit) {
        m_unit = unit;
        setAccessibleDescription(m_unit.symbol());
        fitUnit();
        if (m_value) {
            showValue(*m_value);
        }
        update();
    }
}

Edit NumberField::keepingUnit(Edit edit) const
{
    if (!m_typedUnit || *m_typedUnit == m_unit) {
        return edit;
    }
    // An SI unit gives the choice back to Carom, or one typed "J" would rule out kJ for every result.
    const std::string symbol = m_typedUnit->isSi() ? std::string() : m_typedUnit->symbol().toStdString();
    return edits::inTurn({std::move(edit), edits::showIn(m_unit.dimension(), symbol)});
}

void NumberField::hideUnit()
{
    m_showsUnit = false;
    fitUnit();
}

bool NumberField::hasRoomFor(const QString& text) const
{
    return fontMetrics().horizontalAdvance(text) <=
           width() - textMargins().left() - textMargins().right() - frameAndCursor;
}

void NumberField::showValue(double value)
{
    const QString whole = formatGiven(m_unit.fromSi(value));
    showText(hasRoomFor(whole) ? whole : formatNumber(m_unit.fromSi(value)));
    m_value = value;
}

void NumberField::showText(const QString& text)
{
    m_shown = text;
    m_value.reset();
    if (!isModified() && text != this->text()) {
        revert();
    }
}

void NumberField::revert()
{
    markRefused(false);
    setText(m_shown);
    setModified(false);
    m_clickSelectsAll = true;
    if (hasFocus()) {
        selectAll();
    } else {
        setCursorPosition(0);
    }
}

bool NumberField::confirm()
{
    if (!isModified()) {
        return true;
    }
    const auto parsed = readValue(text(), m_unit);
    const auto* entered = std::get_if<EnteredValue>(&parsed);
    QString refusal = doubtAboutThousands(text());
    if (m_textAccept) {
        refusal = refusal.isEmpty() ? m_textAccept(text().trimmed()) : refusal;
    } else if (withPlainSigns(text()).trimmed() == "?") {
        refusal = tr("To let Carom work out a value, go to the tab “Task” and choose “This scene”.");
    } else if (refusal.isEmpty()) {
        m_typedUnit = entered ? entered->unit : std::nullopt;
        refusal = entered ? m_accept(entered->value) : describe(std::get<NumberError>(parsed), m_unit.symbol());
    }
    if (refusal.isEmpty()) {
        revert();
        return true;
    }
    markRefused(true);
    showRefusal(this, refusal);
    return false;
}

void NumberField::markRefused(bool refused)
{
    if (property(refusedProperty).toBool() != refused) {
        setProperty(refusedProperty, refused);
        update();
    }
}

void NumberField::fitUnit()
{
    const QString& symbol = m_unit.symbol();
    setTextMargins(1, 0, symbol.isEmpty() || !m_showsUnit ? 2 : fontMetrics().horizontalAdvance(symbol + ' ') + 1, 0);
}

QSize NumberField::sizeHint() const
{
    return {fontMetrics().horizontalAdvance("0.000000") + textMargins().left() + textMargins().right() + frameAndCursor,
            QLineEdit::sizeHint().height()};
}

QSize NumberField::minimumSizeHint() const
{
    return {fontMetrics().horizontalAdvance("000000") + textMargins().right(), sizeHint().height()};
}

bool NumberField::event(QEvent* event)
{
    if (event->type() == QEvent::FontChange) {
        fitUnit();
    } else if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (key.key() == Qt::Key_Escape && isModified()) {
            event->accept();
            return true;
        }
        if (belongsToWindow(*this, key) || (key.key() == Qt::Key_Space && !isModified())) {
            return false;
        }
    }
    return QLineEdit::event(event);
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && isModified()) {
        hideRefusal(this);
        revert();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (confirm()) {
            QLineEdit::keyPressEvent(event);
        }
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

/// Typing replaces the number, also after Enter. Only a second click places the cursor.
void NumberField::mousePressEvent(QMouseEvent* event)
{
    QLineEdit::mousePressEvent(event);
    if (std::exchange(m_clickSelectsAll, false) && !isModified()) {
        selectAll();
    }
}

void NumberField::focusOutEvent(QFocusEvent* event)
{
    const bool comesBack = event->reason() == Qt::PopupFocusReason || event->reason() == Qt::ActiveWindowFocusReason ||
                           event->reason() == Qt::MenuBarFocusReason;
    if (!comesBack && !confirm()) {
        revert();
    }
    m_clickSelectsAll = true;
    QLineEdit::focusOutEvent(event);
}

void NumberField::resizeEvent(QResizeEvent* event)
{
    QLineEdit::resizeEvent(event);
    if (m_value) {
        showValue(*m_value);
    }
}

void NumberField::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    if (!m_showsUnit) {
        return;
    }
    if (isModified() && text().contains(QRegularExpression(R"([\p{L}°%](?<![0-9][eE]))"))) {
        return; // What is being typed has a unit of its own.
    }
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect().adjusted(0, 0, -5, 0), Qt::AlignRight | Qt::AlignVCenter, m_unit.symbol());
}

NumberField::Accept wholeNumber(int least, int most)
{
    return [least, most](double value) {
        return value >= least && value <= most && value == std::floor(value)
                   ? QString()
                   : NumberField::tr("This must be a whole number from %1 to %2.").arg(least).arg(most);
    };
}

void leadOnAfterEnter(NumberField& field, const std::function<void()>& next)
{
    filterEvents(&field, [&field, next](const QEvent& event) {
        const int key = event.type() == QEvent::KeyPress ? static_cast<const QKeyEvent&>(event).key() : 0;
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            QMetaObject::invokeMethod(
                &field, [&field, next] { field.isModified() ? void() : next(); }, Qt::QueuedConnection);
        }
        return false;
    });
}

void confirmTyping(const QWidget& window)
{
    if (auto* number = qobject_cast<NumberField*>(window.focusWidget())) {
        number->confirm();
    } else if (auto* field = qobject_cast<QLineEdit*>(window.focusWidget()); field && field->isModified()) {
        emit field->editingFinished();
    }
}

bool belongsToWindow(const QLineEdit& field, const QKeyEvent& key)
{
    return !field.isModified() && (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo));
}

} // namespace carom
