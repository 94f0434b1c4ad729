#include "ui/lesson/QuantityBox.h"

#include <QGridLayout>
#include <QStandardItemModel>

namespace carom {

QString headingOf(QuantityChoice::Group group)
{
    return std::array{QuantityBox::tr("At the start"), QuantityBox::tr("At the end of the run"),
                      QuantityBox::tr("Changes and losses")}
        .at(static_cast<std::size_t>(group));
}

QComboBox* makeQuantityList(const Quantities& quantities)
{
    auto* list = new QComboBox;
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    list->setMaxVisibleItems(20);
    list->setAccessibleName(QuantityBox::tr("Quantity"));
    auto* model = new QStandardItemModel(list);
    QFont bold;
    bold.setBold(true);
    std::optional<QuantityChoice::Group> group;
    for (int place = 0; const QuantityChoice& quantity : quantities) {
        if (std::exchange(group, quantity.group) != quantity.group) {
            auto* heading = new QStandardItem(headingOf(quantity.group));
            heading->setFlags(Qt::NoItemFlags);
            heading->setFont(bold);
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

bool chooseIn(QComboBox& list, const Quantities& quantities, const QString& formula)
{
    const auto found = std::ranges::find(quantities, formula, &QuantityChoice::formula);
    if (found != quantities.end()) {
        list.setCurrentIndex(list.findData(static_cast<int>(found - quantities.begin())));
    }
    return found != quantities.end();
}

QuantityBox::QuantityBox(const Quantities& quantities)
    : m_quantities(quantities), m_list(makeQuantityList(quantities)), m_unit(new QComboBox), m_formula(new QLineEdit)
{
    m_list->setObjectName("quantity");
    m_list->addItem(tr("A formula…"));
    m_unit->setObjectName("answerUnit");
    m_unit->setAccessibleName(tr("Unit"));
    m_unit->setMinimumContentsLength(7);
    m_formula->setObjectName("answerFormula");
    m_formula->setAccessibleName(tr("Formula"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setColumnStretch(0, 1);
    grid->addWidget(m_list, 0, 0);
    grid->addWidget(m_unit, 0, 1);
    grid->addWidget(m_formula, 1, 0, 1, 2);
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
    const auto known = std::ranges::find_if(m_quantities, [&](const QuantityChoice& quantity) {
        return formula.isEmpty() ? quantity.group == QuantityChoice::Group::End
                                 : unitsFor(quantity).contains(unit) && formulaIn(quantity, unit) == formula;
    });
    if (known == m_quantities.end() || !chooseIn(*m_list, m_quantities, known->formula)) {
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
