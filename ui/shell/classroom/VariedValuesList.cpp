#include "ui/shell/classroom/VariedValuesList.h"

namespace carom {

VariedValuesList::VariedValuesList()
{
    setObjectName("variedValues");
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemChanged, this, &VariedValuesList::ticksChanged);
}

void VariedValuesList::load(const Versions& versions)
{
    const Scene& scene = *versions.sheets.front().front().scene;
    const auto add = [&](const QString& name, Permit permit) {
        const QString words = wordsForTick(name, scene);
        auto* item = new QListWidgetItem(permit == Permit::Inserted ? tr("%1 (inserted)").arg(words) : words);
        item->setData(Qt::UserRole, name);
        item->setCheckState(permit == Permit::None ? Qt::Unchecked : Qt::Checked);
        item->setFlags(permit == Permit::Inserted ? Qt::NoItemFlags : item->flags());
        addItem(item);
    };
    clear();
    for (const VersionValue& value : versions.values) {
        add(value.names.front(), value.permit);
    }
    add(ticks::ratios, isTicked(versions.lesson, ticks::ratios) ? Permit::Ticked : Permit::None);
}

QStringList VariedValuesList::ticked() const
{
    QStringList names;
    for (int row = 0; row < count(); ++row) {
        if (item(row)->checkState() == Qt::Checked && item(row)->flags().testFlag(Qt::ItemIsEnabled)) {
            names << item(row)->data(Qt::UserRole).toString();
        }
    }
    return names;
}

} // namespace carom
