#pragma once

#include "core/study/QuantityChoices.h"

#include <QComboBox>
#include <QLineEdit>

namespace carom {

using Quantities = std::vector<QuantityChoice>;

/// "At the start", and so on.
QString headingOf(QuantityChoice::Group group);
/// Lists the quantities under their headings, each with its place in `quantities` as its data.
QComboBox* makeQuantityList(const QString& id, const Quantities& quantities);
/// The one that such a list shows; null for any other entry.
const QuantityChoice* chosenIn(const QComboBox& list, const Quantities& quantities);
/// Chooses the first that `suits`. False if none does.
bool chooseIn(QComboBox& list, const Quantities& quantities, const std::function<bool(const QuantityChoice&)>& suits);

/// What a number is asked for, and in which unit. What the list lacks can be written as a formula.
class QuantityBox : public QWidget {
    Q_OBJECT

public:
    explicit QuantityBox(const Quantities& quantities);

    void load(const QString& formula, const QString& unit);
    QString formula() const;
    QString unit() const { return m_unit->currentText(); }

signals:
    void changed();

private:
    void offerUnits();

    const Quantities& m_quantities;
    QComboBox* m_list;
    QComboBox* m_unit;
    QLineEdit* m_formula;
};

} // namespace carom
