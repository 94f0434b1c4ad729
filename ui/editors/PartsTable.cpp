#include "ui/editors/PartsTable.h"

#include "core/text/numbers/Formatting.h"
#include "ui/drawing/Icons.h"
#include "ui/widgets/Refresher.h"
#include "ui/widgets/Widgets.h"

#include <QGridLayout>
#include <QToolButton>

namespace carom {

PartsTable::PartsTable(Lab& lab, Parts parts) : m_lab(lab), m_parts(std::move(parts)), m_grid(new QGridLayout)
{
    auto* add = makeButton<QToolButton>(m_parts.addText);
    add->setObjectName("add" + m_parts.id);
    add->setIcon(icon("add"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setAutoRaise(true);
    connect(add, &QToolButton::clicked, this, [this, add] {
        if (editOrExplain(m_lab, add, m_parts.addText, m_parts.add())) {
            refresh();
            m_rows[m_parts.count(m_lab.scene()) - 1].fields.front()->setFocus(Qt::TabFocusReason);
        }
    });
    auto* top = new QHBoxLayout;
    top->addWidget(makeHeading(m_parts.title), 1);
    top->addWidget(add);
    m_grid->setSpacing(2);
    for (int place = 1; const Column& column : m_parts.columns) {
        QLabel* heading = m_headings.emplace_back(makeCaption(column.heading));
        heading->setAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_grid->addWidget(heading, 0, place);
        m_grid->setColumnStretch(place++, 1);
    }
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addLayout(top);
    whole->addLayout(m_grid);
    new Refresher(this, lab, [this] { refresh(); }, std::chrono::milliseconds(500));
}

void PartsTable::addRow()
{
    const std::size_t part = m_rows.size();
    const int line = static_cast<int>(part) + 1;
    const QString number = QString::number(line);
    Row& row = m_rows.emplace_back(Row{new QLabel(number), {}, makeIconButton("close", m_parts.removeText)});
    m_grid->addWidget(row.number, line, 0);
    int place = 1;
    QWidget* before = part == 0 ? static_cast<QWidget*>(findChild<QToolButton*>()) : m_rows[part - 1].remove;
    for (const Column& column : m_parts.columns) {
        NumberField* field = row.fields.emplace_back(makeEditField(
            m_lab, column.id + number, [name = column.name, number] { return name() + ' ' + number; }, column.unit,
            m_parts.changeText, [edit = column.edit, part](double value) { return edit(part, value); }));
        field->hideUnit();
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        field->setMinimumWidth(1);
        m_grid->addWidget(field, line, place++);
        setTabOrder(std::exchange(before, field), field);
    }
    row.remove->setObjectName("remove" + m_parts.id + number);
    connect(row.remove, &QAbstractButton::clicked, this,
            [this, part] { editOrExplain(m_lab, m_rows[part].remove, m_parts.removeText, m_parts.remove(part)); });
    m_grid->addWidget(row.remove, line, place);
    setTabOrder(before, row.remove);
}

void PartsTable::refresh()
{
    const std::size_t count = m_parts.count(m_lab.scene());
    while (m_rows.size() < count) {
        addRow();
    }
    for (QLabel* heading : m_headings) {
        heading->setVisible(count > 0);
    }
    for (std::size_t part = 0; part < m_rows.size(); ++part) {
        const Row& row = m_rows[part];
        row.number->setVisible(part < count);
        row.remove->setVisible(part < count);
        for (std::size_t place = 0; place < row.fields.size(); ++place) {
            if (part < count) {
                row.fields[place]->showValue(m_parts.columns[place].read(m_lab.scene(), part));
            } else {
                row.fields[place]->revert();
            }
            row.fields[place]->setVisible(part < count);
        }
    }
}

} // namespace carom
