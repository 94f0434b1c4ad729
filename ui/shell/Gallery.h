#pragma once

#include "core/scene/Scene.h"

#include <QDialog>

class QToolButton;

namespace carom {

/// Scenes as pictures to choose from. It deletes itself when closed.
class Gallery : public QDialog {
    Q_OBJECT

public:
    struct Card {
        QString id; ///< The name of its button.
        QString title;
        Scene scene;
        std::function<void()> choose; ///< Called once the gallery has closed.
        QString group{};              ///< The heading over it and its like.
        QString note{};               ///< A line or two under it.
    };

    Gallery(QWidget* parent, const QString& title, const std::vector<Card>& cards);

    /// Gives that card the focus, so that the remote and the keyboard begin there.
    void pointAt(qsizetype card);
    /// A remote's button for F5 sends Esc every other time, which then opens a card too.
    void expectRemote();

protected:
    /// A remote's buttons go from card to card and open one.
    bool eventFilter(QObject* card, QEvent* event) override;

private:
    QList<QToolButton*> m_cards;
    bool m_expectsRemote = false;
};

} // namespace carom
