#pragma once

#include "ui/widgets/TintedBar.h"

class QLabel;

namespace carom {

/// Shows which typed numbers could become quantities, and asks whether they should.
class QuantitiesOffer : public TintedBar {
    Q_OBJECT

public:
    QuantitiesOffer();

    /// Without any changes it hides.
    void offer(const QStringList& changes);

signals:
    void accepted();
    void declined();

private:
    QLabel* m_changes;
};

} // namespace carom
