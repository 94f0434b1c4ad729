#pragma once

#include <QAbstractButton>

#include <optional>

namespace carom {

/// One answer to pick. Its text wraps, and is never read as markup or as a mnemonic.
class ChoiceButton : public QAbstractButton {
    Q_OBJECT

public:
    /// How many have picked it.
    struct Hands {
        int count = 0;
        std::optional<int> earlier{}; ///< When the question was asked before.
        int largest = 1;              ///< Of any choice; it fills the bar.

        friend bool operator==(const Hands&, const Hands&) = default;
    };
    struct Look {
        bool isTicked = false;  ///< It is shown to be right.
        bool isCrossed = false; ///< It was picked, and is shown to be wrong.
        bool isTall = false;    ///< A button is tall while the class chooses.
        std::optional<Hands> hands{};

        friend bool operator==(const Look&, const Look&) = default;
    };

    explicit ChoiceButton(QChar letter);
    void present(const QString& answer, const Look& look);
    bool isTicked() const { return m_look.isTicked; }
    bool isCrossed() const { return m_look.isCrossed; }
    /// Pixels for the letter and the tick.
    int widthBesideText() const { return -textRect({}).width(); }

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {0, heightForWidth(width())}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRect textRect(const QRect& whole) const;
    int barsHeight() const;
    void paintBars(QPainter& painter, const Hands& hands) const;

    QChar m_letter;
    Look m_look;
};

} // namespace carom
