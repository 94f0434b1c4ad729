#pragma once

#include "ui/lesson/QuantityBox.h"
#include "ui/lesson/RowList.h"

namespace carom {

/// A condition as comparisons that must all hold, picked from lists. A part that these cannot say is a formula.
class ConditionBox : public RowList {
    Q_OBJECT

public:
    ConditionBox(const QString& id, const Quantities& quantities);

    void load(const QString& condition);
    /// As it was loaded, to the letter, unless it was changed. Empty without comparisons.
    QString condition() const;
    /// Adds a first comparison to fill in.
    void beginIfEmpty();

private:
    class Comparison;

    void addBlankRow() override;
    QString built() const;

    const Quantities& m_quantities;
    QString m_loaded;
    QString m_builtWhenLoaded;
};

} // namespace carom
