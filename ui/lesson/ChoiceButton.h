#pragma once

#include <QAbstractButton>

namespace carom {

/// One answer to pick. Its text wraps, and is never read as markup or as a mnemonic.
class ChoiceButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit ChoiceButton(int place);
    void present(const QString& answer, bool ticked);
    /// For the time in which the class chooses.
    void setTall(bool tall);
    /// Whether it is shown to be right.
    bool isTicked() const { return m_ticked; }

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {0, heightForWidth(width())}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRect textRect(const QRect& whole) const;

    QChar m_letter;
    bool m_ticked = false;
    bool m_tall = false;
};

} // namespace carom
