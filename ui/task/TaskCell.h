#pragma once

#include "ui/widgets/NumberField.h"

#include <cstdint>

namespace carom {

/// A cell of a task, in which anything can be typed. A click on the question mark at its left marks it as sought.
class TaskCell : public NumberField {
    Q_OBJECT

public:
    enum class Role : std::uint8_t { Derived, Typed, Sought };

    /// `accept` gets the text, which is "?" for sought and empty for none, and returns why it is refused.
    TaskCell(const QString& name, const TextAccept& accept);

    void showAs(Role role, const QString& text);
    Role role() const { return m_role; }

    QSize minimumSizeHint() const override;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QRect markPlace() const;
    void fitText();

    Role m_role = Role::Derived;
    TextAccept m_accept;
};

} // namespace carom
