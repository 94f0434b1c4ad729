#pragma once

#include "core/text/Language.h"

#include <QToolButton>

namespace carom {

/// A button of the transport bar. It shows a short caption or its icon; a screen reader gets the action's whole name.
class ClockButton : public QToolButton {
public:
    struct Form {
        bool hasCaption = true;
        bool isTight = false;

        friend bool operator==(const Form&, const Form&) = default;
    };

    /// It is as wide as the longest of its `captions`, so that it never moves the others under the pointer. Of several,
    /// it shows the one that is the action's text.
    ClockButton(QAction* action, QList<Text> captions);

    int widthIn(Form form) const;
    void setForm(Form form);
    /// Empty while it shows its icon.
    QString caption() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void initStyleOption(QStyleOptionToolButton* option) const override;

private:
    QList<Text> m_captions;
    Form m_form;
};

} // namespace carom
