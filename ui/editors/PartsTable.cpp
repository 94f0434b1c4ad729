#include "ui/editors/PartsTable.h"

#include "ui/drawing/Icons.h"
#include "ui/widgets/Widgets.h"

#include <QToolButton>

namespace carom {

PartsTable::PartsTable(Lab& lab, Parts parts) : m_lab(lab), m_parts(std::move(parts)), m_grid(new QGridLayout)
{
    auto* add = makeButton<QToolButton>(m_parts.addText, "add" + m_parts.id);
    add->setIcon(icon("add"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setAutoRaise(true);
    connect(add, &QToolButton::clicked, this, [this, add] {
        if (editOrExplain(m_lab, add, m_parts.addText, m_parts.add())) {
            refresh();
            m_rows[count() - 1].first->setFocus(Qt::TabFocusReason);
        }
    });
    auto* top = layOutRow(nullptr, {{makeHeading(m_parts.title), 1}, add});
    m_grid->setSpacing(2);
    for (int place = 1; const Column& column : m_parts.columns) {
        QLabel* heading = m_headings.emplace_back(makeCaption([this, &column] { return headingOf(column); }));
        heading->setAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_grid->addWidget(heading, 0, place);
        m_grid->setColumnStretch(place++, 1);
    }
    layOutColumn(this, {top, m_grid}, 0);
    keepInStep(this, lab, [this] { refresh(); }, std::chrono::milliseconds(500));
}

std::size_t PartsTable::count() const
{
    std::size_t parts = 0;
    while (ValueName::of(m_parts.columns.front().value, parts).existsIn(m_lab.editedScene())) {
        ++parts;
    }
    return parts;
}

/// The unit has a line of its own, or four columns would not fit.
QString PartsTable::headingOf(const Column& column) const
{
    const ValueName name = ValueName::of(column.value, 0);
    return column.name() + '\n' +
           (name.is(u"friction") ? "μ" : unitIn(m_lab.editedScene(), name.value->dimension).symbol());
}

void PartsTable::addRow()
{
    const std::size_t part = m_rows.size();
    const int line = static_cast<int>(part) + 1;
    const QString number = QString::number(line);
    Row& row = m_rows.emplace_back(Row{new QLabel(number), nullptr, makeIconButton("close", m_parts.removeText)});
    m_grid->addWidget(row.number, line, 0);
    int place = 1;
    QWidget* before = part == 0 ? static_cast<QWidget*>(findChild<QToolButton*>()) : m_rows[part - 1].remove;
    for (const Column& column : m_parts.columns) {
        auto* field = new ValueField(
            m_lab, column.id + number, [name = column.name, number] { return name() + ' ' + number; },
            m_parts.changeText, [name = ValueName::of(column.value, part)] { return name; });
        row.first = row.first ? row.first : field;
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
    const std::size_t parts = count();
    while (m_rows.size() < parts) {
        addRow();
    }
    for (std::size_t place = 0; place < m_headings.size(); ++place) {
        m_headings[place]->setText(headingOf(m_parts.columns[place]));
        m_headings[place]->setVisible(parts > 0);
    }
    for (std::size_t part = 0; part < m_rows.size(); ++part) {
        m_rows[part].number->setVisible(part < parts);
        m_rows[part].remove->setVisible(part < parts);
    }
    ValueField::refreshAllIn(*this);
}

} // namespace carom
