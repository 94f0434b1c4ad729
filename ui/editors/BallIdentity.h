#pragma once

#include "core/model/Lab.h"

#include <QLineEdit>
#include <QWidget>

class QToolButton;

namespace carom {

/// The selected ball's colour and name.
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
    void setColor(Rgb color);

    Lab& m_lab;
    QToolButton* m_color;
    QLineEdit* m_name;
    BallIndex m_ball = 0; ///< Whose name is in the field.
    QColor m_swatch;
};

} // namespace carom
