#pragma once

#include <QAbstractButton>

namespace carom {

/// One answer to pick. Its text wraps, and is never read as markup or as a mnemonic.
class ChoiceButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class Verdict : std::uint8_t { Hidden, Right, Wrong };

    explicit ChoiceButton(int place);
    void present(const QString& answer, Verdict verdict);
    Verdict verdict() const { return m_verdict; }

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {0, heightForWidth(width())}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRect textRect(const QRect& whole) const;

    QChar m_letter;
    Verdict m_verdict = Verdict::Hidden;
};

} // namespace carom
