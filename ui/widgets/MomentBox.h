#pragma once

#include "core/timeline/Moment.h"
#include "ui/widgets/NumberField.h"

#include <QComboBox>

namespace carom {

/// Chooses a moment: the number of a collision, or a time.
class MomentBox : public QWidget {
    Q_OBJECT

public:
    explicit MomentBox(const QString& id);

    Moment moment() const;
    void setMoment(Moment moment);
    /// Names what is counted in this scene.
    void setScene(const Scene& scene);
    /// False if what is half typed is refused.
    bool confirm() { return m_number->confirm(); }

signals:
    /// The user has changed the moment.
    void changed();

private:
    QString accept(double number);
    void showKinds();
    void showNumber();

    QComboBox* m_kind;
    NumberField* m_number;
    bool m_countsPushesAndStops = false;
    int m_collision = 1;
    double m_seconds = 5;
};

} // namespace carom
