#include "ui/lesson/QuantityBox.h"

#include "ui/widgets/Widgets.h"

#include <QStandardItemModel>

namespace carom {

QString headingOf(QuantityChoice::Group group)
{
    return std::array{QuantityBox::tr("At the start"), QuantityBox::tr("At the end of the run"),
                      QuantityBox::tr("Changes and losses")}
        .at(static_cast<std::size_t>(group));
}

QComboBox* makeQuantityList(const QString& id, const Quantities& quantities)
{
    QComboBox* list = makeList(id, {}, QuantityBox::tr("Quantity"));
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    list->setMaxVisibleItems(20);
    auto* model = new QStandardItemModel(list);
    std::optional<QuantityChoice::Group> group;
    for (int place = 0; const QuantityChoice& quantity : quantities) {
        if (std::exchange(group, quantity.group) != quantity.group) {
            auto* heading = new QStandardItem(headingOf(quantity.group));
            heading->setFlags(Qt::NoItemFlags);
            heading->setFont(boldFont());
            model->appendRow(heading);
        }
        auto* item = new QStandardItem(quantity.words);
        item->setData(place++, Qt::UserRole);
        model->appendRow(item);
    }
    list->setModel(model);
    // Most questions are about the outcome.
    const auto usual = std::ranges::find(quantities, QuantityChoice::Group::End, &QuantityChoice::group);
    list->setCurrentIndex(list->findData(static_cast<int>(usual - quantities.begin())));
    return list;
}

const QuantityChoice* chosenIn(const QComboBox& list, const Quantities& quantities)
{
    const QVariant place = list.itemData(list.findText(list.currentText()));
    return place.isValid() ? &quantities.at(place.toUInt()) : nullptr;
}

bool chooseIn(QComboBox& list, const Quantities& quantities, const std::function<bool(const QuantityChoice&)>& suits)
{
    const auto found = std::ranges::find_if(quantities, suits);
    if (found != quantities.end()) {
        list.setCurrentIndex(list.findData(static_cast<int>(found - quantities.begin())));
    }
    return found != quantities.end();
}

QuantityBox::QuantityBox(const Quantities& quantities)
    : m_quantities(quantities), m_list(makeQuantityList("quantity", quantities)),
      m_unit(makeList("answerUnit", {}, tr("Unit"))), m_formula(new QLineEdit)
{
    m_list->addItem(tr("A formula…"));
    m_unit->setMinimumContentsLength(7);
    m_formula->setObjectName("answerFormula");
    m_formula->setAccessibleName(tr("Formula"));
    layOutColumn(this, {layOutRow(nullptr, {{m_list, 1}, m_unit}), m_formula});
    setFocusProxy(m_list);
    connect(m_list, &QComboBox::currentIndexChanged, this, [this] {
        offerUnits();
        emit changed();
    });
    connect(m_unit, &QComboBox::currentTextChanged, this, &QuantityBox::changed);
    connect(m_formula, &QLineEdit::textChanged, this, &QuantityBox::changed);
    offerUnits();
}

void QuantityBox::offerUnits()
{
    const QuantityChoice* quantity = chosenIn(*m_list, m_quantities);
    const QSignalBlocker quiet(this);
    const QString earlier = unit();
    m_formula->setVisible(!quantity);
    m_unit->setEditable(!quantity);
    m_unit->clear();
    m_unit->addItems(quantity ? unitsFor(*quantity) : QStringList{earlier});
    // A unit that the author has chosen stays for the next quantity that it suits.
    m_unit->setCurrentText(quantity ? quantity->shown.symbol() : earlier);
    m_unit->setCurrentText(earlier);
    if (quantity) {
        m_formula->setText(formula());
    }
}

void QuantityBox::load(const QString& formula, const QString& unit)
{
    const auto isAsked = [&](const QuantityChoice& quantity) {
        return formula.isEmpty() ? quantity.group == QuantityChoice::Group::End
                                 : unitsFor(quantity).contains(unit) && formulaIn(quantity, unit) == formula;
    };
    if (!chooseIn(*m_list, m_quantities, isAsked)) {
        m_list->setCurrentIndex(m_list->count() - 1);
        m_formula->setText(formula);
    }
    m_unit->setCurrentText(unit);
}

QString QuantityBox::formula() const
{
    const QuantityChoice* quantity = chosenIn(*m_list, m_quantities);
    return quantity ? formulaIn(*quantity, unit()) : m_formula->text();
}

} // namespace carom
