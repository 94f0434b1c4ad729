#pragma once

#include "core/model/Lab.h"

#include <QLineEdit>
#include <QWidget>

class QMenu;
class QToolButton;

namespace carom {

/// The selected ball's colour and name. On a track, the menu of colours also offers the looks.
class BallIdentity : public QWidget {
    Q_OBJECT

public:
    explicit BallIdentity(Lab& lab);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void confirmName();
    void offerColors();
    void offerLooks(QMenu& menu);
    void setColor(Rgb color);

    Lab& m_lab;
    QToolButton* m_color;
    QLineEdit* m_name;
    BallIndex m_ball = 0; ///< The ball whose name is in the field.
    QColor m_swatch;
};

} // namespace carom
