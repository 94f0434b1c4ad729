#include "ui/lesson/ConditionBox.h"

#include "core/text/numbers/Formatting.h"
#include "core/text/numbers/ValueInput.h"

#include <QLocale>
#include <QRegularExpression>

namespace carom {

namespace {

/// The last stands for "not … = …".
const QStringList comparisonSigns{"=", "~", "<", "<=", ">", ">=", "≠"};

bool isBracketed(const QString& formula)
{
    return formula.count('(') == formula.count(')');
}

} // namespace

class ConditionBox::Comparison : public QWidget {
public:
    explicit Comparison(ConditionBox& box)
        : m_quantities(box.m_quantities), m_left(makeQuantityList(m_quantities)), m_sign(new QComboBox),
          m_right(makeQuantityList(m_quantities)), m_formula(new QLineEdit)
    {
        m_left->setObjectName("left");
        m_left->addItem(ConditionBox::tr("A formula…"));
        m_sign->setObjectName("sign");
        m_sign->addItems({"=", "≈", "<", "≤", ">", "≥", "≠"});
        m_sign->setAccessibleName(ConditionBox::tr("Comparison"));
        m_sign->setToolTip(ConditionBox::tr("≈ allows 1 % either way."));
        m_right->setObjectName("right");
        m_right->setEditable(true);
        m_right->setInsertPolicy(QComboBox::NoInsert);
        m_right->setCompleter(nullptr);
        m_right->setEditText("0");
        m_right->setAccessibleName(ConditionBox::tr("A value, or another quantity"));
        m_right->setToolTip(m_right->accessibleName());
        m_formula->setAccessibleName(ConditionBox::tr("Formula"));
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(3);
        row->addWidget(m_left, 3);
        row->addWidget(m_sign);
        row->addWidget(m_right, 2);
        row->addWidget(m_formula, 6);
        setFocusProxy(m_left);
        connect(m_left, &QComboBox::currentIndexChanged, this, [this] { showFields(); });
        for (const QComboBox* list : {m_left, m_sign, m_right}) {
            connect(list, &QComboBox::currentTextChanged, &box, &RowList::changed);
        }
        connect(m_formula, &QLineEdit::textChanged, &box, &RowList::changed);
        showFields();
    }

    void load(const QString& formula)
    {
        static const QRegularExpression parts(R"(^(not )?([^<>=~]+)(<=|>=|[<>=~])([^<>=~]+)$)");
        const QRegularExpressionMatch match = parts.match(formula);
        const bool isNegated = match.capturedLength(1) > 0;
        bool isNumber = false;
        const double number = match.captured(4).toDouble(&isNumber);
        if ((isNegated && match.captured(3) != "=") || !chooseIn(*m_left, m_quantities, match.captured(2).trimmed()) ||
            !(isNumber || chooseIn(*m_right, m_quantities, match.captured(4).trimmed()))) {
            m_left->setCurrentIndex(m_left->count() - 1);
            m_formula->setText(formula);
            m_formula->setCursorPosition(0);
            return;
        }
        m_sign->setCurrentIndex(static_cast<int>(comparisonSigns.indexOf(isNegated ? "≠" : match.captured(3))));
        if (isNumber) {
            m_right->setEditText(
                withUnit(formatGiven(number), number == 0 ? QString() : chosenIn(*m_left, m_quantities)->unit));
        }
        m_right->lineEdit()->setCursorPosition(0);
    }

    QString formula() const
    {
        const QuantityChoice* left = chosenIn(*m_left, m_quantities);
        if (!left) {
            return m_formula->text().trimmed();
        }
        QString right = m_right->currentText(); // If it is no value, the editor names it as a faulty formula.
        const auto parsed = readValue(right, QStringView(left->unit));
        if (const QuantityChoice* other = chosenIn(*m_right, m_quantities)) {
            right = other->formula;
        } else if (const auto* entered = std::get_if<EnteredValue>(&parsed)) {
            right = QString::number(entered->value, 'g', QLocale::FloatingPointShortest);
        }
        const QString& sign = comparisonSigns.at(m_sign->currentIndex());
        return sign == "≠" ? "not " + left->formula + '=' + right : left->formula + sign + right;
    }

private:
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
    addComparison();
}

ConditionBox::Comparison* ConditionBox::addComparison()
{
    auto* comparison = new Comparison(*this);
    addRow(comparison);
    return comparison;
}

void ConditionBox::load(const QString& condition)
{
    clearRows();
    const QStringList parts = condition.split(" and ", Qt::SkipEmptyParts);
    const bool comesApart = !condition.contains(" or ") && std::ranges::all_of(parts, isBracketed);
    for (const QString& part : comesApart ? parts : QStringList{condition}) {
        addComparison()->load(part.trimmed());
    }
    m_loaded = condition;
    m_builtWhenLoaded = built();
}

void ConditionBox::beginIfEmpty()
{
    if (rows<Comparison>().empty()) {
        addComparison();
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
