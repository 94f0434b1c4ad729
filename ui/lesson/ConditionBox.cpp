#include "ui/lesson/ConditionBox.h"

#include "core/study/Formula.h"
#include "core/text/expression/Expression.h"
#include "core/text/numbers/ValueInput.h"
#include "ui/widgets/Widgets.h"

#include <QLocale>

namespace carom {

namespace {

/// The last stands for "not … = …".
const QStringList comparisonSigns{"=", "~", "<", "<=", ">", ">=", "≠"};

bool isSameTree(const Expression& a, const Expression& b)
{
    return a.operation == b.operation && a.number == b.number && a.name == b.name &&
           std::ranges::equal(a.operands, b.operands, isSameTree);
}

/// Chooses the quantity with that formula. False if the list does not have it.
bool chooseTreeIn(QComboBox& list, const Quantities& quantities, const Expression& formula)
{
    return chooseIn(list, quantities, [&](const QuantityChoice& quantity) {
        const auto own = treeOf(quantity.formula);
        return own && isSameTree(*own, formula);
    });
}

} // namespace

class ConditionBox::Comparison : public QWidget {
public:
    explicit Comparison(const Quantities& quantities)
        : m_quantities(quantities), m_left(makeQuantityList("left", quantities)),
          m_sign(makeList("sign", {"=", "≈", "<", "≤", ">", "≥", "≠"}, ConditionBox::tr("Comparison"))),
          m_right(makeQuantityList("right", quantities)), m_formula(new QLineEdit)
    {
        m_left->addItem(ConditionBox::tr("A formula…"));
        m_sign->setToolTip(ConditionBox::tr("≈ allows 1 % either way."));
        m_right->setEditable(true);
        m_right->setInsertPolicy(QComboBox::NoInsert);
        m_right->setCompleter(nullptr);
        m_right->setEditText("0");
        m_right->setAccessibleName(ConditionBox::tr("A value, or another quantity"));
        m_right->setToolTip(m_right->accessibleName());
        m_formula->setAccessibleName(ConditionBox::tr("Formula"));
        layOutRow(this, {{m_left, 3}, m_sign, {m_right, 2}, {m_formula, 6}}, 3);
        setFocusProxy(m_left);
        connect(m_left, &QComboBox::currentIndexChanged, this, [this] { showFields(); });
        showFields();
    }

    void load(const QString& formula)
    {
        if (const auto tree = treeOf(formula); !tree || !loadIntoLists(*tree)) {
            m_left->setCurrentIndex(m_left->count() - 1);
            m_formula->setText(formula);
            m_formula->setCursorPosition(0);
        }
    }

    QString formula() const
    {
        const QuantityChoice* left = chosenIn(*m_left, m_quantities);
        if (!left) {
            return m_formula->text().trimmed();
        }
        QString right = m_right->currentText(); // If it is no value, the editor names it as a faulty formula.
        const auto parsed = readValue(right, left->shown);
        if (const QuantityChoice* other = chosenIn(*m_right, m_quantities)) {
            right = other->formula;
        } else if (const auto* entered = std::get_if<EnteredValue>(&parsed)) {
            right = QString::number(left->unit.fromSi(entered->value), 'g', QLocale::FloatingPointShortest);
        }
        const QString& sign = comparisonSigns.at(m_sign->currentIndex());
        return sign == "≠" ? "not " + left->formula + '=' + right : left->formula + sign + right;
    }

private:
    /// False if the lists cannot say it.
    bool loadIntoLists(const Expression& whole)
    {
        const bool isUnequal = whole.operation == Operation::Not && whole.left().operation == Operation::Equal;
        const Expression& comparison = isUnequal ? whole.left() : whole;
        const auto sign = std::ranges::find(operators(), comparison.operation, &Operator::operation);
        if (sign == operators().end() || sign->binding != Binding::Comparison ||
            !chooseTreeIn(*m_left, m_quantities, comparison.left())) {
            return false;
        }
        m_sign->setCurrentIndex(static_cast<int>(comparisonSigns.indexOf(isUnequal ? u"≠" : sign->sign)));
        const Expression& right = comparison.right();
        const bool isNegative = right.operation == Operation::Negation;
        if (const Expression& size = isNegative ? right.left() : right; size.operation == Operation::Number) {
            const QuantityChoice& left = *chosenIn(*m_left, m_quantities);
            m_right->setEditText(
                size.number == 0 ? "0" : left.shown.given(left.unit.toSi(isNegative ? -size.number : size.number)));
        } else if (!chooseTreeIn(*m_right, m_quantities, right)) {
            return false;
        }
        m_right->lineEdit()->setCursorPosition(0);
        return true;
    }

    void showFields()
    {
        const bool isListed = chosenIn(*m_left, m_quantities) != nullptr;
        m_sign->setVisible(isListed);
        m_right->setVisible(isListed);
        m_formula->setVisible(!isListed);
    }

    const Quantities& m_quantities;
    QComboBox* m_left;
    QComboBox* m_sign;
    QComboBox* m_right;
    QLineEdit* m_formula;
};

ConditionBox::ConditionBox(const QString& id, const Quantities& quantities)
    : RowList(id, tr("Add a condition")), m_quantities(quantities)
{
}

void ConditionBox::addBlankRow()
{
    addRow(new Comparison(m_quantities));
}

void ConditionBox::load(const QString& condition)
{
    clearRows();
    const QStringList parts = condition.split(" and ", Qt::SkipEmptyParts);
    const auto whole = treeOf(condition);
    const bool comesApart =
        parts.isEmpty() || (whole && whole->operation == Operation::And &&
                            std::ranges::all_of(parts, [](const QString& part) { return treeOf(part) != nullptr; }));
    for (const QString& part : comesApart ? parts : QStringList{condition}) {
        addBlankRow();
        rows<Comparison>().back()->load(part.trimmed());
    }
    m_loaded = condition;
    m_builtWhenLoaded = built();
}

void ConditionBox::beginIfEmpty()
{
    if (rows<Comparison>().empty()) {
        addBlankRow();
    }
}

QString ConditionBox::built() const
{
    QStringList parts;
    std::ranges::transform(rows<Comparison>(), std::back_inserter(parts), &Comparison::formula);
    parts.removeAll(QString());
    for (QString& part : parts) {
        part = parts.size() > 1 && part.contains(" or ") ? '(' + part + ')' : part;
    }
    return parts.join(" and ");
}

QString ConditionBox::condition() const
{
    const QString now = built();
    return now == m_builtWhenLoaded ? m_loaded : now;
}

} // namespace carom
