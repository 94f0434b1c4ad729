#include "ui/task/CellForm.h"

#include <QGridLayout>
#include <QLabel>

#include <algorithm>

namespace carom {

void CellPlan::beginGroup(const QString& name)
{
    labels.push_back({name.toHtmlEscaped(), rows + 1, 0});
    nextColumn = columns;
}

void CellPlan::addToGroup(const QString& name, const QString& words, const QString& headingHtml)
{
    if (nextColumn == columns) {
        rows += 2;
        nextColumn = 0;
    }
    labels.push_back({headingHtml, rows - 2, ++nextColumn, true});
    cells.push_back({name, words, rows - 1, nextColumn});
}

bool CellPlan::has(const QString& name) const
{
    return std::ranges::count(cells, name, &Place::name) > 0;
}

CellForm::CellForm(Accept accept) : m_accept(std::move(accept)), m_layout(new QGridLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setHorizontalSpacing(6);
    m_layout->setVerticalSpacing(3);
}

void CellForm::setPlan(const CellPlan& plan)
{
    if (plan == m_plan) {
        return;
    }
    m_plan = plan;
    qDeleteAll(std::exchange(m_labels, {}));
    for (int column = 1; column < std::max(m_layout->columnCount(), plan.columns + 1); ++column) {
        m_layout->setColumnStretch(column, column <= plan.columns ? 1 : 0);
    }
    for (const auto& [html, row, column, isHeading] : plan.labels) {
        auto* label = new QLabel(isHeading ? "<small>" + html + "</small>" : html);
        label->setTextFormat(Qt::RichText);
        if (isHeading) {
            label->setWordWrap(true);
            label->setAlignment(Qt::AlignHCenter | Qt::AlignBottom);
            label->setForegroundRole(QPalette::PlaceholderText);
            label->setMinimumWidth(1);
            QSizePolicy policy = label->sizePolicy();
            policy.setHorizontalPolicy(QSizePolicy::Ignored);
            label->setSizePolicy(policy);
        }
        m_layout->addWidget(label, row, column);
        m_labels << label;
    }
    QWidget* previous = nullptr;
    for (const auto& [name, words, row, column] : plan.cells) {
        TaskCell*& field = m_cells[name];
        if (!field) {
            field = new TaskCell(name, [this, name](const QString& text) { return m_accept(name, text); });
            connect(field, &QLineEdit::textEdited, this,
                    [this, name](const QString& text) { emit typing(name, text); });
        }
        field->setAccessibleName(words);
        field->setToolTip(words);
        m_layout->removeWidget(field);
        m_layout->addWidget(field, row, column);
        field->show();
        previous ? setTabOrder(previous, field) : void();
        previous = field;
    }
    for (const auto& [name, field] : m_cells.asKeyValueRange()) {
        if (!plan.has(name)) {
            field->revert();
            field->hide();
            m_layout->removeWidget(field);
        }
    }
}

} // namespace carom
