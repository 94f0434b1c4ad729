#pragma once

#include "core/scene/Edits.h"
#include "core/text/Language.h"
#include "core/text/numbers/DisplayUnit.h"

#include <QLineEdit>

namespace carom {

/// A field for a value as people type it, in any language and with any unit of its kind. Unlike QDoubleSpinBox it never
/// misreads a decimal mark, and showing a value never changes it. Values come and go in SI units, whichever it shows.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    /// Takes the typed value, or returns why not.
    using Accept = std::function<QString(double)>;

    NumberField(const QString& id, Text name, DisplayUnit unit, Accept accept = {});

    /// An Accept that needs the field itself is set afterwards.
    void setAccept(Accept accept) { m_accept = std::move(accept); }
    /// In place of an Accept, for a field that takes more than numbers: it gets the text as it was typed.
    using TextAccept = std::function<QString(const QString& text)>;
    void setTextAccept(TextAccept accept) { m_textAccept = std::move(accept); }
    bool takesText() const { return m_textAccept != nullptr; }

    const DisplayUnit& unit() const { return m_unit; }
    /// A bare number is read in this unit.
    void setUnit(const DisplayUnit& unit);
    /// The unit that came with the value last confirmed, if any did.
    const std::optional<DisplayUnit>& typedUnit() const { return m_typedUnit; }
    /// The edit, after which the document shows its values in typedUnit().
    Edit keepingUnit(Edit edit) const;
    /// A field whose column names the unit need not repeat it.
    void hideUnit();
    /// Rounded, if there is no room for all its digits. What the user is typing stays until it is confirmed or given
    /// up.
    void showValue(double value);
    /// The value that is shown; 0 for a ready-made text.
    double value() const { return m_value.value_or(0); }
    /// Shows the value as a ready-made text.
    void showText(const QString& text);
    /// Gives up what was typed.
    void revert();
    /// Confirms what was typed, if anything; false if it was refused.
    bool confirm();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool hasRoomFor(const QString& text) const;

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void markRefused(bool refused);
    void fitUnit();

    DisplayUnit m_unit;
    std::optional<DisplayUnit> m_typedUnit;
    Accept m_accept;
    TextAccept m_textAccept;
    QString m_shown;
    bool m_showsUnit = true;
    bool m_clickSelectsAll = true;
    std::optional<double> m_value; ///< Unless a ready-made text is shown.
};

/// An Accept that takes only the whole numbers from `least` to `most`.
NumberField::Accept wholeNumber(int least, int most);

/// Calls `next` after Enter has confirmed the field, unless its value was refused.
void leadOnAfterEnter(NumberField& field, const std::function<void()>& next);
/// Confirms what is half typed in the window's focused field, so that a command does not overtake it.
void confirmTyping(const QWidget& window);
/// For a field's ShortcutOverride event: whether the key should reach the window's shortcuts instead of the field.
bool belongsToWindow(const QLineEdit& field, const QKeyEvent& key);

} // namespace carom
