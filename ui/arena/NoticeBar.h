#pragma once

#include "core/model/Lab.h"
#include "ui/arena/FloatingNote.h"

#include <QTimer>

class QAbstractButton;
class QLabel;
class QProgressBar;

namespace carom {

/// Says the one most important thing about the run or the last edit, and offers what to do about it.
class NoticeBar : public FloatingNote {
    Q_OBJECT

public:
    NoticeBar(Lab& lab, ArenaView& arena);

    /// Says how to begin, until the user has.
    void welcome();
    /// Takes away an offer and any brief notice: they were meant for the teacher, not for the class.
    void dismissOffer() { sayBriefly({}); }
    /// Shows a warning that stays until it is closed, or replaced by a null text.
    void offer(Text text, Text button, std::function<void()> accept);

private:
    void sayThatNoCollisionComes();
    struct Notice {
        QString text;
        bool warning = false;
        QString offer{};
        std::function<void()> accept{};
        std::function<void()> dismiss{};
    };

    std::optional<Notice> choose();
    /// The notice for a contact that is too soft; `needed` is the spring constant that would do, in N/m.
    Notice offerRoomForContact(const Problem& reason, double needed);
    /// Tasks have a pendulum hit at its lowest point, which is hard to set up by hand.
    std::optional<Notice> offerToPlaceTarget();
    /// Takes note if an edit has given the clock another pace.
    void watchPace();
    void forgetPace();
    QString describePace() const;
    void sayBriefly(Text text);
    void refresh();

    Lab& m_lab;
    std::optional<Notice> m_notice;
    bool m_welcomes = false;
    bool m_mindsTarget = true;
    bool m_hasPlaced = false; ///< The tool that places has been used since it was chosen.
    std::function<Notice()> m_standing;
    std::function<Notice()> m_offered; ///< The lab has made this offer.
    double m_offeredAt = 0;            ///< The time on the clock at that offer.
    Text m_brief;
    QTimer m_briefTimer;
    double m_usualPace = 1; ///< Of the last scene that was meant to stay.
    QTimer m_paceTimer;     ///< It runs while a new pace is being told.
    QLabel* m_label;
    QProgressBar* m_progress;
    QAbstractButton* m_offer;
    QAbstractButton* m_close;
};

} // namespace carom
