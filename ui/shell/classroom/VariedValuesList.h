#pragma once

#include "core/lesson/versions/WorksheetVariants.h"

#include <QListWidget>

namespace carom {

/// The start values that the versions of a worksheet can change, for a teacher to tick.
class VariedValuesList : public QListWidget {
    Q_OBJECT

public:
    VariedValuesList();

    /// A value that the questions insert needs no tick, and shows one that cannot be taken away.
    void load(const Versions& versions);
    /// The names of the ticked values, as Lesson::ticked has them.
    QStringList ticked() const;

signals:
    void ticksChanged();
};

} // namespace carom
